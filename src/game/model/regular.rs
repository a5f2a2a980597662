//! Random regular graphs.

use super::prelude::*;
use crate::math::graph::random_regular;

const SUMMARY: &str =
    "A random d-regular graph, drawn afresh in each trial. Exactly uniform only for d ≤ 5 or d ≥ n − 6.";

pub(super) fn entry() -> ModelEntry {
    ModelEntry {
        parameters: &[Required(Key::N), Required(Key::D)],
        is_random: true,
        thins_with_n: true,
        has_usual_trends: true,
        has_gaps: true,
        ..ModelEntry::new("regular", SUMMARY, model)
    }
}

fn model(parameters: &BoardRequest) -> Result<Model> {
    let (n, d) = (parameters.vertices(2)?, parameters.d.unwrap_or(0) as u32);
    if d >= n || n & d & 1 == 1 {
        let error = Error::input(format!("no {d}-regular graph has {n} vertices"));
        return Err(error.remedy("`d` must be below `n`, and one of them even").about("d"));
    }
    let mean_size = (u64::from(n) * u64::from(d) / 2) as f64;
    Ok(Model::random_graph(format!("regular {n} {d}"), n, [mean_size, 0.0], move |rng, work| {
        random_regular(n, d, rng, work)
    }))
}
