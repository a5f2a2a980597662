//! The hypercube Q_d.

use super::prelude::*;

pub(super) fn entry() -> ModelEntry {
    let summary = "The d-dimensional cube: the numbers below 2^d, joined if they differ in one bit.";
    ModelEntry {
        symbol: Some("the hypercube"),
        parameters: &[Required(Key::D)],
        order: Some("2^d"),
        ..ModelEntry::new("hypercube", summary, model)
    }
}

fn model(request: &BoardRequest) -> Result<Model> {
    let n = request.vertices(2)?;
    let upwards =
        |v: u32| (0..n.ilog2()).map(move |bit| v | 1 << bit).filter(move |&w| w != v).map(move |w| edge(v, w));
    request.fixed(n, u64::from(n / 2) * u64::from(n.ilog2()), || Network::new(n, (0..n).flat_map(upwards).collect()))
}
