//! Finding a game's row from its trial number and a prefix of its cell's id.

use super::prelude::*;
use crate::experiment::plan::{Plan, Question, RawKind, Source};

/// What an id in one of the tables can stand for.
#[derive(Clone, Copy)]
enum IdKind {
    Played,
    NotYetPlayed,
    Unplayed,
    Search,
    Time,
}

/// The cell, from the key columns of its raw rows, and the stored outcome of `trial`.
pub(super) fn row(store: &mut Store, plan: &Plan, prefix: &str, trial: u64) -> Result<(Cell, Outcome)> {
    let id = played_cell(store, plan, prefix)?;
    let source = Source::new(RawKind::Games, store.played_cell(id)?);
    let gaps = store.missing(&source, 0..u64::MAX);
    if trial == u64::MAX || gaps.iter().any(|gap| gap.contains(&trial)) {
        let starts = std::iter::once(0).chain(gaps.iter().map(|gap| gap.end));
        let stretches = starts.zip(&gaps).filter(|(start, gap)| *start < gap.start);
        let stored = stretches.map(|(start, gap)| format!("{start} to {}", gap.start - 1));
        return Err(Error::input(format!("cell {id} has no trial {trial}"))
            .remedy(format!("it has trials {}", first_few(stored.collect()))));
    }
    let mut outcome = None;
    store.read(&source, trial..trial + 1, |outcomes| outcome = outcomes.first().copied())?;
    Ok((Arc::unwrap_or_clone(source.cell), outcome.expect("a trial that is not missing has a row")))
}

fn played_cell(store: &Store, plan: &Plan, prefix: &str) -> Result<CellId> {
    let planned = plan.jobs.iter().map(|job| {
        let kind = match job.question {
            _ if job.hitting_times.is_some() => IdKind::Unplayed,
            Question::Time { .. } => IdKind::Time,
            Question::Threshold(_) => IdKind::Search,
            Question::Games(_) | Question::Trajectory(_) => IdKind::NotYetPlayed,
        };
        (job.cell.id(), kind)
    });
    // A later kind replaces an earlier one, so a probe counts as not played only if it has no games.
    let known = (store.probed_cells().into_iter().map(|id| (id, IdKind::Unplayed)))
        .chain(store.cells(RawKind::Hits).map(|id| (id, IdKind::Time)))
        .chain(planned)
        .chain(store.cells(RawKind::Games).map(|id| (id, IdKind::Played)));
    let wanted = prefix.to_ascii_lowercase();
    let found: BTreeMap<CellId, IdKind> = known.filter(|(id, _)| id.to_string().starts_with(&wanted)).collect();
    let directory = store.directory().path().display();
    let (id, kind) = found.iter().exactly_one().map_err(|_| match found.len() {
        0 => Error::input(format!("{directory} has no cell `{prefix}`"))
            .remedy("`posgame check` shows the ids, which are the `cell` column of win_rates.parquet, probes.parquet and games/"),
        count => Error::input(format!("`{prefix}` begins the ids of {count} cells"))
            .remedy(format!("give more digits: {}", first_few(found.keys().map(CellId::to_string).collect()))),
    })?;
    let (cause, remedy) = match kind {
        IdKind::Played => return Ok(*id),
        IdKind::NotYetPlayed => ("has no games yet", "`posgame run` plays them"),
        IdKind::Unplayed => (
            "was not played: between two random players, a stored hitting time decides each game",
            "run the config with `--set method=explicit` to have them played, under a new id",
        ),
        IdKind::Search => (
            "is a threshold search, which has no games of its own",
            "replay one of its probes: the rows of probes.parquet that have this id as their `threshold_cell`",
        ),
        IdKind::Time => (
            "holds hitting times or win times, not games",
            "for played games, run with `measure: win-rate` and `method: explicit`",
        ),
    };
    Err(Error::input(format!("cell {id} {cause}")).remedy(remedy))
}

fn first_few(items: Vec<String>) -> String {
    items.iter().take(5).map(String::as_str).chain((items.len() > 5).then_some("…")).join(", ")
}
