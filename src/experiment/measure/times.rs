//! `hitting-time` and `win-time`: when the random process first holds a winning set, or first lets a player build one.

use std::collections::HashMap;

use super::prelude::*;
use crate::experiment::analysis::coincidences::compare;
use crate::experiment::analysis::{BoundRow, Coincidence, TimesRow};
use crate::experiment::evidence::{QUANTILES, Sample, Sorted};
use crate::experiment::search::Tally;
use crate::experiment::store::Totals;
use crate::game::theory::bound::Bound;
use crate::game::theory::limits::Limit;
use crate::game::trial::timed_goal;
use crate::math::stats::Deviations;

pub(super) const HITTING_TIME: Measure = Measure {
    has_players: false,
    follows_a_process: true,
    ask: |Job { cell, .. }, request| {
        let process = request.registry.instance(cell)?.model.process_name();
        Ok(Question::Time { process: format!("{} {process}", cell.seed).into() })
    },
    ..Measure::new("hitting-time", "hitting_times", summarise)
};

pub(super) const WIN_TIME: Measure = Measure { name: "win-time", has_players: true, is_budgeted: true, ..HITTING_TIME };

fn summarise<'a>(jobs: &[&'a Job], analyst: &mut Analyst<'a, '_>) -> Result<Vec<u8>> {
    analyst.by_source(jobs.iter().copied(), |analyst, jobs, source, look| {
        jobs.iter().try_for_each(|job| add_row(job, source, look, analyst))
    })?;
    let summaries = &mut analyst.summaries;
    let look = |row: &TimesRow| (row.subject.plan_order(), Look { trials: row.trials, tail: row.tail });
    let looks: HashMap<*const Job, Look> = summaries.hitting_times.iter().map(look).collect();
    let comparisons = summaries.plan.comparisons();
    summaries.coincidences = compare(&comparisons, |job| looks.get(&std::ptr::from_ref(job)).copied(), analyst.store)?;
    summaries.uncompared = comparisons.into_iter().map(|comparison| comparison.left_out()).sum();
    summaries.hitting_times.sort_unstable_by_key(|row| row.subject.plan_order());
    summaries.tables.push(("coincidences", table(&summaries.coincidences, coincidences)?));
    table(&summaries.hitting_times, |rows| hitting_times(summaries, rows))
}

/// Adds the job's row, from the first `trials` of `source`, and the median of its limit law as a bound.
fn add_row<'a>(
    job: &'a Job,
    source: &Source,
    Look { trials, tail }: Look,
    analyst: &mut Analyst<'a, '_>,
) -> Result<()> {
    let (subject, instance) = (Subject::own(job), analyst.registry.instance(&job.cell).ok());
    let elements = match &instance {
        Some(instance) if instance.model.host.is_of_vertices() => "vertices",
        _ if job.cell.board.is_some() => "edges",
        _ => "elements",
    };
    let law = instance.and_then(|instance| Limit::of(&*timed_goal(&instance)?, &instance.model));
    let median = law.as_ref().and_then(|law| Some(Bound::asymptotic(law.quantile(0.5)?, law.name, law.source)));
    analyst.summaries.bounds.extend(median.map(|bound| BoundRow { subject: subject.clone(), over: Key::M, bound }));
    let mut times = Sample::read(analyst.store, source, trials)?;
    let Totals { numbers: count, total_time, tally: Tally { undecided, .. }, .. } = times.totals();
    let ranks: Vec<u64> = (0..=100).map(|percent| (count * percent).div_ceil(100).max(1)).collect();
    let mut deviations = Deviations::new(count, total_time as f64 / count as f64);
    let found = times.select(&ranks, |bin| deviations.add_repeatedly(bin.number as f64, bin.count))?;
    let mut percentiles: Vec<u64> = found.into_iter().flatten().collect();
    percentiles.shrink_to_fit();
    if undecided > 0 {
        analyst.explain_undecided(&subject);
    }
    let (never, moments) = (trials - undecided - count, deviations.moments());
    analyst.summaries.hitting_times.push(TimesRow {
        subject,
        elements,
        trials,
        tail,
        never,
        undecided,
        moments,
        percentiles,
        law,
    });
    Ok(())
}

fn hitting_times<'a>(summaries: &Summaries<'a>, rows: &[TimesRow<'a>]) -> RecordBatch {
    let mut frame = summaries
        .begin(rows, |row| &row.subject, |_| true)
        .integer("trials", |row| row.trials)
        .integer("never", |row| row.never)
        .integer("undecided", |row| row.undecided)
        .real("mean", |row| row.moments.map(|moments| moments.mean))
        .real("sd", |row| row.moments.and_then(|moments| moments.sd))
        .real("ci_low", |row| row.interval().map(|interval| interval.0))
        .real("ci_high", |row| row.interval().map(|interval| interval.1));
    for (name, percent) in QUANTILES {
        frame = frame.real(name, |row| row.percentile(percent).map(|time| time as f64));
    }
    summaries.end(frame, |row| &row.subject)
}

fn coincidences(rows: &[Coincidence]) -> RecordBatch {
    Frame::new(rows)
        .integer("n", |row| row.jobs[0].cell.n)
        .text("cell", |row| row.jobs[0].cell.id().to_string())
        .text("other_cell", |row| row.jobs[1].cell.id().to_string())
        .text("label", |row| row.label(0))
        .text("other_label", |row| row.label(1))
        .integer("trials", |row| row.trials)
        .integer("equal", |row| row.equal)
        .real("rate", |row| row.rate())
        .real("ci_low", |row| row.interval().0)
        .real("ci_high", |row| row.interval().1)
        .integer("undecided", |row| row.undecided)
        .finish()
}
