//! The all-different constraint, by Régin's algorithm. A matching shows that every variable can
//! have a value of its own, and finds the Hall sets: variables that need all of their values.

use crate::grid::{BitIndex, BitSet};

type Variable = u16;

/// A repair pauses after so many steps, so that it can be cancelled.
const STEPS_PER_TURN: usize = 20_000;

/// Pairs variables and values one to one. A pair goes stale when the variable loses the value.
/// Taking back decisions spoils no pair, so the matching is never rolled back.
pub(super) struct Matching<const W: usize, T = usize> {
    /// By value.
    holders: Vec<Variable>,
    /// By variable.
    held: Vec<T>,
    /// By value, the variable that would take it in the repair under way.
    takers: Vec<Variable>,
    /// The values that a repair has reached, or the stack of the search for components.
    visited: Vec<T>,
    growing: Vec<Component<W, T>>,
    /// Steps that have not been charged to the budget.
    pub(super) work: usize,
}

/// A strongly connected component: values that their holders could exchange among themselves.
#[derive(Clone, Copy)]
struct Component<const W: usize, T> {
    values: BitSet<W, T>,
    /// The domains of those holders together.
    wanted: BitSet<W, T>,
    /// The value at which the search entered it.
    entry: usize,
}

impl<const W: usize, T: BitIndex> Matching<W, T> {
    /// Starts from any pairs of variables below `vars` and different values.
    pub(super) fn new(vars: usize, pairs: impl Iterator<Item = (Variable, T)>) -> Self {
        let mut matching = Self {
            holders: vec![0; 64 * W],
            held: vec![T::from_bit(0); vars],
            takers: vec![0; 64 * W],
            visited: Vec::with_capacity(vars),
            growing: Vec::with_capacity(16),
            work: 0,
        };
        pairs.for_each(|(var, value)| matching.pair(var, value));
        matching
    }

    pub(super) fn holder_of(&self, value: T) -> Variable {
        self.holders[value.bit()]
    }

    pub(super) fn held_by(&self, var: Variable) -> T {
        self.held[usize::from(var)]
    }

    fn pair(&mut self, var: Variable, value: T) {
        self.holders[value.bit()] = var;
        self.held[usize::from(var)] = value;
    }

    /// Replaces the stale pairs, which are all among `suspects`, until a turn's work is done. It
    /// tells whether none is left, or fails with a variable for which there is no value.
    pub(super) fn repair(
        &mut self,
        suspects: impl Iterator<Item = Variable>,
        domain: impl Fn(Variable) -> BitSet<W, T>,
    ) -> Result<bool, Variable> {
        let mut spare = BitSet::EMPTY;
        for var in suspects {
            spare |= BitSet::of(self.held_by(var)) - domain(var);
        }
        let end = self.work + STEPS_PER_TURN;
        while let Some(value) = spare.first().filter(|_| self.work < end) {
            let var = self.holder_of(value);
            spare.remove(self.augment(var, spare, &domain).ok_or(var)?);
        }
        Ok(spare.is_empty())
    }

    /// Passes values along an augmenting path until a variable takes a `spare` value, of a stale
    /// pair. Returns that value.
    fn augment(
        &mut self,
        start: Variable,
        spare: BitSet<W, T>,
        domain: impl Fn(Variable) -> BitSet<W, T>,
    ) -> Option<T> {
        self.visited.clear();
        let (mut var, mut seen, mut next) = (start, BitSet::EMPTY, 0);
        let taken = loop {
            self.work += 2 + W / 2;
            let fresh = domain(var) - seen;
            if let Some(value) = (fresh & spare).first() {
                break value;
            }
            seen |= fresh;
            fresh.for_each(|value| {
                self.takers[value.bit()] = var;
                self.visited.push(value);
            });
            var = self.holder_of(*self.visited.get(next)?);
            next += 1;
        };
        self.work += self.visited.len() / 4;
        // The variable that held it is left with the stale value of `start` instead.
        self.pair(self.holder_of(taken), self.held_by(start));
        let mut value = taken;
        loop {
            let freed = self.held_by(var);
            self.pair(var, value);
            if var == start {
                return Some(taken);
            }
            (var, value) = (self.takers[freed.bit()], freed);
        }
    }

    /// Sets of values whose holders can take no other, though their domains have more. These are
    /// components of the `unseen` values, found by Gabow's depth-first search. No pair may be stale.
    pub(super) fn hall_sets(
        &mut self,
        mut unseen: BitSet<W, T>,
        domain: impl Fn(Variable) -> BitSet<W, T>,
    ) -> Vec<BitSet<W, T>> {
        // The values of the components that may still grow.
        let (mut open, mut hall_sets) = (BitSet::EMPTY, Vec::new());
        self.visited.clear();
        loop {
            let head = self.visited.last().map(|&value| self.holder_of(value));
            if let Some(value) = head.map_or(unseen, |var| domain(var) & unseen).first() {
                self.work += 1 + W / 2;
                unseen -= BitSet::of(value);
                self.enter(value, domain(self.holder_of(value)), open);
                open |= BitSet::of(value);
            } else if let Some(value) = self.visited.pop() {
                let Some(done) = self.growing.pop_if(|it| it.entry == value.bit()) else {
                    continue;
                };
                open -= done.values;
                if done.wanted.intersects(!done.values) {
                    hall_sets.push(done.values);
                }
            } else {
                return hall_sets;
            }
        }
    }

    /// Goes on to `value`, and merges the open components that its holder leads back to.
    fn enter(&mut self, value: T, wanted: BitSet<W, T>, open: BitSet<W, T>) {
        let mut component = Component { values: BitSet::of(value), wanted, entry: value.bit() };
        while wanted.intersects(open - component.values)
            && let Some(earlier) = self.growing.pop()
        {
            component.values |= earlier.values;
            component.wanted |= earlier.wanted;
            component.entry = earlier.entry;
        }
        self.growing.push(component);
        self.visited.push(value);
    }

    /// The smallest set that holds `values` and the whole domain of each of its holders.
    pub(super) fn closure(
        &self,
        values: BitSet<W, T>,
        domain: impl Fn(Variable) -> BitSet<W, T>,
    ) -> BitSet<W, T> {
        let (mut closed, mut fresh) = (values, values);
        while !fresh.is_empty() {
            let wanted = fresh.iter().fold(closed, |all, it| all | domain(self.holder_of(it)));
            (closed, fresh) = (wanted, wanted - closed);
        }
        closed
    }
}
