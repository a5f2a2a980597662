//! Compact neighbour lists of a fixed graph.

use std::ops::Range;

use super::{Edge, Vertex};

/// Lists longer than this are sorted, so that a look-up at a vertex of high degree is a binary search.
const SHORT: usize = 32;

/// How many lists are read ahead at a time.
const BATCH: usize = 16;

/// One list for each vertex, all in one array.
#[derive(Clone, Debug)]
pub(crate) struct VertexLists<T> {
    start: Vec<usize>,
    items: Vec<T>,
}

impl<T: Copy + Default> VertexLists<T> {
    /// A counting sort of `groups` by owner, in two passes. Each list comes out in reverse order of arrival.
    pub fn new<const N: usize>(n: u32, groups: impl Iterator<Item = [(Vertex, T); N]> + Clone) -> Self {
        let mut start = vec![0; n as usize + 1];
        groups.clone().for_each(|group| group.iter().for_each(|&(owner, _)| start[owner] += 1));
        let mut total = 0;
        for slot in &mut start {
            total += *slot;
            *slot = total;
        }
        let mut items = vec![T::default(); total];
        groups.for_each(|group| {
            for (owner, item) in group {
                start[owner] -= 1;
                items[start[owner]] = item;
            }
        });
        Self { start, items }
    }

    #[inline]
    pub fn n(&self) -> u32 {
        (self.start.len() - 1) as u32
    }

    #[inline]
    fn range(&self, v: Vertex) -> Range<usize> {
        self.start[v.index()]..self.start[v.index() + 1]
    }

    #[inline]
    pub fn of(&self, v: Vertex) -> &[T] {
        &self.items[self.range(v)]
    }

    pub fn sort_each_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.start.windows(2).for_each(|list| self.items[list[0]..list[1]].sort_unstable_by_key(&key));
    }

    /// Loads the next lists into the cache for a search that is at `queue[head]`. In a batch the cache misses overlap.
    #[inline]
    pub fn read_ahead<Q>(&self, queue: &[Q], head: usize, owner: impl Fn(&Q) -> Vertex) {
        if head % BATCH == BATCH - 1 {
            for list in queue.iter().skip(head).take(BATCH).map(|entry| self.of(owner(entry))) {
                std::hint::black_box([list.first().copied(), list.last().copied()]);
            }
        }
    }
}

/// A simple graph in compressed sparse rows: 8 bytes a vertex and 8 an edge.
#[derive(Clone, Debug)]
pub(crate) struct Adjacency(VertexLists<Vertex>);

impl Adjacency {
    /// The graph on `n` vertices with these edges, parallel ones merged. Nearly linear time.
    pub fn new(n: u32, edges: impl Iterator<Item = Edge> + Clone) -> Self {
        let VertexLists { mut start, mut items } =
            VertexLists::new(n, edges.map(|e| [(e.low, e.high), (e.high, e.low)]));
        let mut last_seen_from = vec![Vertex(u32::MAX); n as usize];
        let mut kept = 0;
        for v in Vertex::all(n) {
            let arcs = start[v]..start[v.index() + 1];
            start[v] = kept;
            for arc in arcs {
                let w = items[arc];
                items[kept] = w;
                kept += usize::from(last_seen_from[w] != v);
                last_seen_from[w] = v;
            }
            if kept - start[v] > SHORT {
                items[start[v]..kept].sort_unstable();
            }
        }
        start[n as usize] = kept;
        items.truncate(kept);
        Self(VertexLists { start, items })
    }

    #[inline]
    pub fn n(&self) -> u32 {
        self.0.n()
    }

    /// The number of edges.
    pub fn m(&self) -> usize {
        self.0.items.len() / 2
    }

    pub fn vertices(&self) -> impl DoubleEndedIterator<Item = Vertex> + ExactSizeIterator + Clone + use<> {
        Vertex::all(self.n())
    }

    #[inline]
    pub fn neighbours(&self, v: Vertex) -> &[Vertex] {
        self.0.of(v)
    }

    #[inline]
    pub fn degree(&self, v: Vertex) -> u32 {
        self.arcs(v).len() as u32
    }

    #[inline]
    pub fn adjacent(&self, u: Vertex, v: Vertex) -> bool {
        self.arc(u, v).is_some()
    }

    pub fn edges(&self) -> impl Iterator<Item = Edge> + Clone {
        self.vertices().flat_map(|low| {
            self.neighbours(low).iter().filter(move |&&high| low < high).map(move |&high| Edge { low, high })
        })
    }

    /// Each edge once, in the list of its end of lower degree. No list is longer than √(2m).
    pub(super) fn towards_higher_degree(&self) -> VertexLists<Vertex> {
        let upwards =
            |Edge { low, high }| if self.degree(low) <= self.degree(high) { (low, high) } else { (high, low) };
        VertexLists::new(self.n(), self.edges().map(|edge| [upwards(edge)]))
    }

    pub(super) fn lists(&self) -> &VertexLists<Vertex> {
        &self.0
    }

    /// The numbers, below 2m, of the arcs from `v` to its neighbours.
    #[inline]
    pub(super) fn arcs(&self, v: Vertex) -> Range<usize> {
        self.0.range(v)
    }

    /// The number of the arc from `u` to `v`.
    #[inline]
    pub(super) fn arc(&self, u: Vertex, v: Vertex) -> Option<usize> {
        let list = self.neighbours(u);
        let offset = if list.len() > SHORT { list.binary_search(&v).ok() } else { list.iter().position(|&w| w == v) };
        offset.map(|offset| self.0.start[u] + offset)
    }

    /// Linear passes over the graph cost about this many steps of work.
    pub(super) fn size(&self) -> u64 {
        (self.0.start.len() + self.0.items.len()) as u64
    }
}

#[cfg(test)]
mod tests {
    use super::super::specimens::{Specimen, small_graphs};
    use super::*;
    use crate::math::rng::Rng;

    #[test]
    fn holds_each_edge_once() {
        for specimen in small_graphs(200, 8).chain([Specimen::random(80, 3000, &mut Rng::seeded(1))]) {
            let graph = specimen.adjacency();
            let mut edges: Vec<_> = graph.edges().collect();
            edges.sort();
            assert_eq!(edges, specimen.simple().edges);
            assert_eq!(graph.m(), edges.len());
            for Edge { low, high } in Specimen::complete(specimen.n).edges {
                assert_eq!(graph.adjacent(high, low), edges.binary_search(&Edge { low, high }).is_ok());
            }
        }
    }
}
