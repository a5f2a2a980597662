//! `pairing` for Maker in the degree game.

use super::prelude::*;
use crate::game::goal::min_degree::MinDegree;

pub(super) fn entries() -> Vec<StrategyEntry> {
    let summary = "Shares out the edges by an Eulerian orientation, and answers each claim at the same tail.";
    let entry = StrategyEntry::new("pairing", summary, |_| EulerPairing::default())
        .aiming_to(Objective::Build)
        .for_goal::<MinDegree>("min-degree")
        .source("Krivelevich 2014, Section 8")
        .guaranteeing(Guarantee::proved(5, "wins at b = 1 on any board of minimum degree 4k", |case| {
            case.b == 1 && case.min_degree() >= 4 * u64::from(case.goal.degree_needed)
        }))
        .keeping(8.0);
    vec![entry]
}

/// Maker shares out the edges by an Eulerian orientation, so that a vertex of degree d has at least ⌊d/2⌋ of its own,
/// and answers a claim among those with another (Krivelevich 2014, Section 8). At b = 1 that gets him ⌊d/4⌋.
/// Spare moves go round the vertices that still need an edge.
#[derive(Default)]
struct EulerPairing {
    k: u32,
    /// The board that was oriented, and the tail of each of its edges.
    oriented: Option<Board>,
    tails: Vec<Option<Vertex>>,
    /// At each vertex, the rank before which none of its own edges is free.
    ranks: Vec<u32>,
    deficient: VecDeque<Vertex>,
}

/// Follows trails as far as they go, first from the vertices of odd degree.
fn orient(board: &Board) -> Vec<Option<Vertex>> {
    let (vertices, mut tails) = (Vertex::all(board.order()), vec![None; board.size() as usize]);
    let (mut ranks, mut odd): (Vec<u32>, Vec<bool>) = vertices.clone().map(|v| (0, board.degree(v) % 2 == 1)).unzip();
    for (start, closed) in [false, true].into_iter().flat_map(|closed| vertices.clone().map(move |v| (v, closed))) {
        let mut v = start;
        while (closed || odd[start]) && ranks[v] < board.degree(v) {
            let (edge, far) = board.edge_at(v, ranks[v]);
            ranks[v] += 1;
            let tail = &mut tails[board.index(edge) as usize];
            if tail.is_none() {
                (*tail, v) = (Some(v), far);
            }
        }
        (odd[start], odd[v]) = (false, false);
    }
    tails
}

impl EulerPairing {
    fn own_edge(&mut self, v: Vertex, position: &Position) -> Option<Element> {
        let board = position.board();
        let is_own = |edge| position.is_free(edge) && self.tails[board.index(edge) as usize] == Some(v);
        let rank = (self.ranks[v]..board.degree(v)).find(|&rank| is_own(board.edge_at(v, rank).0));
        self.ranks[v] = rank.unwrap_or(board.degree(v));
        rank.map(|rank| board.edge_at(v, rank).0)
    }

    /// Claims an edge at `v`, if it needs one and has one.
    fn serve(&mut self, v: Vertex, turn: &mut Turn) -> Result<bool> {
        let (seat, (position, rng)) = (turn.seat(), turn.position_and_rng());
        if position.degrees(seat)[v] >= self.k {
            return Ok(false);
        }
        let edge = self.own_edge(v, position).or_else(|| position.random_edge_from(&[v], |_| true, rng));
        edge.map_or(Ok(false), |edge| turn.claim(edge).map(|()| true))
    }
}

impl Strategy for EulerPairing {
    fn start(&mut self, game: &Game, _: Seat, position: &Position) -> Result<()> {
        let board = position.board();
        if !self.oriented.as_ref().is_some_and(|old| old.is(board)) {
            (self.tails, self.oriented) = (orient(board), Some(board.clone()));
        }
        (self.k, self.ranks) = (game.degree_needed(), vec![0; board.order() as usize]);
        self.deficient = position.vertices().collect();
        Ok(())
    }

    fn adopt(&mut self, _: Claims) -> bool {
        true
    }

    fn play(&mut self, turn: &mut Turn) -> Result<()> {
        let tail = |&edge| self.tails[turn.position().board().index(edge) as usize];
        for v in turn.opponent_last().iter().filter_map(tail).collect::<Vec<_>>() {
            if turn.left() > 0 {
                self.serve(v, turn)?;
            }
        }
        while let Some(v) = turn.next(|_, _| self.deficient.pop_front()) {
            if self.serve(v, turn)? {
                self.deficient.push_back(v);
            }
        }
        turn.finish_at_random()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::board::Network;
    use crate::math::graph::specimens::Specimen;
    use crate::math::rng::Rng;

    #[test]
    fn every_vertex_is_the_tail_of_half_its_edges() {
        let mut rng = Rng::seeded(1);
        for edges in 0..60 {
            let graph = Specimen::random(9, edges, &mut rng);
            let board = Board::Sparse(Arc::new(Network::new(9, graph.iter().collect())));
            let tails: Vec<Vertex> = orient(&board).into_iter().map(Option::unwrap).collect();
            let own = |v| tails.iter().filter(|&&tail| tail == v).count() as u32;
            assert!(Vertex::all(9).all(|v| (2 * own(v)).abs_diff(board.degree(v)) <= 1));
        }
    }
}
