//! The counts that the latest summaries were made from, so that the next ones read only the rows that are new.
//!
//! They hold as long as the rows that were counted are still there. So their file names the parts of that time, and it
//! is ignored if one has gone without being merged into another.

use std::sync::Arc;

use super::counts::{Agreement, Counts};
use super::directory::Directory;
use super::layout::COUNTS;
use super::prelude::*;

/// About what an entry takes besides its histogram, in a map and in the list that is written.
const COUNTS_BYTES: usize = 400;
const AGREEMENT_BYTES: usize = 150;

/// A source, and how many of its trials.
type Prefix = (SourceKey, u64);
type Pair = [CellId; 2];
type Contents<Name> = (Vec<Name>, Vec<(Prefix, Arc<Counts>)>, Vec<(Pair, Agreement)>);

#[derive(Default)]
pub(super) struct KeptCounts {
    /// Each with whether these summaries have used it. The others are not written again.
    counts: BTreeMap<Prefix, (Arc<Counts>, bool)>,
    agreements: BTreeMap<Pair, (Agreement, bool)>,
    /// The bytes that it may yet take.
    room: usize,
    /// The parts that the file names, unless anything has been added since it was read.
    written_for: Option<Vec<String>>,
}

impl KeptCounts {
    pub fn with_room(bytes: usize) -> Self {
        Self { room: bytes, ..Self::default() }
    }

    /// `is_there` tells whether the rows of a part are in the directory.
    pub fn read(directory: &Directory, most_bytes: usize, is_there: impl Fn(&String) -> bool) -> Self {
        let mut kept = Self::with_room(most_bytes);
        let contents = directory.read_cache::<Contents<String>>(COUNTS, most_bytes / 4 * 3);
        if let Some((parts, counts, agreements)) = contents.filter(|(parts, ..)| parts.iter().all(is_there)) {
            counts.into_iter().for_each(|(prefix, counts)| _ = kept.add_counts(prefix, counts, false));
            agreements.into_iter().for_each(|(pair, agreement)| kept.add_agreement(pair, agreement, false));
            kept.written_for = Some(parts);
        }
        kept
    }

    /// `parts` are those that are in the directory now.
    pub fn write(mut self, directory: &Directory, parts: Vec<&String>) -> Result<()> {
        if self.written_for.is_some_and(|written_for| written_for.iter().eq(parts.iter().copied())) {
            return Ok(());
        }
        // A report with more memory can make them whole.
        self.counts.retain(|_, (counts, _)| counts.histogram.cut().is_none());
        let contents: Contents<_> = (parts, used(self.counts), used(self.agreements));
        directory.write_cache(COUNTS, &contents)
    }

    /// How many of the first `trials` of a source have been counted, and their counts if any have.
    pub fn longest(&self, source: SourceKey, trials: u64) -> (u64, Option<Arc<Counts>>) {
        let longest = self.counts.range((source, 0)..=(source, trials)).next_back();
        longest.map_or((0, None), |(&(_, known), (counts, _))| (known, Some(counts.clone())))
    }

    /// Those of just these trials, which are then kept for the next summaries too.
    pub fn reuse(&mut self, prefix: Prefix) -> Option<Arc<Counts>> {
        let (counts, is_used) = self.counts.get_mut(&prefix)?;
        *is_used = true;
        Some(counts.clone())
    }

    /// They take the place of the counts that they extend, unless those are in use. Returns whether there was room.
    pub fn keep(&mut self, prefix @ (source, trials): Prefix, counts: Arc<Counts>) -> bool {
        let shorter = (source, self.longest(source, trials).0);
        if let Some((_, (old, _))) = self.counts.extract_if(shorter..=shorter, |_, (_, is_used)| !*is_used).next() {
            self.room += COUNTS_BYTES + old.histogram.size();
        }
        self.written_for = None;
        self.add_counts(prefix, counts, true)
    }

    /// What is known of a pair in at most `trials` trials.
    pub fn agreement(&self, pair: Pair, trials: u64) -> Agreement {
        self.agreements.get(&pair).map(|kept| kept.0).filter(|kept| kept.trials <= trials).unwrap_or_default()
    }

    pub fn keep_agreement(&mut self, pair: Pair, agreement: Agreement) {
        let earlier = self.agreements.remove(&pair).map(|kept| kept.0);
        self.room += earlier.map_or(0, |_| AGREEMENT_BYTES);
        self.written_for.take_if(|_| earlier != Some(agreement));
        self.add_agreement(pair, agreement, true);
    }

    fn add_counts(&mut self, prefix: Prefix, counts: Arc<Counts>, is_used: bool) -> bool {
        let fits = self.reserve(COUNTS_BYTES + counts.histogram.size());
        self.counts.extend(fits.then_some((prefix, (counts, is_used))));
        fits
    }

    fn add_agreement(&mut self, pair: Pair, agreement: Agreement, is_used: bool) {
        let fits = self.reserve(AGREEMENT_BYTES);
        self.agreements.extend(fits.then_some((pair, (agreement, is_used))));
    }

    fn reserve(&mut self, bytes: usize) -> bool {
        self.room.checked_sub(bytes).map(|room| self.room = room).is_some()
    }
}

fn used<K, V>(entries: BTreeMap<K, (V, bool)>) -> Vec<(K, V)> {
    entries.into_iter().filter_map(|(key, (value, is_used))| is_used.then_some((key, value))).collect()
}
