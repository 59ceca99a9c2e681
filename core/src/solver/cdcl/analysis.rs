//! Conflict analysis: turns a conflict into a learnt clause.
//!
//! It starts from the values that the conflict's variable lacks, and walks the trail backwards,
//! replacing each removal that is to blame by the removals that caused it. It stops at the first
//! unique implication point (UIP), where only one variable is blamed at the last level. Whole sets
//! of values are resolved at once.

use super::assignment::{Assignment, Conflict, Removal};
use super::clauses::{LearntClause, Literal, Retention};
use super::explain::Explainer;
use super::graph::Var;
use super::propagation::Propagator;
use crate::grid::BitSet;
use crate::solver::budget::{Meter, Metered};

#[derive(Clone, Copy)]
struct VarBlame<const W: usize> {
    /// The removals that are blamed. Those of all variables cannot happen together.
    blamed: BitSet<W>,
    /// The removals of the last level that are still on the trail.
    recent: BitSet<W>,
    is_involved: bool,
}

impl<const W: usize> VarBlame<W> {
    const CLEAN: Self = Self { blamed: BitSet::EMPTY, recent: BitSet::EMPTY, is_involved: false };

    fn is_pending(&self) -> bool {
        self.blamed.intersects(self.recent)
    }
}

#[derive(Default)]
pub(super) struct ConflictAnalysis<const W: usize> {
    records: Vec<VarBlame<W>>,
    involved: Vec<Var>,
    /// How many variables are blamed for a recent removal.
    pending: usize,
}

impl<const W: usize> ConflictAnalysis<W> {
    /// `None` if the conflict follows from no decision. Takes back at least the last level.
    pub(super) fn run(
        &mut self,
        Conflict(var): Conflict,
        propagator: &mut Propagator<W>,
        meter: &mut Meter,
    ) -> Metered<Option<LearntClause<W>>> {
        if propagator.assignment.level() == 0 {
            return Ok(None);
        }
        self.records.resize(propagator.assignment.vars(), VarBlame::CLEAN);
        for var in self.involved.drain(..) {
            self.records[usize::from(var)] = VarBlame::CLEAN;
        }
        self.blame(&propagator.assignment, var, !BitSet::EMPTY);
        while propagator.assignment.level() > 0 {
            if let Some(uip) = self.resolve_level(propagator, meter)? {
                return Ok(Some(self.learnt_clause(uip, &propagator.assignment)));
            }
        }
        Ok(None)
    }

    /// Every variable that the last conflict blamed at some point.
    pub(super) fn involved(&self) -> &[Var] {
        &self.involved
    }

    #[inline]
    fn blame(&mut self, assignment: &Assignment<W>, var: Var, lost: BitSet<W>) {
        let (record, lost) = (&mut self.records[usize::from(var)], lost & assignment.root(var));
        debug_assert!(!lost.intersects(assignment.values(var)));
        self.pending += usize::from(!record.is_pending() & lost.intersects(record.recent));
        record.blamed |= lost;
        if !record.is_involved && !lost.is_empty() {
            record.is_involved = true;
            self.involved.push(var);
        }
    }

    /// Takes back the last level, and returns its UIP, or `None` if the level had no part in the
    /// conflict.
    fn resolve_level(
        &mut self,
        propagator: &mut Propagator<W>,
        meter: &mut Meter,
    ) -> Metered<Option<Var>> {
        for removal in propagator.assignment.recent() {
            self.records[usize::from(removal.var)].recent |= removal.lost;
        }
        let is_pending = |var: &&Var| self.records[usize::from(**var)].is_pending();
        self.pending = self.involved.iter().filter(is_pending).count();

        let (level, mut uip) = (propagator.assignment.level(), None);
        while propagator.assignment.level() == level
            && let Some(removal) = propagator.assignment.undo()
        {
            let index = usize::from(removal.var);
            if uip.is_none() && removal.lost.intersects(self.records[index].blamed) {
                // Stopping at the removal that emptied the variable would learn a tautology.
                let took_the_last = propagator.assignment.values(removal.var) == removal.lost;
                if self.pending == 1 && !took_the_last {
                    uip = Some(removal.var);
                } else {
                    meter.spend(self.blame_causes(&removal, propagator))?;
                }
            }
            self.records[index].recent &= !removal.lost;
        }
        Ok(uip)
    }

    /// Returns the steps that it took.
    fn blame_causes(&mut self, removal: &Removal<W>, propagator: &Propagator<W>) -> usize {
        let Propagator { assignment, clauses, matching, .. } = propagator;
        let lost = removal.lost & self.records[usize::from(removal.var)].blamed;
        let mut causes = 0;
        let blame = |var, lost| {
            causes += 1;
            self.blame(assignment, var, lost);
        };
        let mut explainer = Explainer { assignment, clauses, matching, blame };
        let ruled_out = explainer.explain(removal.var, lost, removal.antecedent);
        let record = &mut self.records[usize::from(removal.var)];
        record.blamed &= !ruled_out;
        self.pending -= usize::from(!record.is_pending());
        3 + causes * (1 + W) / 2
    }

    fn learnt_clause(&self, uip: Var, assignment: &Assignment<W>) -> LearntClause<W> {
        let literal = |var: Var| Literal { var, values: self.records[usize::from(var)].blamed };
        let mut literals = Vec::with_capacity(self.involved.len());
        literals.push(literal(uip));
        let (mut highest, mut levels) = (0, 0u64);
        for other in self.involved.iter().map(|&var| literal(var)) {
            if other.var == uip || other.values.is_empty() {
                continue;
            }
            let (level, place) =
                (assignment.level_of_removal(other.var, other.values), literals.len());
            literals.push(other);
            levels |= 1 << (level % 64);
            if level > highest {
                highest = level;
                literals.swap(1, place);
            }
        }
        LearntClause { literals, level: highest, retention: Retention::Lbd(levels.count_ones()) }
    }
}
