//! A forest under insertion and deletion of edges.

use crate::math::graph::{Edge, PackedEdge, Vertex};

/// Parent pointers, with edges known by their index in a list. Each operation costs the depth of the trees involved:
/// about √n in a random graph, and n at worst.
#[derive(Clone, Debug)]
pub(super) struct RootedForest {
    up: Vec<Option<(Vertex, usize)>>,
}

impl RootedForest {
    /// The two forests of a packing.
    pub fn pair(n: u32, edges: &[PackedEdge]) -> [Self; 2] {
        [0, 1].map(|forest| Self::new(n, edges, forest))
    }

    /// Removes leaves one by one. Each vertex stores the XOR of its edges' indices: at a leaf, the edge to its parent.
    fn new(n: u32, edges: &[PackedEdge], forest: u32) -> Self {
        let mut incident = vec![(0, 0); n as usize];
        for (index, packed) in edges.iter().enumerate().filter(|(_, packed)| packed.forest == forest) {
            for v in packed.edge.ends() {
                incident[v] = (incident[v].0 + 1, incident[v].1 ^ index);
            }
        }
        let mut up = vec![None; n as usize];
        for mut v in Vertex::all(n) {
            while let (1, index) = incident[v] {
                let parent = edges[index].edge.other(v);
                up[v] = Some((parent, index));
                incident[v] = (0, 0);
                incident[parent] = (incident[parent].0 - 1, incident[parent].1 ^ index);
                v = parent;
            }
        }
        Self { up }
    }

    /// The parent of each vertex.
    pub fn parents(&self) -> impl Iterator<Item = Option<Vertex>> {
        self.up.iter().map(|up| up.map(|(parent, _)| parent))
    }

    /// The edge that joins `u` and `v`, if any.
    pub fn edge_between(&self, u: Vertex, v: Vertex) -> Option<usize> {
        let up_to = |child: Vertex, parent| self.up[child].filter(|up| up.0 == parent);
        up_to(u, v).or_else(|| up_to(v, u)).map(|(_, index)| index)
    }

    /// Adds an edge between two trees.
    pub fn link(&mut self, edge: Edge, index: usize) {
        self.hang(edge.low, Some((edge.high, index)));
    }

    /// Removes an edge, if it is there.
    pub fn cut(&mut self, edge: Edge, index: usize) {
        for v in edge.ends() {
            self.up[v].take_if(|&mut (_, up)| up == index);
        }
    }

    /// The path from `u` to `v`, if any, as each vertex after `u` and the edge that leads to it.
    pub fn path(&mut self, u: Vertex, v: Vertex) -> Option<Vec<(Vertex, usize)>> {
        self.hang(v, None);
        let path: Vec<_> = std::iter::successors(self.up[u], |&(w, _)| self.up[w]).collect();
        path.last().is_some_and(|&(end, _)| end == v).then_some(path)
    }

    /// Makes `v` the root of its tree, and hangs that from `up`.
    fn hang(&mut self, mut v: Vertex, mut up: Option<(Vertex, usize)>) {
        while let Some((parent, index)) = std::mem::replace(&mut self.up[v], up) {
            up = Some((v, index));
            v = parent;
        }
    }
}
