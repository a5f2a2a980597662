//! Claiming the edges of one tile, over as many turns as that takes, in time linear in its rows and columns.

use std::cmp::Reverse;
use std::ops::Range;

use multiversion::multiversion;

use super::cover::{Cover, Rectangles, Span};
use crate::game::board::{Element, Tile, Tiling};
use crate::math::graph::{Edge, Vertex};

/// The vertices whose degrees have risen by tiles, of which no list of edges is made.
#[derive(Clone, Debug, Default)]
pub(crate) struct Raised {
    /// They may overlap, and hold other vertices too.
    pub vertices: Vec<Range<u32>>,
    /// No degree that rose is above this.
    pub highest: u32,
}

/// A tile that is begun, and how far it has got.
#[derive(Clone, Debug)]
pub(super) struct Cursor {
    pub tile: Tile,
    /// What will be covered once it is done.
    pub cover: Cover,
    added: Rectangles,
    /// The rows that are not done, and the next column of the first.
    rows: Range<u32>,
    column: u32,
    columns: Range<u32>,
    /// How many columns each rectangle has.
    widths: [u32; 2],
    /// How many of those the first row has done.
    done: [u32; 2],
    /// The edges ahead that were claimed one by one, the next last.
    holes: Vec<Element>,
}

impl Cursor {
    /// `cover` is what is claimed between the tile's blocks at the time `now`.
    pub fn new(tile: Tile, tiling: Tiling, cover: Cover, times: &[u32], now: u32) -> Self {
        let ([rows, columns], (cover, added)) =
            (tile.blocks.map(|block| tiling.vertices(block)), cover.with(tile.only_targets, now));
        let (_, widths) = affordable(&times[indices(&columns)], added.columns, [0; 2], 0);
        Self { tile, cover, added, rows, column: columns.start, columns, widths, done: [0; 2], holes: Vec::new() }
    }

    /// Takes note of free edges between the tile's blocks that are claimed one by one.
    pub fn skip(&mut self, edges: impl Iterator<Item = Element>, times: &[u32]) {
        let (added, before) = (self.added, self.holes.len());
        self.holes.extend(edges.filter(|edge| added.have(times[edge.unpack().high], times[edge.unpack().low])));
        if self.holes.len() > before {
            self.holes.sort_unstable_by_key(|&edge| Reverse(edge));
        }
    }

    /// Whether it has claimed `edge`, which lies between its blocks, or passed it as a hole.
    #[inline]
    pub fn has_passed(&self, Edge { low, high }: Edge, times: &[u32]) -> bool {
        (high.0, low.0) < (self.rows.start, self.column) && self.added.have(times[high], times[low])
    }

    /// Claims the next free edges, up to `most`, and says how many there were.
    pub fn advance(&mut self, most: u64, times: &[u32], degrees: &mut [u32], raised: &mut Raised) -> u64 {
        let (mut left, first_row) = (most, self.rows.start);
        while left > 0 && !self.rows.is_empty() {
            let (rows, columns, heights, widths) = self.next_rectangle(left, times);
            if (0..2).any(|j| heights[j] > 0 && widths[j] > 0) {
                let mut raise = |vertices: &Range<u32>, spans, gains| {
                    let highest = raise(&mut degrees[indices(vertices)], &times[indices(vertices)], spans, gains);
                    raised.highest = raised.highest.max(highest);
                };
                raise(&rows, self.added.rows, widths);
                raise(&columns, self.added.columns, heights);
                left -= (0..2).map(|j| u64::from(heights[j]) * u64::from(widths[j])).sum::<u64>();
            }
            (self.rows.start, self.column, self.done) = match columns.end < self.columns.end.min(rows.start) {
                true => (rows.start, columns.end, [0, 1].map(|j| self.done[j] + widths[j])),
                false => (rows.end, self.columns.start, [0; 2]),
            };
            while let Some(hole) = self.holes.last().filter(|hole| self.has_passed(hole.unpack(), times)) {
                hole.unpack().ends().into_iter().for_each(|v| degrees[v] -= 1);
                self.holes.pop();
                left += 1;
            }
        }
        if left < most {
            raised.vertices.extend([first_row..self.rows.end.min(self.rows.start + 1), self.columns.clone()]);
        }
        most - left
    }

    /// As many whole rows as `left` claims pay for, or else a part of one row. It comes as its rows and columns, and
    /// how many of those belong to each of the two rectangles.
    #[inline]
    fn next_rectangle(&self, left: u64, times: &[u32]) -> (Range<u32>, Range<u32>, [u32; 2], [u32; 2]) {
        let row = self.rows.start;
        let heights = self.added.rows.map(|span| u32::from(span.has(times[Vertex(row)])));
        let (columns, rest) = (self.column..self.columns.end.min(row), [0, 1].map(|j| self.widths[j] - self.done[j]));
        // Inside one block each row has another length.
        if row >= self.columns.end && u64::from(heights[0] * rest[0] + heights[1] * rest[1]) <= left {
            if self.column > self.columns.start {
                return (row..row + 1, columns, heights, rest);
            }
            let (len, heights) = affordable(&times[indices(&self.rows)], self.added.rows, self.widths, left);
            return (row..row + len, columns, heights, self.widths);
        }
        let (len, widths) = match heights {
            [0, 0] => (columns.len() as u32, [0; 2]),
            _ => affordable(&times[indices(&columns)], self.added.columns, heights, left),
        };
        (row..row + 1, columns.start..columns.start + len, heights, widths)
    }
}

#[inline]
fn indices(vertices: &Range<u32>) -> Range<usize> {
    vertices.start as usize..vertices.end as usize
}

/// The longest prefix of `times` that `budget` pays for, if a time in each of the `spans` has its price. Returns its
/// length, and how many times it has in each span.
#[multiversion(targets("x86_64+avx2"))]
fn affordable(times: &[u32], spans: [Span; 2], prices: [u32; 2], budget: u64) -> (u32, [u32; 2]) {
    let (mut len, mut counts) = (0, [0u32; 2]);
    let is_paid =
        |[x, y]: [u32; 2]| u64::from(x) * u64::from(prices[0]) + u64::from(y) * u64::from(prices[1]) <= budget;
    macro_rules! go_on_by {
        ($stride:literal) => {
            for chunk in times[len..].as_chunks::<$stride>().0 {
                let mut more = counts;
                for &time in chunk {
                    more = [
                        more[0].wrapping_add(spans[0].has(time).into()),
                        more[1].wrapping_add(spans[1].has(time).into()),
                    ];
                }
                if !is_paid(more) {
                    break;
                }
                (len, counts) = (len + $stride, more);
            }
        };
    }
    go_on_by!(128);
    go_on_by!(16);
    go_on_by!(1);
    (len as u32, counts)
}

/// Raises the degree of each vertex with a time in one of the `spans` by its gain. Returns the highest degree.
#[multiversion(targets("x86_64+avx2"))]
fn raise(degrees: &mut [u32], times: &[u32], spans: [Span; 2], gains: [u32; 2]) -> u32 {
    let mut highest = 0;
    for (degree, &time) in degrees.iter_mut().zip(times) {
        let gain = |j: usize| if spans[j].has(time) { gains[j] } else { 0 };
        *degree = degree.wrapping_add(gain(0)).wrapping_add(gain(1));
        highest = highest.max(*degree);
    }
    highest
}
