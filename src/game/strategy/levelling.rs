//! `levelling` for Breaker.

use super::leveller::Leveller;
use super::prelude::*;
use super::star_finisher::needs_two_stars;

pub(super) fn entries() -> Vec<StrategyEntry> {
    let summary =
        "Finishes a star if he can. Else raises his lowest degrees among the vertices where Maker needs an edge.";
    let entry = StrategyEntry::new("levelling", summary, |_| Levelling::default())
        .aiming_to(Objective::Block)
        .for_spanning_goals()
        .source("BoxMaker's rule of Chvátal and Erdős 1978, on all stars at once")
        .revised_where(2, needs_two_stars);
    vec![entry]
}

/// Breaker plays the box game on the stars of all vertices at which Maker still needs an edge. An edge between two
/// of them counts for both, which is why he outplays `clique-box` in the (1:b) connectivity game.
#[derive(Default)]
struct Levelling(Leveller);

impl Strategy for Levelling {
    fn start(&mut self, game: &Game, seat: Seat, position: &Position) -> Result<()> {
        self.0 = Leveller::new(game, seat, position, VertexSet::full(position.board().order()));
        Ok(())
    }

    fn observe(&mut self, claims: Claims) {
        self.0.observe(claims);
    }

    fn adopt(&mut self, _: Claims) -> bool {
        self.0.forget_the_level();
        true
    }

    fn play(&mut self, turn: &mut Turn) -> Result<()> {
        self.0.finish_a_star(turn)?;
        self.0.level(turn)
    }
}
