//! The values that each variable has left, and the trail of how it lost the others.

use super::antecedent::Antecedent;
use super::graph::{BACKWARD, FORWARD, Flow, Graph, Port, UNUSED, Var};
use super::queue::VarQueue;
use crate::grid::{BitSet, ones};

/// This variable has no value left.
pub(super) struct Conflict(pub(super) Var);

pub(super) type Propagated<T = ()> = Result<T, Conflict>;

/// An entry of the trail.
#[derive(Clone, Copy)]
pub(super) struct Removal<const W: usize> {
    pub(super) var: Var,
    pub(super) lost: BitSet<W>,
    pub(super) antecedent: Antecedent,
    level: u16,
    /// Where on the trail the variable's previous removal is.
    earlier: u32,
}

/// What the ports of one node may still be, one bit to a port.
#[derive(Clone, Copy, Default)]
pub(super) struct Ports {
    flows: [u8; 2],
    unused: u8,
}

impl Ports {
    pub(super) fn may_be(self, flow: Flow) -> u8 {
        self.flows[flow as usize]
    }

    pub(super) fn allows(self, port: usize, flow: Flow) -> bool {
        self.may_be(flow) >> port & 1 == 1
    }

    pub(super) fn must_be(self, flow: Flow) -> u8 {
        self.used() & !self.flows[1 - flow as usize]
    }

    pub(super) fn usable(self) -> u8 {
        self.flows[0] | self.flows[1]
    }

    pub(super) fn used(self) -> u8 {
        self.usable() & !self.unused
    }
}

pub(super) struct Assignment<'a, const W: usize> {
    pub(super) graph: Graph<'a, W>,
    values: Vec<BitSet<W>>,
    /// The values before any decision. Their removals need no antecedent, so they leave no trail.
    root: Vec<BitSet<W>>,
    /// The edges' values again, as their nodes see them.
    ports: Vec<Ports>,
    trail: Vec<Removal<W>>,
    latest_removal: Vec<u32>,
    /// Where on the trail each decision is. A *level* is a decision and all that follows.
    decisions: Vec<usize>,
    /// The variables whose removals have not been propagated, and those removals.
    changed: VarQueue,
    unpropagated: Vec<BitSet<W>>,
    /// Steps that have not been charged to the budget.
    pub(super) work: usize,
}

impl<'a, const W: usize> Assignment<'a, W> {
    const NO_REMOVAL: u32 = u32::MAX;

    pub(super) fn new(graph: Graph<'a, W>, values: Vec<BitSet<W>>) -> Self {
        let mut assignment = Self {
            root: values.clone(),
            ports: vec![Ports::default(); graph.nodes()],
            trail: Vec::with_capacity(2 * values.len()),
            latest_removal: vec![Self::NO_REMOVAL; values.len()],
            decisions: Vec::new(),
            changed: VarQueue::new(values.len()),
            unpropagated: vec![BitSet::EMPTY; values.len()],
            work: values.len() * (2 + W / 2),
            values,
            graph,
        };
        for edge in assignment.graph.nodes()..assignment.vars() {
            assignment.toggle_ports(edge as Var, assignment.values[edge]);
        }
        assignment
    }

    /// Propagation pauses after so much work, so that it can be cancelled.
    pub(super) fn is_turn_over(&self) -> bool {
        self.work > 20_000
    }

    pub(super) fn vars(&self) -> usize {
        self.values.len()
    }

    pub(super) fn values(&self, var: Var) -> BitSet<W> {
        self.values[usize::from(var)]
    }

    pub(super) fn root(&self, var: Var) -> BitSet<W> {
        self.root[usize::from(var)]
    }

    pub(super) fn ports(&self, node: Var) -> Ports {
        self.ports[usize::from(node)]
    }

    /// How many decisions are in force.
    pub(super) fn level(&self) -> usize {
        self.decisions.len()
    }

    pub(super) fn decisions(&self) -> impl DoubleEndedIterator<Item = &Removal<W>> {
        self.decisions.iter().map(|&start| &self.trail[start])
    }

    /// The removals of the last level.
    pub(super) fn recent(&self) -> &[Removal<W>] {
        &self.trail[self.decisions.last().map_or(0, |&start| start)..]
    }

    pub(super) fn trail_bytes(&self) -> usize {
        size_of_val(self.trail.as_slice())
    }

    /// The level at which `var` lost the last of `values`.
    pub(super) fn level_of_removal(&self, var: Var, values: BitSet<W>) -> usize {
        let latest = self.trail.get(self.latest_removal[usize::from(var)] as usize);
        std::iter::successors(latest, |removal| self.trail.get(removal.earlier as usize))
            .find(|removal| removal.lost.intersects(values))
            .map_or(0, |removal| removal.level.into())
    }

    /// Follows used edges on from `node`, which was reached by `edge`, to an end or a fork.
    pub(super) fn chain(&self, node: Var, edge: Var) -> impl Iterator<Item = Port> {
        let onward = move |node: Var, edge: Var| {
            let used = ones(self.ports(node).used()).map(|index| self.graph.port(node, index));
            let mut others = used.filter(|port| port.edge != edge);
            others.next().filter(|_| others.next().is_none())
        };
        std::iter::successors(onward(node, edge), move |port| onward(port.far, port.edge))
    }

    /// Opens a level with a decision, which has to rule out some values but not all.
    pub(super) fn decide(&mut self, var: Var, allowed: BitSet<W>) -> Propagated {
        self.decisions.push(self.trail.len());
        self.keep(var, allowed, Antecedent::Decision)
    }

    /// Leaves a variable only the `allowed` ones of its values.
    #[inline]
    pub(super) fn keep(
        &mut self,
        var: Var,
        allowed: BitSet<W>,
        antecedent: Antecedent,
    ) -> Propagated {
        let lost = self.values(var) & !allowed;
        if lost.is_empty() { Ok(()) } else { self.lose(var, lost, antecedent) }
    }

    pub(super) fn keep_edge(
        &mut self,
        edge: Var,
        allowed: u64,
        antecedent: Antecedent,
    ) -> Propagated {
        self.keep(edge, BitSet::from_word(allowed), antecedent)
    }

    #[inline(never)]
    fn lose(&mut self, var: Var, lost: BitSet<W>, antecedent: Antecedent) -> Propagated {
        let index = usize::from(var);
        self.values[index] &= !lost;
        self.toggle_ports(var, lost);
        self.changed.push(var);
        self.unpropagated[index] |= lost;
        self.work += 3 + W;
        if self.decisions.is_empty() {
            self.root[index] = self.values[index];
        } else {
            let earlier =
                std::mem::replace(&mut self.latest_removal[index], self.trail.len() as u32);
            self.trail.push(Removal { var, lost, antecedent, level: self.level() as u16, earlier });
        }
        if self.values[index].is_empty() { Err(Conflict(var)) } else { Ok(()) }
    }

    #[inline]
    fn toggle_ports(&mut self, var: Var, values: BitSet<W>) {
        let Some(edge) = self.graph.as_edge(var) else { return };
        for (side, outward, inward) in [(0, FORWARD, BACKWARD), (1, BACKWARD, FORWARD)] {
            let bit = |value: u64| u8::from(values.first_word() & value != 0) << edge.ports[side];
            let ports = &mut self.ports[usize::from(edge.nodes[side])];
            ports.flows[Flow::Out as usize] ^= bit(outward);
            ports.flows[Flow::In as usize] ^= bit(inward);
            ports.unused ^= bit(UNUSED);
        }
    }

    /// A variable whose removals have not been propagated, and those removals.
    #[inline]
    pub(super) fn next_change(&mut self) -> Option<(Var, BitSet<W>)> {
        let var = self.changed.pop()?;
        Some((var, std::mem::replace(&mut self.unpropagated[usize::from(var)], BitSet::EMPTY)))
    }

    /// Takes back the last removal, and closes the level if that was its decision.
    #[inline]
    pub(super) fn undo(&mut self) -> Option<Removal<W>> {
        let removal = self.trail.pop()?;
        self.values[usize::from(removal.var)] |= removal.lost;
        self.latest_removal[usize::from(removal.var)] = removal.earlier;
        self.toggle_ports(removal.var, removal.lost);
        self.decisions.pop_if(|start| *start == self.trail.len());
        Some(removal)
    }

    pub(super) fn backtrack_to(&mut self, level: usize) {
        while self.level() > level {
            self.undo();
        }
        while self.next_change().is_some() {}
    }
}
