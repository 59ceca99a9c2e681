//! The decision heuristic: activity, as in VSIDS, weighed by how much a choice is likely to force.

use super::assignment::Assignment;
use super::graph::{Flow, Var};
use super::propagation::Propagator;
use crate::grid::{BitSet, Moves, ones};

pub(super) struct Brancher {
    /// By variable, a sum over the conflicts that blamed it, in which later ones count for more.
    activity: Vec<f32>,
    bump: f32,
    /// With side moves one edge forces many; with king moves it says little.
    branches_on_edges: bool,
}

impl Brancher {
    const GROWTH: f32 = 1.15;
    const CEILING: f32 = 1e20;

    pub(super) fn new<const W: usize>(assignment: &Assignment<W>, moves: Moves) -> Self {
        let activity = vec![1.0; assignment.vars()];
        Self { activity, bump: 1.0, branches_on_edges: moves == Moves::Side }
    }

    pub(super) fn bump_activity(&mut self, blamed: &[Var]) {
        for &var in blamed {
            self.activity[usize::from(var)] += self.bump;
        }
        self.bump *= Self::GROWTH;
        if self.bump > Self::CEILING {
            self.bump /= Self::CEILING;
            for activity in &mut self.activity {
                *activity = (*activity / Self::CEILING).max(1.0 / Self::CEILING);
            }
        }
    }

    /// A variable and one of its values. `None` if every node has its rank.
    pub(super) fn decide<const W: usize>(
        &self,
        propagator: &mut Propagator<W>,
    ) -> Option<(Var, BitSet<W>)> {
        let Propagator { assignment, matching, .. } = propagator;
        assignment.work += assignment.graph.nodes() * (2 + W) / 6;
        if self.branches_on_edges
            && let Some(step) = self.best_step(assignment)
        {
            return Some(step);
        }
        let node = self.best_node(assignment)?;
        // Phase saving: the matched rank is the one that it had last, unless others need that now.
        Some((node, BitSet::of(matching.held_by(node))))
    }

    /// An edge that the path may take only one way, and that way. It forces most where it joins
    /// stretches of the path that are known.
    fn best_step<const W: usize>(&self, assignment: &Assignment<W>) -> Option<(Var, BitSet<W>)> {
        let (mut best, mut highest) = (None, 0.0);
        for node in 0..assignment.graph.nodes() as Var {
            let near = assignment.ports(node);
            for index in ones(near.may_be(Flow::Out) & !near.may_be(Flow::In) & !near.used()) {
                let port = assignment.graph.port(node, index);
                let far = assignment.ports(port.far);
                let joined = 1 + u32::from(near.used() != 0) + u32::from(far.used() != 0);
                let score = self.activity[usize::from(port.edge)] * joined.pow(3) as f32;
                if score > highest {
                    (best, highest) = (Some(port), score);
                }
            }
        }
        best.map(|port| (port.edge, BitSet::from_word(port.value(Flow::Out))))
    }

    /// The open node with the highest activity for each of its ranks.
    fn best_node<const W: usize>(&self, assignment: &Assignment<W>) -> Option<Var> {
        let (mut best, mut highest) = (None, 0.0);
        for (node, &activity) in (0..assignment.graph.nodes() as Var).zip(&self.activity) {
            let ranks = assignment.values(node);
            if ranks.has_several() {
                let score = activity / ranks.len() as f32;
                if score > highest {
                    (best, highest) = (Some(node), score);
                }
            }
        }
        best
    }
}
