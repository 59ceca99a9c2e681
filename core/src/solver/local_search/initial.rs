//! The starting position of a round: every walk is placed greedily, in random order.

use super::walks::{Segment, Walks};
use crate::grid::{ANYWHERE, PaddedCell};
use crate::rng::StableRng;
use crate::solver::domains::Domains;

/// Each suits some puzzles much better than the other, so rounds alternate.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum StartStrategy {
    /// Heads for the next clue, and uses up the spare steps there. Walks seldom cross.
    Direct,
    /// Keeps close to what is covered while there are steps to spare, so few cells are left
    /// uncovered. It also keeps to the domains, which lead it round walls.
    Filling,
    /// As `Filling`, but it starts in a corner and breaks all ties alike, which fills a plain grid
    /// that has no clue at once.
    Orderly,
}

impl StartStrategy {
    pub(super) fn first(domains: &Domains) -> Self {
        if domains.missing() == domains.numbers() {
            Self::Orderly
        } else if domains.segments().count() <= 12 {
            Self::Filling
        } else {
            Self::Direct
        }
    }

    pub(super) fn next(self) -> Self {
        match self {
            Self::Direct | Self::Orderly => Self::Filling,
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
    let mut chance = || if strategy == StartStrategy::Orderly { 0 } else { rng.bits() };
    for index in segment.missing() {
        let steps_left = segment.high - index;
        let number = if is_backwards { segment.low + steps_left } else { index };
        let in_reach = |&cell: &PaddedCell| walks.grid.distance(cell, goal) <= steps_left;
        head = if head == ANYWHERE {
            let cells = domains.of(number - 1);
            walks.grid.pad(cells[chance() as usize % cells.len()])
        } else {
            let order = |&cell: &PaddedCell| {
                let is_allowed = || domains.allows(number - 1, walks.grid.unpad(cell));
                let is_ruled_out = strategy != StartStrategy::Direct && !is_allowed();
                (is_ruled_out, greedy_cost(walks, cell, goal, strategy), chance())
            };
            walks.grid.around(head).filter(in_reach).min_by_key(order).unwrap_or(head)
        };
        walks.place(number, head);
    }
}

fn greedy_cost(
    walks: &Walks,
    cell: PaddedCell,
    goal: PaddedCell,
    strategy: StartStrategy,
) -> (usize, usize) {
    let is_uncovered = |cell: &PaddedCell| walks.occupancy(*cell).cover == 0;
    if strategy == StartStrategy::Direct {
        (walks.grid.distance(cell, goal), usize::from(!is_uncovered(&cell)))
    } else if is_uncovered(&cell) {
        (0, walks.grid.around(cell).filter(is_uncovered).count())
    } else {
        (1, 0)
    }
}
