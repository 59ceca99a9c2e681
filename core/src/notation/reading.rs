//! A puzzle that was read, with an account of how.

use std::fmt;

use super::candidates::Candidate;
use super::error::{Cause, mark_name};
use super::marks::Meaning;
use super::note::Note;
use super::shared_budget::SharedBudget;
use crate::grid::{GridError, Moves, Puzzle};
use crate::solver::{Budget, Verdict, solve_within};
use crate::words::{Words, say};

/// What [`read`](crate::read) made of a text. It displays as an account of how it was read.
#[derive(Clone, Debug)]
pub struct Reading {
    pub(super) puzzle: Puzzle,
    pub(super) notes: Vec<Note>,
    /// If reading had to solve the puzzle.
    pub(super) verdict: Option<Verdict>,
    source: ReadFrom,
    moves: MovesReason,
}

#[derive(Clone, Debug)]
enum ReadFrom {
    Code,
    Grid(Vec<Meaning>),
}

#[derive(Clone, Debug)]
enum MovesReason {
    Stated,
    SideSolves,
    SideFails(Box<(Puzzle, Verdict)>),
}

impl Reading {
    /// Takes rows as [`Puzzle::from_rows`] does. Without `moves`, they are side if that has a
    /// solution within `budget`, else king.
    ///
    /// # Errors
    /// If the rows are no puzzle.
    pub fn of_rows(
        rows: &[impl AsRef<[i32]>],
        moves: Option<Moves>,
        budget: &Budget,
    ) -> Result<Self, GridError> {
        Self::with_suitable_moves(rows, moves, &mut SharedBudget::within(budget))
    }

    pub(super) fn of_code(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            notes: Vec::new(),
            verdict: None,
            source: ReadFrom::Code,
            moves: MovesReason::Stated,
        }
    }

    pub(super) fn of_grid(
        grid: &Candidate,
        moves: Option<Moves>,
        budget: &mut SharedBudget,
    ) -> Result<Self, Cause> {
        let reading = Self::with_suitable_moves(&grid.rows, moves, budget).map_err(Cause::Grid)?;
        let (notes, source) = (grid.assumed.notes.clone(), ReadFrom::Grid(grid.meanings.clone()));
        Ok(Self { notes, source, ..reading })
    }

    fn with_suitable_moves(
        rows: &[impl AsRef<[i32]>],
        moves: Option<Moves>,
        budget: &mut SharedBudget,
    ) -> Result<Self, GridError> {
        let puzzle_with = |moves| Puzzle::from_rows(moves, rows);
        let first = puzzle_with(moves.unwrap_or(Moves::Side))?;
        let (puzzle, verdict, moves) = match moves.is_none().then(|| budget.solve(&first)) {
            None => (first, None, MovesReason::Stated),
            Some(side) if side.solutions().is_empty() => {
                (puzzle_with(Moves::King)?, None, MovesReason::SideFails(Box::new((first, side))))
            }
            side => (first, side, MovesReason::SideSolves),
        };
        Ok(Self { puzzle, notes: Vec::new(), verdict, source: ReadFrom::Grid(Vec::new()), moves })
    }

    /// The grid, with the moves that were asked for, stated in the text, or found to suit it.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The same, for a caller that wants nothing else.
    pub fn into_puzzle(self) -> Puzzle {
        self.puzzle
    }

    /// The verdict on the puzzle as it was read. A search that reading has made is not made again.
    pub fn solve(&self, budget: &Budget) -> Verdict {
        self.verdict.clone().unwrap_or_else(|| solve_within(&self.puzzle, budget))
    }

    /// Where king moves were chosen for want of a solution: the grid with side moves, and its
    /// verdict. It may be a mistyped Numbrix.
    pub fn rejected_side(&self) -> Option<(&Puzzle, &Verdict)> {
        match &self.moves {
            MovesReason::SideFails(rejected) => Some((&rejected.0, &rejected.1)),
            _ => None,
        }
    }

    /// [`Reading::rejected_side`], if `verdict` shows that king moves give no single solution either.
    pub fn suspected_side(&self, verdict: &Verdict) -> Option<(&Puzzle, &Verdict)> {
        self.rejected_side().filter(|_| !matches!(verdict, Verdict::Unique(_)))
    }

    /// How the text was read, and whether `verdict` makes the moves doubtful.
    pub fn account(&self, verdict: &Verdict) -> String {
        self.describe(Some(verdict), Words::english())
    }

    /// How the text was read. With a `verdict`, as [`Reading::account`].
    pub fn describe(&self, verdict: Option<&Verdict>, words: Words) -> String {
        self.sentences(verdict.and_then(|verdict| self.suspected_side(verdict)).is_some(), words)
    }

    pub(crate) fn sentences(&self, may_be_side: bool, words: Words) -> String {
        let (width, height) = (self.puzzle.width(), self.puzzle.height());
        let (id, meanings) = match &self.source {
            ReadFrom::Code => ("read-as-code", &[][..]),
            ReadFrom::Grid(meanings) => ("read-as-grid", &meanings[..]),
        };
        let mut sentences = vec![say!(words, id, width = width, height = height)];
        for (id, is_blocked) in [("read-marks-empty", false), ("read-marks-blocked", true)] {
            let marks = meanings
                .iter()
                .filter(|meaning| meaning.is_blocked == is_blocked)
                .map(|meaning| mark_name(&meaning.mark, words));
            let marks = words.list(marks);
            sentences.extend((!marks.is_empty()).then(|| say!(words, id, marks = marks)));
        }
        sentences.extend(self.notes.iter().map(|note| note.describe(words)));
        sentences.push(self.describe_moves(words));
        sentences.extend(may_be_side.then(|| say!(words, "read-may-be-side")));
        words.sentences(sentences)
    }

    fn describe_moves(&self, words: Words) -> String {
        match (&self.moves, self.rejected_side()) {
            (MovesReason::SideSolves, _) => say!(words, "read-moves-side"),
            (_, Some((_, Verdict::None(_)))) => say!(words, "read-moves-king"),
            (_, Some(_)) => say!(words, "read-moves-king-undecided"),
            (_, None) => say!(words, "read-moves-stated", moves = self.puzzle.moves().to_string()),
        }
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.describe(None, Words::english()))
    }
}
