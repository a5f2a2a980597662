//! `star-box` for Breaker.

use super::prelude::*;
use super::star_finisher::{StarFinisher, needs_two_stars};

pub(super) fn entries() -> Vec<StrategyEntry> {
    let summary = "Plays the box game on the stars of all vertices, an edge at each in turn.";
    let entry = StrategyEntry::new("star-box", summary, |_| StarBox::default())
        .aiming_to(Objective::Block)
        .for_spanning_goals()
        .source("Hefetz, Mikalački and Stojaković 2012, Theorem 2")
        .revised_where(2, needs_two_stars)
        .guaranteeing(Guarantee::by_theorems(3, "isolates a vertex of K_n from the bound {} on", &[STARS]));
    vec![entry]
}

const STARS: Theorem = Theorem {
    built: false,
    formula: "stars as boxes",
    source: "Hefetz, Mikalački and Stojaković 2012, the proof of Theorem 2 with Lemma 7",
    rules: RuleSet::is_weak_game,
    condition: |case| case.goal.degree_needed > 0 && case.connectivity().breaker_wins_on_stars(),
};

/// Breaker plays BoxMaker on the stars of all n vertices (Hefetz, Mikalački and Stojaković 2012, Theorem 2). He goes
/// round those at which Maker still needs an edge, and claims one edge at each, wherever its other end is.
#[derive(Default)]
struct StarBox {
    stars: StarFinisher,
    boxes: VecDeque<(Vertex, Scan)>,
}

impl Strategy for StarBox {
    fn start(&mut self, game: &Game, seat: Seat, position: &Position) -> Result<()> {
        self.stars = StarFinisher::new(game, seat, position);
        self.boxes = position.vertices().map(|v| (v, Scan::default())).collect();
        Ok(())
    }

    fn observe(&mut self, claims: Claims) {
        self.stars.observe(claims);
    }

    fn adopt(&mut self, _: Claims) -> bool {
        true
    }

    fn play(&mut self, turn: &mut Turn) -> Result<()> {
        self.stars.finish(turn)?;
        while let Some((v, mut scan)) = turn.next(|_, _| self.boxes.pop_front()) {
            if self.stars.threats.is_exposed(turn.position(), v)
                && let Some((edge, _)) = turn.position().free.next_into(v, &self.stars.everyone, &mut scan)
            {
                turn.claim(edge)?;
                self.boxes.push_back((v, scan));
            }
        }
        turn.finish_at_random()
    }
}
