use std::collections::BTreeSet;

use super::*;
use crate::grid::Moves;
use crate::solver::tests::{assert_finds_all, open_domains, paths_of, planted, small_puzzles};
use crate::solver::{Budget, cdcl};

/// Nothing if propagation alone decides the puzzle.
fn depth_first<const W: usize>(puzzle: &Puzzle) -> Option<DepthFirst<W>> {
    let mut root = CandidateCells::new(puzzle)?;
    let is_possible = root.propagate(2, &mut Budget::default().meter()).unwrap();
    (is_possible && !root.missing().is_empty()).then(|| DepthFirst::new(root))
}

#[test]
fn depth_first_search_alone_lists_every_solution_once() {
    let larger =
        (0..200).map(|seed| planted(Moves::Side, (6, 5), seed % 4, 2 + seed % 3, seed as u64));
    let mut searched = 0;
    for puzzle in small_puzzles(2000).chain(larger) {
        if let Some(mut search) = depth_first::<1>(&puzzle) {
            assert_finds_all(&mut search, &puzzle);
            searched += 1;
        }
    }
    assert!(searched > 400, "{searched}");
}

#[test]
fn depth_first_search_and_cdcl_list_the_same_solutions_of_larger_grids() {
    let mut searched = 0;
    for seed in 0..120 {
        let (moves, size) = (Moves::ALL[seed % 2], [(8, 8), (11, 12), (63, 3)][seed % 3]);
        let clues = size.0 * size.1 / if moves == Moves::Side { 4 } else { 2 } * (3 + seed % 3) / 4;
        let puzzle = planted(moves, size, seed % 5, clues + size.0 / 4, seed as u64);
        let Some(mut search) = depth_first::<3>(&puzzle) else { continue };
        let domains = open_domains(&puzzle).unwrap();
        let mut cdcl =
            cdcl::start(puzzle.shape(), &domains, &mut Budget::default().meter()).unwrap();
        let all = |engine: &mut dyn Engine| BTreeSet::from_iter(paths_of(engine, 2000));
        let (guessed, learnt) = (all(&mut search), all(&mut *cdcl));
        assert_eq!(guessed.len(), learnt.len(), "{:?}", puzzle.to_rows());
        if guessed.len() < 2000 {
            assert!(guessed == learnt, "{:?}", puzzle.to_rows());
            searched += 1;
        }
    }
    assert!(searched > 40, "{searched}");
}
