//! Why some rows of numbers are no puzzle.

use super::{Number, Position};
use crate::words::{Words, say};

pub(super) const MAX_SIDE: usize = 100;
pub(super) const MAX_CELLS: usize = 2500;

/// Why a grid was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.describe(Words::english()))]
#[non_exhaustive]
#[allow(missing_docs, reason = "the variants' documentation covers their fields")]
pub enum GridError {
    /// There are no rows, or no columns.
    NoCells,
    /// There is no cell to put a number in.
    AllBlocked,
    /// A row, counted from 0, is not as long as the first.
    Ragged { row: usize, length: usize, expected: usize },
    /// The width or the height is past the limit.
    SideTooLong { width: usize, height: usize },
    /// The width times the height is past the limit.
    TooManyCells { cells: usize },
    /// A value is neither a number nor the mark of an empty or a blocked cell.
    BadValue { position: Position, value: i32 },
}

impl GridError {
    /// The cause, in a language.
    pub fn describe(&self, words: Words) -> String {
        match self {
            Self::NoCells => say!(words, "grid-no-cells"),
            Self::AllBlocked => say!(words, "grid-all-blocked"),
            Self::Ragged { row, length, expected } => {
                say!(words, "grid-ragged", row = row + 1, length = length, expected = expected)
            }
            Self::SideTooLong { width, height } => {
                say!(words, "grid-side-too-long", width = width, height = height, limit = MAX_SIDE)
            }
            Self::TooManyCells { cells } => {
                say!(words, "grid-too-many-cells", cells = cells, limit = MAX_CELLS)
            }
            Self::BadValue { position, value } => say!(
                words,
                "grid-bad-value",
                row = position.row + 1,
                column = position.column + 1,
                value = value,
                limit = Number::LIMIT,
            ),
        }
    }
}
