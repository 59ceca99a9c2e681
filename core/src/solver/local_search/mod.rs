//! Weighted local search for loose puzzles. It finds solutions, but cannot show that none is left.
//!
//! Each segment of missing numbers is a *walk* of the right length between its clues, with no heed
//! for the others, so some cells are covered twice and some not at all. Small moves then pull walks
//! off the crowded cells and onto the uncovered ones. As in the breakout method, a cell that stays
//! wrong gains weight until it is worth upsetting others for.

mod cover;
mod initial;
mod perturb;
mod reroute;
#[cfg(test)]
mod tests;
mod walks;

use std::cmp::Ordering;

use super::budget::{Meter, Metered};
use super::domains::Domains;
use super::engine::{Engine, EngineStatus};
use crate::grid::{Moves, Shape};
use crate::rng::StableRng;
use initial::StartStrategy;
use reroute::Rerouter;
use walks::Walks;

const MOVES_PER_TURN: usize = 16;
const MOVES_PER_NUMBER_BETWEEN_DECAYS: usize = 100;

pub(super) struct LocalSearch<'a> {
    domains: &'a Domains,
    walks: Walks,
    rerouter: Rerouter,
    rng: StableRng,
    strategy: StartStrategy,
    /// Of twelve moves, how many cover a cell. The others make new faults, and a large grid is
    /// never free of them all at once unless they are rarer.
    covers_in_twelve: usize,
    /// Walks can be caught on the wrong side of each other, so each round restarts them.
    round_length: usize,
    moves_left: usize,
}

impl<'a> LocalSearch<'a> {
    pub(super) fn new(shape: &Shape, domains: &'a Domains) -> Self {
        // The larger the grid, the longer each walk takes to settle, above all with side moves.
        let numbers = domains.numbers();
        let is_side = shape.moves() == Moves::Side;
        let moves_per_number = (numbers / if is_side { 3 } else { 10 }).max(20);
        Self {
            domains,
            walks: Walks::new(shape, domains),
            rerouter: Rerouter::default(),
            rng: StableRng::new(0),
            strategy: StartStrategy::first(domains),
            covers_in_twelve: (6 + numbers / 800).min(if is_side { 7 } else { 8 }),
            round_length: moves_per_number * numbers,
            moves_left: 0,
        }
    }

    fn make_move(&mut self) {
        if self.moves_left == 0 {
            initial::place_all(&mut self.walks, self.domains, self.strategy, &mut self.rng);
            self.strategy = self.strategy.next();
            self.moves_left = self.round_length;
            self.round_length += self.round_length / 10;
            return;
        }
        self.moves_left -= 1;
        let (walks, rng) = (&mut self.walks, &mut self.rng);
        if self.moves_left.is_multiple_of(MOVES_PER_NUMBER_BETWEEN_DECAYS * walks.cells.len()) {
            walks.decay_weights();
        }
        match (rng.below(12).cmp(&self.covers_in_twelve), rng.pick(walks.uncovered())) {
            (Ordering::Less, Some(cell)) => cover::cover_cell(walks, cell, rng),
            // A king's walk crosses others freely, and needs no such help.
            (Ordering::Equal, _) if walks.grid.moves() == Moves::Side => {
                self.rerouter.reroute_crowded_cell(walks, rng);
            }
            _ => perturb::at_crowded_cell(walks, rng),
        }
    }
}

impl Engine for LocalSearch<'_> {
    fn advance(&mut self, meter: &mut Meter) -> Metered<EngineStatus> {
        for _ in 0..MOVES_PER_TURN {
            self.make_move();
            meter.spend(std::mem::take(&mut self.walks.work))?;
            if self.walks.uncovered().is_empty() {
                return Ok(EngineStatus::Path(self.walks.path()));
            }
        }
        Ok(EngineStatus::Searching)
    }
}
