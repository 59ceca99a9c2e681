use super::*;
use crate::grid::Puzzle;
use crate::grid::testing::{king, side};
use crate::solver::Budget;
use crate::solver::testing::brute_force;
use crate::solver::tests::open_domains;

/// Checks the search against brute force, and tells whether it deleted clauses at a restart.
#[track_caller]
fn reduces_while_finding_all(puzzle: &Puzzle) -> bool {
    let budget = Budget::default();
    let (shape, meter) = (puzzle.shape(), &mut budget.meter());
    let domains = open_domains(puzzle).unwrap();
    let (graph, values) = Graph::<1>::new(shape, &domains, domains.open_numbers(), meter).unwrap();
    let mut cdcl = Cdcl::new(Assignment::new(graph, values), shape.moves());
    let (mut found, mut has_reduced) = (Vec::new(), false);
    loop {
        let known = cdcl.propagator.clauses.len();
        match cdcl.advance(meter).unwrap() {
            EngineStatus::Searching => has_reduced |= cdcl.propagator.clauses.len() < known,
            EngineStatus::Path(path) => found.push(path),
            EngineStatus::Exhausted => break,
        }
    }
    let mut all = brute_force(puzzle, usize::MAX);
    found.sort();
    all.sort();
    assert!(found == all, "{} of {} in\n{puzzle}", found.len(), all.len());
    cdcl.restarts.count > 0 && has_reduced
}

#[test]
fn no_solution_is_lost_when_the_search_restarts_and_deletes_clauses() {
    assert!(reduces_while_finding_all(&side(&[". . . . ."; 5].join("/"))));
}

#[test]
fn every_solution_of_a_loose_king_grid_is_found() {
    reduces_while_finding_all(&king(". . . . / . . . . / 6 . . . / . . . 13"));
}
