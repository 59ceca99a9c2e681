//! A position as the techniques see it: its gaps, and the homes of every missing number.
//!
//! A home of a number is an empty cell that is near enough to both ends of its gap, walking
//! through empty cells, and with side moves of the right chessboard colour.

use std::rc::Rc;
use std::sync::Arc;

use super::gap::{Gap, Placement};
use super::work_limit::WorkLimit;
use crate::grid::{Cell, CellSet, Geometry, Number, Overlap, Puzzle, Shape, Solution};

/// The width of the bit sets that hold any grid.
pub(super) const WIDEST: usize = Shape::MAX_CELLS.div_ceil(CellSet::<2>::CAPACITY) * 2;

/// Calls `function(board, arguments…)` with the puzzle on bit sets as wide as it needs.
macro_rules! on_board {
    ($puzzle:expr, $solution:expr, $function:ident($($argument:expr),*)) => {{
        use $crate::logic::board::{LogicBoard, WIDEST};
        use $crate::grid::{CellSet, bits_for_shifts};
        let (puzzle, solution) = ($puzzle, $solution);
        let bits = bits_for_shifts(solution.shape());
        if bits <= CellSet::<2>::CAPACITY {
            $function(LogicBoard::<2>::of(puzzle, solution), $($argument),*)
        } else if bits <= CellSet::<6>::CAPACITY {
            $function(LogicBoard::<6>::of(puzzle, solution), $($argument),*)
        } else {
            $function(LogicBoard::<WIDEST>::of(puzzle, solution), $($argument),*)
        }
    }};
}
pub(super) use on_board;

#[derive(Clone)]
pub(super) struct LogicBoard<const W: usize> {
    geometry: Rc<Geometry<W>>,
    work: Rc<WorkLimit>,
    /// The cells of 1 to N in one solution. It only saves trying to refute what is true, so a
    /// proof never rests on it. A board under a supposition has none.
    solution: Option<Rc<[Cell]>>,
    empty: CellSet<W>,
    reaches: Vec<Reach<W>>,
    homes: Vec<CellSet<W>>,
}

/// A gap, with how many of its numbers are at home in each cell.
#[derive(Clone, Copy)]
pub(super) struct Reach<const W: usize> {
    pub gap: Gap,
    pub cells: Overlap<W>,
}

impl<const W: usize> LogicBoard<W> {
    /// The work of one operation on a set. Grades depend on it.
    const COST: usize = W / 2;

    /// The position in which the cells of `given` hold their numbers of `solution`.
    pub(super) fn new(shape: &Arc<Shape>, solution: &[Cell], given: CellSet<W>) -> Self {
        let mut board = Self {
            geometry: Rc::new(Geometry::new(shape)),
            work: Rc::default(),
            solution: Some(solution.into()),
            empty: CellSet::EMPTY,
            reaches: Vec::new(),
            homes: vec![CellSet::EMPTY; solution.len()],
        };
        board.start_from(given);
        board
    }

    pub(super) fn of(puzzle: &Puzzle, solution: &Solution) -> Self {
        Self::new(solution.shape(), solution.path(), puzzle.clues().map(|(cell, _)| cell).collect())
    }

    /// Goes back to a position of the same solution.
    pub(super) fn start_from(&mut self, given: CellSet<W>) {
        let Some(solution) = self.solution.clone() else { return };
        self.empty = self.geometry.open() - given;
        self.reaches.clear();
        let placed = solution
            .iter()
            .enumerate()
            .filter(|(_, cell)| given.contains(**cell))
            .map(|(index, &cell)| Some(Placement { number: Number::new(index + 1), cell }));
        let mut before = None;
        for after in placed.chain([None]) {
            if let Some(gap) = Gap::between(before, after, self.last()) {
                let reach = self.find_homes(gap);
                self.reaches.push(reach);
            }
            before = after;
        }
    }

    /// Copies `other` without its solution, so that a wrong number may be placed.
    pub(super) fn reset_for_trial(&mut self, other: &Self) {
        self.solution = None;
        self.empty = other.empty;
        self.reaches.clone_from(&other.reaches);
        self.homes.clone_from(&other.homes);
        self.work.spend(Self::COST * self.homes.len() / 16);
    }

    /// Puts a missing number in an empty cell.
    pub(super) fn place(&mut self, placement: Placement) {
        self.empty -= CellSet::of(placement.cell);
        let index = self.index_of(placement.number);
        let Gap { before, after, .. } = self.reaches.remove(index).gap;
        // Every cell on the way to a home is a home of the same gap, so no other gap can change.
        for other in 0..self.reaches.len() {
            if self.reaches[other].cells.any.contains(placement.cell) {
                self.reaches[other] = self.find_homes(self.reaches[other].gap);
            }
        }
        for (before, after) in [(Some(placement), after), (before, Some(placement))] {
            if let Some(gap) = Gap::between(before, after, self.last()) {
                let reach = self.find_homes(gap);
                self.reaches.insert(index, reach);
            }
        }
        self.work.spend(Self::COST * self.reaches.len());
    }

    fn find_homes(&mut self, gap: Gap) -> Reach<W> {
        let (geometry, empty) = (&*self.geometry, self.empty);
        let homes = &mut self.homes[gap.indices()];
        homes.fill(empty);
        if let Some(before) = gap.before {
            keep_in_reach(homes.iter_mut(), before.cell, geometry, empty);
        }
        if let Some(after) = gap.after {
            keep_in_reach(homes.iter_mut().rev(), after.cell, geometry, empty);
        }
        self.work.spend(Self::COST * homes.len());
        Reach { gap, cells: homes.iter().copied().fold(Overlap::ZERO, Overlap::with) }
    }

    fn index_of(&self, missing: Number) -> usize {
        self.reaches.partition_point(|reach| reach.gap.last < missing)
    }

    fn last(&self) -> Number {
        Number::new(self.homes.len())
    }

    pub(super) fn geometry(&self) -> &Geometry<W> {
        &self.geometry
    }

    pub(super) fn work(&self) -> &WorkLimit {
        &self.work
    }

    pub(super) fn true_cell(&self, number: Number) -> Option<Cell> {
        self.solution.as_ref().map(|path| path[number.index()])
    }

    pub(super) fn empty(&self) -> CellSet<W> {
        self.empty
    }

    /// From the lowest numbers to the highest.
    pub(super) fn reaches(&self) -> &[Reach<W>] {
        &self.reaches
    }

    pub(super) fn gaps(&self) -> impl Iterator<Item = &Gap> + Clone {
        self.reaches.iter().map(|reach| &reach.gap)
    }

    pub(super) fn reach_of(&self, missing: Number) -> &Reach<W> {
        &self.reaches[self.index_of(missing)]
    }

    pub(super) fn gap_of(&self, missing: Number) -> Gap {
        self.reach_of(missing).gap
    }

    pub(super) fn homes(&self, missing: Number) -> CellSet<W> {
        self.homes[missing.index()]
    }

    /// For every cell, how many gaps reach it.
    pub(super) fn coverage(&self) -> Overlap<W> {
        self.reaches.iter().map(|reach| reach.cells.any).fold(Overlap::ZERO, Overlap::with)
    }

    pub(super) fn gaps_reaching(&self, cell: Cell) -> impl Iterator<Item = &Gap> {
        let reaching = self.reaches.iter().filter(move |reach| reach.cells.any.contains(cell));
        reaching.map(|reach| &reach.gap)
    }

    pub(super) fn empty_around(&self, cell: Cell) -> CellSet<W> {
        self.geometry.around(cell) & self.empty
    }

    /// The cells of `open` that can be walked to from those of `start` that are in it.
    pub(super) fn flood(&self, start: CellSet<W>, open: CellSet<W>) -> CellSet<W> {
        let mut region = start & open;
        loop {
            let grown = self.geometry.grown(region) & open;
            if grown == region {
                return region;
            }
            region = grown;
        }
    }

    /// The empty cells that are joined to an empty one.
    pub(super) fn region_of(&self, cell: Cell) -> CellSet<W> {
        self.flood(CellSet::of(cell), self.empty)
    }

    /// The groups of joined empty cells, in the reading order of their first cells.
    pub(super) fn regions(&self) -> impl Iterator<Item = CellSet<W>> {
        let mut unseen = self.empty;
        std::iter::from_fn(move || {
            let region = self.region_of(unseen.first()?);
            unseen -= region;
            Some(region)
        })
    }

    /// The gaps whose placed ends all lie beside the region.
    pub(super) fn gaps_into(&self, region: CellSet<W>) -> impl Iterator<Item = &Gap> {
        let beside = self.geometry.grown(region);
        let borders = move |end: Option<Placement>| end.is_none_or(|end| beside.contains(end.cell));
        self.gaps().filter(move |gap| borders(gap.before) && borders(gap.after))
    }
}

/// Narrows the homes of the numbers that are 1, 2, 3… steps along the path from `start`.
fn keep_in_reach<'a, const W: usize>(
    homes: impl Iterator<Item = &'a mut CellSet<W>>,
    start: Cell,
    geometry: &Geometry<W>,
    empty: CellSet<W>,
) {
    let [mut colour, mut next_colour] = geometry.colours_from(start);
    let mut within = geometry.around(start) & empty;
    for (index, home) in homes.enumerate() {
        if index > 0 {
            within = geometry.grown(within) & empty;
            (colour, next_colour) = (next_colour, colour);
        }
        *home = *home & within & colour;
    }
}
