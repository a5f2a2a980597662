//! A tile that is claimed edge by edge, on a board that is not stored as shapes.

use super::{Tile, Tiling};
use crate::math::graph::Vertex;

/// The pairs of vertices that are left of a tile.
#[derive(Clone, Debug, Default)]
pub(super) struct ListedTile {
    /// The next one is last.
    rows: Vec<Vertex>,
    columns: Vec<Vertex>,
    /// How many columns of the next row are done.
    done: usize,
}

impl ListedTile {
    pub fn is_begun(&self) -> bool {
        !self.rows.is_empty()
    }

    pub fn abandon(&mut self) {
        self.rows.clear();
    }

    /// `degrees` are Maker's.
    pub fn begin(&mut self, tile: Tile, tiling: Tiling, degrees: &[u32]) {
        for (side, list) in [&mut self.rows, &mut self.columns].into_iter().enumerate() {
            let vertices = tiling.vertices(tile.blocks[side]).map(Vertex);
            list.clear();
            list.extend(vertices.filter(|&v| !tile.only_targets[side] || degrees[v] < tiling.degree));
        }
        self.rows.reverse();
        self.done = 0;
    }

    #[inline]
    pub fn next_pair(&mut self) -> Option<[Vertex; 2]> {
        loop {
            let row = *self.rows.last()?;
            match self.columns.get(self.done).filter(|&&column| column < row) {
                Some(&column) => {
                    self.done += 1;
                    return Some([row, column]);
                }
                None => (_, self.done) = (self.rows.pop(), 0),
            }
        }
    }
}
