//! What the search engines have in common, so that the portfolio can interleave them.

use super::budget::{Meter, Metered};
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
}
