//! Paths and cycles.

use super::prelude::*;

pub(super) fn path_entry() -> ModelEntry {
    let entry = ModelEntry::new("path", "The path on n vertices, numbered along it.", |it| {
        let n = it.vertices(2)?;
        it.fixed(n, n.into(), || Network::new(n, path(n).collect()))
    });
    ModelEntry { symbol: Some("Pₙ"), grows_with: &[Key::N], ..entry }
}

pub(super) fn cycle_entry() -> ModelEntry {
    let entry = ModelEntry::new("cycle", "The cycle on n vertices, numbered along it.", |it| {
        let n = it.vertices(3)?;
        it.fixed(n, n.into(), || Network::new(n, path(n).chain([edge(0, n - 1)]).collect()))
    });
    ModelEntry { symbol: Some("Cₙ"), ..entry }
}

fn path(n: u32) -> impl Iterator<Item = Edge> {
    (1..n).map(|v| edge(v - 1, v))
}
