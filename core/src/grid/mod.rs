//! Cells, numbers, puzzles and their solutions. Only this folder knows which cells touch.

mod arrow;
mod bits;
mod error;
mod geometry;
mod moves;
mod padded;
mod point;
mod puzzle;
mod shape;
mod shifts;
mod solution;
#[cfg(test)]
pub(crate) mod testing;
mod units;

pub use arrow::Arrow;
pub(crate) use bits::{BitIndex, BitSet, CellSet, Overlap, ones, with_words_for};
pub use error::GridError;
pub(crate) use geometry::Geometry;
pub use moves::{Moves, MovesError};
pub(crate) use padded::{ANYWHERE, PaddedCell, PaddedGrid};
pub use point::Point;
pub use puzzle::Puzzle;
pub(crate) use puzzle::{BLOCKED, EMPTY};
pub(crate) use shape::Shape;
pub(crate) use shifts::{Shifts, bits_for_shifts};
pub use solution::Solution;
pub use units::Position;
pub(crate) use units::{Cell, Clue, Number};
