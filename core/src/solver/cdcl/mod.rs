//! Conflict-driven clause learning (CDCL): the complete search, which can prove a verdict.
//!
//! It decides, propagates and learns as a SAT solver does, but each variable has a bit set of
//! values, so that one machine operation does the work of many Boolean ones. The constraints are
//! never written out as clauses: they are explained on demand (lazy clause generation).

mod analysis;
mod antecedent;
mod assignment;
mod clauses;
mod constraints;
mod decision;
mod explain;
mod graph;
mod propagation;
mod queue;
#[cfg(test)]
mod tests;

use super::budget::{Meter, Metered};
use super::domains::Domains;
use super::engine::{Engine, EngineStatus};
use crate::grid::{Moves, Shape, with_words_for};
use analysis::ConflictAnalysis;
use assignment::{Assignment, Conflict};
use clauses::{LearntClause, Literal, Retention};
use decision::Brancher;
use graph::Graph;
use propagation::Propagator;

/// The shortest interval between restarts.
const CONFLICTS_PER_RESTART: usize = 60;
/// Only large grids that are nearly empty come near these, and local search serves them better.
const MAX_TRAIL_BYTES: usize = 32 << 20;
const MAX_CLAUSE_BYTES: usize = 12 << 20;

pub(super) fn start<'a>(
    shape: &Shape,
    domains: &'a Domains,
    meter: &mut Meter,
) -> Metered<Box<dyn Engine + 'a>> {
    let numbers = domains.open_numbers();
    with_words_for!(numbers.len(), W => {
        let (graph, values) = Graph::<W>::new(shape, domains, numbers, meter)?;
        Ok(Box::new(Cdcl::new(Assignment::new(graph, values), shape.moves())))
    })
}

struct Cdcl<'a, const W: usize> {
    propagator: Propagator<'a, W>,
    analysis: ConflictAnalysis<W>,
    brancher: Brancher,
    restarts: Restarts,
    is_at_solution: bool,
}

/// A restart lets the learnt clauses guide the first decisions, which matter most.
#[derive(Default)]
struct Restarts {
    count: usize,
    conflicts_since: usize,
}

impl Restarts {
    /// The intervals follow the ruler sequence, 1 2 1 4 1 2 1 8…, which is much like Luby's.
    fn is_due(&self) -> bool {
        self.conflicts_since >= CONFLICTS_PER_RESTART << (self.count + 1).trailing_zeros()
    }

    /// Grows without bound, so that deleting clauses cannot keep the search from ending.
    fn room_for_clauses(&self) -> usize {
        1000 + 10 * self.count
    }
}

impl<const W: usize> Engine for Cdcl<'_, W> {
    fn advance(&mut self, meter: &mut Meter) -> Metered<EngineStatus> {
        let outcome = if std::mem::take(&mut self.is_at_solution) {
            let Some(learnt) = self.blocking_clause() else { return Ok(EngineStatus::Exhausted) };
            self.propagator.learn(&learnt).map(|()| EngineStatus::Searching)
        } else {
            self.search()
        };
        let status = outcome.or_else(|conflict| self.resolve_conflict(conflict, meter))?;
        meter.spend(1 + std::mem::take(&mut self.propagator.assignment.work))?;
        Ok(status)
    }
}

impl<'a, const W: usize> Cdcl<'a, W> {
    fn new(assignment: Assignment<'a, W>, moves: Moves) -> Self {
        Self {
            brancher: Brancher::new(&assignment, moves),
            propagator: Propagator::new(assignment),
            analysis: ConflictAnalysis::default(),
            restarts: Restarts::default(),
            is_at_solution: false,
        }
    }

    fn search(&mut self) -> Result<EngineStatus, Conflict> {
        let is_propagated = self.propagator.propagate()?;
        let is_overfull = self.propagator.assignment.trail_bytes() > MAX_TRAIL_BYTES;
        if is_overfull || is_propagated && (self.restarts.is_due() || self.has_no_room()) {
            self.restart();
        } else if is_propagated {
            let Some((var, value)) = self.brancher.decide(&mut self.propagator) else {
                self.is_at_solution = true;
                let Propagator { assignment, matching, .. } = &self.propagator;
                let path = assignment.graph.path(|node| matching.held_by(node));
                return Ok(EngineStatus::Path(path));
            };
            self.propagator.assignment.decide(var, value)?;
        }
        Ok(EngineStatus::Searching)
    }

    fn has_no_room(&self) -> bool {
        self.propagator.clauses.bytes() > MAX_CLAUSE_BYTES
    }

    fn restart(&mut self) {
        self.restarts = Restarts { count: self.restarts.count + 1, conflicts_since: 0 };
        self.propagator.backtrack_to(0);
        if self.has_no_room() || self.propagator.clauses.len() > self.restarts.room_for_clauses() {
            self.propagator.clauses.reduce(&mut self.propagator.assignment);
        }
    }

    fn resolve_conflict(
        &mut self,
        mut conflict: Conflict,
        meter: &mut Meter,
    ) -> Metered<EngineStatus> {
        while let Some(learnt) = self.analysis.run(conflict, &mut self.propagator, meter)? {
            self.brancher.bump_activity(self.analysis.involved());
            self.restarts.conflicts_since += 1;
            match self.propagator.learn(&learnt) {
                Ok(()) => return Ok(EngineStatus::Searching),
                Err(another) => conflict = another,
            }
        }
        Ok(EngineStatus::Exhausted)
    }

    /// Rules out the solution just found: one of its decisions must go another way.
    fn blocking_clause(&self) -> Option<LearntClause<W>> {
        let assignment = &self.propagator.assignment;
        let decisions = assignment.decisions().rev();
        Some(LearntClause {
            level: assignment.level().checked_sub(1)?,
            literals: decisions.map(|it| Literal { var: it.var, values: it.lost }).collect(),
            retention: Retention::Permanent,
        })
    }
}
