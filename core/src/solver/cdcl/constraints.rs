//! The constraints around one node or edge. `explain` has the explanation of each.

use super::antecedent::Antecedent;
use super::assignment::{Assignment, Propagated};
use super::graph::{Flow, UNUSED, USED, Var};
use crate::grid::{BitSet, Overlap, ones};

impl<const W: usize> Assignment<'_, W> {
    /// By flow, the ranks of `node` whose partner may be behind a port.
    #[inline(always)]
    #[allow(clippy::inline_always, reason = "the innermost loop is otherwise not inlined")]
    fn supported(&self, node: Var, port: usize) -> [BitSet<W>; 2] {
        let (near, ports) = (self.values(node), self.ports(node));
        let far = self.values(self.graph.port(node, port).far);
        [
            (Flow::Out.near(far) & near).when(ports.allows(port, Flow::Out)),
            (Flow::In.near(far) & near).when(ports.allows(port, Flow::In)),
        ]
    }

    pub(super) fn supported_either_way(&self, node: Var, port: usize) -> BitSet<W> {
        let [outwards, inwards] = self.supported(node, port);
        outwards | inwards
    }

    /// A rank needs a partner each way, behind two different ports and behind every used one.
    /// A port needs a rank to support. A rank's *partners* are the ranks before and after it.
    pub(super) fn check_support(&mut self, node: Var) -> Propagated {
        let ports = self.ports(node);
        // These come first because their explanations are the shortest.
        for port in ones(ports.used()) {
            let ranks = self.supported_either_way(node, port);
            self.keep(node, ranks, Antecedent::Joined { port: port as u8 })?;
        }
        let mut supported = [BitSet::EMPTY; 2];
        let mut supporting = [0u8; 2];
        let mut supports = Overlap::ZERO;
        for port in ones(ports.usable()) {
            let ranks = self.supported(node, port);
            for flow in 0..2 {
                supported[flow] |= ranks[flow];
                supporting[flow] |= u8::from(!ranks[flow].is_empty()) << port;
            }
            supports = supports.with(ranks[0] | ranks[1]);
        }
        self.work += 3 + W;
        for flow in Flow::BOTH {
            let ranks = supported[flow as usize] | self.graph.ends(flow);
            self.keep(node, ranks, Antecedent::NoPartner(flow))?;
            for idle in ones(ports.may_be(flow) & !supporting[flow as usize]) {
                let port = self.graph.port(node, idle);
                self.keep_edge(port.edge, !port.value(flow), Antecedent::NotConsecutive)?;
            }
        }
        self.keep(node, supports.several | self.graph.all_ends(), Antecedent::OnePortForBoth)
    }

    /// The path enters a node once and leaves it once, unless it ends there.
    pub(super) fn check_degree(&mut self, node: Var) -> Propagated {
        self.work += 2;
        self.use_one_port(node, Flow::Out)?;
        self.use_one_port(node, Flow::In)?;
        self.use_two_ports(node)
    }

    #[inline]
    fn use_one_port(&mut self, node: Var, flow: Flow) -> Propagated {
        let (possible, certain) = (self.ports(node).may_be(flow), self.ports(node).must_be(flow));
        if let Some(taken) = ones(certain).next() {
            for other in ones(possible & !(1 << taken)) {
                let port = self.graph.port(node, other);
                let antecedent = Antecedent::FlowTaken { node, port: taken as u8, flow };
                self.keep_edge(port.edge, !port.value(flow), antecedent)?;
            }
        } else if possible.is_power_of_two() && !self.values(node).intersects(self.graph.ends(flow))
        {
            let port = self.graph.port(node, possible.trailing_zeros() as usize);
            self.keep_edge(port.edge, port.value(flow), Antecedent::OnlyPort { node, flow })?;
        }
        Ok(())
    }

    #[inline]
    fn use_two_ports(&mut self, node: Var) -> Propagated {
        let (usable, used) = (self.ports(node).usable(), self.ports(node).used());
        let without_first = |ports: u8| ports & ports.wrapping_sub(1);
        if without_first(used) != 0 {
            let pair = used & !without_first(without_first(used));
            for other in ones(usable & !pair) {
                let edge = self.graph.port(node, other).edge;
                self.keep_edge(edge, UNUSED, Antecedent::TwoPortsUsed { node, pair })?;
            }
        } else if without_first(usable).is_power_of_two()
            && !self.values(node).intersects(self.graph.all_ends())
        {
            for port in ones(usable & !used) {
                let edge = self.graph.port(node, port).edge;
                self.keep_edge(edge, USED, Antecedent::TwoPortsLeft { node })?;
            }
        }
        Ok(())
    }

    /// The chain through a used edge must not close. Ranks ensure that only if it is directed.
    pub(super) fn forbid_loop(&mut self, edge: Var, nodes: [Var; 2]) -> Propagated {
        let (mut ends, mut length) = (nodes, 0);
        for side in 0..2 {
            for port in self.chain(nodes[side], edge).take(self.graph.nodes()) {
                (ends[side], length) = (port.far, length + 1);
                if port.far == nodes[1 - side] {
                    break;
                }
            }
        }
        self.work += length;
        if ends == [nodes[1], nodes[0]] {
            return self.keep_edge(edge, UNUSED, Antecedent::Loop);
        }
        let are_loose = ends.iter().all(|&end| self.ports(end).used().is_power_of_two());
        let closing = self.graph.ports(ends[0]).iter().find(|port| port.far == ends[1]);
        match closing {
            Some(port) if are_loose && length > 0 => {
                self.keep_edge(port.edge, UNUSED, Antecedent::Loop)
            }
            _ => Ok(()),
        }
    }
}
