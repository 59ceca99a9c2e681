//! A repair: edits to the clues, and their wording.

use std::fmt;

use crate::grid::{Cell, EMPTY, Number, Position, Puzzle};
use crate::words::{Words, say};

/// Edits that leave a puzzle with exactly one solution. It displays as an English sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repair {
    broken: Puzzle,
    pub(super) edits: Vec<ClueEdit>,
}

/// One thing done to one clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum ClueEdit {
    Change { cell: Cell, old: Number, new: Number },
    Move { number: Number, from: Cell, to: Cell },
    Remove { cell: Cell, number: Number },
    Add { cell: Cell, number: Number },
}

impl ClueEdit {
    /// The cell that it puts a number in.
    pub(super) fn filled(self) -> Option<Cell> {
        self.writes().find_map(|(cell, clue)| clue.and(Some(cell)))
    }

    /// What each cell that it touches holds afterwards.
    fn writes(self) -> impl Iterator<Item = (Cell, Option<Number>)> {
        let (cleared, filled) = match self {
            Self::Change { cell, new: number, .. } | Self::Add { cell, number } => {
                (None, Some((cell, Some(number))))
            }
            Self::Move { number, from, to } => (Some((from, None)), Some((to, Some(number)))),
            Self::Remove { cell, .. } => (Some((cell, None)), None),
        };
        cleared.into_iter().chain(filled)
    }

    /// A number that `broken` holds twice is told apart by its place.
    fn describe(self, broken: &Puzzle, words: Words) -> String {
        let place = |cell| broken.shape().position(cell).spoken(words);
        let is_repeated = |number| broken.clues().filter(|clue| clue.1 == number).count() > 1;
        match self {
            Self::Change { cell, old, new } if is_repeated(old) => {
                say!(words, "repair-change-at", old = old, place = place(cell), new = new)
            }
            Self::Change { old, new, .. } => say!(words, "repair-change", old = old, new = new),
            Self::Move { number, from, to } if is_repeated(number) => {
                let (from, to) = (place(from), place(to));
                say!(words, "repair-move-at", number = number, from = from, place = to)
            }
            Self::Move { number, to, .. } => {
                say!(words, "repair-move", number = number, place = place(to))
            }
            Self::Remove { cell, number } if is_repeated(number) => {
                say!(words, "repair-remove-at", number = number, place = place(cell))
            }
            Self::Remove { number, .. } => say!(words, "repair-remove", number = number),
            Self::Add { cell, number } => {
                say!(words, "repair-add", number = number, place = place(cell))
            }
        }
    }
}

/// What each cell that `edits` touch holds afterwards, in reading order. A cell that one edit
/// clears and another fills ends up filled.
fn writes(edits: &[ClueEdit]) -> Vec<(Cell, Option<Number>)> {
    let mut writes: Vec<_> = edits.iter().flat_map(|edit| edit.writes()).collect();
    writes.sort_unstable_by_key(|&(cell, clue)| (cell, clue.is_none()));
    writes.dedup_by_key(|write| write.0);
    writes
}

pub(super) fn apply(edits: &[ClueEdit], puzzle: &Puzzle) -> Puzzle {
    let mut edited = puzzle.clone();
    for (cell, clue) in writes(edits) {
        edited.set_clue(cell, clue);
    }
    edited
}

impl Repair {
    const MOST_EDITS_SPELLED_OUT: usize = 3;

    pub(super) fn new(broken: &Puzzle, edits: Vec<ClueEdit>) -> Self {
        Self { broken: broken.clone(), edits }
    }

    /// The cells to write in, each with its new clue, or with 0 to clear it.
    pub fn edits(&self) -> Vec<(Position, i32)> {
        let spell = |(cell, clue): (Cell, Option<Number>)| {
            (self.broken.shape().position(cell), clue.map_or(EMPTY, i32::from))
        };
        writes(&self.edits).into_iter().map(spell).collect()
    }

    /// The change as a sentence, in a language.
    pub fn describe(&self, words: Words) -> String {
        if self.edits.len() > Self::MOST_EDITS_SPELLED_OUT {
            return say!(words, "repair-many", count = self.edits.len());
        }
        let clauses = self.edits.iter().map(|edit| edit.describe(&self.broken, words));
        let joined = clauses
            .reduce(|first, second| say!(words, "repair-and", first = first, second = second));
        say!(words, "repair", edits = joined.unwrap_or_default())
    }
}

impl fmt::Display for Repair {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.describe(Words::english()))
    }
}
