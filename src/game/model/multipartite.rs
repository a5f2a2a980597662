//! The Turán graph.

use super::prelude::*;

pub(super) fn entry() -> ModelEntry {
    let summary = "The Turán graph: vertex v is in part v mod `parts`, and all edges between two parts are there.";
    ModelEntry {
        options: vec![BoardOption::new("parts", Domain::Integer { least: 2, most: 1_000_000_000 }, Some(3.0))],
        grows_with: &[Key::N],
        ..ModelEntry::new("multipartite", summary, model)
    }
}

fn model(request: &BoardRequest) -> Result<Model> {
    let (n, parts) = (request.vertices(2)?, request.options.get("parts") as u32);
    let (small, larger_parts) = (u64::from(n / parts), u64::from(n % parts));
    let size = pairs(n.into()) - u64::from(parts) * pairs(small) - larger_parts * small;
    let downwards = |v: u32| (0..v).filter(move |u| !(v - u).is_multiple_of(parts)).map(move |u| edge(u, v));
    request.fixed(n, size, || Network::new(n, (0..n).flat_map(downwards).collect()))
}
