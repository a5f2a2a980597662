//! The `posgame` command with one more board and one more score.

use posgame::{BoardEntry, Graph, Options, Registry, Result, Rng, ScoreEntry, Vertex};

/// Each vertex joins up to `out` random earlier ones.
fn recursive(rng: &mut Rng, n: u32, options: &Options) -> Vec<[Vertex; 2]> {
    let mut edges = Vec::new();
    for v in 1..n {
        let mut earlier: Vec<u32> = (0..options.get("out") as u32).map(|_| rng.below(v.into()) as u32).collect();
        earlier.sort_unstable();
        earlier.dedup();
        edges.extend(earlier.into_iter().map(|u| [Vertex(u), Vertex(v)]));
    }
    edges
}

fn leaves(graph: &Graph, _k: u32) -> f64 {
    graph.vertices().filter(|&v| graph.neighbours(v).len() == 1).count() as f64
}

fn main() -> Result<std::process::ExitCode> {
    let mut registry = Registry::default();
    registry.add_board(BoardEntry::new("recursive", "A random recursive graph.", recursive).option("out", 1.0))?;
    registry.add_score(ScoreEntry::new("leaves", "The vertices of degree 1.", leaves))?;
    Ok(posgame::command_line(&registry))
}
