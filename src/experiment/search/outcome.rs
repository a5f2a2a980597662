//! What a search is told, and what it answers.

use serde::{Deserialize, Serialize};

use crate::experiment::plan::Axis;
use crate::math::binomial;

/// The outcomes of a cell's first trials, for the seat that wants the goal built.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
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

impl std::ops::AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        *self = Self {
            trials: self.trials + other.trials,
            wins: self.wins + other.wins,
            draws: self.draws + other.draws,
            undecided: self.undecided + other.undecided,
            untimed: self.untimed + other.untimed,
            total_moves: self.total_moves + other.total_moves,
            max_moves: self.max_moves.max(other.max_moves),
        };
    }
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
    /// Whether even the easiest place is shown to be a failure.
    pub is_shown_never_built: bool,
}

impl Estimate {
    /// Half the width of its interval, as a share of the threshold. That is 0 where it is shown that the axis has none.
    pub fn relative_half_width(&self) -> f64 {
        let number = |place: Option<u64>| place.map(|place| self.axis.number(place));
        match (self.status, number(self.easy_end).zip(number(self.hard_end)).zip(number(self.hardest_built))) {
            (Status::AlwaysBuilt, _) if self.easy_end == Some(self.axis.last()) => 0.0,
            (Status::NeverBuilt, _) if self.is_shown_never_built => 0.0,
            (Status::Found, Some(((easy, hard), _))) if easy == hard => 0.0,
            (Status::Found, Some(((easy, hard), value))) => ((hard - easy) / 2.0 / value).abs(),
            _ => f64::INFINITY,
        }
    }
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

    /// Raises the `most` trials of every place, so that a search that was done goes on. All that it shows stays true
    /// with probability 95%, however often this is called.
    fn allow(&mut self, most: u64);

    /// Each place probed, with its tally.
    fn probes(&self) -> Vec<(u64, Tally)>;
}
