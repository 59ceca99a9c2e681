//! How the free cells hang together: their regions, and the cut cells that would split one.

use std::ops::Range;

use crate::grid::{Cell, Shape};

/// The connected parts of the open cells for which `is_free` holds.
pub(super) fn regions(shape: &Shape, is_free: impl Fn(Cell) -> bool) -> Vec<Vec<Cell>> {
    let mut unseen: Vec<bool> = shape.cells().map(is_free).collect();
    let mut visit = |cell: &&Cell| std::mem::take(&mut unseen[cell.index()]);
    let mut regions = Vec::new();
    for start in shape.open_cells() {
        if visit(&start) {
            let (mut region, mut next) = (vec![*start], 0);
            while let Some(&cell) = region.get(next) {
                region.extend(shape.neighbours(cell).iter().filter(&mut visit));
                next += 1;
            }
            regions.push(region);
        }
    }
    regions
}

/// A cut cell, and a part of its region that can be reached only through it.
pub(super) struct Cut {
    pub(super) door: Cell,
    /// The part, as places in [`Cuts::order`].
    pub(super) behind: Range<usize>,
    /// How many cells the smaller side of the door has.
    pub(super) smaller_side: usize,
}

/// Every cut of the free cells, by Hopcroft and Tarjan's search for articulation points.
#[derive(Default)]
pub(super) struct Cuts {
    pub(super) list: Vec<Cut>,
    /// The free cells in depth-first order.
    pub(super) order: Vec<Cell>,
}

impl Cuts {
    const UNSEEN: usize = usize::MAX;
    const NOT_FREE: usize = usize::MAX - 1;

    pub(super) fn of(shape: &Shape, is_free: impl Fn(Cell) -> bool) -> Self {
        let start = |cell| if is_free(cell) { Self::UNSEEN } else { Self::NOT_FREE };
        let mut places: Vec<usize> = shape.cells().map(start).collect();
        let mut cuts = Self::default();
        for &root in shape.open_cells() {
            if places[root.index()] == Self::UNSEEN {
                cuts.search_region(shape, root, &mut places);
            }
        }
        cuts
    }

    fn search_region(&mut self, shape: &Shape, root: Cell, places: &mut [usize]) {
        let (first, mut parts) = (self.order.len(), Vec::new());
        // A cell on the way, its unread neighbours, and the lowest place that its subtree touches.
        let mut stack = Vec::with_capacity(shape.area());
        let mut next = Some(root);
        loop {
            if let Some(cell) = next {
                places[cell.index()] = self.order.len();
                stack.push((cell, shape.neighbours(cell).iter(), self.order.len()));
                self.order.push(cell);
            }
            let Some((cell, neighbours, lowest)) = stack.last_mut() else { break };
            next = neighbours.copied().find(|near| {
                *lowest = places[near.index()].min(*lowest);
                places[near.index()] == Self::UNSEEN
            });
            if next.is_none() {
                let (subtree, lowest) = (places[cell.index()]..self.order.len(), *lowest);
                stack.pop();
                let Some((parent, _, parents_lowest)) = stack.last_mut() else { break };
                *parents_lowest = lowest.min(*parents_lowest);
                if lowest >= places[parent.index()] {
                    parts.push((*parent, subtree));
                }
            }
        }
        let others = self.order.len() - first - 1;
        for (door, behind) in parts.into_iter().filter(|part| part.1.len() < others) {
            let smaller_side = behind.len().min(others - behind.len());
            self.list.push(Cut { door, behind, smaller_side });
        }
    }
}
