//! Each number's domain as a bit set of cells, and the propagation that shrinks those.

use crate::grid::{Cell, CellSet, Overlap, Puzzle, Shifts};
use crate::solver::budget::{Meter, Metered};

#[derive(Clone, Copy)]
struct NumberCells<const W: usize> {
    cells: CellSet<W>,
    /// The cells that touch those, in which the numbers before and after it must lie.
    around: CellSet<W>,
}

#[derive(Clone)]
pub(super) struct CandidateCells<const W: usize> {
    shifts: Shifts<W>,
    /// By number from 1, with "anywhere" before the first and after the last.
    numbers: Vec<NumberCells<W>>,
    /// The numbers that are not placed, in the order of the next pass.
    missing: Vec<u16>,
    free: CellSet<W>,
    /// The free cells that only one number could take in the last pass.
    claimed: CellSet<W>,
}

impl<const W: usize> CandidateCells<W> {
    /// Nothing if a clue is too large, is repeated, or does not touch the next number's clue.
    pub(super) fn new(puzzle: &Puzzle) -> Option<Self> {
        let (shape, shifts) = (puzzle.shape(), Shifts::new(puzzle.shape()));
        let (last, anywhere) = (shape.last().get(), !CellSet::EMPTY);
        let mut numbers = vec![NumberCells { cells: anywhere, around: anywhere }; last + 2];
        let mut free: CellSet<W> = shape.open_cells().iter().copied().collect();
        for (cell, clue) in puzzle.clues() {
            let cells = CellSet::of(cell);
            let [before, own, after] = numbers.get_mut(clue.index()..)?.first_chunk_mut()?;
            if own.cells != anywhere || !cells.intersects(before.around & after.around) {
                return None;
            }
            *own = NumberCells { cells, around: shifts.touching(cells) };
            free.remove(cell);
        }
        let mut missing: Vec<u16> = (1..=last as u16).collect();
        missing.retain(|&number| numbers[usize::from(number)].cells == anywhere);
        // With no clue to tell, side moves put 1 on the commoner colour, if there is one.
        if missing.len() == last && last % 2 == 1 && shape.moves().alternates_colour() {
            let corner: CellSet<W> =
                free.iter().filter(|&it| shape.has_corner_colour(it)).collect();
            numbers[0].around = if 2 * corner.len() > last { corner } else { !corner };
        }
        Some(Self { shifts, numbers, missing, free, claimed: CellSet::EMPTY })
    }

    pub(super) fn numbers(&self) -> usize {
        self.numbers.len() - 2
    }

    pub(super) fn missing(&self) -> impl ExactSizeIterator<Item = usize> {
        self.missing.iter().map(|&number| number.into())
    }

    pub(super) fn cells(&self, number: usize) -> CellSet<W> {
        self.numbers[number].cells
    }

    pub(super) fn keep(&mut self, number: usize, allowed: CellSet<W>) {
        let cells = self.cells(number) & allowed;
        self.numbers[number] = NumberCells { cells, around: self.shifts.touching(cells) };
    }

    /// The cells of 1 to N, if every number is placed.
    pub(super) fn path(&self) -> Option<Vec<Cell>> {
        let numbers = self.numbers[1..=self.numbers()].iter();
        let cells = numbers.map(|number| number.cells.first().unwrap_or(Cell::new(0)));
        self.missing.is_empty().then(|| cells.collect())
    }

    /// Makes passes until two in a row place nothing, so no domain is left with a filled cell.
    /// False on a contradiction.
    pub(super) fn propagate(&mut self, meter: &mut Meter) -> Metered<bool> {
        let mut idle = 0;
        while idle < 2 && !self.missing.is_empty() {
            let before = self.missing.len();
            meter.spend((1 + idle) * before * (W + 1) / 2)?;
            // It saves guesses, and only on small grids does the presolve make any.
            if idle > 0 && W <= 3 {
                self.separate_partners();
            }
            if !self.pass() {
                return Ok(false);
            }
            let is_idle = self.missing.len() == before && self.claimed.is_empty();
            idle = if is_idle { idle + 1 } else { 0 };
        }
        Ok(true)
    }

    /// Keeps each number beside its partners, and places a number that has one cell or a cell that
    /// has one number. Passes run up and down the numbers in turn. False on a contradiction.
    fn pass(&mut self) -> bool {
        let Self { shifts, claimed, mut free, .. } = *self;
        let (numbers, missing) = (&mut self.numbers[..], &mut self.missing[..]);
        let (mut takers, mut kept) = (Overlap::ZERO, 0);
        for index in 0..missing.len() {
            let number = usize::from(missing[index]);
            let [before, own, after] = &mut numbers[number - 1..number + 2] else { continue };
            let allowed = own.cells & before.around & after.around & free;
            let has_claim = allowed.intersects(claimed);
            let cells = allowed - (!claimed).when(has_claim);
            let is_missing = cells.has_several();
            if cells.is_empty() | (has_claim & is_missing) {
                return false;
            }
            *own = NumberCells { cells, around: shifts.touching(cells) };
            free &= !cells.when(!is_missing);
            takers = takers.with(cells);
            missing[kept] = number as u16;
            kept += usize::from(is_missing);
        }
        self.missing.truncate(kept);
        self.missing.reverse();
        (self.free, self.claimed) = (free, takers.once() & free);
        (free - takers.any).is_empty()
    }

    /// A number's two partners need two different cells beside it. This costs as much as a pass.
    fn separate_partners(&mut self) {
        let inner = 2..self.numbers();
        for number in self.missing.iter().map(|&it| it.into()).filter(|it| inner.contains(it)) {
            let partners = self.cells(number - 1) | self.cells(number + 1);
            self.numbers[number].cells &= self.shifts.neighbours_in(partners).several;
        }
    }
}
