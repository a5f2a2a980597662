//! The cells with games that an id, or some values of keys, stand for.

use super::choose::choose;
use super::prelude::*;
use crate::experiment::analysis::Subject;
use crate::experiment::evidence::{SearchDriver, SearchStatus};
use crate::experiment::plan::{Job, Question, RawKind};
use crate::experiment::table::Condition;

/// What an id in one of the tables can stand for.
#[derive(Clone, Copy)]
enum IdKind<'a> {
    Played,
    NotYetPlayed,
    Unplayed,
    Search(&'a Job),
    Time,
}

impl<'a> IdKind<'a> {
    /// That of a job's own cell, unless it has games.
    fn of(job: &'a Job) -> Self {
        match job.question {
            _ if job.hitting_times.is_some() => Self::Unplayed,
            Question::Time { .. } => Self::Time,
            Question::Threshold(_) => Self::Search(job),
            Question::Games(_) | Question::Trajectory(_) => Self::NotYetPlayed,
        }
    }
}

/// At least one: that whose id has this `prefix`, or else that which meets the `conditions`. A search has several.
pub(super) fn named(
    store: &mut Store,
    plan: &Plan,
    prefix: Option<&str>,
    conditions: &[Condition],
) -> Result<Vec<CellId>> {
    let (id, kind) = match prefix {
        Some(prefix) => by_id(store, plan, prefix)?,
        None => by_keys(store, plan, conditions)?,
    };
    played_cells(store, id, kind)
}

fn by_id<'a>(store: &Store, plan: &'a Plan, prefix: &str) -> Result<(CellId, IdKind<'a>)> {
    let planned = plan.jobs.iter().rev().map(|job| (job.cell.id(), IdKind::of(job)));
    // A later kind replaces an earlier one, so a probe counts as not played only if it has no games.
    let known = (store.probed_cells().into_iter().map(|id| (id, IdKind::Unplayed)))
        .chain(store.cells(RawKind::Hits).map(|id| (id, IdKind::Time)))
        .chain(planned)
        .chain(store.cells(RawKind::Games).map(|id| (id, IdKind::Played)));
    let wanted = prefix.to_ascii_lowercase();
    let found: BTreeMap<CellId, IdKind> = known.filter(|(id, _)| id.to_string().starts_with(&wanted)).collect();
    let directory = store.directory().path().display();
    found.iter().map(|(id, kind)| (*id, *kind)).exactly_one().map_err(|_| match found.len() {
        0 => Error::input(format!("{directory} has no cell `{prefix}`"))
            .remedy("the ids are the `cell` column of the tables, and --where KEY=VALUE finds a cell without one"),
        count => Error::input(format!("`{prefix}` begins the ids of {count} cells")).remedy(format!(
            "give more digits: {}",
            first_and_last(&found.keys().map(CellId::to_string).collect_vec(), 8)
        )),
    })
}

/// A search stands for its probes if a condition is about something that it varies.
fn by_keys<'a>(store: &mut Store, plan: &'a Plan, conditions: &[Condition]) -> Result<(CellId, IdKind<'a>)> {
    let mut subjects = Vec::new();
    for job in &plan.jobs {
        let is_varied = |name: &str| {
            let mut others = job.threshold().into_iter().flat_map(|it| &it.dependents).map(|it| Key::unmarked(&it.0));
            job.threshold().is_some_and(|it| it.name().eq_ignore_ascii_case(name)) || others.contains(&name)
        };
        match conditions.iter().any(|condition| is_varied(&condition.key)) && job.search().is_some() {
            true => subjects.extend(probes(store, job)?),
            false => subjects.push(Subject::own(job)),
        }
    }
    let is_a_search =
        |subject: &Subject| subject.job.search().is_some() && std::ptr::eq(subject.cell(), &subject.job.cell);
    let level = |subject: &Subject| Some(subject.job.threshold().filter(|_| is_a_search(subject))?.level.to_bits());
    let subject = choose(plan, &subjects, conditions, |subject| (subject.id, level(subject)))?;
    let is_played = store.cells(RawKind::Games).contains(&subject.id);
    Ok((subject.id, if is_played { IdKind::Played } else { IdKind::of(subject.job) }))
}

/// The values that a job's search has tried, from the nearest to its threshold on.
fn probes<'a>(store: &mut Store, job: &'a Job) -> Result<Vec<Subject<'a>>> {
    let Some(threshold) = job.search() else { return Ok(Vec::new()) };
    let mut driver = SearchDriver::new(job, threshold);
    let anchor = match driver.advance(store)? {
        SearchStatus::Done(estimate) => estimate.axis.number(estimate.hardest_built.unwrap_or(0)),
        SearchStatus::Waiting(_) => threshold.axis.number(threshold.start),
    };
    let distance = |place: &u64| (threshold.axis.number(*place) - anchor).abs();
    let places = driver.search.probes().into_iter().map(|probe| probe.0);
    places
        .sorted_by(|one, other| distance(one).total_cmp(&distance(other)))
        .map(|place| Subject::probe(job, threshold, place))
        .collect()
}

fn played_cells(store: &mut Store, id: CellId, kind: IdKind) -> Result<Vec<CellId>> {
    let probes = if let IdKind::Search(job) = kind { probes(store, job)? } else { Vec::new() };
    let (cause, remedy) = match kind {
        IdKind::Played => return Ok(vec![id]),
        IdKind::Search(_) if !probes.is_empty() => return Ok(probes.iter().map(|probe| probe.id).collect()),
        IdKind::NotYetPlayed | IdKind::Search(_) => ("has no games yet", "`posgame run` plays them"),
        IdKind::Unplayed => (
            "was not played: between two random players, a stored hitting time decides each game",
            "run the config with `--set method=explicit` to have them played, under a new id",
        ),
        IdKind::Time => (
            "holds hitting times or win times, not games",
            "for played games, run with `measure: win-rate` and `method: explicit`",
        ),
    };
    Err(Error::input(format!("cell {id} {cause}")).remedy(remedy))
}
