//! `high-girth` for Maker.

use super::prelude::*;
use crate::game::goal::non_planar::NonPlanar;

/// The vertices at which he looks for an edge that closes no short cycle, before he settles for less.
const TRIES: usize = 16;

pub(super) fn entries() -> Vec<StrategyEntry> {
    let summary = "Avoids short cycles until he has too many edges for a planar graph.";
    let holds = |case: &Case| case.is_on_complete_graph() && case.a == 1 && case.b <= case.n / 4;
    let entry = StrategyEntry::new("high-girth", summary, |_| HighGirth::default())
        .aiming_to(Objective::Build)
        .for_goal::<NonPlanar>("non-planar")
        .reading_graph_of(Seat::Maker)
        .source("Hefetz, Krivelevich, Stojaković and Szabó 2008 (Krivelevich 2014, Theorem 6.1)")
        .guaranteeing(Guarantee::proved(40, "wins on K_n at a = 1 and b ≤ n/4", holds).unproved());
    vec![entry]
}

/// Maker avoids short cycles until Euler's formula makes his graph non-planar (Krivelevich 2014, Theorem 6.1): a
/// planar graph of girth g has at most g(n − 2)/(g − 2) edges. He aims at the least g for which he will get more.
/// He goes round the vertices, which keeps his degrees low, and joins each to a random one that is far enough away.
#[derive(Default)]
struct HighGirth {
    girth: u64,
    round: VecDeque<Vertex>,
    /// The vertices near the one being served, nearest first and with their distances.
    ball: Vec<(Vertex, u64)>,
    near: VertexSet,
}

impl HighGirth {
    fn explore(&mut self, centre: Vertex, position: &Position) {
        self.ball.drain(..).for_each(|(v, _)| self.near.remove(v));
        self.ball.push((centre, 0));
        self.near.insert(centre);
        let mut head = 0;
        while let Some(&(v, distance)) = self.ball.get(head).filter(|entry| entry.1 + 2 < self.girth) {
            for &w in &position.graph(Seat::Maker)[v] {
                if !self.near.contains(w) {
                    self.near.insert(w);
                    self.ball.push((w, distance + 1));
                }
            }
            head += 1;
        }
    }

    fn next(&mut self, position: &Position, rng: &mut Rng) -> Option<Element> {
        let (mut longest, mut tries) = (None, 0);
        while tries < TRIES
            && let Some(v) = self.round.pop_front()
        {
            if position.free_degree(v) == 0 {
                continue;
            }
            self.round.push_back(v);
            self.explore(v, position);
            if let Some(edge) = position.random_edge_from(&[v], |far| !self.near.contains(far), rng) {
                return Some(edge);
            }
            let mut chords =
                self.ball.iter().filter_map(|&(far, distance)| Some((distance, position.free_edge(v, far)?)));
            (longest, tries) = (longest.max(chords.next_back()), tries + 1);
        }
        longest.map(|(_, edge)| edge)
    }
}

impl Strategy for HighGirth {
    fn start(&mut self, game: &Game, _: Seat, position: &Position) -> Result<()> {
        let board = position.board();
        let (n, edges) = (board.order(), game.bias.share(board.size(), Seat::Breaker));
        *self = Self {
            girth: 2 * edges / (edges + 2).saturating_sub(n.into()).max(1) + 1,
            round: position.vertices().collect(),
            ball: Vec::new(),
            near: VertexSet::empty(n),
        };
        Ok(())
    }

    fn adopt(&mut self, _: Claims) -> bool {
        true
    }

    fn play(&mut self, turn: &mut Turn) -> Result<()> {
        while let Some(edge) = turn.next(|position, rng| self.next(position, rng)) {
            turn.work.check_interrupt()?;
            turn.claim(edge)?;
        }
        turn.finish_at_random()
    }
}
