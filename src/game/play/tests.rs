//! The referee against players who break the rules.

use std::sync::Arc;

use super::*;
use crate::error::Result;
use crate::game::board::{Board, Element, Seat};
use crate::game::goal::connectivity::Connectivity;
use crate::game::parameters::Parameters;
use crate::game::rules::{self, Game, RuleSet};
use crate::math::budget::StepBudget;
use crate::math::graph::Vertex;
use crate::math::rng::Rng;

/// Names the same edges in every step, whatever it is asked.
struct Stubborn(&'static [(u32, u32)]);

impl Stubborn {
    fn edges(&self) -> impl Iterator<Item = Element> {
        assert!(self.0.len() < 4, "too many");
        self.0.iter().map(|&(u, v)| Element::pair(Vertex(u), Vertex(v)))
    }
}

impl Strategy for Stubborn {
    fn play(&mut self, turn: &mut Turn) -> Result<()> {
        self.edges().try_for_each(|edge| turn.claim(edge))
    }

    fn offer(&mut self, offer: &mut Offer) -> Result<()> {
        self.edges().try_for_each(|edge| offer.add(edge))
    }

    fn choose(&mut self, choice: &mut Choice) -> Result<()> {
        self.edges().try_for_each(|edge| choice.keep(edge))
    }
}

#[test]
fn every_illegal_move_is_refused_with_its_player_and_move() {
    let (claims, offers) = (rules::DEFAULT, rules::named("waiter-client").unwrap());
    let cases: [(&RuleSet, &[_], &[_], &str); 10] = [
        (claims, &[(0, 1)], &[(0, 1)], "`breaker`, in move 1, claimed edge 0-1, which is not free"),
        (claims, &[(0, 1)], &[(0, 2)], "`maker`, in move 2, claimed edge 0-1, which is not free"),
        (claims, &[(0, 1), (0, 2)], &[], "edge 0-2, which was one too many"),
        (claims, &[(3, 3)], &[], "which is not free"),
        (claims, &[(0, 9)], &[], "which is not free"),
        (claims, &[], &[], "stopped with 1 more to claim"),
        (claims, &[(0, 0); 4], &[], "`maker`, in move 1, panicked: too many"),
        (offers, &[], &[(0, 1), (0, 1)], "offered edge 0-1, which is not free"),
        (offers, &[(1, 2)], &[(0, 1), (0, 2)], "kept edge 1-2, which is not on offer"),
        (offers, &[], &[(0, 1), (0, 2)], "stopped with 1 more to keep"),
    ];
    for (rules, maker, breaker, expected) in cases {
        let players = [("maker", maker), ("breaker", breaker)].map(|(name, edges)| Player {
            name: name.into(),
            strategy: Box::new(Stubborn(edges)),
            reads_graph: None,
        });
        let mut referee = Referee::new(
            Game::new(rules, &Parameters::default(), Seat::Maker, [Some(Arc::new(Connectivity)), None]),
            players,
        );
        let error = referee
            .play(
                Board::Complete(6),
                super::Storage::Bits,
                [1, 2, 3].map(Rng::seeded),
                &mut StepBudget::unlimited(),
                |_| (),
            )
            .unwrap_err();
        assert!(error.to_string().contains(expected), "{error}");
    }
}
