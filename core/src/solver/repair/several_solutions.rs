//! Repairs for a puzzle with several solutions: clues that leave just one.

use super::edit::{self, ClueEdit};
use super::trials::RepairTrials;
use crate::grid::{Clue, Number, Solution};
use crate::solver::budget::Metered;
use crate::solver::verdict::Verdict;

/// With more solutions than this in sight, one clue seldom settles a puzzle.
const MOST_SOLUTIONS: usize = 48;
/// Making a solution the only one takes many trials, and one that gives up only costs a spare clue.
const QUICK_TRIAL_DIVISOR: u64 = 1000;

pub(super) fn run(trials: &mut RepairTrials, one: Solution, other: Solution) -> Metered {
    let mut known = vec![one, other];
    offer_single_clues(trials, &mut known)?;
    if trials.repairs.is_empty() {
        add_clues_until_unique(trials, Vec::new(), &known[0])
    } else {
        Ok(())
    }
}

/// Tries the clues that only one known solution has. Each failure makes another solution known.
fn offer_single_clues(trials: &mut RepairTrials, known: &mut Vec<Solution>) -> Metered {
    let mut next = 0;
    while let Some(solution) = known.get(next).cloned() {
        for (cell, number) in solution.filled().clues() {
            if trials.has_enough() || known.len() > MOST_SOLUTIONS {
                return Ok(());
            }
            if known.iter().filter(|other| other.cell_of(number) == cell).count() > 1 {
                continue;
            }
            match trials.offer(&[ClueEdit::Add { cell, number }])? {
                // Another clue for the same solution would be no real choice.
                Verdict::Unique(_) => break,
                Verdict::Multiple(one, other) => {
                    known.push(if one == solution { other } else { one });
                }
                Verdict::Undecided(_) => return Ok(()),
                Verdict::None(_) => {}
            }
        }
        next += 1;
    }
    Ok(())
}

/// Offers `edits` together with clues that make `solution` the only one.
pub(super) fn add_clues_until_unique(
    trials: &mut RepairTrials,
    mut edits: Vec<ClueEdit>,
    solution: &Solution,
) -> Metered {
    let given = edits.len();
    loop {
        let verdict = trials.verdict_within(QUICK_TRIAL_DIVISOR, &edits)?;
        if matches!(verdict, Verdict::Unique(_)) {
            break;
        }
        let rival = verdict.solutions().into_iter().find(|&found| found != solution);
        let edited = edit::apply(&edits, trials.puzzle);
        let rules_out_rival = |&(cell, number): &Clue| {
            edited.clue(cell).is_none() && rival.is_none_or(|rival| rival.cell_of(number) != cell)
        };
        let in_order = solution.path().iter().copied().zip((1..).map(Number::new));
        let useful: Vec<_> = in_order.filter(rules_out_rival).collect();
        // The middle of the longest stretch rules out the most.
        let stretches = useful.chunk_by(|one, other| one.1.gap(other.1) == 1);
        let Some(longest) = stretches.max_by_key(|stretch| stretch.len()) else { return Ok(()) };
        let (cell, number) = longest[longest.len() / 2];
        edits.push(ClueEdit::Add { cell, number });
    }
    let trimmed = drop_spare_clues(trials, &mut edits, given);
    trials.keep(edits);
    trimmed
}

/// `edits` leave exactly one solution before, after, and when stopped halfway.
fn drop_spare_clues(trials: &mut RepairTrials, edits: &mut Vec<ClueEdit>, given: usize) -> Metered {
    for index in (given..edits.len()).rev() {
        let fewer = [&edits[..index], &edits[index + 1..]].concat();
        if let Verdict::Unique(_) = trials.verdict_within(QUICK_TRIAL_DIVISOR, &fewer)? {
            *edits = fewer;
        }
    }
    Ok(())
}
