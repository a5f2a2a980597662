//! The first stage: minimum degree by the danger rule.

use crate::game::strategy::dangers::{DegreeDangers, edge_to_most_endangered};
use crate::game::strategy::prelude::*;

/// Serves the vertex of degree below the target with the highest d_B − 2b·d_M/a (Gebauer and Szabó 2009).
///
/// Its first edges lead to the most endangered vertex that needs one too, for as long as that builds only a matching or
/// paths. All others are random, which is what makes the graph expand.
#[derive(Default)]
pub(super) struct Degrees {
    pub dangers: DegreeDangers,
    /// The degree up to which an edge is paired.
    paired: u32,
    /// For each end of a path that paired edges make, its other end.
    other_end: Vec<Vertex>,
}

impl Degrees {
    pub fn new(game: &Game, k: u32, paired: u32, position: &Position) -> Self {
        Self { dangers: DegreeDangers::new(game, k, position), paired, other_end: position.vertices().collect() }
    }

    /// An edge at the most endangered vertex, unless none that has a free edge is below the target.
    pub fn serve(&mut self, position: &Position, rng: &mut Rng) -> Option<Element> {
        loop {
            let v = self.dangers.ranking.pick(rng)?;
            if let Some(edge) = self.edge_at(v, position, rng) {
                return Some(edge);
            }
        }
    }

    /// An edge at `v`, which is then claimed.
    pub fn edge_at(&mut self, v: Vertex, position: &Position, rng: &mut Rng) -> Option<Element> {
        self.dangers.ranking.remove(v);
        self.paired_edge(v, position, rng).or_else(|| position.random_edge_from(&[v], |_| true, rng))
    }

    pub fn note_claimed(&mut self, [u, v]: [Vertex; 2], position: &Position) {
        if [u, v].iter().all(|&end| position.degrees(Seat::Maker)[end] <= self.paired) {
            let (x, y) = (self.other_end[u], self.other_end[v]);
            (self.other_end[x], self.other_end[y]) = (y, x);
        }
        self.dangers.rank(u, position);
        self.dangers.rank(v, position);
    }

    /// Aims for one more edge at the vertices of least degree that can still get one.
    pub fn raise(&mut self, position: &Position) {
        let open = || position.vertices().filter(|&v| position.free_degree(v) > 0);
        self.dangers.target = open().map(|v| position.degrees(Seat::Maker)[v] + 1).min().unwrap_or(0);
        open().for_each(|v| self.dangers.rank(v, position));
    }

    fn paired_edge(&mut self, v: Vertex, position: &Position, rng: &mut Rng) -> Option<Element> {
        if position.degrees(Seat::Maker)[v] >= self.paired {
            return None;
        }
        // An edge to the other end of its own path would close a short cycle.
        let own = Some(self.other_end[v]).filter(|&end| self.dangers.ranking.contains(end));
        own.inspect(|&end| self.dangers.ranking.remove(end));
        let edge = edge_to_most_endangered(&mut self.dangers.ranking, self.dangers.target, &[v], position, rng);
        own.inspect(|&end| self.dangers.rank(end, position));
        edge
    }
}
