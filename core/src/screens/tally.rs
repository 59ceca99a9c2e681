//! A figure with its caption.

use crate::daily::Streak;
use crate::words::{Words, say};

/// A figure with its caption.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[non_exhaustive]
pub struct Tally {
    /// "7:18".
    pub value: String,
    /// "time".
    pub label: String,
}

impl Tally {
    /// The current one and the best.
    pub(super) fn of_streak(streak: Streak, words: Words) -> [Self; 2] {
        [(streak.current, "tally-streak"), (streak.best, "statistics-best-streak")]
            .map(|(days, id)| Self { value: days.to_string(), label: say!(words, id, days = days) })
    }
}
