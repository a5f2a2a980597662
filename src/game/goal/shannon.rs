//! Paths between two vertices: Shannon's switching game.

use super::component::track_components;
use super::crossing::Crossing;
use super::notation::{names_the_sides, spell_terminals, terminals};
use super::prelude::*;

pub(super) fn entry() -> GameEntry {
    GameEntry {
        parameters: &[Parameter::Spelled(Key::Terminals, spell_terminals)],
        #[cfg(test)]
        definition: Some(Definition::Graph(|graph, _| graph.reach(0).contains(&1))),
        ..GameEntry::fallible(
            "shannon",
            "Paths between two terminals, written as `s t`, or `left right` on a grid.",
            "Lehman 1964",
            |it| Ok(if names_the_sides(it) { Arc::new(Crossing) } else { Arc::new(Shannon(terminals(it)?)) }),
        )
    }
}

/// The two terminals, which differ.
pub(crate) struct Shannon(pub [Vertex; 2]);

impl Goal for Shannon {
    fn capabilities(&self) -> Capabilities {
        let terminals = Some(Terminals::Pair(self.0[0], self.0[1]));
        Capabilities { terminals, names_vertices: true, ..Capabilities::default() }
    }

    fn tracker(&self) -> Option<Box<dyn Tracker>> {
        let [s, t] = self.0;
        Some(track_components(move |forest, _| forest.root(s) == forest.root(t)))
    }

    fn typical_time(&self, board: &Board) -> f64 {
        2.0 * f64::from(board.order())
    }
}
