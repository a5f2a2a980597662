//! The two sides of a game.

/// One of the two players, whatever the rules call them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    /// The seat whose elements are tested for a winning set: Maker, Red or Client.
    Maker,
    /// The other one: Breaker, Blue or Waiter.
    Breaker,
}

impl Seat {
    pub(crate) const BOTH: [Self; 2] = [Self::Maker, Self::Breaker];

    /// The opponent.
    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    pub(crate) fn name(self) -> &'static str {
        ["maker", "breaker"][self]
    }
}

impl<T> std::ops::Index<Seat> for [T; 2] {
    type Output = T;

    #[inline]
    fn index(&self, seat: Seat) -> &T {
        &self[seat as usize]
    }
}

impl<T> std::ops::IndexMut<Seat> for [T; 2] {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[seat as usize]
    }
}
