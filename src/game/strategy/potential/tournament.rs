//! The greatest of many values that keep changing.

/// A tournament tree: node i holds the greater of nodes 2i and 2i + 1, and the entrants are the last half of the nodes.
pub(super) struct Tournament<T>(Vec<Option<T>>);

impl<T: Copy + PartialOrd> Tournament<T> {
    /// With so many places for entrants, all empty.
    pub fn new(places: usize) -> Self {
        Self(vec![None; 2 * places.max(1)])
    }

    pub fn winner(&self) -> Option<T> {
        self.0[1]
    }

    /// Costs a step for each round that the old or the new entrant wins: O(log n), and O(1) at a random place.
    pub fn set(&mut self, place: usize, mut entrant: Option<T>) {
        let mut node = self.0.len() / 2 + place;
        while std::mem::replace(&mut self.0[node], entrant) != entrant && node > 1 {
            let rival = self.0[node ^ 1];
            entrant = if rival > entrant { rival } else { entrant };
            node /= 2;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::rng::Rng;

    #[test]
    fn the_winner_is_the_maximum() {
        let mut rng = Rng::seeded(1);
        assert_eq!(Tournament::<u64>::new(0).winner(), None);
        for places in 1..40 {
            let (mut tournament, mut entrants) = (Tournament::new(places), vec![None; places]);
            for _ in 0..300 {
                let (place, entrant) = (rng.index(places), rng.below(30).checked_sub(10));
                entrants[place] = entrant;
                tournament.set(place, entrant);
                assert_eq!(tournament.winner(), entrants.iter().flatten().copied().max());
            }
        }
    }
}
