//! How often each number occurs among some trials, in about two bytes for each distinct one.

use serde::{Deserialize, Serialize};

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
    /// Each bin as integers of variable length: the step from the number before, and twice its count. If its board's
    /// size differs from the one before, the second is one more, and the size follows.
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

    #[inline(always)]
    fn push(&mut self, bin: Bin) {
        let is_resized = bin.board_size != self.last.1;
        put_integer(&mut self.bytes, bin.number - self.last.0);
        put_integer(&mut self.bytes, 2 * bin.count + u64::from(is_resized));
        if is_resized {
            put_integer(&mut self.bytes, bin.board_size);
        }
        self.last = bin.key();
    }

    pub fn bins(&self) -> Bins<'_> {
        Bins { bytes: self.bytes.iter(), last: (0, 0) }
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
        let (mut ones, mut others) = (self.bins(), other.bins());
        let (mut one, mut other) = (ones.next(), others.next());
        loop {
            let bin = match (one, other) {
                (None, None) => break,
                (Some(bin), Some(same)) if bin.key() == same.key() => {
                    (one, other) = (ones.next(), others.next());
                    Bin { count: bin.count + same.count, ..bin }
                }
                (Some(bin), later) if later.is_none_or(|later| bin.key() < later.key()) => {
                    one = ones.next();
                    bin
                }
                _ => std::mem::replace(&mut other, others.next()).expect("it comes before the other"),
            };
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

pub(crate) struct Bins<'a> {
    bytes: std::slice::Iter<'a, u8>,
    last: BinKey,
}

impl Iterator for Bins<'_> {
    type Item = Bin;

    #[inline(always)]
    fn next(&mut self) -> Option<Bin> {
        let (step, count) = (take_integer(&mut self.bytes)?, take_integer(&mut self.bytes)?);
        self.last = (self.last.0 + step, if count % 2 == 1 { take_integer(&mut self.bytes)? } else { self.last.1 });
        Some(Bin { number: self.last.0, board_size: self.last.1, count: count / 2 })
    }
}

/// Seven bits to a byte, the lowest first. Through postcard, adding two histograms takes several times as long.
#[inline(always)]
fn put_integer(bytes: &mut Vec<u8>, mut integer: u64) {
    while integer >= 128 {
        bytes.push(integer as u8 | 128);
        integer >>= 7;
    }
    bytes.push(integer as u8);
}

#[inline(always)]
fn take_integer(bytes: &mut std::slice::Iter<u8>) -> Option<u64> {
    let (mut integer, mut shift) = (0, 0);
    loop {
        let byte = *bytes.next()?;
        integer |= u64::from(byte & 127) << shift;
        if byte < 128 {
            return Some(integer);
        }
        shift += 7;
    }
}
