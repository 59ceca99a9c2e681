//! Where every number lies, and how often each cell is covered.

use std::iter::repeat_n;
use std::ops::Range;

use crate::grid::{ANYWHERE, Cell, PaddedCell, PaddedGrid, Shape};
use crate::rng::StableRng;
use crate::solver::domains::Domains;

/// The missing numbers between two that are placed, or that stand for `ANYWHERE`.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Segment {
    pub(super) low: usize,
    pub(super) high: usize,
}

impl Segment {
    pub(super) fn missing(self) -> Range<usize> {
        self.low + 1..self.high
    }
}

/// One cell's record in the current round.
#[derive(Clone, Copy, Default)]
pub(super) struct Occupancy {
    /// How many numbers lie on it. A blocked cell counts as one.
    pub(super) cover: u16,
    /// Whether it is blocked or holds a placed number.
    pub(super) is_fixed: bool,
    /// How often it was found uncovered, and how often crowded.
    pub(super) uncovered_weight: i32,
    pub(super) crowded_weight: i32,
    /// When a number last came to it.
    pub(super) entered: u32,
}

impl Occupancy {
    pub(super) fn cost_of_entering(self, is_revisit: bool) -> i32 {
        if self.cover == 0 && !is_revisit { -self.uncovered_weight } else { self.crowded_weight }
    }
}

pub(super) struct Walks {
    pub(super) grid: PaddedGrid,
    /// By number from 1, with `ANYWHERE` at both ends. Each touches the next.
    pub(super) cells: Vec<PaddedCell>,
    pub(super) segments: Vec<Segment>,
    /// By number, the segment that the step after it belongs to.
    segment_after: Vec<Segment>,
    /// The cells that hold no placed number and are not blocked.
    pub(super) free: Vec<PaddedCell>,
    occupancies: Vec<Occupancy>,
    occupants: Vec<Vec<Segment>>,
    uncovered: Vec<PaddedCell>,
    crowded: Vec<PaddedCell>,
    /// How many numbers have been moved in this round.
    pub(super) move_count: u32,
    /// Steps that have not been charged to the budget.
    pub(super) work: usize,
}

impl Walks {
    pub(super) fn new(shape: &Shape, domains: &Domains) -> Self {
        let grid = PaddedGrid::new(shape);
        let mut cells = vec![ANYWHERE; domains.numbers() + 2];
        let mut is_placed = vec![false; shape.area()];
        let mut placed = vec![0];
        for (index, cell) in domains.all_placed() {
            (cells[index + 1], is_placed[cell.index()]) = (grid.pad(cell), true);
            placed.push(index + 1);
        }
        placed.push(domains.numbers() + 1);
        let segments = placed.windows(2).map(|pair| Segment { low: pair[0], high: pair[1] });
        let free = shape.open_cells().iter().filter(|cell| !is_placed[cell.index()]);
        Self {
            cells,
            segment_after: segments.clone().flat_map(|it| repeat_n(it, it.high - it.low)).collect(),
            segments: segments.filter(|segment| !segment.missing().is_empty()).collect(),
            free: free.map(|&cell| grid.pad(cell)).collect(),
            occupancies: vec![Occupancy::default(); grid.area()],
            occupants: vec![Vec::new(); grid.area()],
            uncovered: Vec::new(),
            crowded: Vec::new(),
            move_count: 0,
            work: 0,
            grid,
        }
    }

    /// Takes every walk off and forgets the weights. `place` has to put each number back.
    pub(super) fn clear(&mut self) {
        let uncovered = Occupancy { uncovered_weight: 1, ..Occupancy::default() };
        self.occupancies.fill(Occupancy { cover: 1, is_fixed: true, ..uncovered });
        for &cell in &self.free {
            self.occupancies[usize::from(cell)] = uncovered;
        }
        self.occupants.iter_mut().for_each(Vec::clear);
        for &segment in &self.segments {
            for end in [segment.low, segment.high] {
                self.occupants[usize::from(self.cells[end])].push(segment);
            }
        }
        self.uncovered.clone_from(&self.free);
        self.crowded.clear();
        self.move_count = 0;
    }

    pub(super) fn place(&mut self, number: usize, cell: PaddedCell) {
        self.cells[number] = cell;
        self.occupants[usize::from(cell)].push(self.segment_after[number]);
        let occupancy = &mut self.occupancies[usize::from(cell)];
        occupancy.cover += 1;
        occupancy.entered = self.move_count;
        match occupancy.cover {
            1 => remove(&mut self.uncovered, &cell),
            2 => self.crowded.push(cell),
            _ => {}
        }
    }

    /// Takes a number off its cell. `place` has to put it back.
    pub(super) fn remove_number(&mut self, number: usize) {
        let cell = self.cells[number];
        remove(&mut self.occupants[usize::from(cell)], &self.segment_after[number]);
        self.occupancy_mut(cell).cover -= 1;
        match self.occupancy(cell).cover {
            0 => self.uncovered.push(cell),
            1 => remove(&mut self.crowded, &cell),
            _ => {}
        }
    }

    pub(super) fn shift(&mut self, number: usize, cell: PaddedCell) {
        self.remove_number(number);
        self.move_count += 1;
        self.place(number, cell);
    }

    /// Picks a missing number on a crowded cell, which then weighs more. With no cell crowded it
    /// picks any, and moving that leads on to another solution.
    pub(super) fn pick_crowded(&mut self, rng: &mut StableRng) -> Option<(Segment, usize)> {
        let cell = rng.pick(if self.crowded.is_empty() { &self.free } else { &self.crowded })?;
        self.occupancy_mut(cell).crowded_weight += 1;
        let segment = rng.pick(self.occupants(cell))?;
        let mut numbers = segment.missing().filter(|&number| self.cells[number] == cell);
        Some((segment, if rng.below(2) == 0 { numbers.next() } else { numbers.next_back() }?))
    }

    /// Halves the weights, so that cells which were wrong long ago can be disturbed again.
    pub(super) fn decay_weights(&mut self) {
        for occupancy in &mut self.occupancies {
            occupancy.uncovered_weight -= occupancy.uncovered_weight / 2;
            occupancy.crowded_weight /= 2;
        }
        self.work += self.occupancies.len() / 8;
    }

    /// The segment of each number on a cell. A placed number has the segments on both its sides.
    pub(super) fn occupants(&self, cell: PaddedCell) -> &[Segment] {
        &self.occupants[usize::from(cell)]
    }

    pub(super) fn occupancy(&self, cell: PaddedCell) -> &Occupancy {
        &self.occupancies[usize::from(cell)]
    }

    pub(super) fn occupancy_mut(&mut self, cell: PaddedCell) -> &mut Occupancy {
        &mut self.occupancies[usize::from(cell)]
    }

    pub(super) fn uncovered(&self) -> &[PaddedCell] {
        &self.uncovered
    }

    /// Whether the cells of two numbers touch.
    pub(super) fn touch(&self, one: usize, other: usize) -> bool {
        self.grid.touch(self.cells[one], self.cells[other])
    }

    /// A solution, if no cell is uncovered: there are as many numbers as cells.
    pub(super) fn path(&self) -> Vec<Cell> {
        self.cells[1..self.cells.len() - 1].iter().map(|&cell| self.grid.unpad(cell)).collect()
    }
}

fn remove<T: PartialEq>(items: &mut Vec<T>, item: &T) {
    if let Some(index) = items.iter().rposition(|other| other == item) {
        items.swap_remove(index);
    }
}
