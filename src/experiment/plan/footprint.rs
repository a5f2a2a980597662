//! The memory that a plan takes by the time its report is written. The sizes are measured, and on the high side.

use std::hash::{DefaultHasher, Hash, Hasher};

use itertools::Itertools;

use super::{Job, Plan};
use crate::error::{Error, Result, memory_size};
use crate::experiment::memory::MemoryBudget;
use crate::game::parameters::Key;
use crate::game::registry::Registry;

/// A cell in the plan, the index of the rows, the summaries and the report.
const CELL_BYTES: u64 = 3000;
/// What a threshold or a time takes beyond that.
const SUMMARY_BYTES: u64 = 2200;
/// The rows of `bounds` for one curve of a spanning game, to which many theorems apply.
const CURVE_BOUNDS_BYTES: u64 = 2200;
/// What those rows add to the summary of a threshold.
const THRESHOLD_BOUNDS_BYTES: u64 = 800;
/// A probe in its search, the index and the summaries.
const PROBE_BYTES: u64 = 1500;
const PROBES_A_SEARCH: u64 = 30;
/// A point of a trajectory in the queue, the index, the summaries and the report.
const POINT_BYTES: u64 = 1500;
/// A row of `coincidences`.
const PAIR_BYTES: u64 = 60;

impl Plan {
    /// Fails if so many cells alone would not fit in `limit` bytes. It can be asked before any is built.
    pub fn fit_cells(cells: u64, limit: u64) -> Result<()> {
        fit(CELL_BYTES * cells, limit, "cells")
    }

    /// Divides `limit` bytes between the plan and the trials, or fails if the plan does not fit.
    pub fn budget(&self, limit: u64, registry: &Registry) -> Result<MemoryBudget> {
        let plan = self.bytes(registry);
        fit(plan, limit, "cells, with their boards, probes and summaries,").map(|()| MemoryBudget {
            limit,
            plan,
            trial: 0,
        })
    }

    fn bytes(&self, registry: &Registry) -> u64 {
        let probes: u64 = self.jobs.iter().map(probes).sum();
        let pairs: u64 = self.comparisons().iter().map(|comparison| comparison.pair_count()).sum();
        let summaries =
            self.jobs.iter().filter(|job| job.threshold().is_some() || job.process().is_some()).count() as u64;
        let goals = |job: &Job| registry.game_of(&job.cell).map_or(Vec::new(), |game| game.possible_goals(&job.cell));
        let is_spanning = |job: &Job| goals(job).iter().any(|goal| goal.capabilities().is_spanning());
        // Whether a game is spanning does not depend on its numbers.
        let by_game = self.jobs.chunk_by(|one, other| one.cell.game == other.cell.game);
        let played = by_game.filter(|jobs| is_spanning(&jobs[0])).flatten().filter(|job| job.cell.rules.is_some());
        let (rates, thresholds): (Vec<_>, Vec<_>) = played.partition(|job| job.threshold().is_none());
        let curves = rates.into_iter().map(curve).unique().count() as u64;
        let trajectories = self.jobs.iter().filter_map(Job::trajectory);
        let points: usize = trajectories.map(|it| it.tracks.len() * it.rounds().count()).sum();
        self.board_bytes
            + POINT_BYTES * points as u64
            + CELL_BYTES * self.jobs.len() as u64
            + SUMMARY_BYTES * summaries
            + CURVE_BOUNDS_BYTES * curves
            + THRESHOLD_BOUNDS_BYTES * thresholds.len() as u64
            + PROBE_BYTES * probes
            + PAIR_BYTES * pairs
    }
}

fn fit(bytes: u64, limit: u64, what: &str) -> Result<()> {
    if bytes <= MemoryBudget::new(limit).plan_limit() {
        return Ok(());
    }
    let [needed, limit] = [bytes, limit].map(memory_size);
    Err(Error::input(format!("this config's {what} need about {needed} of memory, above the limit of {limit}"))
        .remedy("shorten its lists and ranges, or raise --memory if the machine has more"))
}

/// A hash that is equal for cells that differ only in b.
fn curve(job: &Job) -> u64 {
    let mut hasher = DefaultHasher::new();
    let values = Key::all().filter(|&key| key != Key::B).filter_map(|key| job.cell.get(key));
    values.for_each(|value| value.hash(&mut hasher));
    hasher.finish()
}

fn probes(job: &Job) -> u64 {
    job.search().map_or(0, |threshold| {
        (threshold.axis.last() + 1).min(if threshold.plays_every_value() { u64::MAX } else { PROBES_A_SEARCH })
    })
}
