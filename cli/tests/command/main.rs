//! Runs the real program, as a person or a script would.
#![cfg(test)]

mod batch;
mod explain;
mod generate;
mod languages;
#[cfg(unix)]
mod play;
mod robustness;
mod run;
mod scan;
mod sheets;
mod solve;
#[cfg(unix)]
mod terminal;
