//! What touches what. `Shape`'s neighbour lists, `Shifts` and `PaddedGrid` are built from this.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::words::{Words, say};

/// The steps that the path may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[serde(rename_all = "lowercase")]
pub enum Moves {
    /// Up, down, left and right: Snake puzzles, and Numbrix.
    Side,
    /// Diagonally too: King puzzles, and Hidato.
    King,
}

/// A name that is neither `side` nor `king`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.describe(Words::english()))]
pub struct MovesError {
    name: String,
}

impl MovesError {
    /// The cause, in a language.
    pub fn describe(&self, words: Words) -> String {
        say!(words, "grid-unknown-moves", name = self.name.as_str())
    }
}

impl Moves {
    pub(crate) const ALL: [Self; 2] = [Self::Side, Self::King];

    /// What puzzles with these moves are called in English: "Snake" or "King".
    pub fn kind_name(self) -> String {
        self.name(Words::english())
    }

    /// "Snake" or "King".
    pub(crate) fn name(self, words: Words) -> String {
        say!(words, "moves-name", moves = self.to_string())
    }

    /// Each move as rows down and columns right. The dailies depend on this order.
    pub(super) const fn offsets(self) -> &'static [(i32, i32)] {
        match self {
            Self::Side => &[(-1, 0), (0, -1), (0, 1), (1, 0)],
            Self::King => &[(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)],
        }
    }

    /// Whether every move changes the chessboard colour.
    pub(crate) fn alternates_colour(self) -> bool {
        self == Self::Side
    }

    /// Whether just one shortest way covers so many rows and columns on an open board. A king
    /// that goes along a row can swerve at no cost.
    pub(super) fn is_line(self, rows: usize, columns: usize) -> bool {
        match self {
            Self::Side => rows == 0 || columns == 0,
            Self::King => rows == columns,
        }
    }

    /// The fewest steps that cover so many rows and columns on an open board.
    pub(super) fn steps(self, rows: usize, columns: usize) -> usize {
        match self {
            Self::Side => rows + columns,
            Self::King => rows.max(columns),
        }
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Side => "side",
            Self::King => "king",
        })
    }
}

impl FromStr for Moves {
    type Err = MovesError;

    fn from_str(name: &str) -> Result<Self, MovesError> {
        Self::ALL
            .into_iter()
            .find(|moves| moves.to_string() == name)
            .ok_or_else(|| MovesError { name: name.to_owned() })
    }
}
