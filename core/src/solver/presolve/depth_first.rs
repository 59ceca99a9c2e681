//! A plain depth-first search (DPLL), which gives up soon. It learns nothing but needs no set-up,
//! so it is the fastest way to finish a puzzle that takes only a few guesses.

use super::candidates::CandidateCells;
use crate::grid::{Cell, CellSet};
use crate::solver::budget::{Meter, Metered};

/// Beyond these, CDCL and local search are nearly always faster.
const LARGEST_MEAN_DOMAIN: usize = 12;
const MOST_STEPS: u64 = 16_000;

/// Every solution, or two of them. Nothing if it gave up, or the puzzle is too loose to try.
pub(super) fn search<const W: usize>(
    root: &CandidateCells<W>,
    meter: &mut Meter,
) -> Metered<Option<Vec<Vec<Cell>>>> {
    let size = |number| root.cells(number).len();
    if root.missing().map(size).sum::<usize>() > LARGEST_MEAN_DOMAIN * root.missing().len() {
        return Ok(None);
    }
    let end = meter.spent() + MOST_STEPS;
    let mut failures = vec![1; root.numbers() + 2];
    let (mut stack, mut paths) = (Vec::new(), Vec::new());
    branch(root.clone(), &failures, &mut stack);
    while paths.len() < 2
        && let Some((mut node, number)) = stack.pop()
    {
        if meter.spent() > end {
            return Ok(None);
        } else if !node.propagate(meter)? {
            failures[number] += 1;
        } else if let Some(path) = node.path() {
            paths.push(path);
        } else {
            branch(node, &failures, &mut stack);
        }
    }
    Ok(Some(paths))
}

/// Pushes the cases that a number is not, and is, in its first cell. It picks a number with few
/// cells, whose guesses have often failed and whose partners have much to lose.
fn branch<const W: usize>(
    mut node: CandidateCells<W>,
    failures: &[usize],
    stack: &mut Vec<(CandidateCells<W>, usize)>,
) {
    let score = |&number: &usize| {
        let partners = (node.cells(number - 1) | node.cells(number + 1)).len();
        64 * (4 * failures[number] + partners) / node.cells(number).len().pow(2)
    };
    let Some(number) = node.missing().max_by_key(score) else { return };
    let first: CellSet<W> = node.cells(number).iter().take(1).collect();
    let mut others = node.clone();
    others.keep(number, !first);
    node.keep(number, first);
    stack.extend([(others, number), (node, number)]);
}
