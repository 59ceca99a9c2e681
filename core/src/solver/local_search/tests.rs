use super::*;
use crate::grid::PaddedCell;
use crate::solver::testing::{random_solution, with_clues};
use crate::solver::tests::open_domains;
use crate::solver::{Budget, Verdict, solve_within};

#[track_caller]
fn assert_consistent(walks: &Walks, domains: &Domains) {
    let numbers = || {
        walks.segments.iter().flat_map(|&segment| segment.missing().map(move |it| (segment, it)))
    };
    assert!((0..=domains.numbers()).all(|number| walks.touch(number, number + 1)));
    let mut uncovered: Vec<PaddedCell> = Vec::new();
    for &cell in &walks.free {
        let here = numbers().filter(|&(_, number)| walks.cells[number] == cell);
        let mut segments: Vec<usize> = here.map(|(segment, _)| segment.low).collect();
        let mut occupants: Vec<usize> =
            walks.occupants(cell).iter().map(|segment| segment.low).collect();
        segments.sort_unstable();
        occupants.sort_unstable();
        assert_eq!(occupants, segments);
        assert_eq!(usize::from(walks.occupancy(cell).cover), segments.len());
        uncovered.extend(segments.is_empty().then_some(cell));
    }
    let mut listed = walks.uncovered().to_vec();
    listed.sort_unstable();
    assert_eq!(listed, uncovered);
}

#[test]
fn every_move_keeps_the_walks_whole_and_the_records_true() {
    let (mut rng, mut searched) = (StableRng::new(1), 0);
    for round in 0..24 {
        let solution = random_solution(Moves::ALL[round % 2], (9, 7), round % 5, &mut rng);
        let puzzle = with_clues(&solution, round / 3, &mut rng);
        let Some(domains) = open_domains(&puzzle) else {
            continue;
        };
        let mut search = LocalSearch::new(puzzle.shape(), &domains);
        for _ in 0..1500 {
            search.make_move();
            assert_consistent(&search.walks, &domains);
        }
        searched += 1;
    }
    assert!(searched > 20, "{searched}");
}

#[test]
fn large_side_grids_with_a_tenth_of_their_clues_take_a_tenth_of_the_budget() {
    let mut rng = StableRng::new(2);
    for _ in 0..4 {
        let solution = random_solution(Moves::Side, (30, 30), 0, &mut rng);
        let puzzle = with_clues(&solution, 90, &mut rng);
        let verdict = solve_within(&puzzle, &Budget::default().part(10));
        assert!(matches!(verdict, Verdict::Multiple(..)));
    }
}
