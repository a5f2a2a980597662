//! `expander`: Maker for Hamiltonicity, perfect matchings and k-connectivity, at any bias and on any board.

mod augmenting;
mod boost;
mod components;
mod degrees;
mod pairing;
mod rotations;

use augmenting::Augmenting;
use boost::Boost;
use components::Components;
use degrees::Degrees;
use pairing::Pairing;
use rotations::Rotations;

use super::dangers::add_losses;
use super::prelude::*;
use crate::game::goal::hamilton::HamiltonCycle;
use crate::game::goal::k_connectivity::{EdgeConnectivity, VertexConnectivity};
use crate::game::goal::matching::PerfectMatching;

pub(super) fn entries() -> Vec<StrategyEntry> {
    let entry = |aim, summary| {
        StrategyEntry::new("expander", summary, move |_| Expander { aim, ..Expander::default() })
            .aiming_to(Objective::Build)
            .reading_graph_of(Seat::Maker)
            // Only its pairing reads Breaker's claims, and that is for degrees too high for shapes.
            .on_shapes_as(Seat::Maker)
            .source("after Krivelevich 2011; Ben-Shimon, Ferber, Hefetz and Krivelevich 2012")
    };
    let seen = |least_n, detail| {
        let text = format!("wins 95% of games on K_n at b = 0.6·n/ln n{detail}");
        let holds = |case: &Case| {
            case.is_on_complete_graph()
                && case.a == 1
                && case.goal.degree_needed <= 3
                && case.b == (0.6 * case.n as f64 / (case.n as f64).ln()) as u64
        };
        Guarantee::proved(least_n, &text, holds).unproved().within(|case| 5 * case.n / 2)
    };
    let connectivity = "Reaches degree k by the danger rule, connects, then raises his minimum degree by random edges.";
    vec![
        entry(Aim::HamiltonCycle, "Reaches degree 2 by the danger rule, connects, then claims boosters.")
            .for_goal::<HamiltonCycle>("hamilton-cycle")
            .guaranteeing(seen(100, ", within 2.5n moves")),
        entry(Aim::Matching, "Reaches degree 1 by the danger rule, then claims edges that augment his matching.")
            .for_goal::<PerfectMatching>("perfect-matching")
            .guaranteeing(seen(100, "")),
        entry(Aim::Connectivity, connectivity)
            .for_goals("vertex-connectivity, edge-connectivity", |goal| {
                goal.is::<VertexConnectivity>() || goal.is::<EdgeConnectivity>()
            })
            .guaranteeing(seen(1000, ", for k ≤ 3")),
    ]
}

/// What `expander` builds. The game supplies k.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Aim {
    #[default]
    HamiltonCycle,
    Matching,
    Connectivity,
}

/// Krivelevich's strategy for Hamiltonicity (2011; Krivelevich 2014, Theorem 5.9): edges at the most endangered vertex,
/// then edges between components, then boosters. On a sparse board a pairing protects the vertices of low degree
/// (Ben-Shimon, Ferber, Hefetz and Krivelevich 2012; Krivelevich 2014, Theorem 7.1).
///
/// The proof builds minimum degree 12 first, for which there is no time at any n that a computer reaches. Here the
/// first stage stops at the degree that the goal needs, and further random edges go where boosters are lacking.
/// For k-connectivity the last stage only raises the minimum degree by random edges.
#[derive(Default)]
struct Expander {
    aim: Aim,
    pairing: Pairing,
    degrees: Degrees,
    components: Components,
    rotations: Rotations,
    augmenting: Augmenting,
    /// Whether the goal is built, or no edge is left to serve it.
    done: bool,
}

impl Expander {
    fn next(&mut self, position: &Position, rng: &mut Rng) -> Option<Element> {
        let neighbours = position.graph(Seat::Maker);
        let answer = self.pairing.attacked(position).and_then(|v| self.degrees.edge_at(v, position, rng));
        if let Some(edge) = answer.or_else(|| self.degrees.serve(position, rng)) {
            return Some(edge);
        }
        if self.aim != Aim::Matching
            && let Some(edge) = self.components.connect(neighbours, position, rng)
        {
            return Some(edge);
        }
        let boost = match self.aim {
            Aim::HamiltonCycle => self.rotations.boost(neighbours, position, rng),
            Aim::Matching => self.augmenting.boost(neighbours, position, rng),
            Aim::Connectivity => Boost::Stuck,
        };
        match boost {
            Boost::Claim(edge) => Some(edge),
            Boost::Built => None,
            Boost::Stuck => {
                self.degrees.raise(position);
                self.degrees.serve(position, rng)
            }
        }
    }
}

impl Strategy for Expander {
    fn start(&mut self, game: &Game, seat: Seat, position: &Position) -> Result<()> {
        let k = game.degree_needed().max(1);
        self.pairing = Pairing::new(game, seat, k, position);
        self.degrees = Degrees::new(game, k, if self.aim == Aim::HamiltonCycle { 2 } else { 1 }, position);
        (self.components, self.rotations, self.augmenting, self.done) = Default::default();
        Ok(())
    }

    fn observe(&mut self, claims: Claims) {
        add_losses(&mut self.degrees.dangers.ranking, claims);
    }

    fn adopt(&mut self, claims: Claims) -> bool {
        let position = claims.position;
        claims.elements.iter().for_each(|&edge| self.degrees.note_claimed(position.ends(edge), position));
        self.components = Components::default();
        true
    }

    fn play(&mut self, turn: &mut Turn) -> Result<()> {
        while turn.left() > 0 && !self.done {
            turn.work.check_interrupt()?;
            let (position, rng) = turn.position_and_rng();
            let Some(edge) = self.next(position, rng) else {
                self.done = true;
                break;
            };
            turn.claim(edge)?;
            self.degrees.note_claimed(turn.position().ends(edge), turn.position());
        }
        turn.finish_at_random()
    }
}
