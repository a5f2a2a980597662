//! `star` for Maker.

use super::threats::{Threats, for_triangles};
use crate::game::strategy::prelude::*;
use crate::math::graph::pairs;

/// The random leaves of which he takes the one that makes the most threats.
const DRAWS: usize = 8;

pub(crate) fn entries() -> Vec<StrategyEntry> {
    let summary = "Claims edges at one vertex until a pair of its neighbours is free.";
    let entry = StrategyEntry::new("star", summary, |_| Star::default())
        .source("Chvátal and Erdős 1978")
        .guaranteeing(Guarantee::by_theorems(5, "wins on K_n within the bound {}", &[STAR]));
    vec![for_triangles(entry, Objective::Build)]
}

/// To stop a star at t edges, Breaker needs its other n − 1 − t and all pairs of its leaves. That is easiest at t = b + 1.
const STAR: Theorem = Theorem {
    built: true,
    formula: "about √(2n)",
    source: "Chvátal and Erdős 1978, Maker's star",
    rules: RuleSet::is_weak_game,
    condition: |&Case { ref goal, n, b, first, .. }| {
        let t = (b + 1).min(n - 1);
        let turns = t + u64::from(first == Seat::Breaker);
        goal.is_triangle() && u128::from(turns) * u128::from(b) < u128::from(pairs(t) + n - 1 - t)
    },
};

/// Maker claims edges at one vertex until a pair of its neighbours is free (Chvátal and Erdős 1978). When that star is
/// used up, he moves to the vertex at which his degree could still get highest.
#[derive(Default)]
struct Star {
    threats: Threats,
    centre: Option<Vertex>,
}

impl Star {
    fn leaf(&mut self, position: &Position, seat: Seat, rng: &mut Rng) -> Option<Element> {
        let is_open = |&v: &Vertex| position.free_degree(v) > 0;
        let reach = |&v: &Vertex| position.free_degree(v) + position.degrees(seat)[v];
        self.centre = self.centre.filter(is_open).or_else(|| position.vertices().filter(is_open).max_by_key(reach));
        let (centre, neighbours) = (self.centre?, position.graph(seat));
        let threats = |&edge: &Element| {
            let leaf = position.board().ends(edge).other(centre);
            let closing = |near: Vertex, far| neighbours[near].iter().filter_map(move |&w| position.free_edge(w, far));
            closing(centre, leaf).count() + closing(leaf, centre).count()
        };
        (0..DRAWS).filter_map(|_| position.random_edge_from(&[centre], |_| true, rng)).max_by_key(threats)
    }
}

impl Strategy for Star {
    fn start(&mut self, _: &Game, _: Seat, position: &Position) -> Result<()> {
        *self = Self { threats: Threats::new(position), centre: None };
        Ok(())
    }

    fn adopt(&mut self, claims: Claims) -> bool {
        claims.elements.iter().for_each(|&edge| self.threats.add(edge, claims.position));
        true
    }

    fn play(&mut self, turn: &mut Turn) -> Result<()> {
        let seat = turn.seat();
        self.threats.claim(turn)?;
        while let Some(edge) = turn.next(|position, rng| self.leaf(position, seat, rng)) {
            turn.claim(edge)?;
            self.threats.add(edge, turn.position());
            self.threats.claim(turn)?;
        }
        turn.finish_at_random()
    }
}
