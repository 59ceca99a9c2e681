//! What the search engines have in common, so that the portfolio can interleave them.

use super::budget::{Meter, Metered};
use super::found::FoundSolutions;
use crate::grid::Cell;

pub(super) enum EngineStatus {
    Searching,
    /// The cells of 1 to N. A local search may find the same path again.
    Path(Vec<Cell>),
    /// There is no solution but those that this engine has reported.
    Exhausted,
}

pub(super) trait Engine {
    /// Does a little more work, and charges it to `meter`. Not to be called again after an
    /// error or [`EngineStatus::Exhausted`].
    fn advance(&mut self, meter: &mut Meter) -> Metered<EngineStatus>;

    /// Searches for about so many steps, and tells whether the search is over.
    fn run(&mut self, steps: u64, found: &mut FoundSolutions, meter: &mut Meter) -> Metered<bool> {
        let end = meter.spent().saturating_add(steps);
        while meter.spent() < end && !found.has_two() {
            match self.advance(meter)? {
                EngineStatus::Searching => {}
                EngineStatus::Path(path) => found.add(path)?,
                EngineStatus::Exhausted => return Ok(true),
            }
        }
        Ok(found.has_two())
    }
}
