//! Who claimed what, in order.

use super::{Element, Seat};

/// The claims of a game so far.
#[derive(Clone, Debug, Default)]
pub(crate) struct History {
    /// The points that were in play at the start, unless all were.
    pub present: Option<Vec<Element>>,
    pub claims: Vec<Element>,
    /// Each turn that has begun: its seat, and the index of its first claim.
    pub turns: Vec<(Seat, u32)>,
}

impl History {
    /// The largest board on which one is kept.
    pub const MOST_ELEMENTS: u64 = 1 << 23;
    /// What it takes for each claim, if each is a turn.
    pub const BYTES_A_CLAIM: f64 = 16.0;

    /// The seat of the turn at `index`, and the index after its last claim so far.
    pub fn turn(&self, index: usize) -> (Seat, usize) {
        (self.turns[index].0, self.turns.get(index + 1).map_or(self.claims.len(), |next| next.1 as usize))
    }

    pub fn owned(&self, seat: Seat) -> impl Iterator<Item = Element> {
        let own = (0..self.turns.len()).filter(move |&index| self.turns[index].0 == seat);
        own.flat_map(|index| &self.claims[self.turns[index].1 as usize..self.turn(index).1]).copied()
    }
}
