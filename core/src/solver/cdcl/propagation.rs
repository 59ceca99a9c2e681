//! Propagates clauses, local constraints and the matching, cheapest first, to a fixed point.

use super::antecedent::Antecedent;
use super::assignment::{Assignment, Propagated};
use super::clauses::{ClauseDatabase, LearntClause};
use super::graph::{USED, Var};
use super::queue::VarQueue;
use crate::grid::{BitSet, ones};
use crate::solver::matching::Matching;

pub(super) struct Propagator<'a, const W: usize> {
    pub(super) assignment: Assignment<'a, W>,
    pub(super) clauses: ClauseDatabase<W>,
    pub(super) matching: Matching<W>,
    /// The nodes whose degree constraint, and whose support constraint, must be checked again.
    degree_queue: VarQueue,
    support_queue: VarQueue,
    /// Whether the matching has seen every node's ranks as they are.
    is_filtered: bool,
}

impl<'a, const W: usize> Propagator<'a, W> {
    pub(super) fn new(assignment: Assignment<'a, W>) -> Self {
        let nodes = assignment.graph.nodes();
        Self {
            assignment,
            clauses: ClauseDatabase::default(),
            matching: Matching::new(nodes, (0..).zip(0..nodes)),
            degree_queue: VarQueue::full(nodes),
            support_queue: VarQueue::full(nodes),
            is_filtered: false,
        }
    }

    /// Propagates until a turn's work is done, and tells whether nothing more follows.
    pub(super) fn propagate(&mut self) -> Propagated<bool> {
        while !self.assignment.is_turn_over() {
            if let Some((var, lost)) = self.assignment.next_change() {
                self.propagate_change(var, lost)?;
            } else if let Some(node) = self.degree_queue.pop() {
                self.assignment.check_degree(node)?;
            } else if let Some(node) = self.support_queue.pop() {
                self.assignment.check_support(node)?;
            } else if self.is_filtered {
                return Ok(true);
            } else {
                self.filter_by_matching()?;
            }
        }
        Ok(false)
    }

    /// Leaves each node only the ranks that some matching of all nodes gives it.
    fn filter_by_matching(&mut self) -> Propagated {
        let Self { assignment, matching, .. } = self;
        let nodes = 0..assignment.graph.nodes() as Var;
        let repaired = matching.repair(nodes.clone(), |node| assignment.values(node));
        assignment.work += std::mem::take(&mut matching.work) + nodes.len() * (1 + W) / 4;
        match repaired {
            Ok(true) => self.is_filtered = true,
            Ok(false) => return Ok(()),
            Err(node) => return assignment.keep(node, BitSet::EMPTY, Antecedent::HallSet),
        }
        let undecided = nodes.map(|node| assignment.values(node));
        let open = undecided.fold(BitSet::EMPTY, |all, it| all | it.when(it.has_several()));
        for ranks in matching.hall_sets(open, |node| assignment.values(node)) {
            for rank in ranks.iter() {
                assignment.keep(matching.holder_of(rank), ranks, Antecedent::HallSet)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn propagate_change(&mut self, var: Var, lost: BitSet<W>) -> Propagated {
        let assignment = &mut self.assignment;
        self.clauses.propagate(assignment, var)?;
        if let Some(edge) = assignment.graph.as_edge(var) {
            for node in edge.nodes {
                self.degree_queue.push(node);
                self.support_queue.push(node);
            }
            let is_undirected = assignment.values(var).first_word() == USED;
            return if is_undirected { assignment.forbid_loop(var, edge.nodes) } else { Ok(()) };
        }
        self.is_filtered = false;
        self.degree_queue.push_if(var, lost.intersects(assignment.graph.all_ends()));
        let lost_partners = lost.up(1) | lost.down(1);
        for port in ones(assignment.ports(var).usable()) {
            let far = assignment.graph.port(var, port).far;
            self.support_queue.push_if(far, assignment.values(far).intersects(lost_partners));
        }
        Ok(())
    }

    /// Returns to an earlier level, where propagation was complete.
    pub(super) fn backtrack_to(&mut self, level: usize) {
        self.assignment.backtrack_to(level);
        self.degree_queue.clear();
        self.support_queue.clear();
        self.is_filtered = false;
    }

    /// Backjumps to where a new clause forces its first literal, and makes that hold.
    pub(super) fn learn(&mut self, learnt: &LearntClause<W>) -> Propagated {
        self.backtrack_to(learnt.level);
        let (clause, forced) =
            (self.clauses.add(&learnt.literals, learnt.retention), learnt.literals[0]);
        self.assignment.keep(forced.var, forced.values, Antecedent::Clause(clause))
    }
}
