//! Repairs for a puzzle with no solution.
//!
//! A clue can only be the typo if the puzzle has a solution without it. So suspects are found by
//! leaving clues out, and only their edits are tried.

use std::collections::BTreeSet;

use super::edit::{self, ClueEdit};
use super::trials::RepairTrials;
use super::{likelihood, several_solutions};
use crate::grid::{Cell, Clue, Number, Puzzle, Solution};
use crate::solver::budget::Metered;
use crate::solver::mistake::{self, Mistake};
use crate::solver::verdict::Verdict;

/// Once there is a suspect, the search for more leaves a quarter of the budget for their edits.
const EDITS_DIVISOR: u64 = 4;
/// Edits that leave several solutions are worth nothing without the work to add clues to them.
const ADDING_DIVISOR: u64 = 8;

/// Clues without which the puzzle is not known to be impossible, and its verdict then.
struct Suspects {
    clues: Vec<Clue>,
    verdict: Verdict,
}

pub(super) fn run(trials: &mut RepairTrials, mistakes: &[Mistake]) -> Metered {
    let possibly_wrong = possibly_wrong(trials.puzzle, mistakes);
    let singles = find_suspects(trials, possibly_wrong.iter().map(|&clue| vec![clue]))?;
    offer_likeliest(trials, &singles)?;
    if trials.repairs.is_empty() {
        let pairs = find_suspects(trials, pairs(trials.puzzle, &possibly_wrong))?;
        offer_likeliest(trials, &pairs)?;
    }
    Ok(())
}

/// Clues of which at least one has to go: those of a plain mistake, or else all.
fn possibly_wrong(puzzle: &Puzzle, mistakes: &[Mistake]) -> Vec<Clue> {
    match mistakes.first() {
        Some(mistake) if mistake.is_in_shape() => Vec::new(),
        Some(mistake) => puzzle.clues().filter(|clue| mistake.cells().contains(&clue.0)).collect(),
        None => puzzle.clues().collect(),
    }
}

fn pairs(puzzle: &Puzzle, firsts: &[Clue]) -> impl Iterator<Item = Vec<Clue>> {
    let with_partners = |&first: &Clue| {
        let rest = edit::apply(&[removal(first)], puzzle);
        let seconds = possibly_wrong(&rest, &mistake::find(&rest));
        seconds.into_iter().map(move |second| [first.min(second), first.max(second)])
    };
    let mut seen = BTreeSet::new();
    firsts.iter().flat_map(with_partners).filter(move |&pair| seen.insert(pair)).map(Vec::from)
}

fn removal((cell, number): Clue) -> ClueEdit {
    ClueEdit::Remove { cell, number }
}

fn find_suspects(
    trials: &mut RepairTrials,
    sets: impl Iterator<Item = Vec<Clue>>,
) -> Metered<Vec<Suspects>> {
    /// Far more than are offered, and few enough to rank at once.
    const MOST: usize = 40;
    let mut suspects = Vec::new();
    for clues in sets {
        let removals: Vec<ClueEdit> = clues.iter().copied().map(removal).collect();
        match trials.verdict_after(&removals)? {
            Verdict::None(_) => {}
            verdict => suspects.push(Suspects { clues, verdict }),
        }
        let is_short_of_budget =
            !suspects.is_empty() && trials.meter.is_in_last_part(EDITS_DIVISOR);
        if suspects.len() == MOST || is_short_of_budget {
            break;
        }
    }
    Ok(suspects)
}

/// If no edits leave exactly one solution, the puzzle is short of clues as well. The likeliest that
/// leave any are then offered with clues added.
fn offer_likeliest(trials: &mut RepairTrials, suspects: &[Suspects]) -> Metered {
    let mut fallback: Option<(Vec<ClueEdit>, Solution)> = None;
    for edits in candidates(trials, suspects)? {
        let verdict = trials.offer(&edits)?;
        if !trials.repairs.is_empty() {
            fallback = None;
        } else if fallback.is_none() {
            fallback = verdict.solutions().first().map(|&solution| (edits, solution.clone()));
        }
        let is_short_of_budget = fallback.is_some() && trials.meter.is_in_last_part(ADDING_DIVISOR);
        if trials.has_enough() || is_short_of_budget {
            break;
        }
    }
    fallback.map_or(Ok(()), |(edits, solution)| {
        several_solutions::add_clues_until_unique(trials, edits, &solution)
    })
}

/// One edit for each clue of a set of suspects, in every combination that fills no cell twice,
/// likeliest first.
fn candidates(trials: &mut RepairTrials, suspects: &[Suspects]) -> Metered<Vec<Vec<ClueEdit>>> {
    let shape = trials.puzzle.shape();
    let mut ranked: Vec<(u32, Vec<ClueEdit>)> = Vec::new();
    for set in suspects {
        let mut combinations = vec![(0, Vec::new())];
        for &clue in &set.clues {
            trials.meter.spend(30 * shape.area())?;
            let edits = set.edits_of(clue, trials.puzzle);
            let extend = |(rarity, chosen): &(u32, Vec<ClueEdit>)| {
                let with = |&edit| {
                    (rarity + likelihood::rarity(edit, shape), [chosen, &[edit][..]].concat())
                };
                let has_room = |edit: &&ClueEdit| {
                    let is_taken = |cell| chosen.iter().any(|other| other.filled() == Some(cell));
                    !edit.filled().is_some_and(is_taken)
                };
                edits.iter().filter(has_room).map(with).collect::<Vec<_>>()
            };
            combinations = combinations.iter().flat_map(extend).collect();
        }
        ranked.append(&mut combinations);
    }
    ranked.sort_by_key(|candidate| candidate.0);
    Ok(ranked.into_iter().map(|candidate| candidate.1).collect())
}

impl Suspects {
    /// Those edits of one of the clues that are worth a trial.
    fn edits_of(&self, (cell, old): Clue, puzzle: &Puzzle) -> Vec<ClueEdit> {
        let shape = puzzle.shape();
        let solutions = self.verdict.solutions();
        let is_worth_a_trial = |edit: ClueEdit, (cell, number): Clue| {
            solutions.iter().any(|solution| solution.number_at(cell) == Some(number))
                || !matches!(self.verdict, Verdict::Unique(_))
                    && (self.clues.len() == 1
                        || likelihood::rarity(edit, shape) <= likelihood::COMMON)
        };
        let is_vacant =
            |to: &Cell| puzzle.clue(*to).is_none() || self.clues.iter().any(|clue| clue.0 == *to);

        let numbers = (1..=shape.last().get()).map(Number::new).filter(|&new| new != old);
        let changes = numbers.map(|new| (ClueEdit::Change { cell, old, new }, (cell, new)));
        let cells = shape.open_cells().iter().copied().filter(|&to| to != cell).filter(is_vacant);
        let moves = cells.map(|to| (ClueEdit::Move { number: old, from: cell, to }, (to, old)));
        let worthwhile = changes.chain(moves).filter(|&(edit, clue)| is_worth_a_trial(edit, clue));
        worthwhile.map(|(edit, _)| edit).chain([removal((cell, old))]).collect()
    }
}
