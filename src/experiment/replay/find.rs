//! Finding a game's row, from its trial's number or from its winner.

use std::ops::Range;

use super::cells;
use super::prelude::*;
use crate::error::unknown;
use crate::experiment::plan::{RawKind, Source};
use crate::experiment::table::Condition;

/// The rows that are read at once in the search for a winner.
const BATCH_ROWS: u64 = 1 << 16;

#[derive(Default)]
pub(crate) struct Wanted {
    /// The beginning of its cell's id. Without one, the `conditions` pick the cell.
    pub cell: Option<String>,
    pub conditions: Vec<Condition>,
    /// Without one, it is the first that is stored and has the `winner`.
    pub trial: Option<u64>,
    pub winner: Option<String>,
}

/// The cell, from the key columns of its raw rows, the trial, and its stored outcome.
pub(super) fn game(store: &mut Store, plan: &Plan, wanted: &Wanted) -> Result<(Cell, u64, Outcome)> {
    let ids = cells::named(store, plan, wanted.cell.as_deref(), &wanted.conditions)?;
    if let Some(winner) = &wanted.winner {
        return won_by(store, &ids, &winner.to_lowercase());
    }
    let source = Source::new(RawKind::Games, store.played_cell(ids[0])?);
    let stored = stored_trials(store, &source);
    let trial = wanted.trial.or(stored.first().map(|trials| trials.start)).unwrap_or(0);
    if !stored.iter().any(|trials| trials.contains(&trial)) {
        let stored = stored.iter().map(|trials| format!("{} to {}", trials.start, trials.end - 1)).collect_vec();
        return Err(Error::input(format!("cell {} has no trial {trial}", ids[0]))
            .remedy(format!("it has trials {}", first_and_last(&stored, 8))));
    }
    let outcome = store.read(&source, trial..trial + 1)?[0];
    Ok((Arc::unwrap_or_clone(source.cell), trial, outcome))
}

fn stored_trials(store: &Store, source: &Source) -> Vec<Range<u64>> {
    let gaps = store.missing(source, 0..u64::MAX);
    let starts = std::iter::once(0).chain(gaps.iter().map(|gap| gap.end));
    starts.zip(&gaps).map(|(start, gap)| start..gap.start).filter(|trials| !trials.is_empty()).collect()
}

/// The first game with this `winner` in the first of the cells that has one.
fn won_by(store: &mut Store, ids: &[CellId], winner: &str) -> Result<(Cell, u64, Outcome)> {
    let mut counts = BTreeMap::<&str, u64>::new();
    for &id in ids {
        let source = Source::new(RawKind::Games, store.played_cell(id)?);
        let Some(rules) = source.cell.rules.filter(|_| !source.cell.is_played_out() || winner == "undecided") else {
            return Err(Error::input(format!("the games of cell {id} are played for a score, and have no winner"))
                .remedy("pick one with --trial"));
        };
        let known = Ending::ALL.map(|ending| rules.winner(ending)).into_iter().chain(rules.roles).unique();
        if !known.clone().contains(&winner) {
            return Err(unknown("winner", winner, known, None));
        }
        for trials in stored_trials(store, &source) {
            for start in trials.clone().step_by(BATCH_ROWS as usize) {
                let outcomes = store.read(&source, start..trials.end.min(start + BATCH_ROWS))?;
                for (trial, outcome) in (start..).zip(outcomes) {
                    let own = if source.cell.is_played_out() && outcome.ending != Ending::Undecided {
                        "null"
                    } else {
                        rules.winner(outcome.ending)
                    };
                    if own == winner {
                        return Ok((Arc::unwrap_or_clone(source.cell), trial, outcome));
                    }
                    *counts.entry(own).or_default() += 1;
                }
            }
        }
    }
    let place = if let [id] = ids { format!("cell {id}") } else { "this search".into() };
    let counts =
        counts.iter().map(|(winner, &games)| format!("{winner} in {}", amount(games, "game", "games"))).collect_vec();
    Err(Error::input(format!("no game of {place} has the winner `{winner}`"))
        .remedy(format!("the winner is {}", listed(&counts, "and"))))
}
