//! Maker's winning strategy.

use super::link_cut::LinkCutForest;
use super::position::{Lehman, PlanEdges, Terminals};
use super::rooted_forest::RootedForest;
use crate::math::graph::prelude::*;
use crate::math::stats::partition_point;

/// Two trees that span the same vertex set, contain the terminals and share only Maker's edges (Lehman 1964). When
/// Breaker cuts one, Maker reconnects it with an edge of the other.
///
/// A move costs O(log² n), amortised, and connectivity takes the fewest moves possible.
#[derive(Clone, Debug)]
pub(crate) struct MakerPlan {
    tracked: PlanEdges,
    trees: [LinkCutForest; 2],
    /// The trees before the first move. A free edge is still in the tree in which it began.
    first_trees: [RootedForest; 2],
    /// The virtual edge, which the first move replaces.
    virtual_edge: Option<usize>,
}

impl MakerPlan {
    /// A plan for Maker, who moves next, if he can win.
    pub fn new(mut position: Lehman, work: &StepBudget) -> Result<Option<Self>> {
        if position.add_virtual(work)? && position.add_virtual(work)? {
            return Ok(None);
        }
        let Lehman { n, mut union, terminals } = position;
        let mut edges = union.edges().to_vec();
        if let Terminals::Pair(s, t) = terminals {
            let clump = union.clump(s);
            edges.retain(|packed| s != t && packed.edge.ends().iter().all(|&v| union.clump(v) == clump));
        }
        let tracked = PlanEdges::new(edges);
        let first_trees = RootedForest::pair(n, &tracked.edges);
        let trees = first_trees.each_ref().map(|tree| LinkCutForest::new(tree.parents()));
        Ok(Some(Self { trees, first_trees, virtual_edge: tracked.last_virtual(), tracked }))
    }

    /// The edge to claim, or `None` once Maker has connected the whole set. `last` is Breaker's one claim since the
    /// previous reply, if he made one. The first call takes `None`.
    pub fn reply(&mut self, last: Option<u64>) -> Option<u64> {
        // If Breaker cut neither tree, Maker treats any free edge as lost and replaces that.
        let lost =
            self.virtual_edge.take().or_else(|| self.tracked.mark_lost(last?)).or_else(|| self.tracked.any_free())?;
        self.tracked.take(lost);
        let packed = self.tracked.edges[lost];
        let [first, second] = &mut self.trees;
        let (broken, whole) = if packed.forest == 0 { (first, second) } else { (second, first) };
        broken.cut(packed.edge);
        let mut path = whole.path(packed.edge.low, packed.edge.high);
        // The path may cross the cut many times; bisection finds one crossing.
        let beyond = partition_point(1, path.length().into(), |place| {
            !broken.connected(packed.edge.low, path.vertex(place as u32))
        });
        let [near, far] = [beyond - 1, beyond].map(|place| path.vertex(place as u32));
        let replacement = self.first_trees[1 - packed.forest as usize].edge_between(near, far)?;
        broken.link(Edge::new(near, far));
        Some(self.tracked.take(replacement))
    }
}
