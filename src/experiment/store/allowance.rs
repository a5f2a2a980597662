//! The threads and the memory that a store may use.

use rayon::prelude::*;

use super::prelude::*;
use crate::experiment::memory::MemoryBudget;

/// The most that a thread takes to decode a row group, or to merge some parts.
const THREAD_BYTES: u64 = 32_000_000;
/// So much fits in the margin above any `--memory`.
const LEAST_SHARE: u64 = 1_000_000;

#[derive(Clone, Copy)]
pub(crate) struct Allowance {
    threads: usize,
    /// The rows of a full save, and of the row groups that stay decoded during a run.
    pub(super) buffered_rows: usize,
    /// An eighth of the memory that the plan and any trials leave. The threads take two such shares, and
    /// histograms as they are merged take two. One each goes to a batch of rows, to the row groups that stay decoded,
    /// to the counts that are kept, and to their file.
    pub(super) share: usize,
}

impl Allowance {
    /// Where no trials run, `memory` has none.
    pub fn new(threads: usize, memory: MemoryBudget) -> Self {
        let share = (memory.beside_trials(threads) / 8).max(LEAST_SHARE) as usize;
        let threads = threads.min(1 + 2 * share / THREAD_BYTES as usize);
        Self { threads, buffered_rows: memory.buffered_rows(), share }
    }

    /// The same, on one thread unless the work is worth more.
    pub(super) fn parallel_if(self, is_worth_it: bool) -> Self {
        Self { threads: if is_worth_it { self.threads } else { 1 }, ..self }
    }

    /// The results of `work` on each item, in order.
    pub fn in_parallel<T: Send, R: Send>(self, items: Vec<T>, work: impl Fn(T) -> Result<R> + Sync) -> Result<Vec<R>> {
        let threads = self.threads.min(items.len());
        if threads < 2 {
            return items.into_iter().map(work).collect();
        }
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        let pool = pool.map_err(|error| Error::failure(format!("cannot start {threads} threads: {error}")))?;
        // Left to itself, rayon cuts stretches that are too long for the threads to finish together.
        let stretch = items.len().div_ceil(64 * threads);
        pool.install(|| items.into_par_iter().with_max_len(stretch).map(&work).collect())
    }

    /// The most bytes of one histogram.
    pub(crate) fn histogram_bytes(self) -> usize {
        self.share / 2
    }

    /// The most bytes that may be made from rows at once.
    pub(crate) fn batch_bytes(self) -> usize {
        self.share
    }

    #[cfg(test)]
    pub fn with_share(self, share: usize) -> Self {
        Self { share, ..self }
    }
}

impl Default for Allowance {
    /// One thread and 1 GB.
    fn default() -> Self {
        Self::new(1, MemoryBudget::new(1_000_000_000))
    }
}
