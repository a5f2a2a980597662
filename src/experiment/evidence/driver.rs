//! A job that asks for its trials in rounds.

use super::{SearchDriver, SearchStatus, Stopping};
use crate::error::Result;
use crate::experiment::plan::{Job, Source};
use crate::experiment::store::Store;

pub(crate) enum Driver<'a> {
    Search(SearchDriver<'a>),
    Precision(Stopping<'a>),
}

impl<'a> Driver<'a> {
    /// `job` must be adaptive.
    pub fn new(job: &'a Job) -> Self {
        match job.search() {
            Some(threshold) => Self::Search(SearchDriver::new(job, threshold)),
            None => Self::Precision(Stopping::new(job)),
        }
    }

    /// Goes on as far as the stored rows allow. Returns each source that it waits for, with the number of its trials,
    /// from 0 on. There are none once it is done.
    pub fn advance(&mut self, store: &mut Store) -> Result<Vec<(Source, u64)>> {
        match self {
            Self::Search(search) => {
                Ok(if let SearchStatus::Waiting(needs) = search.advance(store)? { needs } else { Vec::new() })
            }
            Self::Precision(stopping) => stopping.advance(store),
        }
    }

    /// Whether the stored rows are enough to finish it.
    pub fn is_done(&mut self, store: &mut Store) -> Result<bool> {
        if let Self::Search(search) = self { search.is_done(store) } else { Ok(self.advance(store)?.is_empty()) }
    }
}
