//! The kinds of plain mistake, and their wording.

use std::fmt;

use crate::grid::{Cell, Number, Position, Shape};
use crate::words::{Words, say};

/// A plain reason why a puzzle has no solution. It displays as an English sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    kind: MistakeKind,
    cells: Vec<Cell>,
    positions: Vec<Position>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum MistakeKind {
    Repeated {
        number: Number,
    },
    TooLarge {
        number: Number,
        last: Number,
    },
    TooFar {
        low: Number,
        high: Number,
        distance: usize,
    },
    WalledOff {
        low: Number,
        high: Number,
    },
    /// `witness` is a clue that it disagrees with, where the shape leaves the colours open.
    WrongColour {
        number: Number,
        witness: Option<Number>,
    },
    SeparatePieces {
        pieces: usize,
    },
    DeadEnds,
    DeadEndRooms {
        rooms: usize,
    },
    UnevenRoom,
    UnevenColours {
        more: usize,
        fewer: usize,
    },
}

impl Mistake {
    pub(super) fn new(kind: MistakeKind, shape: &Shape, cells: Vec<Cell>) -> Self {
        Self { kind, positions: cells.iter().map(|&cell| shape.position(cell)).collect(), cells }
    }

    /// A name for programs: `repeated`, `too-large`, `too-far`, `wrong-colour`, `separate-pieces`,
    /// `dead-ends`, `dead-end-rooms` or `uneven-colours`. Later versions may add more.
    pub fn kind(&self) -> &'static str {
        match self.kind {
            MistakeKind::Repeated { .. } => "repeated",
            MistakeKind::TooLarge { .. } => "too-large",
            MistakeKind::TooFar { .. } | MistakeKind::WalledOff { .. } => "too-far",
            MistakeKind::WrongColour { .. } => "wrong-colour",
            MistakeKind::SeparatePieces { .. } => "separate-pieces",
            MistakeKind::DeadEnds => "dead-ends",
            MistakeKind::DeadEndRooms { .. } => "dead-end-rooms",
            MistakeKind::UnevenColours { .. } | MistakeKind::UnevenRoom => "uneven-colours",
        }
    }

    /// The cells to look at.
    pub fn positions(&self) -> Vec<Position> {
        self.positions.clone()
    }

    pub(crate) fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Whether no change of clues can mend it.
    pub(in crate::solver) fn is_in_shape(&self) -> bool {
        matches!(
            self.kind,
            MistakeKind::SeparatePieces { .. }
                | MistakeKind::DeadEnds
                | MistakeKind::DeadEndRooms { .. }
                | MistakeKind::UnevenRoom
                | MistakeKind::UnevenColours { .. }
        )
    }

    /// What is wrong, in a language.
    pub fn describe(&self, words: Words) -> String {
        let count = self.cells().len();
        match self.kind {
            MistakeKind::Repeated { number } => {
                say!(words, "mistake-repeated", number = number, count = count)
            }
            MistakeKind::TooLarge { number, last } => {
                say!(words, "mistake-too-large", number = number, last = last)
            }
            MistakeKind::TooFar { low, high, distance } => {
                let gap = low.gap(high);
                say!(words, "mistake-too-far", low = low, high = high, steps = distance, gap = gap)
            }
            MistakeKind::WalledOff { low, high } => {
                say!(words, "mistake-walled-off", low = low, high = high, gap = low.gap(high))
            }
            MistakeKind::WrongColour { number, witness: None } => {
                say!(words, "mistake-wrong-colour", number = number)
            }
            MistakeKind::WrongColour { number, witness: Some(other) } => {
                let is_alike = number.gap(other) % 2 == 0;
                let id = if is_alike { "mistake-colours-differ" } else { "mistake-colours-match" };
                say!(words, id, number = number, other = other)
            }
            MistakeKind::SeparatePieces { pieces } => {
                say!(words, "mistake-separate-pieces", pieces = pieces)
            }
            MistakeKind::DeadEnds => say!(words, "mistake-dead-ends", count = count),
            MistakeKind::DeadEndRooms { rooms } => {
                say!(words, "mistake-dead-end-rooms", rooms = rooms)
            }
            MistakeKind::UnevenRoom => say!(words, "mistake-uneven-room"),
            MistakeKind::UnevenColours { more, fewer } => {
                say!(words, "mistake-uneven-colours", more = more, fewer = fewer)
            }
        }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.describe(Words::english()))
    }
}
