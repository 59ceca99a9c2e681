//! The portfolio: interleaves the engines by steps, so that the outcome never depends on a clock.

use super::annealing::Annealing;
use super::backtracking::Backtracking;
use super::budget::{Meter, Metered, SolverPart, Stopped};
use super::cdcl;
use super::domains::Domains;
use super::engine::{Engine, EngineStatus};
use super::found::FoundSolutions;
use super::local_search::LocalSearch;
use crate::grid::{Moves, Shape};

/// About what it costs, for each number, to start local search or annealing.
const SET_UP_STEPS: u64 = 40;
/// With more, annealing seldom gets every segment right at once.
const MOST_SEGMENTS_TO_ANNEAL: u64 = 20;

/// The engines of one search. The one with the fewest weighted steps goes next.
pub(super) struct Portfolio<'a> {
    shape: &'a Shape,
    domains: &'a Domains,
    members: Vec<Member<'a>>,
}

struct Member<'a> {
    part: SolverPart,
    /// It is started on its first turn, which many puzzles are over before.
    engine: Option<Box<dyn Engine + 'a>>,
    /// Steps count this many times over, so a heavier engine runs less often.
    weight: u64,
    weighted_steps: u64,
}

impl<'a> Portfolio<'a> {
    /// The larger the domains, the likelier it is that solutions abound, and the more of the
    /// work goes to local search.
    pub(super) fn new(shape: &'a Shape, domains: &'a Domains, meter: &Meter) -> Self {
        let size_for_even_shares: u64 = if shape.moves() == Moves::Side { 26 } else { 13 };
        let even = size_for_even_shares.pow(4);
        let (numbers, segments) = (domains.numbers() as u64, domains.segments().count() as u64);
        // CDCL slows with the size of the grid more than local search does.
        let lowest = even * numbers.max(125) / 1500;
        let cdcl = (domains.mean_open_size() as u64).pow(4).clamp(lowest, even * 4);
        let member = |part, weight, set_up_steps: u64| Member {
            part,
            engine: None,
            weight,
            weighted_steps: weight * set_up_steps,
        };
        let mut members = vec![
            member(SolverPart::Cdcl, cdcl, domains.total() as u64),
            member(SolverPart::LocalSearch, even, SET_UP_STEPS * numbers),
        ];
        if shape.moves() == Moves::King {
            // Local search gets a head start: on a large king grid that has several solutions, it
            // is often done in less than CDCL's first propagation.
            members[0].weighted_steps += even * numbers * numbers.min(300);
        } else if Backtracking::suits(shape, domains) {
            // It nearly always finishes first.
            members.push(member(SolverPart::Backtracking, cdcl.min(even) / 16, 0));
        } else if segments <= MOST_SEGMENTS_TO_ANNEAL {
            // It matches local search on segments of 30 numbers, and is far better on longer ones.
            let weight = even * 30 * segments / numbers;
            members.push(member(SolverPart::Annealing, weight, SET_UP_STEPS * numbers));
        }
        members.retain(|member| meter.allows(member.part));
        Self { shape, domains, members }
    }

    /// Searches for about so many steps, and tells whether the search is over.
    pub(super) fn run(
        &mut self,
        steps: u64,
        found: &mut FoundSolutions,
        meter: &mut Meter,
    ) -> Metered<bool> {
        let end = meter.spent().saturating_add(steps);
        while meter.spent() < end && !found.has_two() {
            match self.advance(meter)? {
                EngineStatus::Searching => {}
                EngineStatus::Path(path) => found.add(path)?,
                EngineStatus::Exhausted => return Ok(true),
            }
        }
        Ok(found.has_two())
    }

    fn advance(&mut self, meter: &mut Meter) -> Metered<EngineStatus> {
        let (shape, domains, before) = (self.shape, self.domains, meter.spent());
        let next = self.members.iter_mut().min_by_key(|it| it.weighted_steps).ok_or(Stopped)?;
        let engine = match (next.engine.take(), next.part) {
            (Some(started), _) => started,
            (None, SolverPart::Cdcl) => cdcl::start(shape, domains, meter)?,
            (None, SolverPart::LocalSearch) => Box::new(LocalSearch::new(shape, domains)),
            (None, SolverPart::Annealing) => Box::new(Annealing::new(shape, domains)),
            (None, _) => Box::new(Backtracking::new(shape, domains)),
        };
        let status = next.engine.insert(engine).advance(meter);
        next.weighted_steps =
            next.weighted_steps.saturating_add((meter.spent() - before) * next.weight);
        status
    }
}
