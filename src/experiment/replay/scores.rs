//! The scores that a replay shows beside its moves.

use super::prelude::*;
use crate::math::budget::StepBudget;

/// A longer game shows no scores on the way, since each may have to be computed afresh after every move.
const MOST_MOVES: usize = 2000;

/// For each move, such words as ` (triangles 3, breaker.max-degree 2)`: the score that is played for, and the tracks of
/// the latest config that can be computed here. There are none for a game that is about who wins.
pub(super) fn after_each_move(
    record: &Record,
    cell: &Cell,
    plan: &Plan,
    registry: &Registry,
    work: &StepBudget,
) -> Result<Vec<String>> {
    let own = cell.score.as_deref().zip(record.game.stake.as_ref()).map(|(name, stake)| (name, stake.scoring.clone()));
    let trajectories = plan.jobs.iter().filter_map(|job| job.trajectory().filter(|_| job.cell.id() == cell.id()));
    let tracks = trajectories.flat_map(|trajectory| &trajectory.tracks);
    let tracks =
        tracks.filter_map(|track| Some((track.name.as_str(), track.scoring(registry, cell, &record.game).ok()?)));
    let mut words = vec![Vec::new(); record.moves.len()];
    for (name, scoring) in
        own.into_iter().chain(tracks).unique_by(|it| it.0).filter(|_| record.moves.len() <= MOST_MOVES)
    {
        for (words, value) in words.iter_mut().zip(record.values(&scoring, &mut work.capped(10_000_000))?) {
            words.push(format!("{name} {}", value.map_or("?".into(), rounded)));
        }
    }
    Ok(words
        .into_iter()
        .map(|words| if words.is_empty() { String::new() } else { format!(" ({})", words.join(", ")) })
        .collect())
}
