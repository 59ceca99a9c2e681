//! From a puzzle to its verdict: the presolve, plain mistakes, and then the engines.

use super::budget::{Meter, Metered, Stopped};
use super::doors::DoorSplit;
use super::engine::Engine;
use super::found::FoundSolutions;
use super::mistake;
use super::portfolio::Portfolio;
use super::presolve::{self, Presolved};
use super::verdict::Verdict;
use crate::grid::Puzzle;

/// What guessing may take before the other engines start.
const HEAD_START_STEPS: u64 = 40_000;

pub(super) fn decide(puzzle: &Puzzle, meter: &mut Meter) -> Verdict {
    let mut found = FoundSolutions { puzzle, solutions: Vec::new() };
    let presolved = presolve::run(puzzle, HEAD_START_STEPS, &mut found, meter);
    // Naming mistakes is quick, so even a budget that has ended gets them.
    if found.solutions.is_empty() {
        let mistakes = mistake::find(puzzle);
        if !mistakes.is_empty() {
            return Verdict::None(mistakes);
        }
    }
    let ended =
        presolved.and_then(|open| open.map_or(Ok(()), |it| find_two(it, &mut found, meter)));
    let mut solutions = found.solutions.into_iter();
    match (solutions.next(), solutions.next(), ended) {
        (Some(one), Some(other), _) => Verdict::Multiple(one, other),
        (solution, _, Err(Stopped)) => Verdict::Undecided(solution),
        (Some(only), None, Ok(())) => Verdict::Unique(only),
        (None, _, Ok(())) => Verdict::None(Vec::new()),
    }
}

/// Returns `Ok` only with two solutions, or with all that there are.
fn find_two(open: Presolved, found: &mut FoundSolutions, meter: &mut Meter) -> Metered {
    let (puzzle, domains) = (found.puzzle, &open.domains);
    let mut portfolio = Portfolio::new(puzzle.shape(), domains, open.depth_first, meter);
    // Tight puzzles have many doors that tell nothing, and large ones have too many cases.
    let (numbers, size) = (domains.numbers() as u64, domains.mean_open_size() as u64);
    let steps_per_step_at_doors = 1 + (30 / size).pow(2) + (numbers / 150).pow(2);
    // Most puzzles are over in less than it takes to look for doors.
    if portfolio.run(10 * numbers.pow(2) * steps_per_step_at_doors, found, meter)? {
        return Ok(());
    }
    let Some(mut doors) = DoorSplit::new(puzzle, domains, meter)? else {
        return portfolio.run(u64::MAX, found, meter).map(drop);
    };
    let (start, mut at_doors) = (meter.spent(), 0);
    loop {
        let before = meter.spent();
        if doors.advance(found, meter)? {
            return Ok(());
        }
        at_doors += meter.spent() - before;
        let in_portfolio = meter.spent() - start - at_doors;
        let owed = (steps_per_step_at_doors * at_doors).saturating_sub(in_portfolio);
        if portfolio.run(owed, found, meter)? {
            return Ok(());
        }
    }
}
