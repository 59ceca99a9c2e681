//! Each number's domain as a bit set of cells, and the propagation that shrinks those.

use std::hint::select_unpredictable;

use crate::grid::{Cell, CellSet, Puzzle, Shifts};
use crate::solver::budget::{Meter, Metered};

/// Larger grids get neither guesses nor the propagation that saves some: both take too long there.
pub(super) const MOST_WORDS_FOR_GUESSES: usize = 3;

#[derive(Clone, Copy)]
struct NumberCells<const W: usize> {
    cells: CellSet<W>,
    /// The cells that touch those, in which the numbers before and after it must lie.
    around: CellSet<W>,
    /// The cells of the numbers that the last pass came to before it. The next comes to those after.
    passed: CellSet<W>,
}

#[derive(Clone)]
pub(super) struct CandidateCells<const W: usize> {
    shifts: Shifts<W>,
    /// By number from 1, with "anywhere" before the first and after the last.
    numbers: Vec<NumberCells<W>>,
    /// The numbers that are not placed, in the order of the next pass.
    missing: Vec<u16>,
    free: CellSet<W>,
    /// How many passes in a row have placed nothing, since a domain was last cut from outside.
    idle_passes: usize,
}

impl<const W: usize> CandidateCells<W> {
    /// Nothing if a clue is too large, is repeated, or does not touch the next number's clue.
    pub(super) fn new(puzzle: &Puzzle) -> Option<Self> {
        let (shape, shifts) = (puzzle.shape(), Shifts::new(puzzle.shape()));
        let (last, anywhere) = (shape.last().get(), !CellSet::EMPTY);
        let unknown = NumberCells { cells: anywhere, around: anywhere, passed: anywhere };
        let (mut numbers, mut free) = (vec![unknown; last + 2], shape.open_set());
        for (cell, clue) in puzzle.clues() {
            let cells = CellSet::of(cell);
            let [before, own, after] = numbers.get_mut(clue.index()..)?.first_chunk_mut()?;
            if own.cells != anywhere || !cells.intersects(before.around & after.around) {
                return None;
            }
            (own.cells, own.around) = (cells, shifts.touching(cells));
            free -= cells;
        }
        let (mut missing, mut kept) = (vec![0; last], 0);
        for (number, own) in (1..).zip(&numbers[1..=last]) {
            missing[kept] = number;
            kept += usize::from(own.cells == anywhere);
        }
        missing.truncate(kept);
        // With no clue to tell, side moves put 1 on the commoner colour, if there is one.
        if kept == last && last % 2 == 1 && shape.moves().alternates_colour() {
            let corner: CellSet<W> =
                free.iter().filter(|&it| shape.has_corner_colour(it)).collect();
            numbers[0].around = if 2 * corner.len() > last { corner } else { !corner };
        }
        Some(Self { shifts, numbers, missing, free, idle_passes: 0 })
    }

    pub(super) fn last(&self) -> u16 {
        self.numbers.len() as u16 - 2
    }

    pub(super) fn missing(&self) -> &[u16] {
        &self.missing
    }

    pub(super) fn free(&self) -> CellSet<W> {
        self.free
    }

    pub(super) fn cells(&self, number: u16) -> CellSet<W> {
        self.numbers[usize::from(number)].cells
    }

    /// How many free cells touch `cell`.
    pub(super) fn exits(&self, cell: Cell) -> usize {
        (self.shifts.touching(CellSet::of(cell)) & self.free).len()
    }

    pub(super) fn keep(&mut self, number: u16, allowed: CellSet<W>) {
        let own = &mut self.numbers[usize::from(number)];
        own.cells &= allowed;
        own.around = self.shifts.touching(own.cells);
        self.idle_passes = 0;
    }

    /// As `keep` with one cell of the number's, but it saves a pass.
    pub(super) fn place(&mut self, number: u16, cell: Cell) {
        self.keep(number, CellSet::of(cell));
        self.free -= CellSet::of(cell);
        self.missing.retain(|&other| other != number);
    }

    /// The cells of 1 to N, once no number is missing.
    pub(super) fn path(&self) -> Vec<Cell> {
        let numbers = self.numbers[1..=self.last().into()].iter();
        numbers.map(|number| number.cells.first().unwrap_or(Cell::new(0))).collect()
    }

    /// Makes passes until so many in a row place nothing. After one, no domain is left with a
    /// filled cell; the second looks harder. False on a contradiction.
    pub(super) fn propagate(&mut self, idle_passes: usize, meter: &mut Meter) -> Metered<bool> {
        while self.idle_passes < idle_passes && !self.missing.is_empty() {
            let before = self.missing.len();
            meter.spend((1 + self.idle_passes) * before * (W + 1) / 3)?;
            if self.idle_passes > 0 && W <= MOST_WORDS_FOR_GUESSES {
                self.separate_partners();
            }
            if !self.pass() {
                return Ok(false);
            }
            self.idle_passes = if self.missing.len() == before { self.idle_passes + 1 } else { 0 };
        }
        Ok(true)
    }

    /// Keeps each number beside its partners, and places a number that has one cell or a cell that
    /// has one number. Passes run up and down the numbers in turn. False on a contradiction.
    fn pass(&mut self) -> bool {
        let Self { shifts, mut free, .. } = *self;
        let (numbers, missing) = (&mut self.numbers[..], &mut self.missing[..]);
        let (mut passed, mut kept) = (CellSet::EMPTY, 0);
        for index in 0..missing.len() {
            let number = usize::from(missing[index]);
            let [before, own, after] = &mut numbers[number - 1..number + 2] else { continue };
            let allowed = own.cells & free;
            let only_for_it = allowed - own.passed - passed;
            let cells = select_unpredictable(only_for_it.is_empty(), allowed, only_for_it);
            let cells = cells & before.around & after.around;
            if cells.is_empty() {
                return false;
            }
            let is_missing = cells.has_several();
            *own = NumberCells { cells, around: shifts.touching(cells), passed };
            free = select_unpredictable(is_missing, free, free ^ cells);
            passed |= cells;
            missing[kept] = number as u16;
            kept += usize::from(is_missing);
        }
        self.missing.truncate(kept);
        self.missing.reverse();
        self.free = free;
        (free - passed).is_empty()
    }

    /// A number's two partners need two different cells beside it. This costs as much as a pass.
    fn separate_partners(&mut self) {
        let inner = 2..self.last();
        for &number in self.missing.iter().filter(|it| inner.contains(it)) {
            let partners = self.cells(number - 1) | self.cells(number + 1);
            self.numbers[usize::from(number)].cells &= self.shifts.neighbours_in(partners).several;
        }
    }
}
