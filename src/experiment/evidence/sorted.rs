//! Sorting one number per stored trial, such as its hitting time, in bounded memory.
//!
//! Each pass over the rows finds the least numbers that earlier passes have not, as many as fit in memory. So the
//! memory changes the number of passes, and nothing else.

use crate::error::Result;
use crate::experiment::plan::Source;
use crate::experiment::store::Store;
use crate::game::rules::{Ending, Outcome};

/// The numbers that `key` gives the first trials of a cell. A trial may have none.
pub(crate) struct Sorted<'a, Key> {
    store: &'a mut Store,
    source: &'a Source,
    trials: u64,
    key: Key,
    window: Window,
    pub totals: Totals,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Totals {
    /// How many trials have a number.
    pub count: u64,
    pub sum: u128,
    pub undecided: u64,
    /// The board size in the last trial.
    pub board_size: u64,
    pub sizes_vary: bool,
}

impl<'a, Key: Fn(&Outcome) -> Option<u64>> Sorted<'a, Key> {
    /// At most `capacity` numbers are in memory at once.
    pub fn read(store: &'a mut Store, source: &'a Source, trials: u64, capacity: usize, key: Key) -> Result<Self> {
        let window = Window::new(capacity.min(trials as usize + 1));
        let mut sorted = Self { store, source, trials, key, window, totals: Totals::default() };
        sorted.pass()?;
        Ok(sorted)
    }

    fn pass(&mut self) -> Result<()> {
        let Self { window, key, totals, .. } = self;
        *totals = Totals::default();
        let mut first_size = None;
        self.store.read(self.source, 0..self.trials, |outcomes| {
            for outcome in outcomes {
                totals.undecided += u64::from(outcome.ending == Ending::Undecided);
                totals.board_size = outcome.board_size;
                totals.sizes_vary |= *first_size.get_or_insert(outcome.board_size) != outcome.board_size;
                if let Some(number) = key(outcome) {
                    (totals.count, totals.sum) = (totals.count + 1, totals.sum + u128::from(number));
                    window.offer(number);
                }
            }
        })
    }

    /// Calls `visit` with every number in order, and returns those at `ranks`, which count from 1. A rank of 0, or one
    /// beyond the last, has none.
    pub fn select(mut self, ranks: &[u64], mut visit: impl FnMut(u64)) -> Result<Vec<Option<u64>>> {
        let mut wanted: Vec<usize> = (0..ranks.len()).filter(|&index| ranks[index] > 0).collect();
        wanted.sort_by_key(|&index| std::cmp::Reverse(ranks[index]));
        let (mut found, mut rank) = (vec![None; ranks.len()], 0);
        loop {
            self.window.drain().for_each(|number| {
                visit(number);
                rank += 1;
                while let Some(index) = wanted.pop_if(|index| ranks[*index] == rank) {
                    found[index] = Some(number);
                }
            });
            if rank == self.totals.count {
                return Ok(found);
            }
            self.pass()?;
        }
    }
}

/// Keeps the least numbers of one pass that are at least `floor`. When it is full, it drops the largest quarter.
struct Window {
    capacity: usize,
    floor: u64,
    /// The numbers below `ceiling`.
    numbers: Vec<u64>,
    ceiling: u64,
    /// How many numbers equal `ceiling`. They are only counted, since there may be more than would fit.
    ties: usize,
}

impl Window {
    fn new(capacity: usize) -> Self {
        Self { capacity, floor: 0, numbers: Vec::with_capacity(capacity), ceiling: u64::MAX, ties: 0 }
    }

    #[inline]
    fn offer(&mut self, number: u64) {
        self.ties += usize::from(number == self.ceiling);
        if (self.floor..self.ceiling).contains(&number) {
            self.numbers.push(number);
            if self.numbers.len() == self.capacity {
                self.lower_the_ceiling();
            }
        }
    }

    fn lower_the_ceiling(&mut self) {
        let ceiling = *self.numbers.select_nth_unstable(self.capacity * 3 / 4).1;
        (self.ceiling, self.ties) = (ceiling, self.numbers.iter().filter(|&&number| number == ceiling).count());
        self.numbers.retain(|&number| number < ceiling);
    }

    /// Its numbers in order. The next pass then collects only larger ones.
    fn drain(&mut self) -> impl Iterator<Item = u64> {
        let (ceiling, ties) = (std::mem::replace(&mut self.ceiling, u64::MAX), std::mem::take(&mut self.ties));
        self.floor = ceiling.saturating_add(1);
        self.numbers.sort_unstable();
        self.numbers.drain(..).chain(std::iter::repeat_n(ceiling, ties))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::experiment::plan::RawKind;
    use crate::game::board::Seat;
    use crate::game::cell::Cell;
    use crate::math::rng::Rng;

    #[test]
    fn any_capacity_gives_the_order_of_a_plain_sort() {
        let (folder, mut rng) = (tempfile::tempdir().unwrap(), Rng::seeded(1));
        let mut store = Store::open(folder.path()).unwrap();
        for (seed, spread) in [(0, 1), (1, 3), (2, 40), (3, 1 << 50)] {
            let cell = Cell { seed, ..Cell::default() };
            let source = Source::new(RawKind::Hits, cell);
            let times: Vec<Option<u64>> = (0..500).map(|_| (rng.below(9) > 0).then(|| rng.below(spread))).collect();
            let outcome = |&claims| Outcome { board_size: 1, ending: Ending::Built(Seat::Maker), moves: None, claims };
            store.add(&source, 0, times.iter().map(outcome).collect());
            let mut expected: Vec<u64> = times.into_iter().flatten().collect();
            expected.sort_unstable();
            for capacity in [1, 2, 7, 100, 10_000] {
                let (sorted, mut seen) =
                    (Sorted::read(&mut store, &source, 500, capacity, |row| row.claims), Vec::new());
                let found = sorted.unwrap().select(&[300, 0, 1, 501, 300], |time| seen.push(time)).unwrap();
                assert_eq!(seen, expected);
                assert_eq!(found, [Some(expected[299]), None, Some(expected[0]), None, Some(expected[299])]);
            }
        }
    }
}
