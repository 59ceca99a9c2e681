//! What is tried before any engine is set up: propagation, and then a short depth-first search.
//!
//! They finish most published puzzles, and shrink the others for the engines.

mod candidates;
mod depth_first;

use super::budget::{Meter, Metered, SolverPart};
use super::domains::Domains;
use crate::grid::{Cell, Puzzle, with_words_for};
use candidates::CandidateCells;

pub(super) enum Presolved {
    /// Every solution, or two of them.
    Decided(Vec<Vec<Cell>>),
    Open(Domains),
}

pub(super) fn run(puzzle: &Puzzle, meter: &mut Meter) -> Metered<Presolved> {
    meter.spend(50 + 2 * puzzle.shape().area())?;
    with_words_for!(puzzle.shape().area(), W => run_on::<W>(puzzle, meter))
}

fn run_on<const W: usize>(puzzle: &Puzzle, meter: &mut Meter) -> Metered<Presolved> {
    let Some(mut candidates) = CandidateCells::<W>::new(puzzle) else {
        return Ok(Presolved::Decided(Vec::new()));
    };
    if !candidates.propagate(meter)? {
        return Ok(Presolved::Decided(Vec::new()));
    } else if let Some(path) = candidates.path() {
        return Ok(Presolved::Decided(vec![path]));
    }
    // On larger grids, a pass over every number for each guess costs more than CDCL's set-up.
    if W <= 3
        && meter.allows(SolverPart::DepthFirst)
        && let Some(paths) = depth_first::search(&candidates, meter)?
    {
        return Ok(Presolved::Decided(paths));
    }
    let sets = (0..candidates.numbers()).map(|index| candidates.cells(index + 1));
    Domains::new(sets, meter).map(Presolved::Open)
}
