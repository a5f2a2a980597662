//! K_n with nothing stored for each edge: Breaker claims tiles, and only the edges that are claimed one by one are listed.

mod cover;
mod cursor;
#[cfg(test)]
mod tests;

use std::ops::Range;

use cover::{Cover, TARGET};
use cursor::Cursor;
pub(crate) use cursor::Raised;
use rustc_hash::FxHashSet;

use super::tiling::Block;
use super::{Element, Scan, Tile, Tiling};
use crate::math::graph::{Edge, Vertex};
use crate::math::memory;
use crate::math::vertex_set::VertexSet;

/// The end of a list of singles.
const NONE: u32 = u32::MAX;

/// An edge is taken if it is a *single*, one that was claimed on its own, or if a tile has covered it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Shapes {
    pub tiling: Tiling,
    /// Each vertex's time, as `cover` defines it, and the latest that was given out.
    times: Vec<u32>,
    now: u32,
    /// For each pair of blocks, its cover and its latest single.
    pairs: Vec<(Cover, u32)>,
    singles: FxHashSet<Element>,
    /// Each single with the one before it between the same blocks.
    chains: Vec<(Element, u32)>,
    cursor: Option<Cursor>,
    /// For each block, how many targets it has.
    targets: Vec<u32>,
    /// For each block, the number of blocks from 0 on whose targets are known to have no free edge to its own.
    closed: Vec<u32>,
}

#[inline]
fn pair_index([high, low]: [Block; 2]) -> usize {
    high.index() * (high.index() + 1) / 2 + low.index()
}

impl Shapes {
    /// The most memory that it takes with so many singles, in bytes.
    pub fn bytes(tiling: Tiling, singles: f64) -> f64 {
        4.0 * f64::from(tiling.n) + 8.0 * f64::from(tiling.blocks() + 1).powi(2) + 64.0 * singles
    }

    /// Frees every edge, keeping the buffers.
    pub fn reset(&mut self, tiling: Tiling) {
        let blocks = tiling.blocks();
        (self.tiling, self.now, self.cursor) = (tiling, 0, None);
        memory::refill(&mut self.times, tiling.n as usize, TARGET);
        memory::refill(&mut self.pairs, pair_index([Vertex(blocks), Vertex(0)]), (Cover::NONE, NONE));
        self.singles.clear();
        self.singles.reserve(tiling.n as usize);
        self.chains.clear();
        self.targets = Vertex::all(blocks).map(|block| tiling.vertices(block).len() as u32).collect();
        self.closed = vec![0; blocks as usize];
    }

    #[inline]
    fn blocks_of(&self, Edge { low, high }: Edge) -> [Block; 2] {
        [high, low].map(|v| self.tiling.block_of(v))
    }

    pub fn is_free(&self, element: Element) -> bool {
        let (edge, times) = (element.unpack(), &self.times);
        let blocks = self.blocks_of(edge);
        let (cover, single) = self.pairs[pair_index(blocks)];
        !(edge.low == edge.high
            || cover.has(times[edge.high], times[edge.low])
            || self.cursor.as_ref().is_some_and(|it| it.tile.blocks == blocks && it.has_passed(edge, times))
            || (single != NONE && self.singles.contains(&element)))
    }

    /// Takes `element` as a single. `false` if it was not free.
    pub fn take(&mut self, element: Element) -> bool {
        if !self.is_free(element) {
            return false;
        }
        let blocks = self.blocks_of(element.unpack());
        let latest = u32::try_from(self.chains.len()).ok().filter(|&it| it != NONE).expect("under 2^32 single claims");
        self.chains.push((element, std::mem::replace(&mut self.pairs[pair_index(blocks)].1, latest)));
        self.singles.insert(element);
        if let Some(cursor) = self.cursor.as_mut().filter(|cursor| cursor.tile.blocks == blocks) {
            cursor.skip(std::iter::once(element), &self.times);
        }
        true
    }

    /// Takes note of the degree that Maker now has at `v`.
    #[inline]
    pub fn note_degree(&mut self, v: Vertex, degree: u32) {
        if degree >= self.tiling.degree && self.times[v] == TARGET {
            self.now += 1;
            self.times[v] = self.now;
            self.targets[self.tiling.block_of(v)] -= 1;
        }
    }

    /// Takes up to `most` free edges of `tile`, adds them to Breaker's `degrees`, and says how many there were.
    /// Until that is fewer than `most`, the tile stays begun, and must be the next one too.
    pub fn take_tile(&mut self, tile: Tile, most: u64, degrees: &mut [u32], raised: &mut Raised) -> u64 {
        let (cover, latest) = &mut self.pairs[pair_index(tile.blocks)];
        let cursor = self.cursor.get_or_insert_with(|| {
            let mut cursor = Cursor::new(tile, self.tiling, *cover, &self.times, self.now);
            let link = |index: u32| self.chains.get(index as usize);
            let singles = std::iter::successors(link(*latest), |single| link(single.1));
            cursor.skip(singles.map(|single| single.0), &self.times);
            cursor
        });
        assert_eq!(cursor.tile, tile, "a tile was left unfinished");
        let count = cursor.advance(most, &self.times, degrees, raised);
        if count < most {
            (*cover, self.cursor) = (cursor.cover, None);
            tile.blocks.into_iter().for_each(|block| self.count_closed(block));
        }
        count
    }

    fn count_closed(&mut self, block: Block) {
        let is_open = |&other: &Block| self.targets[other] > 0 && !self.covers(block, TARGET, other, TARGET);
        let open = (self.closed[block]..self.tiling.blocks()).map(Vertex).find(is_open);
        self.closed[block] = open.map_or(self.tiling.blocks(), |other| other.0);
    }

    /// Whether finished tiles have every edge between the vertices of `one` and `other` that have these times or later.
    #[inline]
    fn covers(&self, one: Block, time: u32, other: Block, other_time: u32) -> bool {
        let cover = self.pairs[pair_index([one.max(other), one.min(other)])].0;
        (one < other || cover.has(time, other_time)) && (one > other || cover.has(other_time, time))
    }

    /// `false` only if `v` has no free edge to a target among `vertices`. It takes constant time.
    #[inline]
    pub fn may_reach_a_target(&self, v: Vertex, vertices: Range<u32>) -> bool {
        let [own, first, last] = [v.0, vertices.start, vertices.end - 1].map(|v| self.tiling.block_of(Vertex(v)));
        let is_closed = self.times[v] == TARGET && last.0 < self.closed[own];
        !(is_closed || (first == last && self.covers(own, self.times[v], first, TARGET)))
    }

    /// The far end of the next free edge from `v` into `among`, in the order of the bits: down from `v`, then up.
    pub fn next_into(&self, v: Vertex, among: &VertexSet, scan: &mut Scan) -> Option<Vertex> {
        let mut ends = (0..v.0).rev().chain(v.0 + 1..self.tiling.n).skip(scan.0 as usize).map(Vertex);
        ends.find(|&far| {
            let is_found = among.contains(far) && self.is_free(Element::pair(v, far));
            scan.0 += u32::from(!is_found);
            is_found
        })
    }

    /// The free edges in order. It passes over each row of a tile that is wholly claimed in one step.
    pub fn iter(&self) -> impl Iterator<Item = Element> + Clone {
        Vertex::all(self.tiling.n).flat_map(move |v| {
            let own = self.tiling.block_of(v);
            let blocks = Vertex::all(own.0 + 1).filter(move |&block| !self.covers(own, self.times[v], block, 1));
            let lower = blocks.flat_map(|block| self.tiling.vertices(block)).take_while(move |&w| w < v.0);
            lower.map(move |w| Element::pair(v, Vertex(w))).filter(|&edge| self.is_free(edge))
        })
    }
}
