//! Cutting the vertices into blocks, and the edges into tiles.

use std::ops::Range;

use crate::math::graph::Vertex;

/// A block of consecutive vertices. It is a vertex of the graph whose edges are the tiles.
pub(crate) type Block = Vertex;

/// The blocks of one game. Their size decides how `tiles` plays, so a change to it needs a new revision.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tiling {
    pub n: u32,
    /// A block has 2^`shift` vertices, though the last may have fewer.
    shift: u32,
    /// A vertex is a *target* while its degree in Maker's graph is below this.
    pub degree: u32,
}

/// The edges from the vertices of one block, its rows, to the lower vertices of another or the same, its columns.
/// They are claimed row by row, and by rising columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tile {
    /// The block of the rows, and that of the columns, which is no higher.
    pub blocks: [Block; 2],
    /// For each, whether the tile has only the vertices that are targets when it is begun.
    pub only_targets: [bool; 2],
}

impl Tiling {
    /// Blocks of about √n vertices make a game cheapest. But they keep degrees level only to within their size, which
    /// weakens Breaker, so they have at most n/125.
    pub fn new(n: u32, degree_needed: u32) -> Self {
        let shift = n.max(1).ilog2().div_ceil(2).min((n / 125).max(1).ilog2());
        Self { n, shift, degree: degree_needed.max(1) }
    }

    #[inline]
    pub fn blocks(self) -> u32 {
        self.n.div_ceil(1 << self.shift)
    }

    #[inline]
    pub fn block_of(self, v: Vertex) -> Block {
        Vertex(v.0 >> self.shift)
    }

    #[inline]
    pub fn vertices(self, block: Block) -> Range<u32> {
        let start = block.0 << self.shift;
        start..start + (self.n - start).min(1 << self.shift)
    }
}

impl Tile {
    /// The tile between two blocks, each with whether only its targets count.
    pub fn between(one: (Block, bool), other: (Block, bool)) -> Self {
        let (rows, columns) = if one.0 >= other.0 { (one, other) } else { (other, one) };
        Self { blocks: [rows.0, columns.0], only_targets: [rows.1, columns.1] }
    }
}

#[cfg(test)]
impl Tiling {
    pub fn with_blocks_of(self, size: u32) -> Self {
        Self { shift: size.ilog2(), ..self }
    }
}
