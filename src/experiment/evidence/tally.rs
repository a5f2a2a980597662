//! Counting wins.

use super::random_play::random_play;
use crate::error::Result;
use crate::experiment::plan::Job;
use crate::experiment::search::Tally;
use crate::experiment::store::Store;
use crate::game::cell::Cell;

/// Counts the results of the first `trials` games of `cell`, which is the job's own or one of its probes.
pub(crate) fn tally(store: &mut Store, job: &Job, cell: &Cell, trials: u64) -> Result<Tally> {
    let source = job.source(cell);
    if job.hitting_times.is_some() {
        return Ok(random_play(store, &source, trials, &[cell])?[0]);
    }
    let has_draws = cell.rules.is_some_and(|rules| rules.payoff.has_draws);
    let tally = store.counts(&source, trials)?.totals.tally;
    Ok(Tally { draws: if has_draws { tally.draws } else { 0 }, ..tally })
}
