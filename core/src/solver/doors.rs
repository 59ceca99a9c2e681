//! Splits a puzzle into cases at its doors (cube and conquer).
//!
//! A *door* is a cut cell of the free cells, or one of two cells that make a cut together. Once it
//! holds a number, each segment must lie on one side of it, and few numbers let the segments fill
//! both sides exactly. The engines cannot count like that, and would try every path in each room.

use std::collections::{HashMap, VecDeque};
use std::ops::Range;

use super::budget::{Meter, Metered, SolverPart};
use super::connectivity::{ColourCounts, Cuts, Demand, can_assign, regions};
use super::domains::Domains;
use super::found::FoundSolutions;
use super::portfolio::Portfolio;
use super::presolve::{self, Presolved};
use crate::grid::{Cell, Clue, Number, Puzzle, Shape};

/// Two cells that cut off fewer are just a corner, which the engines deal with well.
const SMALLEST_ROOM: usize = 4;
/// The ways to share out segments multiply, so only so many with a choice of region are counted.
const MOST_CHOICES: usize = 8;

pub(super) struct DoorSplit<'a> {
    puzzle: &'a Puzzle,
    /// Every solution that has not been reported is in one of these. The last is next.
    open: VecDeque<Cases>,
    /// By which cells are free. Finding a wide door is slow, and many cases have the same cells.
    wide_doors: HashMap<Vec<bool>, Option<Cell>>,
    /// What the portfolio may spend on a case that has no door. It grows whenever it runs out.
    steps_per_case: u64,
}

/// The puzzle with `clues` added, and one of `alternatives`.
struct Cases {
    clues: Vec<Clue>,
    alternatives: Vec<Clue>,
}

impl<'a> DoorSplit<'a> {
    /// Nothing for a puzzle that has no door.
    pub(super) fn new(
        puzzle: &'a Puzzle,
        domains: &Domains,
        meter: &mut Meter,
    ) -> Metered<Option<Self>> {
        let steps_per_case = 300 * domains.numbers() as u64;
        let mut split =
            Self { puzzle, open: VecDeque::new(), wide_doors: HashMap::new(), steps_per_case };
        Ok((meter.allows(SolverPart::Doors) && split.split(&[], domains, meter)?).then_some(split))
    }

    /// Works on one case, and tells whether the search is over.
    pub(super) fn advance(
        &mut self,
        found: &mut FoundSolutions,
        meter: &mut Meter,
    ) -> Metered<bool> {
        let Some(cases) = self.open.back_mut() else { return Ok(true) };
        let Some(last) = cases.alternatives.pop() else {
            self.open.pop_back();
            return Ok(false);
        };
        let clues = [&cases.clues[..], &[last]].concat();
        let mut case = self.puzzle.clone();
        for &(cell, number) in &clues {
            case.set_clue(cell, Some(number));
        }
        match presolve::run(&case, meter)? {
            Presolved::Decided(paths) => paths.into_iter().try_for_each(|it| found.add(it))?,
            Presolved::Open(domains) => {
                let (shape, steps) = (case.shape(), self.steps_per_case);
                let is_settled = self.split(&clues, &domains, meter)?
                    || Portfolio::new(shape, &domains, meter).run(steps, found, meter)?;
                if !is_settled && let Some(cases) = self.open.back_mut() {
                    // Other cases go first, as one of them may be easy.
                    self.steps_per_case += self.steps_per_case / 8;
                    cases.alternatives.insert(0, last);
                    self.open.rotate_left(1);
                }
            }
        }
        Ok(found.has_two())
    }

    /// Replaces a case by one for each number that a door could hold, or by none if its regions
    /// cannot be filled. False if it is left whole.
    fn split(&mut self, clues: &[Clue], domains: &Domains, meter: &mut Meter) -> Metered<bool> {
        let shape = self.puzzle.shape();
        let mut is_free = vec![true; shape.area()];
        domains.all_placed().for_each(|(_, cell)| is_free[cell.index()] = false);
        let door = self.find_door(&is_free, meter)?;
        // With no door, any placed number serves to count the regions as they are.
        let Some(cell) = door.or(domains.all_placed().next().map(|it| it.1)) else {
            return Ok(false);
        };
        is_free[cell.index()] = false;
        let rooms = Rooms::new(shape, &is_free, cell);
        let segments: Vec<Range<usize>> = domains.segments().collect();
        let mut alternatives = Vec::new();
        for number in (0..domains.numbers()).filter(|&number| domains.allows(number, cell)) {
            meter.spend(4 + 2 * segments.len())?;
            if rooms.as_ref().is_none_or(|rooms| rooms.can_be_filled(domains, &segments, number)) {
                alternatives.push((cell, Number::new(number + 1)));
            }
        }
        if door.is_none() {
            return Ok(alternatives.is_empty());
        }
        self.open.push_back(Cases { clues: clues.to_vec(), alternatives });
        Ok(true)
    }

    /// The cut cell that parts its region most evenly, or else a cell of the pair that does.
    fn find_door(&mut self, is_free: &[bool], meter: &mut Meter) -> Metered<Option<Cell>> {
        let shape = self.puzzle.shape();
        if let Some(&known) = self.wide_doors.get(is_free) {
            return Ok(known);
        }
        let mut best_cut = |taken: Option<Cell>| {
            meter.spend(2 * shape.area())?;
            let cuts = Cuts::of(shape, |cell| is_free[cell.index()] && Some(cell) != taken);
            Ok(cuts.list.iter().map(|cut| (cut.smaller_side, cut.door)).max())
        };
        if let Some((_, door)) = best_cut(None)? {
            return Ok(Some(door));
        }
        let mut best = None;
        for &cell in shape.open_cells().iter().filter(|cell| is_free[cell.index()]) {
            best = best.max(best_cut(Some(cell))?.filter(|cut| cut.0 >= SMALLEST_ROOM));
        }
        Ok(*self.wide_doors.entry(is_free.to_vec()).or_insert(best.map(|cut| cut.1)))
    }
}

/// The regions of the free cells once a door is filled.
struct Rooms {
    door: Cell,
    has_colours: bool,
    /// The cells of the door's colour come first.
    sizes: Vec<ColourCounts>,
    /// By cell, a bit for each region that it touches.
    touching: Vec<u64>,
}

impl Rooms {
    /// Nothing if there are too many to count.
    fn new(shape: &Shape, is_free: &[bool], door: Cell) -> Option<Self> {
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
    fn can_be_filled(&self, domains: &Domains, segments: &[Range<usize>], number: usize) -> bool {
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
