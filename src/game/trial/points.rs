//! The points of trajectories: the value of a score after some round of a game.

use std::sync::Arc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::Games;
use super::prelude::*;
use super::revisions::DEFAULT_BUDGET;
use crate::game::scoring::Scoring;

/// A score that a trajectory records.
#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Track {
    /// As the tables have it, such as `breaker.max-degree`.
    pub name: String,
    /// Without one, it is taken as the key `score` would be.
    pub seat: Option<Seat>,
    pub score: String,
    /// That of a user's score.
    pub revision: Option<u32>,
}

impl Track {
    pub fn scoring(&self, registry: &Registry, cell: &Cell, game: &Game) -> Result<Scoring> {
        if registry.score(&self.score)?.own_revision != self.revision {
            return Err(Error::failure(format!("the score `{}` is not the one that was tracked", self.score)));
        }
        registry.scoring(&self.score, self.seat, cell, game).map_err(|error| error.about("track"))
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Point {
    pub track: Arc<Track>,
    pub round: u64,
}

/// Plays the games of one cell, and reads some points of each.
pub(crate) struct Trajectories {
    games: Games,
    tracks: Vec<Scoring>,
    /// For each value of a track. The cell need not have a budget, since its tracks are no part of it.
    budget: u64,
    /// For each point, the places of its track and its round. `None` stands for the outcome of the game itself.
    readings: Vec<Option<[usize; 2]>>,
}

impl Trajectories {
    pub fn new(registry: &Registry, cell: &Cell, points: &[Option<&Point>]) -> Result<Self> {
        let instance = registry.instance(cell)?;
        let named = points.iter().flatten().map(|point| &point.track).unique().collect_vec();
        let rounds = points.iter().flatten().map(|point| point.round).sorted().dedup().collect_vec();
        let places = |point: &Point| {
            let track = named.iter().position(|&track| *track == point.track).expect("every track is there");
            [track, rounds.partition_point(|&round| round < point.round)]
        };
        let readings = points.iter().map(|point| point.map(places)).collect();
        let tracks: Vec<_> = named.iter().map(|track| track.scoring(registry, cell, &instance.game)).try_collect()?;
        let mut games = Games::new(instance, cell, registry)?;
        games.transcript.as_mut().expect("a trajectory is played out").follow(tracks.iter(), rounds);
        Ok(Self { games, tracks, budget: cell.budget.unwrap_or(DEFAULT_BUDGET), readings })
    }

    /// Appends one outcome for each point.
    pub fn play(&mut self, trial: u64, work: &mut StepBudget, out: &mut Vec<Outcome>) -> Result<()> {
        let outcome = self.games.outcome(trial, work)?;
        let transcript = self.games.transcript.as_ref().expect("a trajectory is played out");
        let work = &mut work.capped(self.budget);
        let values: Vec<_> = self.tracks.iter().map(|track| transcript.trajectory(track, work)).try_collect()?;
        let at = |[track, round]: [usize; 2]| Outcome { ending: Ending::of_score(values[track][round]), ..outcome };
        out.extend(self.readings.iter().map(|reading| reading.map_or(outcome, at)));
        Ok(())
    }
}
