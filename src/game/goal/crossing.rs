//! Paths from the left column of a grid to the right one (Day and Falgas-Ravry 2021).

use super::prelude::*;

pub(super) struct Crossing;

impl Goal for Crossing {
    fn capabilities(&self) -> Capabilities {
        Capabilities { names_vertices: true, needs_a_grid: true, ..Capabilities::default() }
    }

    fn tracker(&self) -> Option<Box<dyn Tracker>> {
        Some(Box::new(Sides::default()))
    }
}

/// The components of a graph in which each of the two columns counts as joined.
#[derive(Default)]
struct Sides {
    forest: UnionFind,
    corners: [Vertex; 2],
}

impl Tracker for Sides {
    fn reset(&mut self, board: &Board) {
        let columns = board.columns().expect("a crossing game is on a grid");
        self.forest.reset(board.order());
        self.corners = [0, columns - 1].map(Vertex);
        for corner in self.corners {
            (corner.0..board.order()).step_by(columns as usize).for_each(|v| _ = self.forest.join(corner, Vertex(v)));
        }
    }

    fn add(&mut self, board: &Board, elements: &[Element], _: &mut StepBudget) -> Result<Hit> {
        let Self { forest, corners: [left, right] } = self;
        let crosses = |edge: Edge| forest.join(edge.low, edge.high) && forest.root(*left) == forest.root(*right);
        Ok(Hit::at_index(board.edges(elements).position(crosses)))
    }
}
