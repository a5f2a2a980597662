//! A bit for each element of a board.

use super::{Board, Element};
use crate::math::graph::{Edge, Vertex};
use crate::math::memory;
use crate::math::vertex_set::VertexSet;

/// Candidates drawn before any is looked up, so that their cache misses overlap.
pub(super) const BATCH: u64 = 1024;

/// The elements that are taken. On K_n the bits form one triangle: row v holds the pairs uv with u < v and starts on a
/// word, so that it lines up with a [`VertexSet`]. A mirrored half would double the cache misses of every claim. The
/// bits that stand for no element, the diagonal among them, count as taken. A complete bipartite graph uses the same
/// triangle.
#[derive(Clone, Debug, Default)]
pub(super) struct Bits(Vec<u64>);

/// How far a search through the edges at one vertex has got. Elements never come free again, so a search for a free
/// edge into a set that only shrinks can go on from where it stopped.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Scan(pub(super) u32);

/// The first word of row `v`. Row w has w/64 + 1 words.
#[inline]
fn row_start(v: u32) -> usize {
    let (v, q) = (v as usize, v as usize / 64);
    (q + 1) * (v - 32 * q)
}

#[inline]
fn pair_slot(element: Element) -> usize {
    let Edge { low, high } = element.unpack();
    row_start(high.0) * 64 + low.index()
}

#[inline]
fn slot(board: &Board, element: Element) -> usize {
    if board.is_packed() { pair_slot(element) } else { element.index() }
}

impl Bits {
    /// Frees every element of `board`, keeping the buffer.
    pub fn reset(&mut self, board: &Board) {
        match *board {
            Board::Complete(n) => {
                memory::refill(&mut self.0, row_start(n), 0);
                (0..n).for_each(|v| self.0[row_start(v + 1) - 1] = u64::MAX << (v % 64));
            }
            Board::Bipartite(n) => {
                memory::refill(&mut self.0, row_start(n), u64::MAX);
                (n / 2..n).for_each(|v| free_prefix(&mut self.0[row_start(v)..], n as usize / 2));
            }
            _ => {
                memory::refill(&mut self.0, board.size() as usize / 64 + 1, u64::MAX);
                free_prefix(&mut self.0, board.size() as usize);
            }
        }
    }

    #[inline]
    pub fn is_free(&self, board: &Board, element: Element) -> bool {
        self.is_clear(slot(board, element))
    }

    #[inline]
    fn is_clear(&self, slot: usize) -> bool {
        self.0[slot / 64] >> (slot % 64) & 1 == 0
    }

    /// `false` if `element` was not free.
    #[inline]
    pub fn take(&mut self, board: &Board, element: Element) -> bool {
        mark(&mut self.0, slot(board, element))
    }

    /// Takes `elements` as far as they are on the board and free, and says how many that was.
    #[inline]
    pub fn take_each(&mut self, board: &Board, elements: &[Element]) -> usize {
        let (board, taken) = (board.clone(), &mut self.0[..]);
        elements.iter().take_while(|&&element| board.holds(element) && mark(taken, slot(&board, element))).count()
    }

    /// Takes up to [`BATCH`] `candidates`, moves those that were free to the front, and says how many that was.
    #[inline]
    pub fn take_fresh(&mut self, board: &Board, candidates: &mut [Element]) -> usize {
        match board.is_packed() {
            true => keep_fresh(&mut self.0, candidates, pair_slot),
            false => keep_fresh(&mut self.0, candidates, Element::index),
        }
    }

    /// Takes all but `elements`.
    pub fn keep_only(&mut self, board: &Board, elements: &[Element]) {
        self.0.fill(u64::MAX);
        for slot in elements.iter().map(|&element| slot(board, element)) {
            self.0[slot / 64] &= !(1 << (slot % 64));
        }
    }

    pub fn iter(&self, board: &Board) -> impl Iterator<Item = Element> + Clone + use<'_> {
        let (rows, is_packed) = if board.is_packed() { (board.order(), true) } else { (1, false) };
        (0..rows).flat_map(move |v| {
            let row = if is_packed { &self.0[row_start(v)..row_start(v + 1)] } else { &self.0[..] };
            (0u64..).zip(row).flat_map(move |(index, &taken)| {
                std::iter::successors(Some(!taken), |word| Some(word & word.wrapping_sub(1)))
                    .take_while(|&word| word != 0)
                    .map(move |word| Element(u64::from(v) << 32 | (index * 64 + u64::from(word.trailing_zeros()))))
            })
        })
    }

    /// In the triangle of `n` vertices, the far end of the next free edge from `v` into `among`: down the row a word at
    /// a time, then up the column a member at a time.
    #[inline(always)]
    pub fn next_into(&self, n: u32, v: Vertex, among: &VertexSet, scan: &mut Scan) -> Option<Vertex> {
        let row = &self.0[row_start(v.0)..row_start(v.0 + 1)];
        let words = row.len() as u32;
        while let Some(index) = (words - 1).checked_sub(scan.0) {
            if let Some(bit) = (!row[index as usize] & among.words()[index as usize]).checked_ilog2() {
                return Some(Vertex(index * 64 + bit));
            }
            scan.0 += 1;
        }
        let far =
            among.from(Vertex(v.0 + 1 + scan.0 - words)).find(|&far| self.is_clear(pair_slot(Element::pair(v, far))));
        scan.0 = words + far.map_or(n, |far| far.0) - v.0 - 1;
        far
    }

    /// Prefetches what [`Self::next_into`] will read.
    #[inline]
    pub fn expect_scan(&self, v: Vertex, scan: Scan) {
        memory::prefetch(&self.0, row_start(v.0) + (v.0 / 64).saturating_sub(scan.0) as usize);
    }

    /// Prefetches the bit of an edge of the triangle.
    #[inline]
    pub fn expect_pair(&self, pair: Element) {
        memory::prefetch(&self.0, pair_slot(pair) / 64);
    }
}

fn free_prefix(taken: &mut [u64], count: usize) {
    taken[..count / 64].fill(0);
    taken[count / 64] = u64::MAX << (count % 64);
}

/// Sets a bit, and says whether it was clear.
#[inline]
fn mark(taken: &mut [u64], slot: usize) -> bool {
    let (word, bit) = (&mut taken[slot / 64], 1 << (slot % 64));
    let fresh = *word & bit == 0;
    *word |= bit;
    fresh
}

/// Marks the candidates, and moves those that were free to the front. It does not branch on what it loads.
#[inline]
fn keep_fresh(taken: &mut [u64], candidates: &mut [Element], slot: impl Fn(Element) -> usize) -> usize {
    let mut fresh = [false; BATCH as usize];
    for (fresh, &candidate) in fresh.iter_mut().zip(&*candidates) {
        *fresh = mark(taken, slot(candidate));
    }
    let mut kept = 0;
    for (index, &fresh) in fresh[..candidates.len()].iter().enumerate() {
        candidates[kept] = candidates[index];
        kept += usize::from(fresh);
    }
    kept
}
