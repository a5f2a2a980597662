//! What a search is told, and what it answers.

use crate::experiment::plan::Axis;
use crate::math::binomial;

/// The outcomes of a cell's first trials, for the seat that wants the goal built.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Tally {
    pub trials: u64,
    pub wins: u64,
    pub draws: u64,
    pub undecided: u64,
    /// The wins for which the winning move was too hard to find.
    pub untimed: u64,
    /// The builder's turns in the other games that were won.
    pub total_moves: u128,
    pub max_moves: Option<u64>,
}

impl Tally {
    /// Whether an exact binomial test, which errs with probability `risk`, finds it on the `built` side of `level`.
    pub(super) fn shows(&self, built: bool, level: f64, risk: f64) -> bool {
        risk >= match built {
            true => binomial::at_least(self.trials, level, self.wins),
            false => binomial::at_most(self.trials, level, self.wins + self.undecided),
        }
    }

    pub fn rate(&self) -> f64 {
        self.wins as f64 / self.trials as f64
    }

    /// Whether the undecided trials could lift a rate that is below `level` up to it.
    pub(super) fn leaves_open(&self, level: f64) -> bool {
        self.rate() < level && (self.wins + self.undecided) as f64 / self.trials as f64 >= level
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Found,
    AlwaysBuilt,
    NeverBuilt,
    Undecided,
}

impl Status {
    pub fn name(self) -> &'static str {
        ["found", "always-built", "never-built", "undecided"][self as usize]
    }
}

/// A threshold, in places on its axis.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Estimate {
    /// The axis that was asked for, or its reverse.
    pub axis: Axis,
    pub status: Status,
    /// The estimate of the hardest place at which the probability reaches the level.
    pub hardest_built: Option<u64>,
    /// The last success before the first failure. If no failure comes before the threshold, it is the threshold.
    pub before_first_failure: Option<u64>,
    /// Whether no failure comes before the threshold, and no success after it.
    pub is_monotone: bool,
    /// The ends of the 95% interval. An end is missing if no place on the axis is shown to lie beyond it.
    pub easy_end: Option<u64>,
    pub hard_end: Option<u64>,
    /// Whether every place was played, and no undecided trial leaves its side open.
    pub is_complete: bool,
}

pub(crate) enum Next {
    /// Places, each with the total of trials that it needs. A place's own limit caps that total.
    Need(Vec<(u64, u64)>),
    Done(Estimate),
}

/// A search is a pure function of the tallies that it has asked for.
pub(crate) trait Search {
    fn next(&mut self) -> Next;

    /// Records the tally of a place that [`Self::next`] asked for. `most` is the most trials that the place may have.
    fn record(&mut self, place: u64, tally: Tally, most: u64);

    /// Each place probed, with its tally.
    fn probes(&self) -> Vec<(u64, Tally)>;
}
