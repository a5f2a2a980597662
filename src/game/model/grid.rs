//! Grids and tori. The vertex in row r and column c, both from 0, has the number r × columns + c.

use super::prelude::*;

pub(super) fn grid_entry() -> ModelEntry {
    let summary =
        "The product of two paths, numbered row by row. With `terminals: left right`, shannon is the crossing game.";
    entry("grid", summary, false)
}

pub(super) fn torus_entry() -> ModelEntry {
    entry("torus", "As grid, but each row and column of three or more vertices is a cycle.", true)
}

fn entry(name: &'static str, summary: &'static str, wraps: bool) -> ModelEntry {
    let side = |name| BoardOption::new(name, Key::N.domain(), None);
    ModelEntry {
        parameters: &[],
        options: vec![side("rows"), side("columns")],
        order: Some("rows*columns"),
        ..ModelEntry::new(name, summary, move |it| model(it, wraps))
    }
}

fn model(request: &BoardRequest, wraps: bool) -> Result<Model> {
    let (n, columns) = (request.vertices(2)?, request.options.get("columns") as u32);
    let rows = n / columns;
    let next = |place: u32, side: u32| (place + 1 < side || (wraps && side > 2)).then_some((place + 1) % side);
    let edges_from = |v: u32| {
        let (row, column) = (v / columns, v % columns);
        let right = next(column, columns).map(|column| row * columns + column);
        let below = next(row, rows).map(|row| row * columns + column);
        right.into_iter().chain(below).map(move |w| edge(v, w))
    };
    request.fixed(n, 2 * u64::from(n), || {
        let mut network = Network::new(n, (0..n).flat_map(edges_from).collect());
        network.columns = (!wraps).then_some(columns);
        network
    })
}
