//! The elements that nobody has taken, in either store, and how to draw from them.

use std::ops::Range;

use itertools::Either;

use super::bits::{BATCH, Bits};
use super::{Board, Element, PairDrawer, Scan, Shapes, Tiling};
use crate::math::graph::Vertex;
use crate::math::rng::Rng;
use crate::math::vertex_set::VertexSet;

/// A list of free elements is longer than this only if the bits are larger still.
const LONG_LIST: u64 = 1 << 24;

#[derive(Clone, Debug)]
pub(crate) struct FreeSet {
    board: Board,
    /// Empty if there are `shapes`.
    bits: Bits,
    shapes: Option<Box<Shapes>>,
    len: u64,
    /// Once `len` is down to this, random draws miss too often, and go through `listed` instead.
    list_from: u64,
    /// Empty, or all the free elements and some that were taken since.
    listed: Vec<Element>,
}

impl FreeSet {
    /// On a board up to this size, every draw goes through the list.
    pub const ALWAYS_LISTED: u64 = 1024;

    pub fn new(board: Board) -> Self {
        let (bits, shapes, len, list_from, listed) = Default::default();
        let mut free = Self { board: Board::Set(0), bits, shapes, len, list_from, listed };
        free.reset(board);
        free
    }

    /// The most memory that a board of `size` elements takes as bits, in bytes.
    pub fn bytes(size: u64) -> f64 {
        size as f64 / 8.0 + 8.0 * Self::list_from(size) as f64
    }

    /// The same for K_n as shapes, if so many `singles` are claimed one by one.
    pub fn bytes_as_shapes(tiling: Tiling, singles: f64) -> f64 {
        Shapes::bytes(tiling, singles) + 8.0 * Self::list_from(Board::Complete(tiling.n).size()).min(LONG_LIST) as f64
    }

    /// A quarter of the board, but on a huge one no more than makes the list as large as the bits.
    fn list_from(size: u64) -> u64 {
        if size <= Self::ALWAYS_LISTED { size } else { (size / 4).min((size / 64).max(LONG_LIST)) }
    }

    /// Frees every element of `board`, and stores them as bits. It keeps the buffers.
    pub fn reset(&mut self, board: Board) {
        self.bits.reset(&board);
        self.listed.clear();
        (self.len, self.list_from, self.shapes) = (board.size(), Self::list_from(board.size()), None);
        self.board = board;
    }

    /// Frees every edge of K_n, and stores them as shapes. Random draws are those of the bits, except among the last
    /// 64th of more than 2^30 edges, which would be too many to list.
    pub fn reset_as_shapes(&mut self, tiling: Tiling) {
        self.shapes.get_or_insert_default().reset(tiling);
        self.listed.clear();
        (self.board, self.bits) = (Board::Complete(tiling.n), Bits::default());
        (self.len, self.list_from) = (self.board.size(), Self::list_from(self.board.size()).min(LONG_LIST));
    }

    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    #[inline]
    pub fn len(&self) -> u64 {
        self.len
    }

    pub fn has_shapes(&self) -> bool {
        self.shapes.is_some()
    }

    /// If it is stored as shapes, lets `take` take edges from those, which says how many.
    #[inline]
    pub(super) fn take_from_shapes(&mut self, take: impl FnOnce(&mut Shapes) -> u64) -> Option<u64> {
        Some(take(self.shapes.as_mut()?)).inspect(|count| self.len -= count)
    }

    #[inline]
    pub(super) fn shapes_mut(&mut self) -> Option<&mut Shapes> {
        self.shapes.as_deref_mut()
    }

    /// `element` must be on the board.
    #[inline]
    pub fn contains(&self, element: Element) -> bool {
        match &self.shapes {
            None => self.bits.is_free(&self.board, element),
            Some(shapes) => shapes.is_free(element),
        }
    }

    /// Takes `element`, which must be on the board. `false` if it was not free.
    #[inline]
    pub fn take(&mut self, element: Element) -> bool {
        let fresh = match &mut self.shapes {
            None => self.bits.take(&self.board, element),
            Some(shapes) => shapes.take(element),
        };
        self.len -= u64::from(fresh);
        fresh
    }

    /// Takes `elements` as far as they are on the board and free, and says how many that was.
    #[inline]
    pub fn take_each(&mut self, elements: &[Element]) -> usize {
        let count = match &mut self.shapes {
            None => self.bits.take_each(&self.board, elements),
            Some(shapes) => elements.iter().take_while(|&&edge| self.board.holds(edge) && shapes.take(edge)).count(),
        };
        self.len -= count as u64;
        count
    }

    /// Takes all but `elements`, on a board of bits where nothing is taken yet.
    pub fn keep_only(&mut self, elements: &[Element]) {
        self.bits.keep_only(&self.board, elements);
        self.len = elements.len() as u64;
    }

    /// The free elements, in order.
    pub fn iter(&self) -> impl Iterator<Item = Element> + Clone {
        match &self.shapes {
            None => Either::Left(self.bits.iter(&self.board)),
            Some(shapes) => Either::Right(shapes.iter()),
        }
    }

    /// Takes `count` free elements in uniformly random order, and appends them to `out`.
    ///
    /// The sequence does not depend on how it is split into calls: no candidate is drawn that is not needed.
    pub fn draw(&mut self, count: u64, rng: &mut Rng, out: &mut Vec<Element>) {
        let goal = self.len - count;
        while self.len > goal.max(self.list_from) {
            let (start, batch) = (out.len(), BATCH.min(self.len - goal.max(self.list_from)));
            if let Some(pairs) = PairDrawer::of(&self.board) {
                pairs.extend(batch, rng, out, |pair| self.bits.expect_pair(pair));
            } else {
                let size = self.board.size();
                out.extend((0..batch).map(|_| Element(rng.below(size))));
            }
            match &mut self.shapes {
                None => {
                    let kept = self.bits.take_fresh(&self.board, &mut out[start..]);
                    out.truncate(start + kept);
                }
                Some(shapes) => out.extract_if(start.., |edge| !shapes.take(*edge)).for_each(drop),
            }
            self.len -= (out.len() - start) as u64;
        }
        if self.len > goal && self.listed.is_empty() {
            let mut listed = std::mem::take(&mut self.listed);
            self.iter().for_each(|element| listed.push(element));
            self.listed = listed;
        }
        while self.len > goal {
            let element = self.listed.swap_remove(rng.index(self.listed.len()));
            if self.take(element) {
                out.push(element);
            }
        }
    }

    /// The next free edge from `v` into `among`, and its far end. `scan` stays at that edge until it is taken.
    #[inline(always)]
    pub fn next_into(&self, v: Vertex, among: &VertexSet, scan: &mut Scan) -> Option<(Element, Vertex)> {
        if let Board::Sparse(network) = &self.board {
            let links = network.links(v);
            let usable = |(element, far)| among.contains(far) && self.contains(element);
            let skipped = links[scan.0 as usize..].iter().take_while(|link| !usable(link.parts())).count();
            scan.0 += skipped as u32;
            return links.get(scan.0 as usize).map(|link| link.parts());
        }
        let far = match &self.shapes {
            None => self.bits.next_into(self.board.order(), v, among, scan),
            Some(shapes) => shapes.next_into(v, among, scan),
        };
        far.map(|far| (Element::pair(v, far), far))
    }

    /// Prefetches what [`Self::next_into`] will read at these vertices, so that on K_n the cache misses overlap.
    #[inline]
    pub fn expect_scans(&self, scans: impl Iterator<Item = (Vertex, Scan)>) {
        scans.for_each(|(v, scan)| self.bits.expect_scan(v, scan));
    }

    /// `false` only if `v` has no free edge to any of the `vertices` at which Maker's degree is below `degree`. Shapes
    /// can often tell that at once.
    #[inline]
    pub fn may_reach(&self, v: Vertex, vertices: Range<u32>, degree: u32) -> bool {
        self.shapes.as_ref().is_none_or(|it| degree > it.tiling.degree || it.may_reach_a_target(v, vertices))
    }

    /// Calls `visit` on every free edge from `v` into `among`, with its far end.
    #[inline]
    pub fn each_into(&self, v: Vertex, among: &VertexSet, mut visit: impl FnMut(Element, Vertex)) {
        if let Board::Sparse(network) = &self.board {
            let edges = network.links(v).iter().map(|link| link.parts());
            edges.filter(|&(edge, far)| among.contains(far) && self.contains(edge)).for_each(|(e, far)| visit(e, far));
        } else {
            let edges = among.iter().map(|far| (Element::pair(v, far), far));
            edges.filter(|&(edge, _)| self.contains(edge)).for_each(|(edge, far)| visit(edge, far));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::sync::Arc;

    use super::*;
    use crate::game::board::Network;
    use crate::math::graph::Edge;
    use crate::testing::assert_frequency;

    fn drawn(board: &Board, calls: &[u64], seed: u64) -> Vec<Element> {
        let (mut free, mut rng, mut out) = (FreeSet::new(board.clone()), Rng::seeded(seed), Vec::new());
        calls.iter().for_each(|&count| free.draw(count, &mut rng, &mut out));
        out
    }

    #[test]
    fn draws_list_the_board_once_however_they_are_split() {
        for board in [
            Board::Complete(2),
            Board::Complete(64),
            Board::Complete(130),
            Board::Bipartite(3),
            Board::Bipartite(131),
            Board::Set(64),
            Board::Set(3001),
        ] {
            let size = board.size();
            let mut all = drawn(&board, &[size], 1);
            assert_eq!(all, drawn(&board, &vec![1; size as usize], 1));
            assert_eq!(all, drawn(&board, &[size / 3, 0, size - size / 3], 1));
            all.sort();
            assert!(all.iter().all(|&element| board.holds(element)));
            assert!((0..).zip(&all).all(|(index, &element)| board.index(element) == index));
            assert!(FreeSet::new(board).iter().eq(all));
        }
    }

    #[test]
    fn each_element_is_equally_likely_at_each_place() {
        for board in [Board::Complete(5), Board::Complete(47), Board::Bipartite(65), Board::Set(1025)] {
            let elements: Vec<_> = FreeSet::new(board.clone()).iter().collect();
            let orders: Vec<_> = (0..8000).map(|seed| drawn(&board, &[board.size()], seed)).collect();
            for place in [0, elements.len() / 2, elements.len() * 4 / 5, elements.len() - 1] {
                let mut counts = vec![0; elements.len()];
                orders.iter().for_each(|order| counts[board.index(order[place]) as usize] += 1);
                counts.iter().for_each(|&count| assert_frequency(count, 8000, 1.0 / elements.len() as f64));
                let early: u64 = counts[..elements.len() / 2].iter().sum();
                assert_frequency(early, 8000, (elements.len() / 2) as f64 / elements.len() as f64);
            }
        }
    }

    #[test]
    fn scans_find_exactly_the_free_edges_into_a_set() {
        let mut rng = Rng::seeded(2);
        let edges = drawn(&Board::Complete(150), &[4000], 3).iter().map(|pair| pair.unpack()).collect();
        for board in [Board::Complete(150), Board::Bipartite(150), Board::Sparse(Arc::new(Network::new(150, edges)))] {
            for v in [0, 1, 63, 64, 100, 128, 149].map(Vertex) {
                let (mut free, mut among) = (FreeSet::new(board.clone()), VertexSet::empty(150));
                free.draw(board.size() / 2, &mut rng, &mut Vec::new());
                Vertex::all(150).filter(|_| rng.below(3) > 0).for_each(|w| among.insert(w));
                let wanted = |edge: Edge| edge.ends().contains(&v) && among.contains(edge.other(v));
                let expected: BTreeSet<_> = free.iter().filter(|&element| wanted(board.ends(element))).collect();
                let (mut visited, mut scanned, mut scan) = (BTreeSet::new(), BTreeSet::new(), Scan::default());
                free.each_into(v, &among, |element, _| assert!(visited.insert(element)));
                while let Some((element, far)) = free.next_into(v, &among, &mut scan) {
                    assert!(free.take(element) && board.ends(element) == Edge::new(v, far));
                    scanned.insert(element);
                }
                assert!(visited == expected && scanned == expected);
                assert!(free.next_into(v, &among, &mut scan).is_none());
            }
        }
    }
}
