//! `trajectory`: how some scores grow from round to round.

use super::Request;
use super::prelude::*;
use crate::error::Error;
use crate::experiment::analysis::PointRow;
use crate::experiment::analysis::tables::score_columns;
use crate::experiment::plan::Trajectory;

/// A random board is followed until one that is so many standard deviations above the mean size is full.
const DEVIATIONS: f64 = 6.0;

pub(super) const MEASURE: Measure = Measure {
    keys: &["track", "within"],
    score: ScoreUse::Optional,
    ask,
    ..Measure::new("trajectory", "trajectories", summarise)
};

fn ask(Job { cell, .. }: &Job, &Request { registry, tracks, within, .. }: &Request) -> Result<Question> {
    if tracks.is_empty() {
        return Err(Error::input("`track` is not given, but a trajectory cannot do without it")
            .remedy("add the scores to record, as in `track: [components, breaker.max-degree]`")
            .about("measure"));
    }
    let instance = registry.instance(cell)?;
    tracks.iter().try_for_each(|track| track.scoring(registry, cell, &instance.game).map(drop))?;
    let last =
        instance.game.most_rounds((instance.model.mean_size + DEVIATIONS * instance.model.size_sd).ceil() as u64);
    let within = within.map_or([0, last], |ends| ends.map(|round| round as u64));
    Ok(Question::Trajectory(Box::new(Trajectory { tracks: tracks.to_vec(), within })))
}

fn summarise<'a>(jobs: &[&'a Job], analyst: &mut Analyst<'a, '_>) -> Result<Vec<u8>> {
    for job in jobs {
        let (sources, subject) = (job.sources(), Subject::own(job));
        let Some(look) = analyst.look(job, &sources)? else { continue };
        let mut undecided = 0;
        for (source, point) in sources.iter().filter_map(|source| Some((source, source.point.clone()?))) {
            let statistics = Statistics::read(analyst.store, source, look)?;
            undecided += statistics.undecided;
            analyst.summaries.trajectories.push(PointRow { subject: subject.clone(), point, statistics });
        }
        if undecided > 0 {
            analyst.explain_undecided(&subject);
        }
    }
    let summaries = &analyst.summaries;
    table(&summaries.trajectories, |rows| {
        let frame = summaries
            .begin(rows, |row| &row.subject, |_| true)
            .text("track", |row| &row.point.track.name)
            .integer("round", |row| row.point.round);
        let frame = score_columns(frame, |row| &row.statistics)
            .integer("track_revision", |row| row.point.track.revision.map(u64::from));
        summaries.end(frame, |row| &row.subject)
    })
}
