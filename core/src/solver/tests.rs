use std::collections::BTreeSet;

use super::budget::SolverPart;
use super::connectivity::{Cuts, regions};
use super::domains::Domains;
use super::doors::DoorSplit;
use super::engine::{Engine, EngineStatus};
use super::found::FoundSolutions;
use super::local_search::LocalSearch;
use super::testing::{brute_force, random_solution, with_clues};
use super::*;
use crate::grid::testing::{king, side};
use crate::grid::{Cell, Moves, Number, Shape, Solution};
use crate::rng::StableRng;

/// Small grids of every kind. Half have a clue at random, which often leaves no solution.
pub(super) fn small_puzzles(count: usize) -> impl Iterator<Item = Puzzle> {
    let mut rng = StableRng::new(1);
    (0..count).map(move |round| {
        let moves = Moves::ALL[round % 2];
        let longest = if moves == Moves::Side { 5 } else { 4 };
        let size = (1 + rng.below(longest), 2 + rng.below(longest - 1));
        let holes = rng.below(2) * rng.below(1 + size.0 * size.1 / 3);
        let solution = random_solution(moves, size, holes, &mut rng);
        let (path, last) = (solution.path(), solution.shape().last());
        let mut puzzle = with_clues(&solution, path.len() / 5 + rng.below(3), &mut rng);
        if rng.below(3) == 0 {
            puzzle.set_clue(path[0], Some(Number::new(1)));
            puzzle.set_clue(path[last.index()], Some(last));
        }
        if rng.below(2) == 0 {
            let number = Number::new(1 + rng.below(last.get()));
            puzzle.set_clue(rng.pick(path).unwrap(), Some(number));
        }
        puzzle
    })
}

/// What propagation alone leaves open, if anything.
pub(super) fn open_domains(puzzle: &Puzzle) -> Option<Domains> {
    let budget = Budget::default().without(SolverPart::DepthFirst);
    let mut found = FoundSolutions { puzzle, solutions: Vec::new() };
    presolve::run(puzzle, 0, &mut found, &mut budget.meter()).unwrap().map(|open| open.domains)
}

pub(super) fn planted(
    moves: Moves,
    size: (usize, usize),
    holes: usize,
    clues: usize,
    seed: u64,
) -> Puzzle {
    let mut rng = StableRng::new(seed);
    with_clues(&random_solution(moves, size, holes, &mut rng), clues, &mut rng)
}

/// The paths that one engine reports, in order, until it has no more or `wanted` different ones.
pub(super) fn paths_of(engine: &mut dyn Engine, wanted: usize) -> Vec<Vec<Cell>> {
    let budget = Budget::default();
    let mut meter = budget.meter();
    let (mut paths, mut different) = (Vec::new(), BTreeSet::new());
    while different.len() < wanted {
        match engine.advance(&mut meter).unwrap() {
            EngineStatus::Searching => {}
            EngineStatus::Exhausted => break,
            EngineStatus::Path(path) => {
                different.insert(path.clone());
                paths.push(path);
            }
        }
    }
    paths
}

#[track_caller]
fn assert_cdcl_finds_all(puzzle: &Puzzle, domains: &Domains) {
    let mut engine = cdcl::start(puzzle.shape(), domains, &mut Budget::default().meter()).unwrap();
    assert_finds_all(&mut *engine, puzzle);
}

#[track_caller]
pub(super) fn assert_finds_all(engine: &mut dyn Engine, puzzle: &Puzzle) {
    let (mut found, mut all) = (paths_of(engine, usize::MAX), brute_force(puzzle, usize::MAX));
    found.sort();
    all.sort();
    assert!(found == all, "{} of {} in {:?}", found.len(), all.len(), puzzle.to_rows());
}

#[track_caller]
fn assert_finds_two(engine: &mut dyn Engine, puzzle: &Puzzle) {
    let paths = paths_of(engine, 2);
    assert!(paths.len() >= 2);
    for path in paths {
        assert!(Solution::check(puzzle, path).is_some(), "{:?}", puzzle.to_rows());
    }
}

#[test]
fn each_verdict_is_reached() {
    assert!(matches!(solve(&king(".")), Verdict::Unique(_)));
    assert!(matches!(solve(&side("1 . . / . . 4 / . . 9")), Verdict::Unique(_)));
    assert!(matches!(solve(&king("1 . / . .")), Verdict::Multiple(one, other) if one != other));
    assert_eq!(solve(&side(". 1 . .")), Verdict::None(Vec::new()));
}

#[test]
fn counts_equal_those_of_brute_force() {
    let mut tally = [0; 3];
    for puzzle in small_puzzles(6000) {
        let (verdict, count) = (solve(&puzzle), brute_force(&puzzle, 2).len());
        assert!(!matches!(verdict, Verdict::Undecided(_)));
        assert_eq!(verdict.solutions().len(), count, "{:?}", puzzle.to_rows());
        let by_engines = solve_within(&puzzle, &Budget::default().without(SolverPart::DepthFirst));
        assert_eq!(by_engines.solutions().len(), count, "{:?}", puzzle.to_rows());
        tally[count] += 1;
    }
    assert!(tally.iter().all(|&puzzles| puzzles > 1000), "{tally:?}");
}

#[test]
fn cdcl_alone_lists_every_solution_once() {
    let mut searched = 0;
    for puzzle in small_puzzles(2000) {
        if let Some(domains) = open_domains(&puzzle) {
            assert_cdcl_finds_all(&puzzle, &domains);
            searched += 1;
        }
    }
    assert!(searched > 400, "{searched}");
}

#[test]
fn local_search_alone_finds_two_solutions_of_a_loose_grid() {
    for seed in 0..24 {
        let puzzle = planted(Moves::ALL[seed % 2], (10, 8), seed % 3, seed / 6, seed as u64);
        let domains = open_domains(&puzzle).unwrap();
        assert_finds_two(&mut LocalSearch::new(puzzle.shape(), &domains), &puzzle);
    }
}

#[test]
fn the_largest_grids_with_no_clue_take_a_hundredth_of_the_budget() {
    for (moves, (width, height)) in
        Moves::ALL.into_iter().flat_map(|it| [(it, (50, 50)), (it, (100, 25)), (it, (49, 49))])
    {
        let empty = Puzzle::from_rows(moves, &vec![vec![0; width]; height]).unwrap();
        let verdict = solve_within(&empty, &Budget::default().part(100));
        assert!(matches!(verdict, Verdict::Multiple(..)), "{moves} {width}×{height}");
    }
}

#[test]
fn splitting_at_doors_alone_counts_as_brute_force_does() {
    let walled =
        (0..400).map(|seed| planted(Moves::ALL[seed % 2], (5, 4), 6, seed % 3, seed as u64));
    let (budget, mut searched) = (Budget::default().without(SolverPart::DepthFirst), 0);
    for puzzle in small_puzzles(4000).chain(walled) {
        let meter = &mut budget.meter();
        let doors =
            open_domains(&puzzle).and_then(|it| DoorSplit::new(&puzzle, &it, meter).unwrap());
        let Some(mut doors) = doors else { continue };
        let mut found = FoundSolutions { puzzle: &puzzle, solutions: Vec::new() };
        while !doors.advance(&mut found, meter).unwrap() {}
        assert_eq!(found.solutions.len(), brute_force(&puzzle, 2).len(), "{:?}", puzzle.to_rows());
        searched += 1;
    }
    assert!(searched > 400, "{searched}");
}

#[test]
fn the_cut_cells_are_those_without_which_there_are_more_regions() {
    let mut rng = StableRng::new(1);
    for round in 0..300 {
        let shape = Shape::new(Moves::ALL[round % 2], 1 + round % 7, 6, |_| true).unwrap();
        let free: Vec<Cell> = shape.cells().filter(|_| rng.below(3) > 0).collect();
        let without = |door| regions(&shape, |cell| free.contains(&cell) && Some(cell) != door);
        let cuts = Cuts::of(&shape, |cell| free.contains(&cell));
        for &cell in &free {
            let is_cut = without(Some(cell)).len() > without(None).len();
            assert_eq!(cuts.list.iter().any(|cut| cut.door == cell), is_cut);
        }
        for cut in &cuts.list {
            let behind = &cuts.order[cut.behind.clone()];
            let is_behind = |region: &Vec<Cell>| {
                region.len() == behind.len() && region.iter().all(|it| behind.contains(it))
            };
            assert!(without(Some(cut.door)).iter().any(is_behind));
        }
    }
}

/// Three king rooms of 30, 20 and 28 cells in a row, with the two rows of doors and a clue.
fn three_rooms(doors: [&str; 2], clue: i32) -> Puzzle {
    let room = |rows: usize| vec![". . . . . . . . . ."; rows].join("/");
    let [upper, lower] = doors;
    let last = format!("{} / # . . . {clue} . . . . #", room(2));
    king(&format!("{} / {upper} / {} / {lower} / {last}", room(3), room(2)))
}

#[test]
fn rooms_and_doors_are_counted_and_not_searched() {
    let budget = Budget::of_steps(2_000_000);
    let narrow = [". # # # # # # # # #", "# # # # # # # # . #"];
    let two_cells_wide = [narrow[0], "# # # # # # # . . #"];
    assert_eq!(solve_within(&three_rooms(narrow, 40), &budget), Verdict::None(Vec::new()));
    assert!(matches!(solve_within(&three_rooms(narrow, 70), &budget), Verdict::Multiple(..)));
    let verdict = solve_within(&three_rooms(two_cells_wide, 40), &budget);
    assert!(matches!(verdict, Verdict::Multiple(..)));
}

#[test]
fn a_pocket_that_clues_wall_off_must_fit_a_segment() {
    let mut rows = [[0; 10]; 10];
    for along in 0..5 {
        (rows[4][along], rows[4 - along][4]) = (40 + along as i32, 44 + along as i32);
    }
    let puzzle = Puzzle::from_rows(Moves::King, &rows).unwrap();
    assert_eq!(solve_within(&puzzle, &Budget::of_steps(2_000_000)), Verdict::None(Vec::new()));
}

#[test]
fn a_puzzle_cut_from_a_path_has_that_path() {
    let mut rng = StableRng::new(2);
    let mut unique = 0;
    for round in 0..600 {
        let size = (5 + rng.below(8), 5 + rng.below(8));
        let area = size.0 * size.1;
        let holes = rng.below(2) * rng.below(area / 6);
        let solution = random_solution(Moves::ALL[round % 2], size, holes, &mut rng);
        let puzzle = with_clues(&solution, area / 10 + rng.below(area / 2), &mut rng);
        match solve(&puzzle) {
            Verdict::Unique(found) => {
                assert_eq!(found.path(), solution.path());
                unique += 1;
            }
            Verdict::Multiple(one, other) => assert_ne!(one, other),
            other => panic!("{other:?} for {:?}", puzzle.to_rows()),
        }
    }
    assert!(unique > 60, "{unique}");
}

#[test]
fn strips_are_solved_whether_or_not_a_row_fits_a_word() {
    for (seed, width) in [63, 64, 65, 96, 100].into_iter().enumerate() {
        for (moves, height) in Moves::ALL.into_iter().flat_map(|it| [(it, 1), (it, 2), (it, 3)]) {
            let puzzle = planted(moves, (width, height), 0, width / 2, seed as u64);
            assert!(!solve(&puzzle).solutions().is_empty(), "{:?}", puzzle.to_rows());
        }
    }
}

#[test]
fn nearly_empty_grids_have_several_solutions_at_any_size() {
    for moves in Moves::ALL {
        for (size, holes, clues) in
            [((12, 12), 6, 3), ((20, 20), 8, 2), ((100, 3), 0, 1), ((30, 30), 0, 2)]
        {
            let puzzle = planted(moves, size, holes, clues, 3);
            assert!(matches!(solve(&puzzle), Verdict::Multiple(..)), "{moves} {size:?}");
        }
    }
}

#[test]
fn the_largest_grids_are_solved_on_a_small_stack() {
    let solve_all = || {
        for (moves, size) in [(Moves::Side, (25, 100)), (Moves::King, (50, 50))] {
            assert!(!solve(&planted(moves, size, 0, 1250, 4)).solutions().is_empty());
            let empty = Puzzle::from_rows(moves, &vec![vec![0; size.0]; size.1]).unwrap();
            assert!(matches!(solve(&empty), Verdict::Multiple(..)));
        }
    };
    std::thread::Builder::new().stack_size(128 << 10).spawn(solve_all).unwrap().join().unwrap();
}

#[test]
fn a_search_that_runs_out_claims_nothing_false() {
    let mut undecided = 0;
    for puzzle in small_puzzles(600) {
        let count = brute_force(&puzzle, 2).len();
        for steps in (0..16).map(|doublings| 1 << doublings) {
            match solve_within(&puzzle, &Budget::of_steps(steps)) {
                Verdict::Undecided(_) => undecided += 1,
                verdict => assert_eq!(verdict.solutions().len(), count),
            }
        }
    }
    assert!(undecided > 1000, "{undecided}");
}

#[test]
fn cancelling_a_clone_stops_a_search_that_has_no_end_in_sight() {
    let puzzle = planted(Moves::Side, (40, 40), 0, 40, 5);
    let budget = Budget::of_steps(u64::MAX);
    let clone = budget.clone();
    let search = std::thread::spawn(move || solve_within(&puzzle, &clone));
    std::thread::sleep(std::time::Duration::from_millis(20));
    budget.cancel();
    assert!(matches!(search.join().unwrap(), Verdict::Undecided(_)));
}
