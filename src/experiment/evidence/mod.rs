//! Reading raw rows: tallies of games, sorted hitting times, and threshold searches that are fed from the store.

mod random_play;
mod sorted;

pub(crate) use random_play::random_play;
pub(crate) use sorted::{Sorted, Totals};

use super::plan::{Job, Source, Threshold};
use super::search::{self, Estimate, Next, Search, Tally};
use super::store::Store;
use crate::error::Result;
use crate::game::board::Seat;
use crate::game::cell::Cell;
use crate::game::rules::Ending;

/// Counts the results of the first `trials` games of `cell`, which is the job's own or one of its probes.
pub(crate) fn tally(store: &mut Store, job: &Job, cell: &Cell, trials: u64) -> Result<Tally> {
    let source = job.source(cell);
    if job.hitting_times.is_some() {
        return Ok(random_play(store, &source, trials, &[cell])?[0]);
    }
    let has_draws = cell.rules.is_some_and(|rules| rules.payoff.has_draws);
    let mut tally = Tally { trials, ..Tally::default() };
    store.read(&source, 0..trials, |outcomes| {
        for outcome in outcomes {
            match outcome.ending {
                Ending::Built(Seat::Maker) => {
                    tally.wins += 1;
                    tally.untimed += u64::from(outcome.moves.is_none());
                    tally.total_moves += u128::from(outcome.moves.unwrap_or(0));
                    tally.max_moves = tally.max_moves.max(outcome.moves);
                }
                Ending::Unbuilt if has_draws => tally.draws += 1,
                Ending::Undecided => tally.undecided += 1,
                Ending::Built(Seat::Breaker) | Ending::Unbuilt => {}
            }
        }
    })?;
    Ok(tally)
}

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
        Self { job, threshold, search: search::start(threshold, job.exact) }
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
