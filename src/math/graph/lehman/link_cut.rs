//! Link-cut trees (Sleator and Tarjan 1985).

use crate::math::graph::{Edge, Vertex};

const NONE: Vertex = Vertex(u32::MAX);
/// A query splays only after a walk of more steps than this. Walking is far cheaper, and keeps the amortised bound.
const LONG_WALK: u32 = 32;

/// A forest in which each operation costs O(log n), amortised, however deep the trees are.
///
/// Each tree is rooted and split into downward paths. Each path is a splay tree, in order of depth.
#[derive(Clone, Debug)]
pub(super) struct LinkCutForest(Vec<SplayNode>);

#[derive(Clone, Copy, Debug)]
struct SplayNode {
    /// At the top of a splay tree, the vertex that its path hangs from.
    parent: Vertex,
    /// The shallower side, and the deeper.
    children: [Vertex; 2],
    size: u32,
    /// Whether the order of this subtree has yet to be reversed.
    is_reversed: bool,
}

/// A path in a [`LinkCutForest`].
pub(super) struct TreePath<'a> {
    forest: &'a mut LinkCutForest,
    /// The top of the path's splay tree.
    top: Vertex,
}

impl LinkCutForest {
    /// The forest in which the vertices have these parents.
    pub fn new(parents: impl Iterator<Item = Option<Vertex>>) -> Self {
        let alone = SplayNode { parent: NONE, children: [NONE; 2], size: 1, is_reversed: false };
        Self(parents.map(|parent| SplayNode { parent: parent.unwrap_or(NONE), ..alone }).collect())
    }

    pub fn connected(&mut self, u: Vertex, v: Vertex) -> bool {
        let [(first, steps), (second, more_steps)] = [u, v].map(|end| self.climb(end));
        for (end, steps) in [(v, more_steps), (u, steps)] {
            if steps > LONG_WALK {
                self.expose(end);
            }
        }
        first == second
    }

    /// Adds an edge between two trees.
    pub fn link(&mut self, edge: Edge) {
        self.make_root(edge.low);
        self.expose(edge.high);
        self.0[edge.low].parent = edge.high;
    }

    /// Removes an edge, which must be there.
    pub fn cut(&mut self, edge: Edge) {
        self.expose(edge.low);
        self.splay(edge.high);
        // If `high` is the child, its path hangs from `low`. If it is the parent, `low` alone is deeper on its path.
        if self.0[edge.high].parent == edge.low {
            self.0[edge.high].parent = NONE;
        } else {
            self.set_child(edge.high, 1, NONE);
            self.0[edge.low].parent = NONE;
        }
    }

    /// The path from `u` to `v`, which must be in one tree.
    pub fn path(&mut self, u: Vertex, v: Vertex) -> TreePath<'_> {
        self.make_root(u);
        self.expose(v);
        TreePath { forest: self, top: v }
    }

    /// The top of the splay tree that holds the root above `v`, and the steps to it.
    #[inline]
    fn climb(&self, mut v: Vertex) -> (Vertex, u32) {
        let mut steps = 0;
        while self.0[v].parent != NONE {
            (v, steps) = (self.0[v].parent, steps + 1);
        }
        (v, steps)
    }

    fn make_root(&mut self, v: Vertex) {
        self.expose(v);
        self.0[v].is_reversed = true;
    }

    /// Makes the path from the root to `v` one splay tree, with `v` at its top.
    fn expose(&mut self, v: Vertex) {
        let (mut below, mut joint) = (NONE, v);
        while joint != NONE {
            self.splay(joint);
            self.set_child(joint, 1, below);
            (below, joint) = (joint, self.0[joint].parent);
        }
        self.splay(v);
    }

    /// Brings `v` to the top of its splay tree, with no reversal pending at it.
    fn splay(&mut self, v: Vertex) {
        // Rotations are symmetric, so a reversal that is pending further up can wait.
        while let Some(parent) = self.splay_parent(v) {
            let grandparent = self.splay_parent(parent);
            grandparent.into_iter().chain([parent, v]).for_each(|node| self.push_reversal(node));
            if grandparent.is_some() {
                self.rotate(if self.side(v) == self.side(parent) { parent } else { v });
            }
            self.rotate(v);
        }
        self.push_reversal(v);
    }

    /// Lifts `v` above its parent.
    #[inline]
    fn rotate(&mut self, v: Vertex) {
        let (parent, side) = (self.0[v].parent, self.side(v));
        if let Some(grandparent) = self.splay_parent(parent) {
            let side = self.side(parent);
            self.0[grandparent].children[side] = v;
        }
        self.0[v].parent = self.0[parent].parent;
        self.set_child(parent, side, self.0[v].children[1 - side]);
        self.set_child(v, 1 - side, parent);
    }

    #[inline]
    fn set_child(&mut self, v: Vertex, side: usize, child: Vertex) {
        self.0[v].children[side] = child;
        self.0[v].size = 1 + self.size(child) + self.size(self.0[v].children[1 - side]);
        if child != NONE {
            self.0[child].parent = v;
        }
    }

    #[inline]
    fn push_reversal(&mut self, v: Vertex) {
        if std::mem::take(&mut self.0[v].is_reversed) {
            self.0[v].children.reverse();
            for child in self.0[v].children.into_iter().filter(|&child| child != NONE) {
                self.0[child].is_reversed ^= true;
            }
        }
    }

    #[inline]
    fn splay_parent(&self, v: Vertex) -> Option<Vertex> {
        Some(self.0[v].parent).filter(|&parent| parent != NONE && self.0[parent].children.contains(&v))
    }

    /// Which child of its parent `v` is.
    #[inline]
    fn side(&self, v: Vertex) -> usize {
        usize::from(self.0[self.0[v].parent].children[1] == v)
    }

    #[inline]
    fn size(&self, v: Vertex) -> u32 {
        self.0.get(v.index()).map_or(0, |node| node.size)
    }
}

impl TreePath<'_> {
    /// The number of edges.
    pub fn length(&self) -> u32 {
        self.forest.size(self.top) - 1
    }

    /// The vertex at this distance from the start.
    pub fn vertex(&mut self, mut distance: u32) -> Vertex {
        let (mut v, mut is_reversed, mut steps) = (self.top, false, 0);
        loop {
            let node = self.forest.0[v];
            is_reversed ^= node.is_reversed;
            let earlier = self.forest.size(node.children[usize::from(is_reversed)]);
            if distance == earlier {
                break;
            }
            let is_later = distance > earlier;
            distance -= if is_later { earlier + 1 } else { 0 };
            (v, steps) = (node.children[usize::from(is_later != is_reversed)], steps + 1);
        }
        if steps > LONG_WALK {
            self.forest.splay(v);
            self.top = v;
        }
        v
    }
}

#[cfg(test)]
mod tests {
    use super::super::rooted_forest::RootedForest;
    use super::*;
    use crate::math::rng::Rng;

    #[test]
    fn has_the_paths_and_trees_that_parent_pointers_give() {
        let mut rng = Rng::seeded(1);
        for n in [2, 3, 10, 200, 1000] {
            let [mut slow, _] = RootedForest::pair(n, &[]);
            // A path through half of the vertices makes for long walks.
            (1..n / 2).for_each(|v| slow.link(Edge::new(Vertex(v - 1), Vertex(v)), v as usize));
            let mut fast = LinkCutForest::new(slow.parents());
            for index in n as usize..5000 {
                let [u, v] = [(); 2].map(|()| Vertex(rng.below(n.into()) as u32));
                let path = slow.path(u, v);
                assert_eq!(fast.connected(u, v), u == v || path.is_some());
                if let Some(path) = path {
                    let (mut found, place) = (fast.path(u, v), rng.index(path.len()));
                    assert_eq!(found.length() as usize, path.len());
                    let ends = [place, place + 1].map(|distance| found.vertex(distance as u32));
                    assert_eq!(ends, [place.checked_sub(1).map_or(u, |before| path[before].0), path[place].0]);
                    if rng.below(4) == 0 {
                        slow.cut(Edge::new(ends[0], ends[1]), path[place].1);
                        fast.cut(Edge::new(ends[0], ends[1]));
                    }
                } else if u != v {
                    slow.link(Edge::new(u, v), index);
                    fast.link(Edge::new(u, v));
                }
            }
        }
    }
}
