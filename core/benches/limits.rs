//! Large grids: the solver's time and memory, and how soon a cancelled search stops.

#![allow(clippy::unwrap_used, reason = "a benchmark that cannot run should stop")]

#[path = "common/timings.rs"]
mod timings;

use std::thread;
use std::time::Duration;

use numbersnake::{Budget, Moves, Puzzle, Verdict, solve, solve_within};
use peak_alloc::PeakAlloc;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};
use timings::{Timings, timed};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const SIZES: [(usize, usize); 4] = [(20, 20), (30, 30), (50, 50), (100, 25)];
const CLUE_PERCENTS: [u32; 5] = [30, 20, 10, 5, 0];
const GRIDS: usize = 3;
const CANCEL_AFTER_MS: [u64; 4] = [0, 5, 30, 200];

fn main() {
    println!("Of {GRIDS} grids: the median time, the most heap, and how many end undecided.\n");
    let headings = CLUE_PERCENTS.map(|percent| format!("{percent}% clues")).join(" | ");
    println!("| Grid | {headings} | Three clues |");
    println!("{}|", "|---".repeat(2 + CLUE_PERCENTS.len()));
    let mut dice = Pcg32::seed_from_u64(1);
    let mut delays = Timings::default();
    for moves in [Moves::Side, Moves::King] {
        for (width, height) in SIZES {
            let boards = [(); GRIDS].map(|()| random_board(moves, width, height, &mut dice));
            let cells = CLUE_PERCENTS.map(|percent| {
                let puzzles = boards.each_ref().map(|rows| thin(moves, rows, percent, &mut dice));
                time_cancelling(&puzzles[0], &mut delays);
                measure(&puzzles)
            });
            let three = measure(&boards.each_ref().map(|rows| with_three_clues(moves, rows)));
            println!("| {width}×{height}, {moves} | {} | {three} |", cells.join(" | "));
        }
    }
    println!("\nFrom a cancel to the answer:\n\n| {} |", Timings::HEADINGS);
    println!("{}|\n| {delays} |", "|---".repeat(4));
}

fn measure(puzzles: &[Puzzle; GRIDS]) -> String {
    HEAP.reset_peak_usage();
    let mut undecided = 0;
    let mut times = puzzles.each_ref().map(|puzzle| {
        let (verdict, time) = timed(|| solve(puzzle));
        assert!(!matches!(verdict, Verdict::None(_)));
        undecided += usize::from(matches!(verdict, Verdict::Undecided(_)));
        time
    });
    times.sort();
    let (seconds, megabytes) = (times[GRIDS / 2].as_secs_f64(), HEAP.peak_usage_as_mb().ceil());
    let failures =
        if undecided > 0 { format!(", **{undecided} undecided**") } else { String::new() };
    format!("{seconds:.2} s, {megabytes} MB{failures}")
}

fn time_cancelling(puzzle: &Puzzle, delays: &mut Timings) {
    for wait in CANCEL_AFTER_MS {
        let budget = Budget::default();
        thread::scope(|scope| {
            let search = scope.spawn(|| solve_within(puzzle, &budget));
            thread::sleep(Duration::from_millis(wait));
            if !search.is_finished() {
                budget.cancel();
                delays.add(timed(|| search.join().unwrap()).1);
            }
        });
    }
}

/// A snake along the rows, mixed by joining an end to a neighbour again and again. A path that is
/// mixed too little keeps long straight stretches, which make its puzzles easy.
fn random_board(moves: Moves, width: usize, height: usize, dice: &mut Pcg32) -> Vec<Vec<i32>> {
    let place = |index: usize| {
        let (row, along) = (index / width, index % width);
        (row, if row.is_multiple_of(2) { along } else { width - 1 - along })
    };
    let mut path: Vec<(usize, usize)> = (0..width * height).map(place).collect();
    for _ in 0..400 * path.len() {
        if dice.next_u32().is_multiple_of(16) {
            path.reverse();
        }
        let [down, right] = [(); 2].map(|()| (dice.next_u32() % 3) as isize - 1);
        let (row, column) = path[path.len() - 1];
        let next = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
        if (moves == Moves::King || down * right == 0)
            && let Some(bitten) = path.iter().rposition(|&cell| cell == next)
        {
            path[bitten + 1..].reverse();
        }
    }
    let mut rows = vec![vec![0; width]; height];
    for (number, (row, column)) in (1..).zip(path) {
        rows[row][column] = number;
    }
    rows
}

fn thin(moves: Moves, board: &[Vec<i32>], percent: u32, dice: &mut Pcg32) -> Puzzle {
    let mut rows = board.to_vec();
    for cell in rows.iter_mut().flatten().filter(|_| dice.next_u32() % 100 >= percent) {
        *cell = 0;
    }
    Puzzle::from_rows(moves, &rows).unwrap()
}

/// The clues part the path into quarters.
fn with_three_clues(moves: Moves, board: &[Vec<i32>]) -> Puzzle {
    let quarter = (board.len() * board[0].len() / 4) as i32;
    let mut rows = board.to_vec();
    for cell in rows.iter_mut().flatten().filter(|it| **it % quarter != 0 || **it > 3 * quarter) {
        *cell = 0;
    }
    Puzzle::from_rows(moves, &rows).unwrap()
}
