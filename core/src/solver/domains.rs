//! The domain of each number: the cells that it may still take after the presolve.

use std::ops::Range;

use super::budget::{Meter, Metered};
use crate::grid::{Cell, CellSet};

/// A list of cells in reading order for each number. Numbers count from 0 here.
pub(super) struct Domains {
    cells: Vec<Cell>,
    /// Where each list starts, and where the last one ends.
    bounds: Vec<u32>,
}

impl Domains {
    pub(super) fn new<const W: usize>(
        sets: impl ExactSizeIterator<Item = CellSet<W>>,
        meter: &mut Meter,
    ) -> Metered<Self> {
        let (mut cells, mut bounds) = (Vec::with_capacity(4 * sets.len()), vec![0]);
        bounds.reserve(sets.len());
        for set in sets {
            let start = cells.len();
            set.for_each(|cell| cells.push(cell));
            bounds.push(cells.len() as u32);
            meter.spend((cells.len() - start) / 4)?;
        }
        Ok(Self { cells, bounds })
    }

    pub(super) fn numbers(&self) -> usize {
        self.bounds.len() - 1
    }

    /// The length of all lists together.
    pub(super) fn total(&self) -> usize {
        self.cells.len()
    }

    pub(super) fn missing(&self) -> usize {
        (0..self.numbers()).filter(|&number| self.is_missing(number)).count()
    }

    /// The mean size of the domains that have more than one cell.
    pub(super) fn mean_open_size(&self) -> usize {
        let missing = self.missing();
        (self.total() - (self.numbers() - missing)) / missing.max(1)
    }

    /// The numbers that are missing or beside a missing one.
    pub(super) fn open_numbers(&self) -> Vec<usize> {
        let is_open =
            |&it: &usize| (it.saturating_sub(1)..it + 2).any(|near| self.is_missing(near));
        (0..self.numbers()).filter(is_open).collect()
    }

    /// The longest stretches of missing numbers.
    pub(super) fn segments(&self) -> impl Iterator<Item = Range<usize>> {
        let is_first = |&it: &usize| self.is_missing(it) && !self.is_missing(it.wrapping_sub(1));
        let length = |first: usize| (first..self.numbers()).take_while(|&it| self.is_missing(it));
        (0..self.numbers()).filter(is_first).map(move |first| first..first + length(first).count())
    }

    /// A cell for each number: the right one, where the number is placed.
    pub(super) fn first_cells(&self) -> Vec<Cell> {
        (0..self.numbers()).map(|number| self.of(number)[0]).collect()
    }

    /// Nothing for a number that is missing, or past the last.
    pub(super) fn placed(&self, number: usize) -> Option<Cell> {
        (number < self.numbers() && !self.is_missing(number)).then(|| self.of(number)[0])
    }

    /// Each placed number and its cell, in rising order.
    pub(super) fn all_placed(&self) -> impl Iterator<Item = (usize, Cell)> {
        (0..self.numbers()).filter_map(|number| Some((number, self.placed(number)?)))
    }

    pub(super) fn allows(&self, number: usize, cell: Cell) -> bool {
        self.of(number).binary_search(&cell).is_ok()
    }

    pub(super) fn is_missing(&self, number: usize) -> bool {
        number < self.numbers() && self.bounds[number + 1] - self.bounds[number] > 1
    }

    pub(super) fn of(&self, number: usize) -> &[Cell] {
        &self.cells[self.bounds[number] as usize..self.bounds[number + 1] as usize]
    }
}
