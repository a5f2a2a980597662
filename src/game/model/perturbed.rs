//! A complete bipartite graph with random edges added.

use super::prelude::*;
use crate::game::process::Process;
use crate::math::binomial;

pub(super) fn entry() -> ModelEntry {
    let summary = "All edges between the first αn vertices, rounded, and the rest, together with G(n,p) \
                   (Bohman, Frieze and Martin 2003).";
    ModelEntry {
        parameters: &[Required(Key::N), Required(Key::P)],
        options: vec![BoardOption::new("alpha", Domain::Real { least: 0.0, most: 1.0 }, Some(0.2))],
        is_random: true,
        grows_with: &[Key::P],
        ..ModelEntry::new("perturbed", summary, model)
    }
}

fn model(request: &BoardRequest) -> Result<Model> {
    let (n, p) = (request.vertices(2)?, request.p.unwrap_or(0.0));
    let first = (request.options.get("alpha") * f64::from(n)).round() as u32;
    let across = u64::from(first) * u64::from(n - first);
    let added = (pairs(n.into()) - across) as f64 * p;
    let (name, size) = (format!("{} {n} {:016x}", request.call, p.to_bits()), [across as f64 + added, added.sqrt()]);
    Ok(Model::random_graph(name, n, size, move |rng, work| {
        let mut edges: Vec<Edge> = itertools::iproduct!(0..first, first..n).map(|(u, v)| edge(u, v)).collect();
        let (mut process, size) = (Process::default(), binomial::sample(pairs(n.into()), p, rng));
        process.restart(Board::Complete(n), size, rng.fork());
        let (host, random) = process.prefix(size, work)?;
        edges.extend(host.edges(random).filter(|edge| edge.high.0 < first || edge.low.0 >= first));
        Ok(edges)
    }))
}
