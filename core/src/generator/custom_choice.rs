//! What a player can choose of a custom puzzle.

use std::ops::RangeInclusive;

use super::level::Level;
use super::level_spec::LevelSpec;
use crate::grid::Moves;
use crate::words::{Words, say};

/// The size, the level and the kind of a custom puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct CustomChoice {
    /// Snake or King.
    pub moves: Moves,
    /// Its techniques are needed, and are enough.
    pub level: Level,
    /// The number of columns, from 5 to 12.
    pub width: i32,
    /// The number of rows, from 5 to 12.
    pub height: i32,
    /// Whether the clues' pattern is the same after a quarter turn: for a square Snake board.
    pub four_fold: bool,
}

/// Why there is no puzzle for a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.describe(Words::english()))]
#[non_exhaustive]
pub enum CustomError {
    /// The width or the height is not from 5 to 12.
    SizeOutOfRange,
    /// Four-fold clues were asked for on another board than a square Snake one.
    FourFoldNeedsSquareSnake,
    /// The attempts ran out. That has never been seen, and another seed would cure it.
    NoneFound,
}

impl CustomChoice {
    pub(crate) const SIDES: RangeInclusive<i32> = 5..=12;

    /// The size that the level has when it is not a custom puzzle.
    pub fn of_level(moves: Moves, level: Level) -> Self {
        let side = LevelSpec::new(moves, level).size as i32;
        Self { moves, level, width: side, height: side, four_fold: false }
    }

    /// Says at once whether there are such puzzles. Every level exists at every size in range.
    ///
    /// # Errors
    /// With the cause, if there are none.
    pub fn check(self) -> Result<(), CustomError> {
        if !Self::SIDES.contains(&self.width) || !Self::SIDES.contains(&self.height) {
            Err(CustomError::SizeOutOfRange)
        } else if self.four_fold && (self.moves != Moves::Side || self.width != self.height) {
            Err(CustomError::FourFoldNeedsSquareSnake)
        } else {
            Ok(())
        }
    }
}

impl CustomError {
    /// The cause, in a language.
    pub fn describe(self, words: Words) -> String {
        let (least, most) = CustomChoice::SIDES.into_inner();
        match self {
            Self::SizeOutOfRange => say!(words, "custom-size", least = least, most = most),
            Self::FourFoldNeedsSquareSnake => say!(words, "custom-four-fold"),
            Self::NoneFound => say!(words, "custom-none-found"),
        }
    }
}
