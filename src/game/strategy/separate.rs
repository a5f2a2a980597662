//! `separate` for Breaker in the diameter game.

use itertools::Itertools;

use super::prelude::*;
use crate::game::goal::diameter::Diameter;

pub(super) fn entries() -> Vec<StrategyEntry> {
    let summary = "Claims an edge, then blocks each path of length 2 between its ends.";
    let entry = StrategyEntry::new("separate", summary, |_| Separate::default())
        .aiming_to(Objective::Block)
        .for_goal::<Diameter>("diameter")
        .source("Balogh, Martin and Pluhár 2009")
        .guaranteeing(Guarantee::proved(4, "wins on K_n at k = 2, a = 1 and b ≥ 1", |case| {
            case.is_on_complete_graph() && case.instance.parameters.k == Some(2) && case.a == 1 && case.b >= 1
        }));
    vec![entry]
}

/// Breaker claims the edge between two vertices that Maker has touched least. The paths of length 2 between them are
/// disjoint, and he blocks each one that Maker starts (Balogh, Martin and Pluhár 2009).
#[derive(Default)]
struct Separate {
    pair: Option<[Vertex; 2]>,
    /// The middles of the paths that he has not had to block.
    middles: VertexSet,
    /// How far he has claimed the edges from the first of the pair to those middles.
    scan: Scan,
}

fn claim_if_able(turn: &mut Turn, u: Vertex, v: Vertex) -> Result<()> {
    turn.position().free_edge(u, v).filter(|_| turn.left() > 0).map_or(Ok(()), |edge| turn.claim(edge))
}

impl Strategy for Separate {
    fn start(&mut self, _: &Game, _: Seat, position: &Position) -> Result<()> {
        *self = Self { middles: VertexSet::full(position.board().order()), ..Self::default() };
        Ok(())
    }

    fn adopt(&mut self, _: Claims) -> bool {
        true
    }

    fn play(&mut self, turn: &mut Turn) -> Result<()> {
        let position = turn.position();
        let least_touched = || position.vertices().k_smallest_by_key(2, |&v| position.degrees(Seat::Maker)[v]);
        self.pair = self.pair.or_else(|| least_touched().collect_array());
        let Some([u, v]) = self.pair else { return turn.finish_at_random() };
        let started = position.board().edges(turn.opponent_last()).map(|edge| edge.ends()).collect_vec();
        claim_if_able(turn, u, v)?;
        for [near, middle] in started.into_iter().flat_map(|[x, y]| [[x, y], [y, x]]) {
            if near == u || near == v {
                claim_if_able(turn, middle, if near == u { v } else { u })?;
                self.middles.remove(middle);
            }
        }
        while let Some((edge, _)) = turn.next(|position, _| position.free.next_into(u, &self.middles, &mut self.scan)) {
            turn.claim(edge)?;
        }
        turn.finish_at_random()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::parameters::Parameters;
    use crate::game::play::{Player, Referee};
    use crate::game::rules;

    /// Looks through the whole star in every turn.
    struct Rescanning(Separate);

    impl Strategy for Rescanning {
        fn start(&mut self, game: &Game, seat: Seat, position: &Position) -> Result<()> {
            self.0.start(game, seat, position)
        }

        fn play(&mut self, turn: &mut Turn) -> Result<()> {
            self.0.scan = Scan::default();
            self.0.play(turn)
        }
    }

    struct AtRandom;

    impl Strategy for AtRandom {
        fn play(&mut self, turn: &mut Turn) -> Result<()> {
            turn.finish_at_random()
        }
    }

    /// All claims of a game on each of several boards.
    fn claims_against(breaker: Box<dyn Strategy>, a: u64, b: u64) -> Vec<Element> {
        let players = [Box::new(AtRandom), breaker];
        let players = players.map(|strategy| Player { name: String::new(), strategy, reads_graph: None });
        let biases = Parameters { a: Some(a), b: Some(b), ..Parameters::default() };
        let game = Game::new(rules::DEFAULT, &biases, Seat::Maker, [Some(Arc::new(Diameter(2))), None]);
        let (mut referee, mut claims) = (Referee::new(game, players), Vec::new());
        for n in (3..140).step_by(17) {
            let (rngs, work) = ([1, 2, 3].map(Rng::seeded), &mut StepBudget::unlimited());
            referee
                .play(Board::Complete(n), crate::game::play::Storage::Bits, rngs, work, |new| {
                    claims.extend(new.elements)
                })
                .unwrap();
        }
        claims
    }

    #[test]
    fn going_on_with_the_scan_claims_what_a_new_scan_would() {
        for (a, b) in [(1, 1), (1, 3), (40, 1), (200, 7)] {
            let slow = claims_against(Box::new(Rescanning(Separate::default())), a, b);
            assert_eq!(claims_against(Box::<Separate>::default(), a, b), slow);
        }
    }
}
