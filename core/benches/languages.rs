//! What a language adds to the start: choosing it, parsing its messages and wording the first.

#![allow(clippy::unwrap_used, reason = "a benchmark that cannot run should stop")]

#[path = "common/timings.rs"]
mod timings;

use std::env;
use std::process::Command;
use std::time::Duration;

use numbersnake::{Verdict, Words};
use timings::{Timings, timed};

/// A language is loaded once in a process, so each start is a new one, told its language by this.
const LANGUAGE: &str = "NUMBERSNAKE_BENCH_LANGUAGE";
const STARTS: usize = 50;

fn main() {
    if let Ok(tag) = env::var(LANGUAGE) {
        let (_, time) = timed(|| Verdict::None(Vec::new()).title(Words::for_locale(&tag)));
        return print!("{}", time.as_nanos());
    }
    println!("| Language | {} |\n|---|---|---|---|---|", Timings::HEADINGS);
    for tag in Words::all().map(Words::tag) {
        let mut timings = Timings::default();
        for _ in 0..STARTS {
            let start = Command::new(env::current_exe().unwrap()).env(LANGUAGE, tag).output();
            let nanos = String::from_utf8(start.unwrap().stdout).unwrap().parse().unwrap();
            timings.add(Duration::from_nanos(nanos));
        }
        println!("| `{tag}` | {timings} |");
    }
}
