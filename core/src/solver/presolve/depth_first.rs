//! A plain depth-first search (DPLL). It learns nothing, but needs no set-up and its guesses are
//! cheap, so it is the fastest way to finish a small grid, or one that takes only a few.

use super::candidates::CandidateCells;
use crate::grid::{Cell, CellSet};
use crate::solver::budget::{Meter, Metered};
use crate::solver::engine::{Engine, EngineStatus};
use crate::solver::matching::Matching;

pub(super) struct DepthFirst<const W: usize> {
    /// The cases that are left, each with the number that was guessed last. The last is next.
    stack: Vec<(CandidateCells<W>, u16)>,
    matching: Matching<W, Cell>,
    /// The numbers whose pairs the present case can have made stale.
    suspects: Vec<u16>,
    /// By number, how often a guess at it has failed.
    failures: Vec<u32>,
    has_failed: bool,
}

impl<const W: usize> DepthFirst<W> {
    pub(super) fn new(root: CandidateCells<W>) -> Self {
        let numbers = usize::from(root.last()) + 1;
        Self {
            matching: Matching::new(
                numbers,
                root.missing().iter().copied().zip(root.free().iter()),
            ),
            suspects: Vec::with_capacity(numbers),
            failures: vec![0; numbers],
            has_failed: false,
            stack: vec![(root, 0)],
        }
    }

    /// Propagates, and keeps each number to the cells that some matching gives it. False on a
    /// contradiction.
    fn narrow(&mut self, case: &mut CandidateCells<W>, meter: &mut Meter) -> Metered<bool> {
        // In a loose puzzle the guesses may never fail, and then care is wasted on them.
        if !self.has_failed && !self.stack.is_empty() {
            return Ok(case.propagate(1, meter)? && self.can_match(case, meter)?);
        }
        if !(case.propagate(2, meter)? && self.can_match(case, meter)?) {
            return Ok(false);
        }
        let hall_sets = self.matching.hall_sets(case.free(), |number| case.cells(number));
        for &cells in &hall_sets {
            cells.for_each(|cell| case.keep(self.matching.holder_of(cell), cells));
        }
        Ok(hall_sets.is_empty() || case.propagate(2, meter)? && self.can_match(case, meter)?)
    }

    fn can_match(&mut self, case: &CandidateCells<W>, meter: &mut Meter) -> Metered<bool> {
        let mut repaired = Ok(false);
        while repaired == Ok(false) {
            repaired = self.matching.repair(self.suspects.iter().copied(), |it| case.cells(it));
            meter.spend(self.suspects.len() + std::mem::take(&mut self.matching.work))?;
        }
        Ok(repaired.is_ok())
    }

    /// A number that has few cells, as its partners do, and whose guesses have often failed. It
    /// goes to its cell with the fewest exits (Warnsdorff's rule), which leaves the rest compact.
    fn next_guess(&self, case: &CandidateCells<W>) -> Option<(u16, Cell)> {
        let cost = |&number: &u16| {
            let partners = (case.cells(number - 1) | case.cells(number + 1)).len();
            let size = case.cells(number).len() * (20 + partners);
            64 * size as u32 / (3 + self.failures[usize::from(number)])
        };
        let number = case.missing().iter().copied().min_by_key(cost)?;
        Some((number, case.cells(number).iter().min_by_key(|&cell| case.exits(cell))?))
    }
}

impl<const W: usize> Engine for DepthFirst<W> {
    fn advance(&mut self, meter: &mut Meter) -> Metered<EngineStatus> {
        let Some((mut case, guessed)) = self.stack.pop() else {
            return Ok(EngineStatus::Exhausted);
        };
        case.missing().clone_into(&mut self.suspects);
        self.suspects.push(guessed);
        if !self.narrow(&mut case, meter)? {
            self.failures[usize::from(guessed)] += 1;
            self.has_failed = true;
        } else if let Some((number, cell)) = self.next_guess(&case) {
            let mut others = case.clone();
            others.keep(number, !CellSet::of(cell));
            case.place(number, cell);
            self.stack.extend([(others, number), (case, number)]);
        } else {
            return Ok(EngineStatus::Path(case.path()));
        }
        Ok(EngineStatus::Searching)
    }
}
