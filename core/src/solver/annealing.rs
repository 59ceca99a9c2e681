//! Simulated annealing, for side-move grids with few clues, whose long walks local search cannot
//! pull apart. It grows a path through every cell, and reshapes it until the clues fall on their
//! numbers. It finds solutions, but cannot show that none is left.

use std::ops::Range;

use super::budget::{Meter, Metered};
use super::domains::Domains;
use super::engine::{Engine, EngineStatus};
use crate::grid::{Cell, Shape};
use crate::rng::StableRng;

const MOVES_PER_TURN: usize = 64;
/// A path can be caught on the wrong side of a clue, so each round grows a new one and cools it.
const TURNS_PER_CELL_IN_A_ROUND: usize = 6;
const HOT: f32 = 1.35;
const COLD: f32 = 0.35;

/// A change to the path: stretches that are reversed in turn. The last spans the others.
type Reversals = [Range<usize>; 4];

pub(super) struct Annealing<'a> {
    shape: &'a Shape,
    clues: Vec<(usize, Cell)>,
    path: Vec<Cell>,
    /// By cell, its index in `path`.
    places: Vec<Option<u16>>,
    cost: f32,
    rng: StableRng,
    turns: usize,
}

impl<'a> Annealing<'a> {
    pub(super) fn new(shape: &'a Shape, domains: &Domains) -> Self {
        let (clues, rng) = (domains.all_placed().collect(), StableRng::new(0));
        Self { shape, clues, path: Vec::new(), places: Vec::new(), cost: f32::MAX, rng, turns: 0 }
    }

    fn place(&self, cell: Cell) -> Option<usize> {
        self.places[cell.index()].map(usize::from)
    }

    fn place_beside(&mut self, place: usize) -> Option<usize> {
        self.rng.pick(self.shape.neighbours(self.path[place])).and_then(|cell| self.place(cell))
    }

    /// Steps to the free cell with the fewest exits (Warnsdorff's rule), or else moves an end.
    fn grow(&mut self) -> Option<Reversals> {
        let (shape, length) = (self.shape, self.path.len());
        let is_free = |cell: &&Cell| self.places[cell.index()].is_none();
        let exits = |cell: Cell| shape.neighbours(cell).iter().filter(is_free).count();
        let around = self.path.last().map_or(shape.open_cells(), |&head| shape.neighbours(head));
        let next = around.iter().filter(is_free).min_by_key(|&&it| (exits(it), self.rng.bits()));
        let Some(&cell) = next else {
            match self.rng.below(128) {
                0..8 => return Some(reversal(0..length)),
                // A head that is caught in a pocket gets out only by backing off.
                8 => self.places[self.path.pop()?.index()] = None,
                _ => {}
            }
            return self.backbite(self.path.len().checked_sub(1)?);
        };
        self.path.push(cell);
        self.places[cell.index()] = Some(length as u16);
        // Reshaping never moves a number to the other colour.
        let &(number, cell) = self.clues.first().filter(|_| length == shape.last().index())?;
        (self.place(cell)? % 2 != number % 2).then(|| reversal(0..length + 1))
    }

    /// Joins an end to a neighbour, which frees the cell beside that one to be the new end.
    fn backbite(&mut self, end: usize) -> Option<Reversals> {
        let bitten = self.place_beside(end)?;
        Some(reversal(if end == 0 { 0..bitten } else { bitten + 1..end + 1 }))
    }

    /// Cuts a ring of cells out of the path, opens it anywhere, and splices it in elsewhere.
    fn move_ring(&mut self) -> Option<Reversals> {
        let one = self.rng.below(self.path.len());
        let other = self.place_beside(one)?;
        let (start, end) = (one.min(other) + 1, one.max(other));
        if start == end || !self.shape.touch(self.path[start], self.path[end - 1]) {
            return None;
        }
        let cut = start + 1 + self.rng.below(end - start);
        let gap = self.place_beside(if cut == end { start } else { cut })? + 1;
        let fits = self.path.get(gap).is_none_or(|&it| self.shape.touch(self.path[cut - 1], it));
        let [over, all] = if gap < start { [gap..start, gap..end] } else { [end..gap, start..gap] };
        (fits && !(start..=end).contains(&gap)).then_some([start..cut, cut..end, over, all])
    }

    /// A clue's *error* is its place less its number. The cost is mostly in the changes of error,
    /// because a segment of the wrong length puts all later clues out, yet is only one fault.
    fn cost_after(&self, reversals: &Reversals) -> f32 {
        let mirror = |place, it: &Range<usize>| {
            if it.contains(&place) { it.start + it.end - 1 - place } else { place }
        };
        let (mut cost, mut previous, error_weight) = (0.0, 0.0, 20.0 / self.path.len() as f32);
        for &(number, cell) in &self.clues {
            let place = reversals.iter().fold(self.place(cell).unwrap_or(0), mirror);
            let error = place as f32 - number as f32;
            cost += (error - previous).abs().sqrt() + error_weight * error.abs();
            previous = error;
        }
        cost + previous.abs().sqrt()
    }

    /// A random change, if it raises the cost by no more than chance allows.
    fn reshape(&mut self, temperature: f32) -> Option<Reversals> {
        let reversals = match self.rng.below(32) {
            end @ 0..2 => self.backbite(end * (self.path.len() - 1))?,
            _ => self.move_ring()?,
        };
        // A run of coin tosses stands in for a logarithm, which is not the same on every device.
        let rise = temperature * self.rng.bits().leading_zeros() as f32;
        // At a solution, refusing every rise finds a second one close by.
        let highest = if self.cost > 0.0 { self.cost + rise } else { 0.0 };
        self.cost = Some(self.cost_after(&reversals)).filter(|&cost| cost <= highest)?;
        Some(reversals)
    }
}

fn reversal(stretch: Range<usize>) -> Reversals {
    [0..0, 0..0, 0..0, stretch]
}

impl Engine for Annealing<'_> {
    fn advance(&mut self, meter: &mut Meter) -> Metered<EngineStatus> {
        let round = TURNS_PER_CELL_IN_A_ROUND * self.shape.area();
        if self.turns.is_multiple_of(round) {
            (self.path, self.cost) = (Vec::new(), f32::MAX);
            self.places = vec![None; self.shape.area()];
        }
        let temperature = HOT - (HOT - COLD) * (self.turns % round) as f32 / round as f32;
        self.turns += 1;
        meter.spend(MOVES_PER_TURN * (2 + self.clues.len() / 4))?;
        for _ in 0..MOVES_PER_TURN {
            let is_grown = self.path.len() == self.shape.last().get();
            let change = if is_grown { self.reshape(temperature) } else { self.grow() };
            let Some(reversals) = change else { continue };
            for stretch in reversals.clone() {
                self.path[stretch].reverse();
            }
            let [.., all] = reversals;
            meter.spend(4 + all.len() / 12)?;
            for (cell, place) in self.path[all.clone()].iter().zip(all) {
                self.places[cell.index()] = Some(place as u16);
            }
        }
        let path = (self.cost == 0.0).then(|| self.path.clone());
        Ok(path.map_or(EngineStatus::Searching, EngineStatus::Path))
    }
}
