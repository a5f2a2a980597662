//! A search that stops once its interval is narrow enough.

use super::outcome::{Next, Search, Tally};

/// The trials that a place is allowed at first.
const FIRST_ALLOWANCE: u64 = 32;

/// Lets a search finish with few trials a place, and doubles them for as long as its interval is too wide.
pub(super) struct ToPrecision {
    search: Box<dyn Search>,
    precision: f64,
    allowance: u64,
    /// The most trials that any place may really have.
    most: u64,
}

impl ToPrecision {
    pub fn new(search: Box<dyn Search>, precision: f64) -> Self {
        Self { search, precision, allowance: FIRST_ALLOWANCE, most: 0 }
    }
}

impl Search for ToPrecision {
    fn next(&mut self) -> Next {
        loop {
            match self.search.next() {
                Next::Need(needs) => {
                    return Next::Need(
                        needs.into_iter().map(|(place, trials)| (place, trials.min(self.allowance))).collect(),
                    );
                }
                Next::Done(estimate)
                    if estimate.relative_half_width() > self.precision && self.allowance < self.most =>
                {
                    self.allow(self.most.min(2 * self.allowance))
                }
                done => return done,
            }
        }
    }

    fn record(&mut self, place: u64, tally: Tally, most: u64) {
        self.most = self.most.max(most);
        self.search.record(place, tally, most.min(self.allowance));
    }

    fn allow(&mut self, most: u64) {
        self.allowance = most;
        self.search.allow(most);
    }

    fn probes(&self) -> Vec<(u64, Tally)> {
        self.search.probes()
    }
}
