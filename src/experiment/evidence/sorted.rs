//! The times or scores of stored trials in order, in bounded memory.
//!
//! A histogram that does not fit is cut, and another pass over the rows finds the bins after the cut. So the memory
//! changes the number of passes, and nothing else.

use std::sync::Arc;

use crate::error::Result;
use crate::experiment::plan::Source;
use crate::experiment::store::{Bin, BinKey, Counts, Histogram, Store, Totals};

/// Some numbers, each with how often it occurs.
pub(crate) trait Sorted {
    /// Calls `visit` with each bin, in order.
    fn each(&mut self, visit: impl FnMut(Bin)) -> Result<()>;

    /// Does the same, and returns the numbers at `ranks`, which count from 1. A rank of 0, or one beyond the last, has
    /// none.
    fn select(&mut self, ranks: &[u64], mut visit: impl FnMut(Bin)) -> Result<Vec<Option<u64>>> {
        let mut wanted: Vec<usize> = (0..ranks.len()).filter(|&index| ranks[index] > 0).collect();
        wanted.sort_by_key(|&index| std::cmp::Reverse(ranks[index]));
        let (mut found, mut rank) = (vec![None; ranks.len()], 0);
        self.each(|bin| {
            visit(bin);
            rank += bin.count;
            while let Some(index) = wanted.pop_if(|index| ranks[*index] <= rank) {
                found[index] = Some(bin.number);
            }
        })?;
        Ok(found)
    }
}

/// Those of the first `trials` of a source. A trial may have none.
pub(crate) struct Sample<'a> {
    store: &'a mut Store,
    source: &'a Source,
    trials: u64,
    counts: Arc<Counts>,
}

impl<'a> Sample<'a> {
    pub fn read(store: &'a mut Store, source: &'a Source, trials: u64) -> Result<Self> {
        Ok(Self { counts: store.counts(source, trials)?, store, source, trials })
    }

    pub fn totals(&self) -> Totals {
        self.counts.totals
    }
}

impl Sorted for Sample<'_> {
    fn each(&mut self, mut visit: impl FnMut(Bin)) -> Result<()> {
        let mut counts = self.counts.clone();
        loop {
            counts.histogram.bins().for_each(&mut visit);
            let Some(cut) = counts.histogram.cut() else { return Ok(()) };
            drop(counts);
            counts = self.store.counts_after(self.source, self.trials, cut)?;
        }
    }
}

/// Another number for each bin of a sample, in an order of their own.
pub(super) struct Derived<'a, 'b, F> {
    pub sample: &'b mut Sample<'a>,
    pub number: F,
}

impl<F: Fn(Bin) -> u64> Derived<'_, '_, F> {
    fn histogram_after(&mut self, after: Option<BinKey>) -> Result<Histogram> {
        let most_bytes = self.sample.store.allowance().histogram_bytes();
        let (mut histogram, mut bins) = (Histogram::default(), Vec::new());
        self.sample.each(|bin| {
            let derived = Bin { number: (self.number)(bin), board_size: 0, count: bin.count };
            bins.extend((Some(derived.key()) > after).then_some(derived));
            if size_of_val(&bins[..]) > most_bytes {
                histogram = histogram.sum(&Histogram::of(std::mem::take(&mut bins)), most_bytes);
            }
        })?;
        Ok(histogram.sum(&Histogram::of(bins), most_bytes))
    }
}

impl<F: Fn(Bin) -> u64> Sorted for Derived<'_, '_, F> {
    fn each(&mut self, mut visit: impl FnMut(Bin)) -> Result<()> {
        let mut after = None;
        loop {
            let histogram = self.histogram_after(after)?;
            histogram.bins().for_each(&mut visit);
            after = histogram.cut();
            if after.is_none() {
                return Ok(());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use itertools::{Itertools, iproduct};

    use super::*;
    use crate::experiment::plan::RawKind;
    use crate::experiment::store::Allowance;
    use crate::game::board::Seat;
    use crate::game::cell::Cell;
    use crate::game::rules::{Ending, Outcome};
    use crate::math::rng::Rng;

    #[track_caller]
    fn assert_is(mut sorted: impl Sorted, numbers: impl Iterator<Item = u64>) {
        let (expected, mut seen) = (numbers.sorted().collect_vec(), Vec::new());
        let found = sorted.select(&[300, 0, 1, 501, 300], |bin| seen.extend((0..bin.count).map(|_| bin.number)));
        assert_eq!(seen, expected);
        assert_eq!(found.unwrap(), [Some(expected[299]), None, Some(expected[0]), None, Some(expected[299])]);
    }

    #[test]
    fn any_memory_gives_the_order_of_a_plain_sort() {
        let mut rng = Rng::seeded(1);
        for (spread, share) in iproduct!([1, 3, 40, 1 << 50], [100, 1000, 1 << 20]) {
            let (mut store, source) = (Store::in_memory(), Source::new(RawKind::Hits, Cell::default()));
            let outcome = |_| {
                let claims = (rng.below(9) > 0).then(|| rng.below(spread));
                Outcome { board_size: rng.below(3), ending: Ending::Built(Seat::Maker), moves: None, claims }
            };
            let outcomes = (0..500).map(outcome).collect_vec();
            (0..).step_by(50).zip(outcomes.chunks(50)).for_each(|(first, some)| store.add(&source, first, some.into()));
            store.begin_summaries(Allowance::default().with_share(share));
            let hits = || outcomes.iter().filter_map(|outcome| Some((outcome.claims?, outcome.board_size)));
            assert_is(Sample::read(&mut store, &source, 500).unwrap(), hits().map(|hit| hit.0));
            let sample = &mut Sample::read(&mut store, &source, 500).unwrap();
            let number = |bin: Bin| (bin.number ^ bin.board_size) % 97;
            assert_is(Derived { sample, number }, hits().map(|(time, size)| (time ^ size) % 97));
        }
    }
}
