//! Random geometric graphs.

use std::f64::consts::PI;

use super::prelude::*;
use crate::math::budget::StepBudget;
use crate::math::graph::VertexLists;

pub(super) fn entry() -> ModelEntry {
    let summary =
        "n uniform points in the unit square, joined up to distance r, drawn afresh in each trial (Gilbert 1961).";
    ModelEntry {
        options: vec![BoardOption::new("r", Domain::Real { least: 0.0, most: 1e9 }, Some(0.1))],
        is_random: true,
        grows_with: &[Key::N],
        ..ModelEntry::new("geometric", summary, model)
    }
}

fn model(request: &BoardRequest) -> Result<Model> {
    let (n, r) = (request.vertices(2)?, request.options.get("r"));
    // The chance that two points are joined. Beyond r = 1 it is above 97%.
    let density = if r > 1.0 { 1.0 } else { r * r * (PI - 8.0 * r / 3.0 + r * r / 2.0) };
    let mean = pairs(n.into()) as f64 * density;
    // Points near the boundary have fewer neighbours, which adds the second term.
    let sd = (mean + mean * mean / f64::from(n) * (2.0 * r).min(0.5)).sqrt();
    Ok(Model::random_graph(format!("{} {n}", request.call), n, [mean, sd], move |rng, work| {
        let points: Vec<[f64; 2]> = (0..n).map(|_| [rng.unit(), rng.unit()]).collect();
        near_pairs(&points, r, work)
    }))
}

/// Sorts the points into squares that are at least r wide, and compares only those in squares that touch.
pub(super) fn near_pairs(points: &[[f64; 2]], r: f64, work: &StepBudget) -> Result<Vec<Edge>> {
    let side = (1.0 / r).min((points.len() as f64).sqrt()).max(1.0) as u32;
    let square = |point: [f64; 2]| point.map(|x| ((x * f64::from(side)) as u32).min(side - 1));
    let number = |[column, row]: [u32; 2]| Vertex(row * side + column);
    let placed = points.iter().zip(0..).map(|(&point, v)| [(number(square(point)), (v, point))]);
    let (squares, mut edges) = (VertexLists::<(u32, [f64; 2])>::new(side * side, placed), Vec::new());
    for (row, column) in itertools::iproduct!(0..side, 0..side) {
        work.check_interrupt()?;
        let here = squares.of(number([column, row]));
        let later = [[column + 1, row], [column.wrapping_sub(1), row + 1], [column, row + 1], [column + 1, row + 1]];
        let later = later.map(|it| if it[0] < side && it[1] < side { squares.of(number(it)) } else { &[] });
        for (index, &(u, [x, y])) in here.iter().enumerate() {
            let others = later.into_iter().chain([&here[..index]]).flatten();
            let near = others.filter(|(_, other)| (other[0] - x).powi(2) + (other[1] - y).powi(2) <= r * r);
            near.for_each(|&(v, _)| edges.push(edge(u, v)));
        }
    }
    Ok(edges)
}
