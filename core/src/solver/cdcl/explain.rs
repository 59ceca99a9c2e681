//! Explains a removal by the earlier removals that caused it.

use super::antecedent::{Antecedent, ClauseId};
use super::assignment::Assignment;
use super::clauses::ClauseDatabase;
use super::graph::{FORWARD, Flow, UNUSED, USED, Var};
use crate::grid::{BitSet, ones};
use crate::solver::matching::Matching;

/// Needs the assignment as it was just before the removal.
pub(super) struct Explainer<'s, 'a, const W: usize, F> {
    pub(super) assignment: &'s Assignment<'a, W>,
    pub(super) clauses: &'s ClauseDatabase<W>,
    pub(super) matching: &'s Matching<W>,
    /// Is told each earlier removal that had a part in it.
    pub(super) blame: F,
}

impl<const W: usize, F: FnMut(Var, BitSet<W>)> Explainer<'_, '_, W, F> {
    /// Blames what made `var` lose `lost`. Returns all of its values that the same removals rule
    /// out, which may be more.
    pub(super) fn explain(
        &mut self,
        var: Var,
        lost: BitSet<W>,
        antecedent: Antecedent,
    ) -> BitSet<W> {
        let graph = &self.assignment.graph;
        match antecedent {
            Antecedent::Decision => {}
            Antecedent::Clause(clause) => return self.other_literals(clause, var),
            Antecedent::HallSet => return self.hall_set(lost),
            Antecedent::NoPartner(flow) => {
                (0..graph.ports(var).len())
                    .for_each(|port| self.unsupported(var, port, flow, lost));
            }
            Antecedent::OnePortForBoth => {
                for port in 0..graph.ports(var).len() {
                    let ranks = lost & !self.assignment.supported_either_way(var, port);
                    self.unsupported_either_way(var, port, ranks);
                }
            }
            Antecedent::Joined { port } => {
                self.edge(graph.port(var, port.into()).edge, UNUSED);
                self.unsupported_either_way(var, port.into(), lost);
            }
            Antecedent::NotConsecutive => self.not_consecutive(var, lost.first_word() == FORWARD),
            Antecedent::FlowTaken { node, port, flow } => {
                let port = graph.port(node, port.into());
                self.edge(port.edge, !port.value(flow));
            }
            Antecedent::OnlyPort { node, flow } => return self.other_ports(node, flow, var),
            Antecedent::TwoPortsLeft { node } => {
                (self.blame)(node, graph.all_ends());
                let closed = ones(!self.assignment.ports(node).usable())
                    .filter_map(|port| graph.ports(node).get(port));
                closed.for_each(|port| self.edge(port.edge, USED));
            }
            Antecedent::TwoPortsUsed { node, pair } => {
                ones(pair).for_each(|port| self.edge(graph.port(node, port).edge, UNUSED));
                return BitSet::from_word(USED);
            }
            Antecedent::Loop => {
                self.rest_of_loop(var);
                return BitSet::from_word(USED);
            }
        }
        lost
    }

    fn edge(&mut self, edge: Var, lost: u64) {
        (self.blame)(edge, BitSet::from_word(lost));
    }

    fn other_literals(&mut self, clause: ClauseId, var: Var) -> BitSet<W> {
        let mut ruled_out = BitSet::EMPTY;
        for literal in self.clauses.literals(clause) {
            if literal.var == var {
                ruled_out = !literal.values;
            } else {
                (self.blame)(literal.var, literal.values);
            }
        }
        ruled_out
    }

    fn hall_set(&mut self, ranks: BitSet<W>) -> BitSet<W> {
        let needed = self.matching.closure(ranks, |node| self.assignment.values(node));
        needed.iter().for_each(|rank| (self.blame)(self.matching.holder_of(rank), !needed));
        needed
    }

    /// Why a port leads to no partner of `ranks` that way.
    fn unsupported(&mut self, node: Var, index: usize, flow: Flow, ranks: BitSet<W>) {
        let (port, partners) = (self.assignment.graph.port(node, index), flow.far(ranks));
        if self.assignment.ports(node).allows(index, flow) {
            (self.blame)(port.far, partners);
        } else if self.assignment.root(port.far).intersects(partners) {
            self.edge(port.edge, port.value(flow));
        }
    }

    fn unsupported_either_way(&mut self, node: Var, port: usize, ranks: BitSet<W>) {
        self.unsupported(node, port, Flow::Out, ranks);
        self.unsupported(node, port, Flow::In, ranks);
    }

    /// Of each two consecutive ranks that the nodes once had, one is lost.
    fn not_consecutive(&mut self, edge: Var, is_forward: bool) {
        let Some(edge) = self.assignment.graph.as_edge(edge) else { return };
        let [near, far] = edge.nodes;
        let flow = if is_forward { Flow::Out } else { Flow::In };
        let once = self.assignment.root(near) & flow.near(self.assignment.root(far));
        (self.blame)(near, once & !self.assignment.values(near));
        (self.blame)(far, flow.far(once & self.assignment.values(near)));
    }

    fn other_ports(&mut self, node: Var, flow: Flow, edge: Var) -> BitSet<W> {
        (self.blame)(node, self.assignment.graph.ends(flow));
        let mut ruled_out = 0;
        for port in self.assignment.graph.ports(node) {
            if port.edge == edge {
                ruled_out = !port.value(flow);
            } else {
                self.edge(port.edge, port.value(flow));
            }
        }
        BitSet::from_word(ruled_out)
    }

    fn rest_of_loop(&mut self, closing: Var) {
        let Some(edge) = self.assignment.graph.as_edge(closing) else { return };
        for port in self.assignment.chain(edge.nodes[0], closing) {
            self.edge(port.edge, UNUSED);
            if port.far == edge.nodes[1] {
                break;
            }
        }
    }
}
