//! Thresholds of random play, from hitting times. Each trial is won up to a critical bias, so a threshold and the ends
//! of its interval are order statistics of those biases.

use super::sorted::{Derived, Sample, Sorted};
use crate::error::Result;
use crate::experiment::plan::{Axis, Job, Look, Source, Threshold};
use crate::experiment::search::{Estimate, Status, Tally};
use crate::experiment::store::{Bin, Store};
use crate::game::board::Seat;
use crate::game::parameters::{Bias, Key};
use crate::math::stats::{Ranks, partition_point};

/// A job, and the threshold that it asks for.
type Asked<'a> = (&'a Job, &'a Threshold);

/// The threshold of each job, from a `look` at the hitting times of `source`.
pub(crate) fn critical_biases(store: &mut Store, source: &Source, look: Look, jobs: &[Asked]) -> Result<Vec<Estimate>> {
    let mut times = Sample::read(store, source, look.trials)?;
    let totals = times.totals();
    let Some(board_size) = totals.common_size() else {
        let each = |&job: &Asked| on_boards_of_any_size(&mut times, ranks(look, job.1.level, totals.tally), job);
        return jobs.iter().map(each).collect();
    };
    // On boards of one size, the earlier time has the harder critical bias.
    let ranks: Vec<[u64; 4]> = jobs.iter().map(|job| ranks(look, job.1.level, totals.tally)).collect();
    let found = times.select(ranks.as_flattened(), |_| ())?;
    let each = jobs.iter().zip(ranks).zip(found.as_chunks().0).map(|((&(job, threshold), ranks), times)| {
        let won = times.map(|time| Some(places_won(job, &threshold.axis, time?, board_size)));
        estimate(threshold.axis, ranks, won)
    });
    Ok(each.collect())
}

fn on_boards_of_any_size(
    sample: &mut Sample,
    ranks: [u64; 4],
    (job, Threshold { axis, .. }): Asked,
) -> Result<Estimate> {
    let places = axis.last() + 1;
    let lost = |bin: Bin| places - places_won(job, axis, bin.number, bin.board_size);
    let found = Derived { sample, number: lost }.select(&ranks, |_| ())?;
    Ok(estimate(*axis, ranks, std::array::from_fn(|index| Some(places - found[index]?))))
}

/// At how many places of the axis, from the easiest on, the `maker` seat's share of the board reaches `time`.
fn places_won(job: &Job, axis: &Axis, time: u64, board_size: u64) -> u64 {
    let (bias, first) = (job.cell.bias(), job.cell.first.unwrap_or(Seat::Maker));
    partition_point(0, axis.last() + 1, |place| {
        let value = axis.integer(place);
        let bias = if axis.over == Some(Key::A) { Bias { a: value, ..bias } } else { Bias { b: value, ..bias } };
        bias.share(board_size, first) < time
    })
}

/// Four numbers of wins: enough to reach the level, the same if every undecided trial is a win, enough to show
/// that it is reached, and the fewest that do not show the opposite.
fn ranks(look: Look, level: f64, Tally { undecided, .. }: Tally) -> [u64; 4] {
    let Ranks { plausible, reached, convincing } = Ranks::new(look.trials, level, look.tail);
    [reached, reached.saturating_sub(undecided), convincing, plausible.saturating_sub(undecided)]
}

/// With the trials sorted from the best for Maker, `won` has how many places the trial at each of `ranks` wins.
fn estimate(axis: Axis, ranks: [u64; 4], won: [Option<u64>; 4]) -> Estimate {
    let last_with = |index: usize| if ranks[index] == 0 { Some(axis.last()) } else { won[index]?.checked_sub(1) };
    let [built, at_best, easy_end, hard_end] = std::array::from_fn(last_with);
    let status = match built {
        _ if built != at_best => Status::Undecided,
        None => Status::NeverBuilt,
        Some(place) if place == axis.last() => Status::AlwaysBuilt,
        Some(_) => Status::Found,
    };
    let is_shown_never_built = hard_end.is_none();
    let hard_end = hard_end.filter(|&place| place < axis.last());
    Estimate {
        axis,
        status,
        hardest_built: built,
        before_first_failure: built,
        is_monotone: true,
        easy_end,
        hard_end,
        is_complete: true,
        is_shown_never_built,
    }
}
