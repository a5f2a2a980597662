//! How often each number occurs among some trials, in about three bytes for each distinct one.

use itertools::EitherOrBoth;
use serde::{Deserialize, Serialize};

use super::prelude::*;

/// A number, and the size of the board on which it arose. Bins are in the order of these.
pub(crate) type BinKey = (u64, u64);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bin {
    pub number: u64,
    pub board_size: u64,
    pub count: u64,
}

impl Bin {
    pub fn key(&self) -> BinKey {
        (self.number, self.board_size)
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Histogram {
    /// Each bin as three integers of variable length: the step from the number before, the bits in which its board's
    /// size differs from the one before, and its count.
    #[serde(with = "serde_bytes")]
    bytes: Vec<u8>,
    last: BinKey,
    /// Whether the bins after `last` were left out for lack of memory. Those up to it are exact.
    is_cut: bool,
}

impl Histogram {
    /// `bins` may come in any order, and several may have one key.
    pub fn of(mut bins: Vec<Bin>) -> Self {
        bins.sort_unstable_by_key(Bin::key);
        let mut histogram = Self::default();
        for same in bins.chunk_by(|one, other| one.key() == other.key()) {
            histogram.push(Bin { count: same.iter().map(|bin| bin.count).sum(), ..same[0] });
        }
        histogram
    }

    #[inline]
    fn push(&mut self, bin: Bin) {
        let step = (bin.number - self.last.0, bin.board_size ^ self.last.1, bin.count);
        self.bytes = postcard::to_extend(&step, std::mem::take(&mut self.bytes)).expect("a vector grows");
        self.last = bin.key();
    }

    pub fn bins(&self) -> impl Iterator<Item = Bin> {
        let (mut rest, mut number, mut board_size) = (&self.bytes[..], 0, 0);
        std::iter::from_fn(move || {
            let ((step, change, count), after): ((u64, u64, u64), _) = postcard::take_from_bytes(rest).ok()?;
            (rest, number, board_size) = (after, number + step, board_size ^ change);
            Some(Bin { number, board_size, count })
        })
    }

    /// The key after which bins were left out, if any were.
    pub fn cut(&self) -> Option<BinKey> {
        self.is_cut.then_some(self.last)
    }

    pub fn size(&self) -> usize {
        self.bytes.len()
    }

    /// The histogram of the trials of both. It is cut where either is, or once it has more than `most_bytes`.
    pub fn sum(&self, other: &Self, most_bytes: usize) -> Self {
        let cut = self.cut().into_iter().chain(other.cut()).min();
        let bytes = Vec::with_capacity((self.size() + other.size()).min(most_bytes));
        let mut sum = Self { bytes, is_cut: cut.is_some(), ..Self::default() };
        for bins in self.bins().merge_join_by(other.bins(), |one, other| one.key().cmp(&other.key())) {
            let bin = EitherOrBoth::reduce(bins, |one, other| Bin { count: one.count + other.count, ..one });
            if sum.size() > most_bytes || cut.is_some_and(|cut| bin.key() > cut) {
                sum.is_cut = true;
                break;
            }
            sum.push(bin);
        }
        sum.bytes.shrink_to_fit();
        sum
    }
}
