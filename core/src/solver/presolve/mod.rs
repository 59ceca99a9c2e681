//! What is tried before any other engine is set up: propagation, and then a few guesses.
//!
//! They finish most published puzzles, and shrink the others for the engines.

mod candidates;
mod depth_first;
#[cfg(test)]
mod tests;

use super::budget::{Meter, Metered, SolverPart};
use super::domains::Domains;
use super::engine::Engine;
use super::found::FoundSolutions;
use crate::grid::{Puzzle, bits_for_shifts, with_words_for};
use candidates::{CandidateCells, MOST_WORDS_FOR_GUESSES};
use depth_first::DepthFirst;

/// With more numbers missing, guessing seldom finishes first, and gets no head start.
const MOST_MISSING_FOR_HEAD_START: usize = 90;

/// A puzzle that the presolve has not decided.
pub(super) struct Presolved {
    pub(super) domains: Domains,
    /// The search as far as it has come. A large grid has none.
    pub(super) depth_first: Option<Box<dyn Engine>>,
}

/// Guesses for up to `head_start_steps`. Nothing if `found` then has two solutions, or all that
/// there are.
pub(super) fn run(
    puzzle: &Puzzle,
    head_start_steps: u64,
    found: &mut FoundSolutions,
    meter: &mut Meter,
) -> Metered<Option<Presolved>> {
    meter.spend(50 + 2 * puzzle.shape().area())?;
    let bits = bits_for_shifts(puzzle.shape());
    with_words_for!(bits, W => run_on::<W>(puzzle, head_start_steps, found, meter))
}

fn run_on<const W: usize>(
    puzzle: &Puzzle,
    head_start_steps: u64,
    found: &mut FoundSolutions,
    meter: &mut Meter,
) -> Metered<Option<Presolved>> {
    let Some(mut root) = CandidateCells::<W>::new(puzzle) else { return Ok(None) };
    if !root.propagate(2, meter)? {
        return Ok(None);
    } else if root.missing().is_empty() {
        return found.add(root.path()).map(|()| None);
    }
    let mut depth_first: Option<Box<dyn Engine>> = None;
    if W <= MOST_WORDS_FOR_GUESSES && meter.allows(SolverPart::DepthFirst) {
        let search = depth_first.insert(Box::new(DepthFirst::new(root.clone())));
        if root.missing().len() <= MOST_MISSING_FOR_HEAD_START
            && search.run(head_start_steps, found, meter)?
        {
            return Ok(None);
        }
    }
    let sets = (1..=root.last()).map(|number| root.cells(number));
    Ok(Some(Presolved { domains: Domains::new(sets, meter)?, depth_first }))
}
