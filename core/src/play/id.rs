//! The names under which games are opened.

use std::fmt;
use std::str::FromStr;

use crate::daily::Day;
use crate::generator::{CustomChoice, Level};
use crate::grid::Moves;
use crate::logic::Lesson;
use crate::words::{Words, say};

/// A place that holds one saved game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum SaveSlot {
    Daily(Moves, Day),
    Level(Moves, Level),
    /// The puzzle from the solver screen.
    Imported,
    /// One from there while that slot is taken, by its fingerprint.
    ExtraImported(u32),
    Custom(CustomChoice),
    /// A puzzle that came by a link or a message, by its fingerprint.
    Shared(u32),
    /// A finished puzzle that is played again, by its fingerprint.
    Replay(u32),
}

/// A game that can be opened. Its text is part of the public interface.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum GameId {
    Saved(SaveSlot),
    Tutorial,
    Practice { lesson: String },
    WalkThrough { code: String },
}

/// One finished game of the history: `result/FINGERPRINT/ORDER`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ResultId {
    pub fingerprint: u32,
    pub order: u64,
}

impl ResultId {
    pub(crate) fn parse(id: &str) -> Option<Self> {
        let (digits, order) = id.strip_prefix("result/")?.split_once('/')?;
        Some(Self {
            fingerprint: u32::from_str_radix(digits, 16).ok()?,
            order: order.parse().ok()?,
        })
    }
}

impl fmt::Display for ResultId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "result/{:08x}/{}", self.fingerprint, self.order)
    }
}

impl SaveSlot {
    pub(crate) fn is_from_solver(self) -> bool {
        matches!(self, Self::Imported | Self::ExtraImported(_))
    }
}

impl GameId {
    /// Of a practice.
    pub(crate) fn lesson(&self) -> Option<Lesson> {
        let Self::Practice { lesson } = self else { return None };
        Lesson::from_id(lesson)
    }
}

impl fmt::Display for SaveSlot {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Daily(moves, day) => write!(out, "daily/{moves}/{day}"),
            Self::Level(moves, level) => write!(out, "level/{moves}/{level}"),
            Self::Imported => out.write_str("imported"),
            Self::Custom(CustomChoice { moves, level, width, height, four_fold }) => {
                let pattern = if *four_fold { "/four-fold" } else { "" };
                write!(out, "custom/{moves}/{level}/{width}x{height}{pattern}")
            }
            Self::ExtraImported(fingerprint) => write!(out, "imported/{fingerprint:08x}"),
            Self::Shared(fingerprint) => write!(out, "shared/{fingerprint:08x}"),
            Self::Replay(fingerprint) => write!(out, "replay/{fingerprint:08x}"),
        }
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Saved(slot) => slot.fmt(out),
            Self::Tutorial => out.write_str("tutorial"),
            Self::Practice { lesson } => write!(out, "practice/{lesson}"),
            Self::WalkThrough { code } => write!(out, "walk-through/{code}"),
        }
    }
}

impl GameId {
    /// The error is the cause, in `words`.
    pub(crate) fn parse(id: &str, words: Words) -> Result<Self, String> {
        let kind = |name| Moves::from_str(name).map_err(|error| error.describe(words));
        let grade = |name| Level::from_str(name).map_err(|error| error.describe(words));
        let date = |text| Day::from_str(text).map_err(|error| error.describe(words));
        let unknown = || say!(words, "game-unknown", id = id);
        let fingerprint = |digits| u32::from_str_radix(digits, 16).map_err(|_| unknown());
        Ok(match id.split('/').collect::<Vec<_>>()[..] {
            ["daily", moves, day] => Self::Saved(SaveSlot::Daily(kind(moves)?, date(day)?)),
            ["level", moves, level] => Self::Saved(SaveSlot::Level(kind(moves)?, grade(level)?)),
            ["imported"] => Self::Saved(SaveSlot::Imported),
            ["custom", moves, level, size, ref pattern @ ..]
                if matches!(pattern, [] | ["four-fold"]) =>
            {
                let length = |text: &str| text.parse().map_err(|_| unknown());
                let (width, height) = size.split_once('x').ok_or_else(unknown)?;
                Self::Saved(SaveSlot::Custom(CustomChoice {
                    moves: kind(moves)?,
                    level: grade(level)?,
                    width: length(width)?,
                    height: length(height)?,
                    four_fold: !pattern.is_empty(),
                }))
            }
            ["imported", digits] => Self::Saved(SaveSlot::ExtraImported(fingerprint(digits)?)),
            ["shared", digits] => Self::Saved(SaveSlot::Shared(fingerprint(digits)?)),
            ["replay", digits] => Self::Saved(SaveSlot::Replay(fingerprint(digits)?)),
            ["tutorial"] => Self::Tutorial,
            ["practice", lesson] => Self::Practice { lesson: lesson.to_owned() },
            ["walk-through", code] => Self::WalkThrough { code: code.to_owned() },
            _ => return Err(unknown()),
        })
    }
}

impl FromStr for SaveSlot {
    /// The cause, in words.
    type Err = String;

    fn from_str(id: &str) -> Result<Self, String> {
        match GameId::parse(id, Words::english())? {
            GameId::Saved(slot) => Ok(slot),
            _ => Err(say!(Words::english(), "game-unknown", id = id)),
        }
    }
}
