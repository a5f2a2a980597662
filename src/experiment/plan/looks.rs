//! The numbers of trials at which a cell with a `precision` may stop, and how sure its interval must then be.
//!
//! The error probabilities of all the looks add up to 5%. So with probability 95% every one of their intervals holds
//! the truth, and it does not matter that the data choose among them.

use crate::math::stats::TAIL;

/// The fewest trials of a look. With fewer, a sample's spread says too little.
const FIRST: u64 = 20;
/// From one look to the next, the trials grow by one part in so many.
const GROWTH: u64 = 5;
/// The part of the error probability that goes to the last look. The others share the rest evenly.
const LAST_SHARE: f64 = 0.2;

/// The first so many trials, and the probability with which each end of their interval may be wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Look {
    pub trials: u64,
    pub tail: f64,
}

impl Look {
    /// The only look at a number of trials that was fixed beforehand.
    pub fn fixed(trials: u64) -> Self {
        Self { trials, tail: TAIL }
    }

    /// All looks at a cell that may have `most` trials, and must have `least` if it may.
    pub fn between(least: u64, most: u64) -> Vec<Self> {
        let sizes = std::iter::successors(Some(least.max(FIRST)), |trials| trials.checked_add(trials / GROWTH));
        let earlier: Vec<u64> = sizes.take_while(|&trials| trials < most).collect();
        let tail = TAIL * (1.0 - LAST_SHARE) / earlier.len() as f64;
        let last = Self { trials: most, tail: if earlier.is_empty() { TAIL } else { TAIL * LAST_SHARE } };
        earlier.into_iter().map(|trials| Self { trials, tail }).chain([last]).collect()
    }
}
