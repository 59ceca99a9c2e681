//! A shape as bit sets, with tables that pay when one shape is asked about many times.

use std::sync::Arc;

use super::{Cell, CellSet, Overlap, Shape, Shifts};

pub(crate) struct Geometry<const W: usize> {
    pub shape: Arc<Shape>,
    shifts: Shifts<W>,
    open: CellSet<W>,
    corner_colour: CellSet<W>,
    around: Vec<CellSet<W>>,
}

impl<const W: usize> Geometry<W> {
    pub(crate) fn new(shape: &Arc<Shape>) -> Self {
        let around = |cell| shape.neighbours(cell).iter().copied().collect();
        Self {
            shape: Arc::clone(shape),
            shifts: Shifts::new(shape),
            open: shape.open_set(),
            corner_colour: shape.cells().filter(|&cell| shape.has_corner_colour(cell)).collect(),
            around: shape.cells().map(around).collect(),
        }
    }

    pub(crate) fn open(&self) -> CellSet<W> {
        self.open
    }

    pub(crate) fn around(&self, cell: Cell) -> CellSet<W> {
        self.around[cell.index()]
    }

    /// The set with all that touches it. It may spill past the open cells.
    #[inline]
    pub(crate) fn grown(&self, set: CellSet<W>) -> CellSet<W> {
        set | self.shifts.touching(set)
    }

    /// For every cell, how many of its neighbours lie in the set.
    pub(crate) fn neighbours_in(&self, set: CellSet<W>) -> Overlap<W> {
        self.shifts.neighbours_in(set)
    }

    /// The cells whose chessboard colour lets them be an odd, and an even, number of moves away.
    pub(crate) fn colours_from(&self, cell: Cell) -> [CellSet<W>; 2] {
        let (corner, other) = (self.corner_colour, self.open - self.corner_colour);
        if !self.shape.moves().alternates_colour() {
            [self.open; 2]
        } else if corner.contains(cell) {
            [other, corner]
        } else {
            [corner, other]
        }
    }
}
