//! Decides how many solutions a puzzle has, and what is wrong with one that has none.

#![allow(clippy::needless_bitwise_bool, reason = "inner loops avoid unpredictable branches")]

mod budget;
mod cdcl;
mod connectivity;
mod domains;
mod doors;
mod engine;
mod found;
mod local_search;
mod matching;
mod mistake;
mod portfolio;
mod presolve;
mod repair;
mod search;
#[cfg(test)]
pub(crate) mod testing;
mod verdict;

pub use budget::Budget;
#[cfg(feature = "bench")]
pub use budget::SolverPart;
pub use mistake::Mistake;
pub use repair::{Repair, repairs};
pub use verdict::Verdict;

use crate::grid::Puzzle;
use search::decide;

/// Solves a puzzle within the default budget, which has taken up to 14 seconds to run out.
pub fn solve(puzzle: &Puzzle) -> Verdict {
    solve_within(puzzle, &Budget::default())
}

/// Solves a puzzle, or gives [`Verdict::Undecided`] if the budget ends or is cancelled first.
pub fn solve_within(puzzle: &Puzzle, budget: &Budget) -> Verdict {
    decide(puzzle, &mut budget.meter())
}

/// As [`solve_within`], with the steps that it took.
pub(crate) fn solve_counting(puzzle: &Puzzle, budget: &Budget) -> (Verdict, u64) {
    let mut meter = budget.meter();
    (decide(puzzle, &mut meter), meter.spent())
}

#[cfg(test)]
mod tests;
