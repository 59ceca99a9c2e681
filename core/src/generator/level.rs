//! The four levels.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use crate::words::{Words, say};

/// How hard a puzzle is: its techniques are enough, and those of the level below are not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Tier 1.
    Easy,
    /// Tier 2.
    Medium,
    /// Tier 3.
    Hard,
    /// Tier 4.
    Expert,
}

/// A name that is no level's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.describe(Words::english()))]
pub struct LevelError {
    name: String,
}

impl LevelError {
    /// The cause, in a language.
    pub fn describe(&self, words: Words) -> String {
        say!(words, "level-unknown", name = self.name.as_str())
    }
}

impl Level {
    pub(crate) const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The highest tier of techniques that its puzzles need.
    pub(crate) fn tier(self) -> u8 {
        self as u8 + 1
    }

    /// Nothing above tier 4, which only imported puzzles need.
    pub(crate) fn of_tier(tier: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.tier() == tier)
    }

    /// "Hard".
    pub(crate) fn name(self, words: Words) -> String {
        say!(words, "level-name", level = self.to_string())
    }
}

impl fmt::Display for Level {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        })
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(name: &str) -> Result<Self, LevelError> {
        Self::ALL
            .into_iter()
            .find(|level| level.to_string() == name)
            .ok_or_else(|| LevelError { name: name.to_owned() })
    }
}
