//! The all-different constraint, by Régin's algorithm. A matching shows that every node can have a
//! rank of its own, and finds the Hall sets: nodes that need all of their ranks for themselves.

use super::antecedent::Antecedent;
use super::assignment::{Assignment, Propagated};
use super::graph::Var;
use crate::grid::BitSet;

/// Pairs nodes and ranks one to one. A pair goes stale when the node loses the rank. Taking back
/// decisions spoils no pair, so the matching is never rolled back.
pub(super) struct Matching<const W: usize> {
    nodes: Vec<Var>,
    ranks: Vec<u16>,
    /// By rank, the node that would take it in the repair under way.
    takers: Vec<Var>,
    /// The ranks that a repair has reached, or the stack of `filter`.
    visited: Vec<u16>,
    components: Vec<Component<W>>,
}

/// A strongly connected component: ranks that their nodes could exchange among themselves.
#[derive(Clone, Copy)]
struct Component<const W: usize> {
    ranks: BitSet<W>,
    /// All values of those nodes.
    wanted: BitSet<W>,
    /// The rank at which the search entered it.
    entry: u16,
}

impl<const W: usize> Matching<W> {
    pub(super) fn new(nodes: usize) -> Self {
        let identity: Vec<u16> = (0..nodes as u16).collect();
        Self {
            nodes: identity.clone(),
            ranks: identity.clone(),
            takers: identity,
            visited: Vec::with_capacity(nodes),
            components: Vec::with_capacity(16),
        }
    }

    pub(super) fn node_of(&self, rank: usize) -> Var {
        self.nodes[rank]
    }

    pub(super) fn rank_of(&self, node: Var) -> usize {
        self.ranks[usize::from(node)].into()
    }

    fn pair(&mut self, node: Var, rank: usize) {
        self.nodes[rank] = node;
        self.ranks[usize::from(node)] = rank as u16;
    }

    /// Replaces stale pairs until a turn's work is done, and tells whether none is left.
    pub(super) fn repair(&mut self, assignment: &mut Assignment<W>) -> Propagated<bool> {
        let mut spare = BitSet::EMPTY;
        for (node, &rank) in (0..).zip(&self.ranks) {
            spare.insert_if(rank.into(), !assignment.values(node).contains(rank.into()));
        }
        while let Some(rank) = spare.first() {
            let node = self.node_of(rank);
            match self.augment(assignment, node, spare) {
                Some(taken) => spare.remove(taken),
                None => assignment.keep(node, BitSet::EMPTY, Antecedent::HallSet)?,
            }
            if assignment.is_turn_over() {
                break;
            }
        }
        Ok(spare.is_empty())
    }

    /// Passes ranks along an augmenting path until a node takes a `spare` rank, of a stale pair.
    /// Returns that rank.
    fn augment(
        &mut self,
        assignment: &mut Assignment<W>,
        start: Var,
        spare: BitSet<W>,
    ) -> Option<usize> {
        self.visited.clear();
        let (mut node, mut seen, mut next) = (start, BitSet::EMPTY, 0);
        let taken = loop {
            assignment.work += 2 + W / 2;
            let fresh = assignment.values(node) & !seen;
            if let Some(rank) = (fresh & spare).first() {
                break rank;
            }
            seen |= fresh;
            fresh.for_each(|rank| {
                self.takers[rank] = node;
                self.visited.push(rank as u16);
            });
            node = self.node_of((*self.visited.get(next)?).into());
            next += 1;
        };
        assignment.work += self.visited.len() / 4;
        // The node that held it is left with the stale rank of `start` instead.
        self.pair(self.node_of(taken), self.rank_of(start));
        let mut rank = taken;
        loop {
            let freed = self.rank_of(node);
            self.pair(node, rank);
            if node == start {
                return Some(taken);
            }
            (node, rank) = (self.takers[freed], freed);
        }
    }

    /// Leaves each node only the ranks of its component, as no matching gives it another. The
    /// components are found by Gabow's depth-first search. No pair may be stale.
    pub(super) fn filter(&mut self, assignment: &mut Assignment<W>) -> Propagated {
        let mut unseen = BitSet::EMPTY;
        for (node, &rank) in (0..).zip(&self.ranks) {
            unseen.insert_if(rank.into(), assignment.values(node).has_several());
        }
        assignment.work += self.ranks.len() * (1 + W) / 4;
        // The ranks of the components that may still grow.
        let mut open = BitSet::EMPTY;
        self.visited.clear();
        loop {
            let head = self.visited.last().map(|&rank| self.node_of(rank.into()));
            if let Some(rank) = head.map_or(unseen, |node| assignment.values(node) & unseen).first()
            {
                assignment.work += 1 + W / 2;
                unseen.remove(rank);
                self.enter(rank, assignment.values(self.node_of(rank)), open);
                open.insert(rank);
            } else if let Some(rank) = self.visited.pop() {
                let Some(component) = self.components.pop_if(|component| component.entry == rank)
                else {
                    continue;
                };
                open &= !component.ranks;
                for rank in component.ranks.when(component.wanted != component.ranks).iter() {
                    assignment.keep(self.node_of(rank), component.ranks, Antecedent::HallSet)?;
                }
            } else {
                return Ok(());
            }
        }
    }

    /// Goes on to `rank`, and merges the open components that its node leads back to.
    fn enter(&mut self, rank: usize, wanted: BitSet<W>, open: BitSet<W>) {
        let mut component = Component { ranks: BitSet::of(rank), wanted, entry: rank as u16 };
        while wanted.intersects(open & !component.ranks)
            && let Some(earlier) = self.components.pop()
        {
            component.ranks |= earlier.ranks;
            component.wanted |= earlier.wanted;
            component.entry = earlier.entry;
        }
        self.components.push(component);
        self.visited.push(rank as u16);
    }

    /// The smallest set that holds `ranks` and every value of its own nodes.
    pub(super) fn closure(&self, assignment: &Assignment<W>, ranks: BitSet<W>) -> BitSet<W> {
        let (mut closed, mut fresh) = (ranks, ranks);
        while !fresh.is_empty() {
            let wanted =
                fresh.iter().fold(closed, |all, rank| all | assignment.values(self.node_of(rank)));
            (closed, fresh) = (wanted, wanted & !closed);
        }
        closed
    }
}
