//! `pressure` for Breaker.

use super::dangers::edge_to_most_endangered;
use super::prelude::*;

pub(super) fn entries() -> Vec<StrategyEntry> {
    let text = "wins at (1:1) if he starts, the goal needs degree k, and the board has a degree below 2k";
    let summary = "Attacks the vertex with the least slack.";
    let entry = StrategyEntry::new("pressure", summary, |_| Pressure::default())
        .aiming_to(Objective::Block)
        .for_spanning_goals()
        .source("Ben-Shimon, Ferber, Hefetz and Krivelevich 2012")
        .guaranteeing(Guarantee::proved(2, text, |case| {
            (case.a, case.b, case.first) == (1, 1, Seat::Breaker)
                && case.min_degree() < 2 * u64::from(case.goal.degree_needed)
        }));
    vec![entry]
}

/// Breaker attacks the vertex with the least slack. This is the easy half of the hitting time theorem of Ben-Shimon,
/// Ferber, Hefetz and Krivelevich 2012 (Krivelevich 2014, Theorem 7.1).
///
/// Where Maker lacks r edges and f are free, the slack is af − (a + b)r. At (1:1) it is negative at a vertex of degree
/// below 2k. Breaker's claim there lowers it by 1 and Maker's raises it by at most 1, so if Breaker starts, the least
/// slack stays negative until some vertex has too few edges left.
#[derive(Default)]
struct Pressure {
    k: u32,
    a: i64,
    b: i64,
    /// The vertices at which Maker lacks an edge, least slack first.
    exposed: Ranking<i64>,
    /// For each vertex, the search for a free edge to an exposed one.
    scans: Vec<Scan>,
}

impl Pressure {
    /// The score of `v`, less what Breaker's edges add to it.
    fn base(&self, v: Vertex, position: &Position, maker: Seat) -> i64 {
        -self.a * i64::from(position.board().degree(v)) - self.b * i64::from(position.degrees(maker)[v])
    }

    /// A free edge at `v`, which is out of the ranking. If it can, it takes slack from a second vertex.
    fn edge_at(&mut self, v: Vertex, position: &Position, rng: &mut Rng) -> Option<Element> {
        // Weighing every far end is worth its cost only where vertices have few edges.
        let paired = if position.board().degree(v) <= 64 {
            edge_to_most_endangered(&mut self.exposed, u32::MAX, &[v], position, rng)
        } else {
            position.free.next_into(v, self.exposed.members(), &mut self.scans[v]).map(|(edge, _)| edge)
        };
        paired.or_else(|| position.random_edge_from(&[v], |_| true, rng))
    }
}

impl Strategy for Pressure {
    fn start(&mut self, game: &Game, seat: Seat, position: &Position) -> Result<()> {
        // A bias above the board's size plays like that size, and scores then fit.
        let bias = |seat| game.bias(seat).min(position.board().size()) as i64;
        (self.k, self.a, self.b) = (game.degree_needed().max(1), bias(seat.other()), bias(seat));
        self.exposed =
            Ranking::new(position.vertices().map(|v| self.base(v, position, seat.other())).collect(), self.a);
        self.scans = vec![Scan::default(); position.vertices().len()];
        Ok(())
    }

    fn observe(&mut self, claims: Claims) {
        let (seat, maker, position) = (Seat::Breaker, Seat::Maker, claims.position);
        for v in position.board().edges(claims.of(maker)).flat_map(|edge| edge.ends()) {
            if position.degrees(maker)[v] >= self.k {
                self.exposed.remove(v);
            } else if self.exposed.contains(v) {
                self.exposed.insert(v, self.base(v, position, maker), position.degrees(seat)[v]);
            }
        }
    }

    fn adopt(&mut self, claims: Claims) -> bool {
        for v in claims.position.board().edges(claims.elements).flat_map(|edge| edge.ends()) {
            self.exposed.set_load(v, claims.position.degrees(claims.seat)[v]);
        }
        true
    }

    fn play(&mut self, turn: &mut Turn) -> Result<()> {
        let (seat, maker) = (Seat::Breaker, Seat::Maker);
        while let Some(v) = turn.next(|_, rng| self.exposed.pick(rng)) {
            // No claim of his own makes another vertex overtake this one.
            self.exposed.remove(v);
            while let Some(edge) = turn.next(|position, rng| self.edge_at(v, position, rng)) {
                turn.claim(edge)?;
                let far = turn.position().board().ends(edge).other(v);
                self.exposed.set_load(far, turn.position().degrees(seat)[far]);
            }
            let position = turn.position();
            if position.free_degree(v) > 0 {
                self.exposed.insert(v, self.base(v, position, maker), position.degrees(seat)[v]);
            }
        }
        turn.finish_at_random()
    }
}
