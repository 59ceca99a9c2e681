//! The move that covers an uncovered cell, with the numbers that cost least to take from elsewhere.

use super::walks::{Segment, Walks};
use crate::grid::{ANYWHERE, PaddedCell};
use crate::rng::StableRng;

/// Takes numbers off a walk, and puts as many back on it.
#[derive(Clone, Copy)]
struct Transfer {
    /// The first number taken.
    from: usize,
    /// How many: one, or two where side moves have to keep their colours.
    count: usize,
    insertion: Insertion,
}

/// Cells that fit in after a number.
#[derive(Clone, Copy)]
struct Insertion {
    after: usize,
    cells: [PaddedCell; 2],
    /// The cost of covering the second cell, if there is one.
    cost: i32,
}

/// The option with the lowest key so far.
struct Cheapest<T>(Option<((i32, u32), T)>);

impl<T> Cheapest<T> {
    fn offer(&mut self, key: (i32, u32), option: T) {
        if self.0.as_ref().is_none_or(|best| key < best.0) {
            self.0 = Some((key, option));
        }
    }

    fn take(self) -> Option<T> {
        self.0.map(|best| best.1)
    }
}

pub(super) fn cover_cell(walks: &mut Walks, target: PaddedCell, rng: &mut StableRng) {
    walks.occupancy_mut(target).uncovered_weight += 1;
    let mut best = Cheapest(None);
    let mut work = 16;
    let mut seen = Vec::with_capacity(16);
    for &segment in walks.grid.around(target).flat_map(|cell| walks.occupants(cell)) {
        if !seen.contains(&segment) {
            seen.push(segment);
            work += 2 + segment.missing().len() / 3;
            offer_transfers(walks, segment, target, &mut best, rng);
        }
    }
    walks.work += work;
    if let Some(transfer) = best.take() {
        transfer.make(walks);
    }
}

fn offer_transfers(
    walks: &Walks,
    segment: Segment,
    target: PaddedCell,
    best: &mut Cheapest<Transfer>,
    rng: &mut StableRng,
) {
    let mut offer = |transfer: Transfer| best.offer(transfer.cost(walks), transfer);
    let mut insertions = Cheapest(None);
    let beside = (segment.low..=segment.high)
        .zip(&walks.cells[segment.low..=segment.high])
        .filter(|&(_, &cell)| walks.grid.is_step(cell, target) && cell != ANYWHERE);
    for (number, _) in beside {
        // A number between two that touch the target can just step across.
        if number + 2 <= segment.high && walks.grid.touch(walks.cells[number + 2], target) {
            let insertion = Insertion { after: number, cells: [target; 2], cost: 0 };
            offer(Transfer { from: number + 1, count: 1, insertion });
        }
        for partner in [number - 1, number + 1] {
            if (segment.low..=segment.high).contains(&partner) {
                offer_insertions(walks, [number, partner], target, &mut insertions, rng);
            }
        }
    }
    let Some(insertion) = insertions.take() else { return };
    let count = if walks.grid.moves().alternates_colour() { 2 } else { 1 };
    let stretches = walks.cells[segment.low..=segment.high].windows(count + 2);
    for (before, stretch) in (segment.low..).zip(stretches) {
        let is_clear = before > insertion.after || before + count < insertion.after;
        if walks.grid.touch(stretch[0], stretch[count + 1]) && is_clear {
            offer(Transfer { from: before + 1, count, insertion });
        }
    }
}

/// The ways from `number`, which touches the target, over the target to its partner.
fn offer_insertions(
    walks: &Walks,
    [number, partner]: [usize; 2],
    target: PaddedCell,
    insertions: &mut Cheapest<Insertion>,
    rng: &mut StableRng,
) {
    let (after, back) = (number.min(partner), walks.cells[partner]);
    if !walks.grid.moves().alternates_colour() {
        if walks.grid.touch(target, back) {
            insertions.offer((0, rng.bits()), Insertion { after, cells: [target; 2], cost: 0 });
        }
        return;
    }
    for second in walks.grid.around(target).filter(|&cell| walks.grid.touch(cell, back)) {
        let cost = walks.occupancy(second).cost_of_entering(false);
        let cells = if number < partner { [target, second] } else { [second, target] };
        insertions.offer((cost, rng.bits()), Insertion { after, cells, cost });
    }
}

impl Transfer {
    /// Of equal costs, the cell that has been covered longest is given up.
    fn cost(self, walks: &Walks) -> (i32, u32) {
        /// So that a move is not taken back at once.
        const JUST_COVERED: i32 = 1 << 20;
        let leaving = |&cell: &PaddedCell| match walks.occupancy(cell) {
            occupancy if occupancy.cover > 1 => -occupancy.crowded_weight,
            occupancy if occupancy.entered + 2 > walks.move_count => JUST_COVERED,
            occupancy => occupancy.uncovered_weight,
        };
        let taken = &walks.cells[self.from..self.from + self.count];
        let cost = taken.iter().map(leaving).sum::<i32>() + self.insertion.cost;
        (cost, walks.occupancy(taken[0]).entered)
    }

    fn make(self, walks: &mut Walks) {
        let Self { from, count, insertion: Insertion { after, cells, .. } } = self;
        for (number, cell) in (from..from + count).zip(cells) {
            walks.shift(number, cell);
        }
        if from < after {
            walks.cells[from..=after].rotate_left(count);
        } else {
            walks.cells[after + 1..from + count].rotate_right(count);
        }
    }
}
