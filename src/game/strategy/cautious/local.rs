//! The least harm, where a part of the graph can be a winning set.

use std::collections::HashSet;

use crate::game::strategy::prelude::*;

/// Harm is counted up to this.
const WORST: usize = 31;

/// What makes an edge bad for Avoider.
#[derive(Clone, Copy, Default)]
pub(super) enum Harm {
    /// It closes an odd cycle, and the more triangles the worse.
    #[default]
    Triangles,
    /// It closes a cycle, or raises high degrees.
    Density,
    /// It makes a large component, or brings the terminals together.
    Components,
}

/// Keeps the free edges in piles by their harm when last looked at. Harm only rises, so the first edge that still belongs
/// on the lowest pile is the best. The exception is an edge that has come to lie inside a component, which is put back.
#[derive(Default)]
pub(super) struct LeastHarm {
    harm: Harm,
    forces: bool,
    terminals: Option<[Vertex; 2]>,
    piles: Vec<Vec<Element>>,
    /// Avoider's edges, his components with their members, and those of the double cover of his graph.
    edges: HashSet<Edge>,
    components: UnionFind,
    members: Vec<Vec<Vertex>>,
    cover: UnionFind,
}

impl LeastHarm {
    pub fn new(harm: Harm) -> Self {
        Self { harm, ..Self::default() }
    }

    fn twin(&self, v: Vertex) -> Vertex {
        Vertex(v.0 + self.members.len() as u32)
    }

    fn harm(&mut self, [u, v]: [Vertex; 2], neighbours: &[Vec<Vertex>]) -> usize {
        let roots = [u, v].map(|end| self.components.root(end));
        let degrees = neighbours[u].len() + neighbours[v].len();
        match (self.harm, self.terminals) {
            (Harm::Triangles, _) if self.cover.root(u) != self.cover.root(v) => 0,
            (Harm::Triangles, _) => {
                1 + neighbours[u].iter().filter(|&&w| self.edges.contains(&Edge::new(w, v))).take(WORST).count()
            }
            (Harm::Density, _) => degrees.min(WORST / 2) + if roots[0] == roots[1] { WORST / 2 } else { 0 },
            (Harm::Components, _) if roots[0] == roots[1] => 0,
            (Harm::Components, Some(terminals)) => {
                1 + terminals.into_iter().filter(|&end| roots.contains(&self.components.root(end))).count()
            }
            (Harm::Components, None) => {
                let size = u64::from(self.components.size(u) + self.components.size(v));
                (size * size).ilog2() as usize
            }
        }
    }

    /// Takes note of an edge of Avoider's.
    fn add(&mut self, edge: Element, position: &Position) {
        let [u, v] = position.ends(edge);
        self.edges.insert(Edge::new(u, v));
        self.cover.join(u, self.twin(v));
        self.cover.join(v, self.twin(u));
        let roots = [u, v].map(|end| self.components.root(end));
        if self.components.join(u, v) && matches!(self.harm, Harm::Components) {
            let root = self.components.root(u);
            let moved = std::mem::take(&mut self.members[roots[usize::from(roots[0] == root)]]);
            let edges = moved.iter().flat_map(|&w| position.free_edges_at(w));
            self.piles[0].extend(edges.filter(|&(_, far)| self.components.root(far) == root).map(|(edge, _)| edge));
            self.members[root].extend(moved);
        }
    }

    fn next(&mut self, position: &Position, rng: &mut Rng) -> Option<Element> {
        loop {
            let (level, pile) = self.piles.iter_mut().enumerate().find(|(_, pile)| !pile.is_empty())?;
            let edge = pile.swap_remove(rng.index(pile.len()));
            if position.is_free(edge) {
                match self.harm(position.ends(edge), position.graph(Seat::Maker)).min(WORST) {
                    harm if harm <= level => return Some(edge),
                    harm => self.piles[harm].push(edge),
                }
            }
        }
    }
}

impl Strategy for LeastHarm {
    fn start(&mut self, game: &Game, seat: Seat, position: &Position) -> Result<()> {
        let (n, terminals) = (position.board().order(), game.capabilities().terminals);
        *self = Self {
            harm: self.harm,
            forces: game.objective(seat) == Objective::Force,
            terminals: if let Some(Terminals::Pair(s, t)) = terminals { Some([s, t]) } else { None },
            piles: vec![Vec::new(); WORST + 1],
            edges: HashSet::new(),
            components: UnionFind::new(n),
            members: position.vertices().map(|v| vec![v]).collect(),
            cover: UnionFind::new(2 * n),
        };
        self.piles[0].extend(position.free_elements());
        Ok(())
    }

    fn observe(&mut self, claims: Claims) {
        if self.forces {
            claims.of(Seat::Maker).iter().for_each(|&edge| self.add(edge, claims.position));
        }
    }

    fn adopt(&mut self, claims: Claims) -> bool {
        claims.of(Seat::Maker).iter().for_each(|&edge| self.add(edge, claims.position));
        true
    }

    fn play(&mut self, turn: &mut Turn) -> Result<()> {
        while let Some(edge) = turn.next(|position, rng| self.next(position, rng)) {
            turn.work.check_interrupt()?;
            turn.claim(edge)?;
            if !self.forces {
                self.add(edge, turn.position());
            }
        }
        turn.finish_at_random()
    }
}
