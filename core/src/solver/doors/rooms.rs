//! Counts whether the segments of missing numbers can fill the regions on each side of a door.

use std::ops::Range;

use crate::grid::{Cell, Shape, ones};
use crate::solver::connectivity::regions;
use crate::solver::domains::Domains;

/// The ways to share out segments multiply, so only so many with a choice of region are counted.
const MOST_CHOICES: usize = 8;

/// The regions of the free cells once a door is filled.
pub(super) struct Rooms {
    door: Cell,
    has_colours: bool,
    /// The cells of the door's colour come first.
    sizes: Vec<ColourCounts>,
    /// By cell, a bit for each region that it touches.
    touching: Vec<u64>,
}

impl Rooms {
    /// Nothing if there are too many to count.
    pub(super) fn new(shape: &Shape, is_free: &[bool], door: Cell) -> Option<Self> {
        let regions = regions(shape, |cell| is_free[cell.index()]);
        let has_colours = shape.moves().alternates_colour();
        let (mut sizes, mut touching) = (vec![[0; 2]; regions.len()], vec![0; shape.area()]);
        for (index, region) in regions.iter().enumerate() {
            let bit = 1u64.checked_shl(index as u32)?;
            for &cell in region {
                let is_unlike = shape.has_corner_colour(cell) != shape.has_corner_colour(door);
                sizes[index][usize::from(has_colours && is_unlike)] += 1;
                shape.neighbours(cell).iter().for_each(|near| touching[near.index()] |= bit);
            }
        }
        Some(Self { door, has_colours, sizes, touching })
    }

    /// Whether the segments could fill the regions if the door held `number`.
    pub(super) fn can_be_filled(
        &self,
        domains: &Domains,
        segments: &[Range<usize>],
        number: usize,
    ) -> bool {
        let beside = |anchor: usize| {
            let cell = if anchor == number { Some(self.door) } else { domains.placed(anchor) };
            cell.map_or(u64::MAX, |cell| self.touching[cell.index()])
        };
        let demand = |Range { start, end }: Range<usize>| {
            let unlike = usize::from(self.has_colours) * (end - start + (start + number) % 2) / 2;
            let regions = beside(start.wrapping_sub(1)) & beside(end);
            Demand { regions, size: [end - start - unlike, unlike] }
        };
        let halves =
            |it: &Range<usize>| [it.start..it.end.min(number), it.start.max(number + 1)..it.end];
        let demands = segments.iter().flat_map(halves).filter(|it| !it.is_empty()).map(demand);
        let (mut room, mut choices) = (self.sizes.clone(), Vec::new());
        for demand in demands {
            if !demand.regions.is_power_of_two() {
                choices.push(demand);
            } else if can_assign(&[demand], &mut room) {
                let left = &mut room[demand.regions.trailing_zeros() as usize];
                *left = [0, 1].map(|colour| left[colour] - demand.size[colour]);
            } else {
                return false;
            }
        }
        can_assign(&choices[..choices.len().min(MOST_CHOICES)], &mut room)
    }
}

/// Counts of cells or of numbers, by chessboard colour where that matters.
type ColourCounts = [usize; 2];

/// A segment of missing numbers, which has to lie within one region.
#[derive(Clone, Copy)]
struct Demand {
    /// A bit for each region that touches the placed numbers at both its ends.
    regions: u64,
    size: ColourCounts,
}

/// Whether the segments can be shared out so that no region gets more than its `room`.
fn can_assign(demands: &[Demand], room: &mut [ColourCounts]) -> bool {
    let [demand, others @ ..] = demands else { return true };
    ones(demand.regions).any(|region| {
        let ([one, other], [needed, other_needed]) = (room[region], demand.size);
        one >= needed && other >= other_needed && {
            room[region] = [one - needed, other - other_needed];
            let is_assigned = can_assign(others, room);
            room[region] = [one, other];
            is_assigned
        }
    })
}
