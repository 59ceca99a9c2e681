//! The portfolio: interleaves the engines by steps, so that the outcome never depends on a clock.

use super::budget::{Meter, Metered, SolverPart, Stopped};
use super::cdcl;
use super::domains::Domains;
use super::engine::{Engine, EngineStatus};
use super::local_search::LocalSearch;
use crate::grid::{Moves, Shape};

/// The other engines' weights are set against this.
const LOCAL_SEARCH_WEIGHT: u64 = 1 << 16;
/// About what it costs to start local search, for each number, and CDCL, for each cell of a domain.
const LOCAL_SEARCH_SET_UP_STEPS: u64 = 40;
const CDCL_SET_UP_STEPS: u64 = 10;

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

impl Member<'_> {
    fn new(part: SolverPart, weight: u64, set_up_steps: u64) -> Self {
        Self { part, engine: None, weight, weighted_steps: weight * set_up_steps }
    }
}

impl<'a> Portfolio<'a> {
    pub(super) fn new(
        shape: &'a Shape,
        domains: &'a Domains,
        depth_first: Option<Box<dyn Engine>>,
        meter: &Meter,
    ) -> Self {
        let (numbers, moves) = (domains.numbers() as u64, shape.moves());
        let mut cdcl = Member::new(
            SolverPart::Cdcl,
            cdcl_weight(domains, moves),
            CDCL_SET_UP_STEPS * domains.total() as u64,
        );
        if moves == Moves::King && numbers > 150 {
            // Local search gets a head start: on a large king grid that has several solutions, it
            // is often done in less than CDCL's first propagation.
            cdcl.weighted_steps += LOCAL_SEARCH_WEIGHT * numbers * numbers.min(300);
        }
        let guessing = depth_first.is_some().then(|| {
            let weight = depth_first_weight(domains, moves, cdcl.weight.min(LOCAL_SEARCH_WEIGHT));
            Member { engine: depth_first, ..Member::new(SolverPart::DepthFirst, weight, 0) }
        });
        let local = Member::new(
            SolverPart::LocalSearch,
            LOCAL_SEARCH_WEIGHT,
            LOCAL_SEARCH_SET_UP_STEPS * numbers,
        );
        let members = [cdcl, local].into_iter().chain(guessing);
        Self { shape, domains, members: members.filter(|it| meter.allows(it.part)).collect() }
    }
}

/// The larger the domains, the likelier it is that solutions abound, and the more of the work goes
/// to local search.
fn cdcl_weight(domains: &Domains, moves: Moves) -> u64 {
    let size_for_even_shares = if moves == Moves::Side { 26 } else { 13 };
    // CDCL slows with the size of the grid more than local search does.
    let lowest = LOCAL_SEARCH_WEIGHT * (domains.numbers().max(120) as u64 - 100) / 1400;
    steeply_scaled(LOCAL_SEARCH_WEIGHT, domains.mean_open_size() as u64, size_for_even_shares)
        .clamp(lowest, 4 * LOCAL_SEARCH_WEIGHT)
}

/// The fewer numbers are missing, the more of the work goes to guessing. `rival` is the lightest
/// of the other weights.
fn depth_first_weight(domains: &Domains, moves: Moves, rival: u64) -> u64 {
    let missing_for_even_shares = if moves == Moves::Side { 65 } else { 35 };
    1 + steeply_scaled(rival, domains.missing() as u64, missing_for_even_shares)
}

/// `value` times the sixth power of a fraction. Which engine is faster turns sharply with a
/// puzzle's measures, and so do their shares of the work.
fn steeply_scaled(value: u64, numerator: u64, denominator: u64) -> u64 {
    (0..6).fold(value, |value, _| value.saturating_mul(numerator) / denominator)
}

impl Engine for Portfolio<'_> {
    fn advance(&mut self, meter: &mut Meter) -> Metered<EngineStatus> {
        let next = self.members.iter_mut().min_by_key(|it| it.weighted_steps).ok_or(Stopped)?;
        let before = meter.spent();
        let engine = match &mut next.engine {
            Some(started) => started,
            None if next.part == SolverPart::Cdcl => {
                next.engine.insert(cdcl::start(self.shape, self.domains, meter)?)
            }
            None => next.engine.insert(Box::new(LocalSearch::new(self.shape, self.domains))),
        };
        let status = engine.advance(meter);
        next.weighted_steps =
            next.weighted_steps.saturating_add((meter.spent() - before) * next.weight);
        status
    }
}
