//! Splits a puzzle into cases at its doors (cube and conquer).
//!
//! A *door* is a cut cell of the free cells, or one of two cells that make a cut together. Once it
//! holds a number, each segment must lie on one side of it, and few numbers let the segments fill
//! both sides exactly. The engines cannot count like that, and would try every path in each room.

mod rooms;

use std::collections::{HashMap, VecDeque};
use std::ops::Range;

use super::budget::{Meter, Metered, SolverPart};
use super::connectivity::Cuts;
use super::domains::Domains;
use super::engine::Engine;
use super::found::FoundSolutions;
use super::portfolio::Portfolio;
use super::presolve::{self, Presolved};
use crate::grid::{Cell, Clue, Number, Puzzle};
use rooms::Rooms;

/// Two cells that cut off fewer are just a corner, which the engines deal with well.
const SMALLEST_ROOM: usize = 4;
/// What guessing may take on a case. It is little, as splitting again is often the quicker way.
const HEAD_START_STEPS: u64 = 8_000;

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
        let presolved = presolve::run(&case, HEAD_START_STEPS, found, meter)?;
        if let Some(Presolved { domains, depth_first }) = presolved {
            let (shape, steps) = (case.shape(), self.steps_per_case);
            let is_settled = self.split(&clues, &domains, meter)?
                || Portfolio::new(shape, &domains, depth_first, meter).run(steps, found, meter)?;
            if !is_settled && let Some(cases) = self.open.back_mut() {
                // Other cases go first, as one of them may be easy.
                self.steps_per_case += self.steps_per_case / 8;
                cases.alternatives.insert(0, last);
                self.open.rotate_left(1);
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
