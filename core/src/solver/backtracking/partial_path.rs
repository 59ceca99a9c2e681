//! A partly filled board, the tests that prune it, and the number to place next.

use std::iter;

use crate::grid::{Cell, CellSet, Shape, Shifts};
use crate::solver::connectivity::{Demand, can_assign};
use crate::solver::domains::Domains;

pub(super) type WordSet = CellSet<1>;

/// With more, the branches multiply and CDCL is faster.
pub(super) const MAX_SEGMENTS: usize = 8;

/// A stretch of missing numbers, which count from 0.
#[derive(Clone, Copy)]
pub(super) struct OpenSegment {
    first: usize,
    length: usize,
    /// The cells of the numbers before and after it. At an end of the path there is none.
    anchors: [WordSet; 2],
}

/// The cells that the number beside one anchor of one segment could take.
#[derive(Clone, Copy)]
pub(super) struct Branching {
    pub segment: usize,
    pub side: usize,
    pub cells: WordSet,
}

pub(super) struct PartialPath {
    shifts: Shifts<1>,
    corner_colour: WordSet,
    pub free: WordSet,
    pub segments: Vec<OpenSegment>,
}

impl OpenSegment {
    /// Puts the number beside one anchor in `cell`, and returns that number.
    pub(super) fn place(&mut self, side: usize, cell: Cell) -> usize {
        self.anchors[side] = WordSet::of(cell);
        self.length -= 1;
        self.first += usize::from(side == 0);
        if side == 0 { self.first - 1 } else { self.first + self.length }
    }

    fn ends_the_path(self) -> bool {
        self.anchors.contains(&WordSet::EMPTY)
    }

    fn both_anchors(self) -> WordSet {
        self.anchors[0] | self.anchors[1]
    }
}

impl PartialPath {
    pub(super) fn new(shape: &Shape, domains: &Domains) -> Self {
        let placed = |number| domains.placed(number).into_iter().collect::<WordSet>();
        let segment = |numbers: std::ops::Range<usize>| OpenSegment {
            first: numbers.start,
            length: numbers.len(),
            anchors: [numbers.start.wrapping_sub(1), numbers.end].map(placed),
        };
        let open: WordSet = shape.open_cells().iter().copied().collect();
        Self {
            shifts: Shifts::new(shape),
            corner_colour: shape.cells().filter(|&cell| shape.has_corner_colour(cell)).collect(),
            free: open - domains.all_placed().map(|(_, cell)| cell).collect(),
            segments: domains.segments().map(segment).collect(),
        }
    }

    /// The branching with the fewest cells, or nothing if the board cannot be finished.
    pub(super) fn next_branching(&self) -> Option<Branching> {
        if !(self.dead_ends_can_be_filled()
            && self.segments_can_close()
            && self.regions_can_be_filled())
        {
            return None;
        }
        let mut best: Option<((usize, bool, usize), Branching)> = None;
        for (index, segment) in self.open_segments() {
            for side in (0..2).filter(|&side| !segment.anchors[side].is_empty()) {
                let mut cells = self.free_beside(segment.anchors[side]);
                if segment.length == 1 && !segment.ends_the_path() {
                    cells &= self.free_beside(segment.anchors[1 - side]);
                }
                let rank = (cells.len(), segment.ends_the_path(), segment.length);
                if best.is_none_or(|(known, _)| rank < known) {
                    best = Some((rank, Branching { segment: index, side, cells }));
                }
            }
        }
        best.map(|(_, branching)| branching)
    }

    fn open_segments(&self) -> impl Iterator<Item = (usize, OpenSegment)> {
        self.segments.iter().copied().enumerate().filter(|(_, segment)| segment.length > 0)
    }

    fn free_beside(&self, cells: WordSet) -> WordSet {
        self.shifts.touching(cells) & self.free
    }

    /// `seed`, then all that is one step further through free cells each time, while that grows.
    fn flood(&self, seed: WordSet) -> impl Iterator<Item = WordSet> {
        iter::successors(Some(seed), |&reached| {
            Some(reached | self.free_beside(reached)).filter(|&wider| wider != reached)
        })
    }

    /// Whether each colour has as many ends of the path as it has dead ends to put them in.
    fn dead_ends_can_be_filled(&self) -> bool {
        let usable = self.open_segments().fold(self.free, |all, (_, it)| all | it.both_anchors());
        let dead_ends = self.free - self.shifts.neighbours_in(usable).several;
        [self.corner_colour, !self.corner_colour].into_iter().all(|colour| {
            let ends_here = |(_, segment): &(usize, OpenSegment)| {
                let starts_here = segment.both_anchors().intersects(colour);
                segment.ends_the_path() && starts_here == segment.length.is_multiple_of(2)
            };
            (dead_ends & colour).len() <= self.open_segments().filter(ends_here).count()
        })
    }

    fn segments_can_close(&self) -> bool {
        self.open_segments().filter(|(_, it)| !it.ends_the_path()).all(|(_, segment)| {
            let [start, goal] = segment.anchors.map(|anchor| self.free_beside(anchor));
            self.flood(start).take(segment.length).any(|reached| reached.intersects(goal))
        })
    }

    /// Whether the segments can be assigned to the separate regions so that each is filled exactly.
    fn regions_can_be_filled(&self) -> bool {
        let (mut borders, mut room) = ([WordSet::EMPTY; MAX_SEGMENTS], [[0; 2]; MAX_SEGMENTS]);
        let (mut count, mut rest) = (0, self.free);
        while let Some(cell) = rest.first() {
            let region = self.flood(WordSet::of(cell)).last().unwrap_or(rest);
            if region == self.free || count == MAX_SEGMENTS {
                return region == self.free;
            }
            (borders[count], room[count][0]) = (self.shifts.touching(region), region.len());
            (count, rest) = (count + 1, rest - region);
        }
        let (mut demands, mut open) = ([Demand::default(); MAX_SEGMENTS], 0);
        for (_, segment) in self.open_segments() {
            let fits = (0..count).filter(|&it| (segment.both_anchors() - borders[it]).is_empty());
            let regions = fits.map(|region| 1 << region).sum();
            demands[open] = Demand { regions, size: [segment.length, 0] };
            open += 1;
        }
        can_assign(&demands[..open], &mut room)
    }
}
