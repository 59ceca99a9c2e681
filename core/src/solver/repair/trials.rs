//! Tries edits out on the solver, and keeps those that leave exactly one solution.

use super::edit::{self, ClueEdit, Repair};
use crate::grid::Puzzle;
use crate::solver::budget::{Meter, Metered};
use crate::solver::search::decide;
use crate::solver::verdict::Verdict;

const MOST_OFFERED: usize = 5;

/// The puzzle, the budget, and the repairs that have been verified so far.
pub(super) struct RepairTrials<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) meter: Meter<'a>,
    pub(super) repairs: Vec<Repair>,
}

impl RepairTrials<'_> {
    /// No one trial may use up the budget of the others.
    const TRIAL_DIVISOR: u64 = 50;

    pub(super) fn verdict_after(&mut self, edits: &[ClueEdit]) -> Metered<Verdict> {
        self.verdict_within(Self::TRIAL_DIVISOR, edits)
    }

    /// Spends at most one of so many `parts` of the budget.
    pub(super) fn verdict_within(&mut self, parts: u64, edits: &[ClueEdit]) -> Metered<Verdict> {
        self.meter.check()?;
        let edited = edit::apply(edits, self.puzzle);
        Ok(self.meter.within_part(parts, |meter| decide(&edited, meter)))
    }

    /// Keeps `edits` as a repair if they leave exactly one solution.
    pub(super) fn offer(&mut self, edits: &[ClueEdit]) -> Metered<Verdict> {
        let verdict = self.verdict_after(edits)?;
        if matches!(verdict, Verdict::Unique(_)) {
            self.keep(edits.to_vec());
        }
        Ok(verdict)
    }

    /// Two clues that trade numbers also trade cells, which is one repair and not two.
    pub(super) fn keep(&mut self, verified: Vec<ClueEdit>) {
        let repair = Repair::new(self.puzzle, verified);
        if self.repairs.iter().all(|known| known.edits() != repair.edits()) {
            self.repairs.push(repair);
        }
    }

    pub(super) fn has_enough(&self) -> bool {
        self.repairs.len() >= MOST_OFFERED
    }
}
