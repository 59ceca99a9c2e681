//! The decision heuristic: activity, as in VSIDS, divided by the size of the domain.

use std::ops::Range;

use super::assignment::Assignment;
use super::graph::{UNUSED, USED, Var};
use super::propagation::Propagator;
use crate::grid::{BitSet, Moves};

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
        let mut activity = vec![0.0; assignment.vars()];
        activity[..assignment.graph.nodes()].fill(1.0);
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
        let nodes = assignment.graph.nodes() as Var;
        assignment.work += usize::from(nodes) * (1 + W) / 6;
        let (node, score) =
            self.best_of(assignment, 0..nodes, (|values| 1.0 / values.len() as f32, 0.5))?;
        if self.branches_on_edges {
            assignment.work += (assignment.vars() - usize::from(nodes)) * (1 + W) / 6;
            // An edge that has lost a value already is nearer to forcing something.
            let weight =
                |values: BitSet<W>| if values.first_word() == USED | UNUSED { 1.0 } else { 3.0 };
            let edges = nodes..assignment.vars() as Var;
            let best = self.best_of(assignment, edges, (weight, 3.0));
            if let Some((edge, _)) = best.filter(|best| best.1 > score) {
                return Some((edge, BitSet::of(assignment.values(edge).first()?)));
            }
        }
        // Phase saving: the matched rank is the one that it had last, unless others need that now.
        Some((node, BitSet::of(matching.rank_of(node))))
    }

    /// The open variable with the highest activity times `weight`, which is at most `heaviest`.
    fn best_of<const W: usize>(
        &self,
        assignment: &Assignment<W>,
        vars: Range<Var>,
        (weight, heaviest): (impl Fn(BitSet<W>) -> f32, f32),
    ) -> Option<(Var, f32)> {
        let (mut best, mut highest) = (None, -1.0);
        for (var, &activity) in vars.clone().zip(&self.activity[vars.start.into()..]) {
            if activity * heaviest > highest && assignment.values(var).has_several() {
                let score = activity * weight(assignment.values(var));
                if score > highest {
                    (best, highest) = (Some(var), score);
                }
            }
        }
        best.map(|var| (var, highest))
    }
}
