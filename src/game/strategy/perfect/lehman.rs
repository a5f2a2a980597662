//! `perfect` for the (1:1) connectivity and Shannon games.

use std::collections::HashSet;

use crate::game::strategy::prelude::*;
use crate::math::graph::{BreakerPlan, Lehman, MakerPlan};

/// Lehman's play (1964), for either seat: Maker repairs two edge-disjoint trees, and Breaker does the same in the dual.
/// It wins every position that can be won, also one that the opponent has thrown away, but not always fastest.
/// In a lost position it moves at random.
pub(super) struct LehmanPlay {
    terminals: Terminals,
    is_perfect_play: bool,
    /// Maker's edges.
    owned: Vec<Edge>,
    assessment: Assessment,
}

enum Assessment {
    Unknown,
    Maker(MakerPlan),
    Breaker(BreakerPlan),
    /// Lost for Breaker for as long as he takes none of these edges, whatever Maker does.
    LostWithout(HashSet<u64>),
    /// Won already, or lost against a perfect opponent.
    Settled,
}

impl LehmanPlay {
    pub fn new(terminals: Terminals) -> Self {
        Self { terminals, is_perfect_play: false, owned: Vec::new(), assessment: Assessment::Unknown }
    }

    fn assess(&self, turn: &Turn) -> Result<Assessment> {
        let (position, work) = (turn.position(), turn.work);
        let board = position.board();
        let free = position.free.iter().map(|element| (element.0, board.ends(element)));
        let game = Lehman::new(board.order(), self.terminals, self.owned.iter().copied(), free, work)?;
        let (plan, otherwise) = match turn.seat() {
            Seat::Maker => (MakerPlan::new(game, work)?.map(Assessment::Maker), Assessment::Unknown),
            Seat::Breaker => {
                let support = game.support().collect();
                (BreakerPlan::new(game, work)?.map(Assessment::Breaker), Assessment::LostWithout(support))
            }
        };
        Ok(plan.unwrap_or(if self.is_perfect_play { Assessment::Settled } else { otherwise }))
    }
}

impl Strategy for LehmanPlay {
    fn start(&mut self, game: &Game, _: Seat, _: &Position) -> Result<()> {
        *self = Self { is_perfect_play: game.is_perfect_play, ..Self::new(self.terminals) };
        Ok(())
    }

    fn observe(&mut self, claims: Claims) {
        self.owned.extend(claims.position.board().edges(claims.of(Seat::Maker)));
    }

    fn adopt(&mut self, _: Claims) -> bool {
        self.assessment = Assessment::Unknown;
        true
    }

    fn play(&mut self, turn: &mut Turn) -> Result<()> {
        let mut answered = turn.opponent_last().first().map(|element| element.0);
        if let Assessment::Unknown = self.assessment {
            (self.assessment, answered) = (self.assess(turn)?, None);
        }
        let reply = match &mut self.assessment {
            Assessment::Maker(plan) => plan.reply(answered),
            Assessment::Breaker(plan) => plan.reply(answered),
            _ => None,
        };
        match reply {
            Some(id) => turn.claim(Element(id))?,
            None => turn.finish_at_random()?,
        }
        let claimed = turn.position().last_turn(turn.seat())[0];
        match &self.assessment {
            Assessment::LostWithout(support) if support.contains(&claimed.0) => self.assessment = Assessment::Unknown,
            Assessment::Maker(_) | Assessment::Breaker(_) if reply.is_none() => self.assessment = Assessment::Settled,
            _ => {}
        }
        Ok(())
    }
}
