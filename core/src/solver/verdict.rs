//! The solver's answer.

use super::mistake::Mistake;
use crate::grid::Solution;
use crate::words::{Words, say};

/// How many solutions a puzzle has. Each solution has passed the checker.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// This solution, and no other.
    Unique(Solution),
    /// These two solutions, and perhaps more.
    Multiple(Solution, Solution),
    /// No solution. The list holds every plain mistake, and is empty if just no path fits.
    None(Vec<Mistake>),
    /// The budget ended or was cancelled, with one solution found or with none.
    Undecided(Option<Solution>),
}

impl Verdict {
    /// The solutions that were found: none, one or two.
    pub fn solutions(&self) -> Vec<&Solution> {
        match self {
            Self::Unique(only) | Self::Undecided(Some(only)) => vec![only],
            Self::Multiple(one, other) => vec![one, other],
            Self::None(_) | Self::Undecided(None) => Vec::new(),
        }
    }

    /// The plain mistakes, where there is no solution.
    pub fn mistakes(&self) -> &[Mistake] {
        if let Self::None(mistakes) = self { mistakes } else { &[] }
    }

    /// A few words, such as "Exactly one solution".
    pub fn headline(&self) -> String {
        self.title(Words::english())
    }

    /// What the headline means for the puzzle. Nothing for exactly one solution.
    pub fn detail(&self) -> Option<String> {
        self.describe(Words::english())
    }

    /// The [headline](Self::headline) in a language.
    pub fn title(&self, words: Words) -> String {
        match self {
            Self::Unique(_) => say!(words, "verdict-unique"),
            Self::Multiple(..) => say!(words, "verdict-several"),
            Self::None(_) => say!(words, "verdict-none"),
            Self::Undecided(_) => say!(words, "verdict-undecided"),
        }
    }

    /// The [detail](Self::detail) in a language.
    pub fn describe(&self, words: Words) -> Option<String> {
        Some(match self {
            Self::Unique(_) => return None,
            Self::Multiple(..) => say!(words, "verdict-several-text"),
            Self::None(mistakes) if mistakes.is_empty() => say!(words, "verdict-no-path-text"),
            Self::None(mistakes) => say!(words, "verdict-mistakes-text", count = mistakes.len()),
            Self::Undecided(Some(_)) => say!(words, "verdict-undecided-one-text"),
            Self::Undecided(None) => say!(words, "verdict-undecided-text"),
        })
    }
}
