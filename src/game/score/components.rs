//! The number of components, and the order of the largest. An isolated vertex is a component.

use super::incremental::GraphSummary;
use super::prelude::*;
use crate::math::graph::UnionFind;

pub(super) fn count_entry() -> NamedScore {
    let entry =
        NamedScore::new("components", "The components, isolated vertices among them.", || Incremental::<Forest> {
            read: |it| it.forest.components(),
            trend: Aim::Min,
            greed: || Greed::Gains(Box::new(Joining::default())),
        });
    NamedScore { aim: Aim::Min, ..entry }
}

pub(super) fn largest_entry() -> NamedScore {
    NamedScore::new("largest-component", "The vertices of the largest component.", || Incremental::<Forest> {
        read: |it| it.largest,
        trend: Aim::Max,
        greed: || Greed::Gains(Box::new(Growing::default())),
    })
}

struct Forest {
    forest: UnionFind,
    largest: u32,
}

impl GraphSummary for Forest {
    fn new(n: u32) -> Self {
        Self { forest: UnionFind::new(n), largest: 1 }
    }

    fn extend(&mut self, edges: impl Iterator<Item = Edge>) {
        for Edge { low, high } in edges {
            if self.forest.components() == 1 {
                break;
            }
            if self.forest.join(low, high) {
                self.largest = self.largest.max(self.forest.size(low));
            }
        }
    }
}

/// The components, each with a list of its vertices.
#[derive(Default)]
struct Parts {
    /// The vertex that stands for each vertex's component.
    leader: Vec<Vertex>,
    /// The vertices of a component form a cycle of these links.
    next: Vec<Vertex>,
    /// At each leader, the order of its component.
    order: Vec<u32>,
}

impl Parts {
    fn new(n: u32) -> Self {
        Self { leader: Vertex::all(n).collect(), next: Vertex::all(n).collect(), order: vec![1; n as usize] }
    }

    /// The leaders of the two components that `edge` joins, the smaller first.
    fn joined_by(&self, board: &Board, edge: Element) -> Option<[Vertex; 2]> {
        let [u, v] = board.ends(edge).ends().map(|v| self.leader[v]);
        (u != v).then(|| if self.order[u] <= self.order[v] { [u, v] } else { [v, u] })
    }

    fn edges_at(&self, board: &Board, leader: Vertex, edges: &mut Vec<Element>) {
        let members = std::iter::successors(Some(leader), |&v| Some(self.next[v]).filter(|&next| next != leader));
        members.for_each(|v| edges.extend(board.edges_at(v).map(|(edge, _)| edge)));
    }

    fn merge(&mut self, [smaller, larger]: [Vertex; 2]) {
        let mut v = smaller;
        while self.leader[v] == smaller {
            self.leader[v] = larger;
            v = self.next[v];
        }
        self.next.swap(smaller.index(), larger.index());
        self.order[larger] += self.order[smaller];
    }
}

#[derive(Default)]
struct Joining(Parts);

impl Gains for Joining {
    fn reset(&mut self, board: &Board) {
        self.0 = Parts::new(board.order());
    }

    fn gain(&self, board: &Board, edge: Element) -> u32 {
        self.0.joined_by(board, edge).is_some().into()
    }

    fn add(&mut self, board: &Board, edge: Element, changed: &mut Vec<Element>) -> bool {
        if let Some(leaders) = self.0.joined_by(board, edge) {
            self.0.edges_at(board, leaders[0], changed);
            self.0.merge(leaders);
        }
        false
    }
}

#[derive(Default)]
struct Growing {
    parts: Parts,
    largest: u32,
}

impl Gains for Growing {
    fn reset(&mut self, board: &Board) {
        *self = Self { parts: Parts::new(board.order()), largest: 1 };
    }

    fn gain(&self, board: &Board, edge: Element) -> u32 {
        let joined = self.parts.joined_by(board, edge).map_or(0, |[u, v]| self.parts.order[u] + self.parts.order[v]);
        joined.saturating_sub(self.largest)
    }

    /// An edge that leaves a largest component gains the order of the other, however that largest one grows.
    fn add(&mut self, board: &Board, edge: Element, changed: &mut Vec<Element>) -> bool {
        let Some([smaller, larger]) = self.parts.joined_by(board, edge) else { return false };
        self.parts.edges_at(board, smaller, changed);
        if self.parts.order[larger] < self.largest {
            self.parts.edges_at(board, larger, changed);
        }
        self.parts.merge([smaller, larger]);
        let before = self.largest;
        self.largest = before.max(self.parts.order[larger]);
        self.largest > before
    }
}
