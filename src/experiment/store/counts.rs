//! All that summaries need to know of some trials of one source. The counts of two sets of trials add up exactly, so
//! they can be made in any order, on any threads, and extended when more trials come.

use serde::{Deserialize, Serialize};

use super::histogram::{Bin, BinKey, Histogram};
use super::prelude::*;
use crate::experiment::search::Tally;
use crate::game::board::Seat;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Counts {
    pub totals: Totals,
    /// Of the times, each with its board's size, or of the scores, as [`score_of`] reads them.
    pub histogram: Histogram,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Totals {
    /// Its `draws` are all the trials in which nobody built a winning set, whatever the rules call that.
    pub tally: Tally,
    /// How many trials have a time or a score.
    pub numbers: u64,
    pub total_time: u128,
    /// The least and the largest size of a board.
    sizes: Option<(u64, u64)>,
}

impl Totals {
    fn of(table: RawKind, outcome: &Outcome) -> Self {
        let is_win = outcome.ending == Ending::Built(Seat::Maker);
        let (moves, number) = (outcome.moves.filter(|_| is_win), key(table, outcome));
        Self {
            tally: Tally {
                trials: 1,
                wins: is_win.into(),
                draws: (outcome.ending == Ending::Unbuilt).into(),
                undecided: (outcome.ending == Ending::Undecided).into(),
                untimed: (is_win && moves.is_none()).into(),
                total_moves: moves.unwrap_or(0).into(),
                max_moves: moves,
            },
            numbers: number.is_some().into(),
            total_time: number.filter(|_| table == RawKind::Hits).map_or(0, |(time, _)| time.into()),
            sizes: Some((outcome.board_size, outcome.board_size)),
        }
    }

    fn sum(mut self, other: Self) -> Self {
        self.tally += other.tally;
        self.numbers += other.numbers;
        self.total_time += other.total_time;
        let sizes = self.sizes.into_iter().chain(other.sizes);
        self.sizes = sizes.reduce(|one, other| (one.0.min(other.0), one.1.max(other.1)));
        self
    }

    /// The size of the boards, if all have the same.
    pub fn common_size(&self) -> Option<u64> {
        self.sizes.filter(|(least, largest)| least == largest).map(|sizes| sizes.0)
    }
}

impl Counts {
    /// The histogram has only the bins `after` a key, if one is given.
    pub(super) fn of(table: RawKind, outcomes: &[Outcome], after: Option<BinKey>) -> Self {
        let keys = outcomes.iter().filter_map(|outcome| key(table, outcome)).filter(|&key| Some(key) > after);
        Self {
            totals: outcomes.iter().map(|outcome| Totals::of(table, outcome)).fold(Totals::default(), Totals::sum),
            histogram: Histogram::of(keys.map(|(number, board_size)| Bin { number, board_size, count: 1 }).collect()),
        }
    }

    pub(super) fn sum(&self, other: &Self, most_bytes: usize) -> Self {
        Self { totals: self.totals.sum(other.totals), histogram: self.histogram.sum(&other.histogram, most_bytes) }
    }
}

fn key(table: RawKind, outcome: &Outcome) -> Option<BinKey> {
    match table {
        RawKind::Hits => Some((outcome.time()?, outcome.board_size)),
        RawKind::Games | RawKind::Points => Some((number_of(outcome.value()?), 0)),
    }
}

const SIGN: u64 = 1 << 63;

/// An integer for each score, in the same order.
fn number_of(score: f64) -> u64 {
    if score.is_sign_negative() { !score.to_bits() } else { score.to_bits() | SIGN }
}

/// The score that the number of a bin stands for.
pub(crate) fn score_of(number: u64) -> f64 {
    f64::from_bits(if number & SIGN == 0 { !number } else { number & !SIGN })
}

/// How often two times of one process are equal in its first `trials`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Agreement {
    pub trials: u64,
    pub equal: u64,
    /// The trials in which either is undecided.
    pub undecided: u64,
}
