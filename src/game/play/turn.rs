//! One turn of claims.

use super::prelude::*;
use crate::game::board::{Scan, Tile, Tiling};
use crate::math::graph::Vertex;
use crate::math::hypergraph::Hypergraph;
use crate::math::vertex_set::VertexSet;

/// Random claims between two checks for an interrupt.
const STRIDE: u64 = 1 << 16;

/// A player's handle on the board for one turn. It refuses every illegal claim.
pub struct Turn<'a> {
    pub(super) position: &'a mut Position,
    pub(super) machine: &'a mut Machine,
    pub(super) rng: &'a mut Rng,
    pub(crate) work: &'a StepBudget,
    /// A user's strategy has one, except while a built-in one plays for it.
    pub(super) aid: Option<&'a mut dyn Aid>,
}

/// What a user's strategy can ask of the built-in parts.
pub(super) trait Aid {
    fn game(&self) -> &Game;

    fn winning_sets(&mut self, board: &Board, work: &StepBudget) -> Result<Arc<Hypergraph>>;

    fn play_as(&mut self, strategy: &str, turn: &mut Turn) -> Result<()>;
}

impl Turn<'_> {
    /// The position, with this turn's claims so far.
    #[inline]
    pub fn position(&self) -> &Position {
        self.position
    }

    /// The position together with the player's random stream.
    #[inline]
    pub fn position_and_rng(&mut self) -> (&Position, &mut Rng) {
        (self.position, self.rng)
    }

    /// The seat that is moving.
    #[inline]
    pub fn seat(&self) -> Seat {
        self.machine.mover
    }

    /// How many more elements must be claimed. At least as many are free.
    #[inline]
    pub fn left(&self) -> u64 {
        self.machine.left
    }

    /// The steps of the game that are over.
    pub(crate) fn step(&self) -> usize {
        self.machine.step
    }

    /// Whether some free elements may not be legal.
    pub(crate) fn is_restricted(&self) -> bool {
        self.machine.is_restricted()
    }

    /// What the opponent has got since this player last moved.
    pub fn opponent_last(&self) -> &[Element] {
        self.position.last_turn(self.seat().other())
    }

    /// Whether `element` may be claimed next. Monotone rules allow claims after [`Self::left`] has reached 0, and a
    /// .pg file can limit the first claim of a game.
    #[inline]
    pub fn may_claim(&self, element: Element) -> bool {
        self.machine.room > 0 && self.position.is_free(element) && self.machine.allows(element)
    }

    /// Claims one element.
    ///
    /// # Errors
    /// Unless [`Self::may_claim`] allows it.
    #[inline]
    pub fn claim(&mut self, element: Element) -> Result<()> {
        if !self.may_claim(element) {
            return Err(refusal("claimed", self.position, element, self.machine.room > 0));
        }
        self.position.free.take(element);
        self.position.give(self.machine.mover, element);
        self.machine.take(element);
        if self.machine.is_restricted() {
            self.machine.end_if_stuck(self.position.free_elements());
        }
        Ok(())
    }

    /// What `choose` finds, as long as he must still claim. It is for loops that make one claim a pass.
    #[inline]
    pub(crate) fn next<T>(&mut self, choose: impl FnOnce(&Position, &mut Rng) -> Option<T>) -> Option<T> {
        if self.left() > 0 { choose(self.position, self.rng) } else { None }
    }

    /// The same as claiming each in turn, but faster.
    pub(crate) fn claim_each(&mut self, elements: &[Element]) -> Result<()> {
        let due = if self.machine.is_restricted() { 0 } else { elements.len().min(self.left() as usize) };
        let given = self.position.give_each(self.machine.mover, &elements[..due]);
        self.machine.take_unrestricted(given as u64);
        elements[given..].iter().try_for_each(|&element| self.claim(element))
    }

    /// Claims as many uniformly random elements as he still must. This is much faster than single claims.
    ///
    /// # Errors
    /// If the run is interrupted.
    pub fn finish_at_random(&mut self) -> Result<()> {
        while self.left() > 0 {
            self.work.check_interrupt()?;
            if self.machine.is_restricted() {
                let legal: Vec<Element> =
                    self.position.free_elements().filter(|&one| self.machine.allows(one)).collect();
                let index = self.rng.index(legal.len());
                self.claim(legal[index])?;
            } else {
                let count = self.left().min(STRIDE);
                self.position.give_random(self.machine.mover, count, self.rng);
                self.machine.take_unrestricted(count);
            }
        }
        Ok(())
    }

    /// As Breaker, where no move rule is in force, claims the free edges of `tile`, as far as the turn lasts. If that
    /// ends the turn, his next tile must be the same one, which then goes on.
    pub(crate) fn claim_tile(&mut self, tile: Tile, tiling: Tiling) {
        assert!(self.seat() == Seat::Breaker && !self.machine.is_restricted(), "only Breaker claims tiles, and freely");
        let count = self.position.give_tile(tile, tiling, self.left());
        self.machine.take_unrestricted(count);
    }

    /// Claims the free edges from `v` into `among`, as far as the turn lasts.
    pub(crate) fn claim_star(&mut self, v: Vertex, among: &VertexSet) -> Result<()> {
        let mut scan = Scan::default();
        while let Some((edge, _)) = self.next(|position, _| position.free.next_into(v, among, &mut scan)) {
            self.claim(edge)?;
        }
        Ok(())
    }
}

#[cold]
pub(super) fn refusal(verb: &str, position: &Position, element: Element, has_room: bool) -> Error {
    let cause = match (has_room, position.is_free(element)) {
        (false, _) => "was one too many",
        (true, false) => "is not free",
        (true, true) => "the rules do not allow now",
    };
    Error::failure(format!("{verb} {}, which {cause}", position.board().describe(element)))
}
