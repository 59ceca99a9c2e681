//! The starting position of a round: every walk is placed greedily, in random order.

use super::walks::{Segment, Walks};
use crate::grid::{ANYWHERE, PaddedCell};
use crate::rng::StableRng;
use crate::solver::domains::Domains;

/// Each suits some puzzles much better than the other, so rounds alternate.
#[derive(Clone, Copy)]
pub(super) enum StartStrategy {
    /// Heads for the next clue, and uses up the spare steps there. Walks seldom cross.
    Direct,
    /// Keeps close to what is covered while there are steps to spare, so few cells are left
    /// uncovered. It also keeps to the domains, which lead it round walls.
    Filling,
}

impl StartStrategy {
    pub(super) fn other(self) -> Self {
        match self {
            Self::Direct => Self::Filling,
            Self::Filling => Self::Direct,
        }
    }
}

pub(super) fn place_all(
    walks: &mut Walks,
    domains: &Domains,
    strategy: StartStrategy,
    rng: &mut StableRng,
) {
    walks.clear();
    let mut segments = walks.segments.clone();
    rng.shuffle(&mut segments);
    for segment in segments {
        place_walk(walks, domains, segment, strategy, rng);
    }
    walks.work += walks.free.len() * (15 + walks.free.len() / 64);
}

fn place_walk(
    walks: &mut Walks,
    domains: &Domains,
    segment: Segment,
    strategy: StartStrategy,
    rng: &mut StableRng,
) {
    let (low, high) = (walks.cells[segment.low], walks.cells[segment.high]);
    let is_backwards = low == ANYWHERE;
    let (mut head, goal) = if is_backwards { (high, low) } else { (low, high) };
    for index in segment.missing() {
        let steps_left = segment.high - index;
        let number = if is_backwards { segment.low + steps_left } else { index };
        let in_reach = |&cell: &PaddedCell| walks.grid.distance(cell, goal) <= steps_left;
        head = if head == ANYWHERE {
            rng.pick(domains.of(number - 1)).map_or(head, |cell| walks.grid.pad(cell))
        } else {
            let is_uncovered = |cell: &PaddedCell| walks.occupancy(*cell).cover == 0;
            let exits = |cell| walks.grid.around(cell).filter(is_uncovered).count();
            let is_ruled_out = |cell| !domains.allows(number - 1, walks.grid.unpad(cell));
            let cost = |cell| match (strategy, is_uncovered(&cell)) {
                (StartStrategy::Direct, is_new) => (walks.grid.distance(cell, goal), !is_new, 0),
                (StartStrategy::Filling, true) => (is_ruled_out(cell).into(), false, exits(cell)),
                (StartStrategy::Filling, false) => (is_ruled_out(cell).into(), true, 0),
            };
            let cells = walks.grid.around(head).filter(in_reach);
            cells.min_by_key(|&cell| (cost(cell), rng.bits())).unwrap_or(head)
        };
        walks.place(number, head);
    }
}
