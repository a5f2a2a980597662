//! Triangles. Parallel edges count as one.

use super::prelude::*;
use crate::math::graph::count_triangles;

pub(super) fn entry() -> NamedScore {
    NamedScore::new("triangles", "The triangles.", || Triangles)
}

pub(super) struct Triangles;

impl Score for Triangles {
    fn value(&self, board: &Board, owned: &[Element], work: &mut StepBudget) -> Result<Option<f64>> {
        count_triangles(board.order(), board.edges(owned), work).map(|count| Some(count as f64))
    }

    fn greed(&self) -> Greed {
        Greed::Gains(Box::new(Codegrees::default()))
    }
}

#[derive(Default)]
struct Codegrees {
    neighbours: Vec<Vec<Vertex>>,
    /// For each edge of the board, the common neighbours of its ends. `None` once those ends are adjacent.
    common: Vec<Option<u32>>,
}

impl Gains for Codegrees {
    fn reset(&mut self, board: &Board) {
        (self.neighbours, self.common) =
            (vec![Vec::new(); board.order() as usize], vec![Some(0); board.size() as usize]);
    }

    fn gain(&self, board: &Board, edge: Element) -> u32 {
        self.common[board.index(edge) as usize].unwrap_or(0)
    }

    fn add(&mut self, board: &Board, edge: Element, changed: &mut Vec<Element>) -> bool {
        if self.common[board.index(edge) as usize].is_none() {
            return false;
        }
        let Edge { low, high } = board.ends(edge);
        for parallel in board.between(low, high) {
            self.common[board.index(parallel) as usize] = None;
            changed.push(parallel);
        }
        for [u, v] in [[low, high], [high, low]] {
            for closing in self.neighbours[v].iter().flat_map(|&w| board.between(u, w)) {
                if let Some(common) = &mut self.common[board.index(closing) as usize] {
                    *common += 1;
                    changed.push(closing);
                }
            }
        }
        self.neighbours[low].push(high);
        self.neighbours[high].push(low);
        false
    }
}
