//! The neighbours of a whole set of cells at once, by shifting its bits.

use super::{Cell, CellSet, Moves, Overlap, Shape};

/// Sets of up to so many words only serve rows of under 64 cells, which spares them a branch.
const MOST_WORDS_FOR_NARROW_ROWS: usize = 3;

/// How many bits the sets need for [`Shifts`] to work on a shape.
pub(crate) fn bits_for_shifts(shape: &Shape) -> usize {
    let least = if shape.width() < 64 { 0 } else { 64 * MOST_WORDS_FOR_NARROW_ROWS + 1 };
    shape.area().max(least)
}

/// What it gives may hold blocked cells and bits past the grid, which must not be fed back in.
#[derive(Clone, Copy)]
pub(crate) struct Shifts<const W: usize> {
    moves: Moves,
    width: usize,
    not_first_column: CellSet<W>,
    not_last_column: CellSet<W>,
}

impl<const W: usize> Shifts<W> {
    pub(crate) fn new(shape: &Shape) -> Self {
        debug_assert!(bits_for_shifts(shape) <= CellSet::<W>::CAPACITY);
        let (moves, width) = (shape.moves(), shape.width());
        let all_but = |column: usize| {
            !(0..shape.height()).map(|row| Cell::new(row * width + column)).collect::<CellSet<W>>()
        };
        Self { moves, width, not_first_column: all_but(0), not_last_column: all_but(width - 1) }
    }

    /// The cells one move from any of `set`.
    #[inline]
    pub(crate) fn touching(&self, set: CellSet<W>) -> CellSet<W> {
        let [left, right] = self.sideways(set);
        let beside = left | right;
        if self.moves == Moves::Side {
            let [up, down] = self.vertically(set);
            return beside | up | down;
        }
        let [up, down] = self.vertically(set | beside);
        beside | up | down
    }

    /// For every cell, how many of its neighbours lie in `set`.
    #[inline]
    pub(crate) fn neighbours_in(&self, set: CellSet<W>) -> Overlap<W> {
        let [left, right] = self.sideways(set);
        let beside = Overlap::ZERO.with(left).with(right);
        if self.moves == Moves::Side {
            let [up, down] = self.vertically(set);
            return beside.with(up).with(down);
        }
        // A king's other neighbours are the rows of three above and below.
        let row = beside.with(set);
        let ([up, down], [two_up, two_down]) =
            (self.vertically(row.any), self.vertically(row.several));
        let Overlap { any, several } = beside.with(up).with(down);
        Overlap { any, several: several | two_up | two_down }
    }

    #[inline]
    fn sideways(&self, set: CellSet<W>) -> [CellSet<W>; 2] {
        [(set & self.not_first_column).down(1), (set & self.not_last_column).up(1)]
    }

    #[inline]
    fn vertically(&self, set: CellSet<W>) -> [CellSet<W>; 2] {
        if W <= MOST_WORDS_FOR_NARROW_ROWS || self.width < 64 {
            [set.down(self.width), set.up(self.width)]
        } else {
            // One shift cannot pass a whole word.
            [set.down(50).down(self.width - 50), set.up(50).up(self.width - 50)]
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::StableRng;

    #[test]
    fn shifts_find_the_same_neighbours_as_the_shape() {
        let mut rng = StableRng::new(0);
        for round in 0..400 {
            let width = 1 + rng.below(if round < 300 { 19 } else { Shape::MAX_SIDE });
            let height = 1 + rng.below((384 / width).min(19));
            let shape = Shape::new(Moves::ALL[round % 2], width, height, |_| true).unwrap();
            let shifts = Shifts::<6>::new(&shape);
            let set: CellSet<6> = shape.cells().filter(|_| rng.below(4) == 0).collect();
            let (Overlap { any, several }, touching) =
                (shifts.neighbours_in(set), shifts.touching(set));
            for cell in shape.cells() {
                let count = shape.neighbours(cell).iter().filter(|&&it| set.contains(it)).count();
                let found = [any, several, touching].map(|cells| cells.contains(cell));
                assert_eq!(found, [count > 0, count > 1, count > 0]);
            }
        }
    }
}
