//! The different solutions that the search has found.

use super::budget::{Metered, Stopped};
use crate::grid::{Cell, Puzzle, Solution};

pub(super) struct FoundSolutions<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) solutions: Vec<Solution>,
}

impl FoundSolutions<'_> {
    /// A path that fails the checker shows a bug in an engine, so the search stops undecided.
    pub(super) fn add(&mut self, path: Vec<Cell>) -> Metered {
        if !self.has_two() && self.solutions.iter().all(|known| known.path() != path) {
            let solution = Solution::check(self.puzzle, path);
            debug_assert!(solution.is_some(), "a wrong path for {:?}", self.puzzle.to_rows());
            self.solutions.push(solution.ok_or(Stopped)?);
        }
        Ok(())
    }

    pub(super) fn has_two(&self) -> bool {
        self.solutions.len() >= 2
    }
}
