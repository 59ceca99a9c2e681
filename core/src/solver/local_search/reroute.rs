//! Places a short stretch of a walk anew, the cheapest way. It can carry the walk over a clue or
//! another walk in one move, which single numbers can only do by way of worse positions.

use std::ops::Range;

use super::walks::{Segment, Walks};
use crate::grid::{ANYWHERE, PaddedCell};
use crate::rng::StableRng;

/// How many numbers are moved. Longer stretches cost more than they gain.
const LENGTHS: Range<usize> = 4..11;
/// Weights are scaled by this, so that a little chance can break ties and nothing else.
const WEIGHT_UNIT: i32 = 128;

/// The cheapest way of some length to a cell.
#[derive(Clone, Copy)]
struct PartialWalk {
    cell: PaddedCell,
    /// The index of the candidate that this one extends.
    parent: usize,
    cost: i32,
    /// The `local_bit` of each cell on it.
    visited: u128,
}

/// Room for the candidates, which is kept between moves.
#[derive(Default)]
pub(super) struct Rerouter {
    candidates: Vec<PartialWalk>,
}

impl Rerouter {
    pub(super) fn reroute_crowded_cell(&mut self, walks: &mut Walks, rng: &mut StableRng) {
        let Some((segment, number)) = walks.pick_crowded(rng) else { return };
        let stretch = stretch_around(segment, number, rng);
        let [low, high] = [stretch.start - 1, stretch.end].map(|end| walks.cells[end]);
        let is_upwards = high == ANYWHERE || (low != ANYWHERE && rng.below(2) == 0);
        let (from, to) = if is_upwards { (low, high) } else { (high, low) };
        if from == ANYWHERE {
            return;
        }

        stretch.clone().for_each(|number| walks.remove_number(number));
        let start = PartialWalk { cell: from, parent: 0, cost: 0, visited: 0 };
        let present = walks.cells[stretch.clone()].iter();
        let present =
            present.fold(start, |candidate, &cell| candidate.step(walks, cell, WEIGHT_UNIT / 16));
        let best = self.cheapest(walks, start, to, stretch.len(), rng);
        walks.work += 20 + 4 * stretch.len() + 4 * self.candidates.len();

        if let Some(mut candidate) = best.filter(|candidate| candidate.cost <= present.cost) {
            for back in 0..stretch.len() {
                let number = if is_upwards { stretch.end - 1 - back } else { stretch.start + back };
                walks.cells[number] = candidate.cell;
                candidate = self.candidates[candidate.parent];
            }
        }
        walks.move_count += 2;
        stretch.for_each(|number| walks.place(number, walks.cells[number]));
    }

    /// The cheapest way over `length` free cells that ends beside `to`. Only one way to each cell
    /// is extended, so it can miss a cheaper one.
    fn cheapest(
        &mut self,
        walks: &Walks,
        start: PartialWalk,
        to: PaddedCell,
        length: usize,
        rng: &mut StableRng,
    ) -> Option<PartialWalk> {
        let candidates = &mut self.candidates;
        candidates.clear();
        candidates.push(start);
        let mut longest = 0..1;
        for steps_left in (1..=length).rev() {
            for parent in longest.clone() {
                let from = PartialWalk { parent, ..candidates[parent] };
                let is_open = |&cell: &PaddedCell| {
                    !walks.occupancy(cell).is_fixed && walks.grid.distance(cell, to) <= steps_left
                };
                for cell in walks.grid.around(from.cell).filter(is_open) {
                    let candidate =
                        from.step(walks, cell, rng.below(WEIGHT_UNIT as usize / 16) as i32);
                    match candidates[longest.end..].iter_mut().find(|rival| rival.cell == cell) {
                        Some(rival) if candidate.cost < rival.cost => *rival = candidate,
                        Some(_) => {}
                        None => candidates.push(candidate),
                    }
                }
            }
            longest = longest.end..candidates.len();
        }
        candidates[longest].iter().copied().min_by_key(|candidate| candidate.cost)
    }
}

impl PartialWalk {
    fn step(self, walks: &Walks, cell: PaddedCell, tie_break: i32) -> Self {
        let bit = walks.grid.local_bit(cell);
        let weight = walks.occupancy(cell).cost_of_entering(self.visited & bit != 0);
        let cost = self.cost + weight * WEIGHT_UNIT + tie_break;
        Self { cell, cost, visited: self.visited | bit, ..self }
    }
}

/// Random missing numbers of `segment` that include `number`.
fn stretch_around(segment: Segment, number: usize, rng: &mut StableRng) -> Range<usize> {
    let length = (LENGTHS.start + rng.below(LENGTHS.len())).min(segment.missing().len());
    let start =
        number.saturating_sub(rng.below(length)).clamp(segment.low + 1, segment.high - length);
    start..start + length
}
