//! What each part of the solver earns: each set's time with that part switched off.

#![allow(clippy::unwrap_used, reason = "a benchmark that cannot run should stop")]

#[path = "common/drawn.rs"]
mod drawn;
#[path = "common/sets.rs"]
mod sets;

use std::time::Instant;

use numbersnake::{Budget, Moves, Puzzle, SolverPart, Verdict, solve_within};
use serde::Deserialize;

const PARTS: [(&str, SolverPart); 4] = [
    ("depth-first", SolverPart::DepthFirst),
    ("CDCL", SolverPart::Cdcl),
    ("local search", SolverPart::LocalSearch),
    ("doors", SolverPart::Doors),
];
/// A hundredth of the default, as some puzzles cannot be decided at all without a part.
const STEPS: u64 = 8_000_000;
const DRAWN_GRIDS: u64 = 700;

#[derive(Deserialize)]
struct Record {
    moves: Moves,
    grid: Vec<Vec<i32>>,
}

fn main() {
    let puzzle = |record: &Record| Puzzle::from_rows(record.moves, &record.grid).unwrap();
    let mut sets: Vec<(String, Vec<Puzzle>)> = (sets::read().iter())
        .map(|(name, records)| (format!("`{name}`"), records.iter().map(puzzle).collect()))
        .collect();
    let drawn = (0..DRAWN_GRIDS).map(|seed| drawn::puzzle(seed).1).collect();
    sets.push((format!("{DRAWN_GRIDS} of the hunt"), drawn));

    println!("Milliseconds for the set, and in brackets how many puzzles end undecided.\n");
    println!("| Set | All | {} |", PARTS.map(|(name, _)| format!("No {name}")).join(" | "));
    println!("|---{}|", "|---:".repeat(1 + PARTS.len()));
    let budget = Budget::of_steps(STEPS);
    for (name, puzzles) in sets {
        let all = measure(&puzzles, &budget);
        let without = PARTS.map(|(_, part)| measure(&puzzles, &budget.without(part)));
        println!("| {name} | {all} | {} |", without.join(" | "));
    }
}

fn measure(puzzles: &[Puzzle], budget: &Budget) -> String {
    let start = Instant::now();
    let is_undecided = |it: &&Puzzle| matches!(solve_within(it, budget), Verdict::Undecided(_));
    let undecided = puzzles.iter().filter(is_undecided).count();
    let time = start.elapsed().as_secs_f64() * 1e3;
    let time = if time < 100.0 { format!("{time:.1}") } else { format!("{time:.0}") };
    if undecided == 0 { time } else { format!("{time} ({undecided})") }
}
