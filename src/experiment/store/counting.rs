//! Counting the rows of a store, on all threads, and only those that earlier summaries have not counted.

use std::sync::Arc;

use super::Store;
use super::allowance::Allowance;
use super::batches::batches;
use super::counts::{Agreement, Counts};
use super::histogram::BinKey;
use super::kept_counts::KeptCounts;
use super::prelude::*;
use super::raw_table::RawTable;
use super::scan::{Reader, Request};

/// Adding fewer bytes of histograms takes less time than starting threads.
const WORTH_THREADS: usize = 1 << 17;
/// About what it takes to count one more source in a batch, besides its rows.
const SOURCE_BYTES: usize = 400;

/// Some counts, with the index of the request that they belong to.
type Term = (usize, Arc<Counts>);

impl Store {
    /// Takes up the counts of the latest summaries. All rows must be saved.
    pub fn begin_summaries(&mut self, allowance: Allowance) {
        self.allowance = allowance;
        self.reader = Reader::new(allowance.buffered_rows + allowance.share / size_of::<Outcome>());
        let is_there = |part: &String| self.tables.iter().any(|raw| raw.has_rows_of(part));
        self.kept = KeptCounts::read(&self.directory, allowance.share, is_there);
    }

    /// Writes what the next summaries need not read again, and frees all but the directory.
    pub fn end_summaries(&mut self) -> Result<()> {
        self.reader = Reader::new(0);
        let tables = std::mem::replace(&mut self.tables, RawKind::ALL.map(RawTable::empty));
        let parts = tables.iter().flat_map(|raw| &raw.parts).sorted_by_key(|part| &part.name).collect_vec();
        std::mem::take(&mut self.kept).write(&self.directory, parts.iter().map(|part| &part.name).collect())?;
        if parts.iter().all(|part| part.was_listed) { Ok(()) } else { self.directory.write_cache(PARTS, &parts) }
    }

    /// The counts of the first `trials` of a source. None may be missing.
    pub fn counts(&mut self, source: &Source, trials: u64) -> Result<Arc<Counts>> {
        if let Some(counts) = self.kept.reuse((source.key(), trials)) {
            return Ok(counts);
        }
        let (request, known) = self.what_is_new(source.key(), trials);
        let mut sum = Arc::default();
        self.count(&[request], vec![known], None, |_, _, counts| sum = counts)?;
        self.kept.keep((source.key(), trials), sum.clone());
        Ok(sum)
    }

    /// The same, with only the bins `after` a key. It reads all their rows.
    pub fn counts_after(&mut self, source: &Source, trials: u64, after: BinKey) -> Result<Arc<Counts>> {
        let mut sum = Arc::default();
        self.count(&[(source.key(), 0..trials)], vec![None], Some(after), |_, _, counts| sum = counts)?;
        Ok(sum)
    }

    /// Counts the first trials of many sources together, as far as there is room to keep the counts. That is quicker than
    /// one by one.
    pub fn count_ahead(&mut self, wanted: impl Iterator<Item = (SourceKey, u64)>) -> Result<()> {
        for batch in batches(wanted.dedup(), self.allowance.batch_bytes() / 2, |_| SOURCE_BYTES) {
            let stored = |(source @ (table, id), trials): (SourceKey, u64)| {
                (source, self.tables[table as usize].stored_prefix(id, trials))
            };
            let batch = batch.into_iter().map(stored).unique().map(|(source, trials)| self.what_is_new(source, trials));
            let (requests, known): (Vec<_>, _) = batch.filter(|((_, new), _)| !new.is_empty()).unzip();
            let mut fits = true;
            self.count(&requests, known, None, |kept, (source, new), sum| fits &= kept.keep((*source, new.end), sum))?;
            if !fits {
                break;
            }
        }
        Ok(())
    }

    /// Those of the first `trials` of a source that have not been counted, and the counts of the ones before.
    fn what_is_new(&self, source: SourceKey, trials: u64) -> (Request, Option<Arc<Counts>>) {
        let (counted, counts) = self.kept.longest(source, trials);
        ((source, counted..trials), counts)
    }

    /// Adds the counts of each request to those that are `known` of the trials before it, and calls `finish` with the sum.
    fn count(
        &mut self,
        requests: &[Request],
        mut known: Vec<Option<Arc<Counts>>>,
        after: Option<BinKey>,
        mut finish: impl FnMut(&mut KeptCounts, &Request, Arc<Counts>),
    ) -> Result<()> {
        let Self { reader, tables, kept, allowance, .. } = self;
        // The last request of a batch may go on in the next.
        let mut open: Option<Term> = None;
        let digest = |table, outcomes: &[Outcome]| Arc::new(Counts::of(table, outcomes, after));
        reader.scan((tables, *allowance), requests, digest, |pieces| {
            let mut terms = Vec::new();
            for (request, new) in add_up(pieces, *allowance)? {
                let before = open.take_if(|open| open.0 == request).map(|open| open.1);
                let before = before.or_else(|| known[request].take());
                terms.extend(before.into_iter().chain([new]).map(|counts| (request, counts)));
            }
            for sum in add_up(terms, *allowance)? {
                if let Some((request, counts)) = open.replace(sum) {
                    finish(kept, &requests[request], counts);
                }
            }
            Ok(())
        })?;
        open.into_iter().for_each(|(request, counts)| finish(kept, &requests[request], counts));
        Ok(())
    }

    /// What earlier summaries found of two sources of times, in at most `trials` trials.
    pub fn kept_agreement(&self, pair: [CellId; 2], trials: u64) -> Agreement {
        self.kept.agreement(pair, trials)
    }

    pub fn keep_agreement(&mut self, pair: [CellId; 2], agreement: Agreement) {
        self.kept.keep_agreement(pair, agreement);
    }
}

/// Adds up the neighbours that belong to one request. It goes two by two, so that no bin is copied often.
fn add_up(mut terms: Vec<Term>, allowance: Allowance) -> Result<Vec<Term>> {
    while terms.windows(2).any(|pair| pair[0].0 == pair[1].0) {
        let bytes: usize = terms.iter().map(|term| size_of::<Counts>() + term.1.histogram.size()).sum();
        let mut rest = terms.into_iter().peekable();
        let pairs = std::iter::from_fn(|| rest.next().map(|one| (rest.next_if(|other| other.0 == one.0), one)));
        let add = |(other, (request, one)): (Option<Term>, Term)| match other {
            Some((_, other)) => Ok((request, Arc::new(one.sum(&other, allowance.histogram_bytes())))),
            None => Ok((request, one)),
        };
        terms = allowance.parallel_if(bytes > WORTH_THREADS).in_parallel(pairs.collect(), add)?;
    }
    Ok(terms)
}
