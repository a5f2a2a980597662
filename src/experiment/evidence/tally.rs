//! Counting wins.

use super::random_play::random_play;
use crate::error::Result;
use crate::experiment::plan::Job;
use crate::experiment::search::Tally;
use crate::experiment::store::Store;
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
                Ending::Built(Seat::Breaker) | Ending::Unbuilt | Ending::Scored(_) => {}
            }
        }
    })?;
    Ok(tally)
}
