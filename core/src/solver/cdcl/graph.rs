//! The part of a puzzle that the presolve left open, as variables.
//!
//! A *node* is a cell that is empty or that a missing number must join; its values are *ranks*,
//! the numbers of those cells counted from 0 without gaps. An *edge* is a pair of touching nodes;
//! its values say whether the path crosses it, and which way. A node sees an edge as a *port*.

use crate::grid::{BitSet, Cell, Shape};
use crate::solver::budget::{Meter, Metered};
use crate::solver::domains::Domains;

/// A node or an edge. The nodes come first.
pub(super) type Var = u16;

/// The values of an edge. Forward is from its first node to its second.
pub(super) const FORWARD: u64 = 1;
pub(super) const BACKWARD: u64 = 2;
pub(super) const UNUSED: u64 = 4;
pub(super) const USED: u64 = FORWARD | BACKWARD;

/// The two directions in which the path can use a port.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flow {
    Out,
    In,
}

impl Flow {
    pub(super) const BOTH: [Self; 2] = [Self::Out, Self::In];

    /// The ranks at the far end of a port that is used this way, given those at the near end.
    pub(super) fn far<const W: usize>(self, near: BitSet<W>) -> BitSet<W> {
        if self == Self::Out { near.up(1) } else { near.down(1) }
    }

    pub(super) fn near<const W: usize>(self, far: BitSet<W>) -> BitSet<W> {
        if self == Self::Out { far.down(1) } else { far.up(1) }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Port {
    pub(super) edge: Var,
    pub(super) far: Var,
    is_first: bool,
}

impl Port {
    /// The value that its edge has if the path uses it this way.
    pub(super) fn value(self, flow: Flow) -> u64 {
        if self.is_first == (flow == Flow::Out) { FORWARD } else { BACKWARD }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) nodes: [Var; 2],
    /// Which port it is of each node.
    pub(super) ports: [u8; 2],
}

pub(super) struct Graph<'a, const W: usize> {
    domains: &'a Domains,
    numbers: Vec<usize>,
    node_at: Vec<Var>,
    cells: Vec<Cell>,
    ports: Vec<[Port; 8]>,
    degrees: Vec<u8>,
    pub(super) edges: Vec<Edge>,
    /// By flow, the ranks that need no port: the path ends there, or goes on among placed numbers.
    ends: [BitSet<W>; 2],
}

impl<'a, const W: usize> Graph<'a, W> {
    const NO_NODE: Var = Var::MAX;

    /// The graph, and the values that each variable starts with.
    pub(super) fn new(
        shape: &Shape,
        domains: &'a Domains,
        numbers: Vec<usize>,
        meter: &mut Meter,
    ) -> Metered<(Self, Vec<BitSet<W>>)> {
        let nodes = numbers.len();
        let mut graph = Self {
            domains,
            numbers,
            node_at: vec![0; shape.area()],
            cells: Vec::with_capacity(nodes),
            ports: vec![[Port::default(); 8]; nodes],
            degrees: vec![0; nodes],
            edges: Vec::with_capacity(4 * nodes),
            ends: [BitSet::EMPTY; 2],
        };
        graph.find_nodes(shape);
        let mut values = graph.starting_ranks(meter)?;
        graph.find_ends();
        graph.find_edges(shape, &mut values);
        Ok((graph, values))
    }

    fn find_nodes(&mut self, shape: &Shape) {
        let mut open = self.numbers.iter().peekable();
        for number in 0..self.domains.numbers() {
            if open.next_if_eq(&&number).is_none() {
                self.node_at[self.domains.of(number)[0].index()] = Self::NO_NODE;
            }
        }
        for cell in shape.cells() {
            if shape.is_open(cell) && self.node_at[cell.index()] != Self::NO_NODE {
                self.node_at[cell.index()] = self.cells.len() as Var;
                self.cells.push(cell);
            }
        }
    }

    fn starting_ranks(&self, meter: &mut Meter) -> Metered<Vec<BitSet<W>>> {
        let mut ranks = Vec::with_capacity(5 * self.nodes());
        ranks.resize(self.nodes(), BitSet::EMPTY);
        for (rank, &number) in self.numbers.iter().enumerate() {
            meter.spend(self.domains.of(number).len() / 4)?;
            for cell in self.domains.of(number) {
                ranks[usize::from(self.node_at[cell.index()])].insert(rank);
            }
        }
        Ok(ranks)
    }

    fn find_ends(&mut self) {
        let is_placed = |rank: usize| !self.domains.is_missing(self.numbers[rank]);
        let mut lasts = BitSet::of(self.nodes() - 1);
        for rank in (1..self.nodes()).filter(|&rank| is_placed(rank - 1) && is_placed(rank)) {
            lasts.insert(rank - 1);
        }
        self.ends = [lasts, lasts.up(1) | BitSet::of(0)];
    }

    fn find_edges(&mut self, shape: &Shape, values: &mut Vec<BitSet<W>>) {
        for first in 0..self.nodes() {
            let cell = self.cells[first];
            let after = (values[first] & !self.ends(Flow::Out)).up(1);
            let before = (values[first] & !self.ends(Flow::In)).down(1);
            for neighbour in shape.neighbours(cell).iter().rev().take_while(|&&other| other > cell)
            {
                let second = self.node_at[neighbour.index()];
                let ranks =
                    if second == Self::NO_NODE { continue } else { values[usize::from(second)] };
                let flows = (FORWARD * u64::from(after.intersects(ranks)))
                    | (BACKWARD * u64::from(before.intersects(ranks)));
                if flows != 0 {
                    self.add_edge(values.len() as Var, [first as Var, second]);
                    values.push(BitSet::from_word(flows | UNUSED));
                }
            }
        }
    }

    fn add_edge(&mut self, edge: Var, nodes: [Var; 2]) {
        let ports = [0, 1].map(|side| {
            let node = usize::from(nodes[side]);
            let port = self.degrees[node];
            self.ports[node][usize::from(port)] =
                Port { edge, far: nodes[1 - side], is_first: side == 0 };
            self.degrees[node] += 1;
            port
        });
        self.edges.push(Edge { nodes, ports });
    }

    /// There are as many ranks.
    pub(super) fn nodes(&self) -> usize {
        self.numbers.len()
    }

    pub(super) fn as_edge(&self, var: Var) -> Option<Edge> {
        usize::from(var).checked_sub(self.nodes()).map(|edge| self.edges[edge])
    }

    pub(super) fn ports(&self, node: Var) -> &[Port] {
        &self.ports[usize::from(node)][..self.degrees[usize::from(node)].into()]
    }

    pub(super) fn port(&self, node: Var, index: usize) -> Port {
        self.ports[usize::from(node)][index % 8]
    }

    pub(super) fn ends(&self, flow: Flow) -> BitSet<W> {
        self.ends[flow as usize]
    }

    pub(super) fn all_ends(&self) -> BitSet<W> {
        self.ends[0] | self.ends[1]
    }

    /// The whole path, given the rank of each node.
    pub(super) fn path(&self, rank_of: impl Fn(Var) -> usize) -> Vec<Cell> {
        let mut path = self.domains.first_cells();
        for (node, &cell) in (0..).zip(&self.cells) {
            path[self.numbers[rank_of(node)]] = cell;
        }
        path
    }
}
