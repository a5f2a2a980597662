//! What a trajectory records.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::game::trial::{Point, Track};

const MOST_ROUNDS: u64 = 100;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Trajectory {
    pub tracks: Vec<Arc<Track>>,
    /// The first round and the last. Round 0 is the start of the game.
    pub within: [u64; 2],
}

impl Trajectory {
    /// The rounds nearest to evenly spaced numbers from the first to the last.
    pub fn rounds(&self) -> impl Iterator<Item = u64> + use<> {
        let [first, last] = self.within;
        let (span, gaps) = (u128::from(last - first), u128::from((last - first).min(MOST_ROUNDS - 1)));
        (0..=gaps).map(move |index| first + ((index * span + gaps / 2) / gaps.max(1)) as u64)
    }

    /// Track by track.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.tracks.iter().flat_map(|track| self.rounds().map(|round| Point { track: track.clone(), round }))
    }
}
