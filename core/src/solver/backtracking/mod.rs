//! Backtracking, for side-move grids of up to 64 cells with only a few clues.
//!
//! There the numbers hardly constrain each other, so there is little to learn, and what decides is
//! how the path cuts up the grid. With a set of cells in one word, that takes a few shifts to see.

mod partial_path;

use super::budget::{Meter, Metered};
use super::domains::Domains;
use super::engine::{Engine, EngineStatus};
use crate::grid::{Cell, Shape};
use partial_path::{Branching, MAX_SEGMENTS, OpenSegment, PartialPath, WordSet};

const STEPS_PER_PLACEMENT: usize = 12;
const PLACEMENTS_PER_TURN: usize = 64;

pub(super) struct Backtracking {
    partial: PartialPath,
    path: Vec<Cell>,
    stack: Vec<StackFrame>,
}

/// The cells that are still to be tried for one number, and the state to try them from.
struct StackFrame {
    branching: Branching,
    segment: OpenSegment,
    free: WordSet,
}

impl Backtracking {
    /// Whether a grid with side moves is small enough, and has some clues but few.
    pub(super) fn suits(shape: &Shape, domains: &Domains) -> bool {
        shape.area() <= WordSet::CAPACITY
            && domains.segments().count() <= MAX_SEGMENTS
            && domains.all_placed().next().is_some()
    }

    pub(super) fn new(shape: &Shape, domains: &Domains) -> Self {
        let partial = PartialPath::new(shape, domains);
        let mut search = Self { partial, path: domains.first_cells(), stack: Vec::new() };
        search.branch();
        search
    }

    fn branch(&mut self) {
        if let Some(branching) = self.partial.next_branching() {
            let segment = self.partial.segments[branching.segment];
            self.stack.push(StackFrame { branching, segment, free: self.partial.free });
        }
    }

    /// Backs out of exhausted branches and tries the next cell. False when there is none.
    fn place_next(&mut self) -> bool {
        while let Some(StackFrame { branching, segment, free }) = self.stack.last_mut() {
            let rest = &mut self.partial.segments[branching.segment];
            *rest = *segment;
            let Some(cell) = branching.cells.first() else {
                self.stack.pop();
                continue;
            };
            branching.cells.remove(cell);
            self.path[rest.place(branching.side, cell)] = cell;
            self.partial.free = *free - WordSet::of(cell);
            return true;
        }
        false
    }
}

impl Engine for Backtracking {
    fn advance(&mut self, meter: &mut Meter) -> Metered<EngineStatus> {
        meter.spend(PLACEMENTS_PER_TURN * STEPS_PER_PLACEMENT)?;
        for _ in 0..PLACEMENTS_PER_TURN {
            if !self.place_next() {
                return Ok(EngineStatus::Exhausted);
            }
            if self.partial.free.is_empty() {
                return Ok(EngineStatus::Path(self.path.clone()));
            }
            self.branch();
        }
        Ok(EngineStatus::Searching)
    }
}
