//! Threshold searches that are fed from the store.

use super::tally::tally;
use crate::error::Result;
use crate::experiment::plan::{Job, Source, Threshold};
use crate::experiment::search::{self, Estimate, Next, Search};
use crate::experiment::store::Store;

/// Feeds a job's threshold search with stored rows, until it ends or needs rows that are missing.
pub(crate) struct SearchDriver<'a> {
    job: &'a Job,
    threshold: &'a Threshold,
    pub search: Box<dyn Search>,
}

pub(crate) enum SearchStatus {
    /// Each source with the number of its trials, from 0 on, that the search needs.
    Waiting(Vec<(Source, u64)>),
    Done(Estimate),
}

impl<'a> SearchDriver<'a> {
    pub fn new(job: &'a Job, threshold: &'a Threshold) -> Self {
        Self { job, threshold, search: search::start(threshold, job.exact, job.precision) }
    }

    /// A round counts only once it is complete, so the search never depends on which rows happened to be there first.
    pub fn advance(&mut self, store: &mut Store) -> Result<SearchStatus> {
        self.advance_reporting(usize::MAX, store)
    }

    /// Whether the stored rows are enough to finish the search.
    pub fn is_done(&mut self, store: &mut Store) -> Result<bool> {
        Ok(matches!(self.advance_reporting(1, store)?, SearchStatus::Done(_)))
    }

    /// Reports at most `most_lacking` of the sources that the search waits for.
    fn advance_reporting(&mut self, most_lacking: usize, store: &mut Store) -> Result<SearchStatus> {
        loop {
            let needs = match self.search.next() {
                Next::Need(needs) => needs,
                Next::Done(estimate) => return Ok(SearchStatus::Done(estimate)),
            };
            let (mut round, mut lacking) = (Vec::new(), Vec::new());
            for (place, trials) in needs {
                let (cell, most) = self.job.probe(self.threshold, place)?;
                let (source, trials) = (self.job.source(&cell), trials.min(most));
                if !store.missing(&source, 0..trials).is_empty() {
                    lacking.push((source, trials));
                }
                if lacking.len() == most_lacking {
                    break;
                }
                round.push((place, cell, trials, most));
            }
            if !lacking.is_empty() {
                return Ok(SearchStatus::Waiting(lacking));
            }
            for (place, cell, trials, most) in round {
                self.search.record(place, tally(store, self.job, &cell, trials)?, most);
            }
        }
    }
}
