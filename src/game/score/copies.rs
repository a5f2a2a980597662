//! Copies of a small graph, induced or not. Parallel edges count as one.

use super::prelude::*;
use super::triangles::Triangles;
use super::winning_sets::count_in;
use crate::game::goal::notation::small_graph;
use crate::game::goal::{Goal, copies_of};

pub(super) fn entry() -> NamedScore {
    let summary = "The copies of a graph, which is written as for `h`.";
    NamedScore {
        argument: Some(("P3", |text| Ok(small_graph(text)?.text))),
        is_hard: true,
        ..NamedScore::fallible("copies", summary, score)
    }
}

fn score(request: &ScoreRequest) -> Result<Arc<dyn Score>> {
    let (h, goal) = (small_graph(request.argument)?, copies_of(request.argument)?);
    if goal.capabilities().is_triangle() {
        return Ok(Arc::new(Triangles));
    }
    let is_centre = |v| h.edges.iter().all(|edge| edge.ends().contains(&v));
    let leaves = Some(h.edges.len() as u32).filter(|&edges| edges > 1 && Vertex::all(h.order).any(is_centre));
    Ok(Arc::new(Copies { goal, leaves }))
}

struct Copies {
    goal: Arc<dyn Goal>,
    /// Set for a star, whose copies follow from the degrees. Any other copies are found one by one.
    leaves: Option<u32>,
}

impl Score for Copies {
    fn value(&self, board: &Board, owned: &[Element], work: &mut StepBudget) -> Result<Option<f64>> {
        let graph = graph(board, owned);
        let Some(leaves) = self.leaves else {
            return count_in(&*self.goal, &Board::graph(graph.n(), graph.edges().collect()), work);
        };
        let stars = |degree: u32| {
            (0..leaves).fold(1.0, |ways, i| ways * f64::from(degree.saturating_sub(i)) / f64::from(i + 1))
        };
        Ok(Some(graph.vertices().map(|v| stars(graph.degree(v))).sum::<f64>()).filter(|count| count.is_finite()))
    }

    fn greed(&self) -> Greed {
        Greed::Sets(self.goal.clone())
    }
}
