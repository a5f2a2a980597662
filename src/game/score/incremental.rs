//! Scores that are kept up edge by edge, so that a whole trajectory costs no more than its last point.

use crate::error::Result;
use crate::game::board::{Board, Element};
use crate::game::scoring::{Aim, Greed, Score};
use crate::math::budget::StepBudget;
use crate::math::graph::Edge;

/// Some facts about a growing graph.
pub(super) trait GraphSummary {
    /// Those of `n` vertices with no edges.
    fn new(n: u32) -> Self;

    fn extend(&mut self, edges: impl Iterator<Item = Edge>);
}

/// A score that is read off such a summary.
pub(super) struct Incremental<S> {
    pub read: fn(&S) -> u32,
    pub trend: Aim,
    pub greed: fn() -> Greed,
}

impl<S: GraphSummary> Score for Incremental<S> {
    fn value(&self, board: &Board, owned: &[Element], _: &mut StepBudget) -> Result<Option<f64>> {
        let mut summary = S::new(board.order());
        summary.extend(board.edges(owned));
        Ok(Some((self.read)(&summary).into()))
    }

    fn growth(
        &self,
        board: &Board,
        owned: &[Element],
        counts: &[usize],
        _: &mut StepBudget,
    ) -> Result<Vec<Option<f64>>> {
        let (mut summary, mut added) = (S::new(board.order()), 0);
        let value = |&count: &usize| {
            summary.extend(board.edges(&owned[std::mem::replace(&mut added, count)..count]));
            Some((self.read)(&summary).into())
        };
        Ok(counts.iter().map(value).collect())
    }

    fn trend(&self) -> Option<Aim> {
        Some(self.trend)
    }

    fn greed(&self) -> Greed {
        (self.greed)()
    }
}
