//! The graphs of a file.

use super::prelude::*;
use crate::game::parameters::GraphKind;

pub(super) fn graph_entry() -> ModelEntry {
    let summary =
        "Each graph of a file: an edge list, a matrix, DIMACS, graph6 and more. Repeats are merged and loops dropped.";
    let entry = ModelEntry::new("file", summary, |it| {
        it.loaded_file().map(|file| Model::fixed(format!("file {}", file.digest), file.board.clone()))
    });
    ModelEntry { parameters: &[Required(Key::File)], file: Some(GraphKind::Simple), ..entry }
}

pub(super) fn multigraph_entry() -> ModelEntry {
    let summary = "As file, but parallel edges are separate elements.";
    ModelEntry { name: "multigraph", summary, file: Some(GraphKind::Multigraph), ..graph_entry() }
}
