//! The `Strategy` trait.

use super::prelude::*;
use super::{Choice, Offer, Turn};

/// A way to play. One value plays many games in a row, from one seat.
///
/// A game must depend only on the position and on the random stream in the handle, and never on earlier games:
/// which trials one value gets to play varies with the number of threads. Each method moves at random by default.
pub trait Strategy {
    /// Prepares for a new game. Whatever the last one left behind must be reset here.
    fn start(&mut self, game: &Game, seat: Seat, position: &Position) -> Result<()> {
        let _ = (game, seat, position);
        Ok(())
    }

    /// Takes note of claims. It is told of every one, its own too, before anybody moves again.
    #[doc(hidden)]
    fn observe(&mut self, claims: Claims) {
        let _ = claims;
    }

    /// Takes as its own some claims that a user's strategy made in its seat, just before it observes them. `false` if
    /// it cannot go on from there.
    #[doc(hidden)]
    fn adopt(&mut self, claims: Claims) -> bool {
        let _ = claims;
        false
    }

    /// Whether it can finish a turn, an offer or a choice that a user's strategy has begun.
    #[doc(hidden)]
    fn finishes_moves(&self) -> bool {
        true
    }

    /// Claims [`Turn::left`] elements.
    fn play(&mut self, turn: &mut Turn) -> Result<()> {
        turn.finish_at_random()
    }

    /// As Waiter, offers [`Offer::left`] elements.
    fn offer(&mut self, offer: &mut Offer) -> Result<()> {
        offer.finish_at_random()
    }

    /// As Client, keeps [`Choice::left`] of the elements on offer.
    fn choose(&mut self, choice: &mut Choice) -> Result<()> {
        choice.finish_at_random()
    }
}

/// A strategy in a seat.
pub(crate) struct Player {
    pub name: String,
    pub strategy: Box<dyn Strategy>,
    /// The seat whose graph it reads from the position.
    pub reads_graph: Option<Seat>,
}

/// What one seat got in one step. Other crates cannot name this type, so `observe` is no part of the public API.
#[derive(Clone, Copy)]
pub struct Claims<'a> {
    pub(crate) seat: Seat,
    /// Without the tiles on a board of shapes, for which there is [`Position::raised`].
    pub(crate) elements: &'a [Element],
    /// After the step.
    pub(crate) position: &'a Position,
    /// The steps before it. Only the referee's own observer may rely on this.
    pub(crate) step: usize,
}

impl<'a> Claims<'a> {
    /// The elements, if they are those of `seat`, and else none.
    #[inline]
    pub(crate) fn of(self, seat: Seat) -> &'a [Element] {
        if self.seat == seat { self.elements } else { &[] }
    }
}
