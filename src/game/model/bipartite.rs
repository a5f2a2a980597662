//! The balanced complete bipartite graph.

use super::prelude::*;

pub(super) fn entry() -> ModelEntry {
    let summary = "The complete bipartite graph between the first ⌊n/2⌋ vertices and the rest.";
    let model = |it: &BoardRequest| it.vertices(2).map(|n| Model::fixed(format!("bipartite {n}"), Board::Bipartite(n)));
    ModelEntry { has_usual_trends: true, grows_with: &[Key::N], ..ModelEntry::new("bipartite", summary, model) }
}
