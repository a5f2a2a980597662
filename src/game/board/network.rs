//! A graph whose edges are the elements of a board.

use super::Element;
use crate::math::graph::{Edge, Vertex, VertexLists};

/// Compressed adjacency lists that know each edge's index. At most 2^32 − 1 edges.
#[derive(Debug)]
pub(crate) struct Network {
    edges: Vec<Edge>,
    /// Each vertex's links, sorted by their far end.
    links: VertexLists<Link>,
    pub(super) min_degree: u32,
    pub(super) max_degree: u32,
    /// Set for a grid, whose vertices are numbered row by row.
    pub columns: Option<u32>,
}

/// An edge, seen from one end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Link {
    far: Vertex,
    edge: u32,
}

impl Link {
    #[inline]
    pub fn parts(self) -> (Element, Vertex) {
        (Element(self.edge.into()), self.far)
    }
}

impl Network {
    pub const MOST_EDGES: u64 = u32::MAX as u64;

    /// The memory of one with `n` vertices and so many `edges`.
    pub fn bytes(n: f64, edges: f64) -> f64 {
        24.0 * edges + 8.0 * n
    }

    pub fn new(n: u32, edges: Vec<Edge>) -> Self {
        assert!(edges.len() as u64 <= Self::MOST_EDGES, "too many edges to index");
        let link_at = |v, edge: &Edge, index| (v, Link { far: edge.other(v), edge: index });
        let ends = edges.iter().zip(0..).map(|(edge, index)| edge.ends().map(|v| link_at(v, edge, index)));
        let mut links = VertexLists::new(n, ends);
        links.sort_each_by_key(|&link| link);
        let degrees = || Vertex::all(n).map(|v| links.of(v).len() as u32);
        let [min_degree, max_degree] = [degrees().min(), degrees().max()].map(Option::unwrap_or_default);
        Self { min_degree, max_degree, edges, links, columns: None }
    }

    #[inline]
    pub fn order(&self) -> u32 {
        self.links.n()
    }

    #[inline]
    pub fn edges(&self) -> &[Edge] {
        &self.edges
    }

    #[inline]
    pub fn links(&self, v: Vertex) -> &[Link] {
        self.links.of(v)
    }

    /// The edges that join `u` and `v`.
    pub fn between(&self, u: Vertex, v: Vertex) -> impl Iterator<Item = Element> {
        let links = self.links(u);
        let rest = &links[links.partition_point(|link| link.far < v)..];
        rest.iter().take_while(move |link| link.far == v).map(|link| link.parts().0)
    }
}
