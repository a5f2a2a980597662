//! The rows that the report and the terminal show.

use std::collections::BTreeSet;

use indicatif::HumanCount;

use super::{BoundRow, Coincidence, Obstacle, PointRow, PooledRow, RateRow, ScoreRow, ThresholdRow, TimesRow};
use crate::experiment::plan::{MOST_PAIRS, Plan};

/// The rows of every summary table, in the order of the plan.
pub(crate) struct Summaries<'a> {
    pub plan: &'a Plan,
    pub win_rates: Vec<RateRow<'a>>,
    pub pooled_win_rates: Vec<PooledRow<'a>>,
    pub scores: Vec<ScoreRow<'a>>,
    /// Cell by cell, and in each track by track.
    pub trajectories: Vec<PointRow<'a>>,
    pub thresholds: Vec<ThresholdRow<'a>>,
    pub probes: Vec<RateRow<'a>>,
    pub hitting_times: Vec<TimesRow<'a>>,
    pub coincidences: Vec<Coincidence<'a>>,
    pub bounds: Vec<BoundRow<'a>>,
    /// The jobs that lack trials. Each is summarised from the trials before its first gap, or left out if it is a
    /// search or has none.
    pub unfinished: usize,
    /// The jobs that ended without their precision.
    pub imprecise: usize,
    /// The pairs of times that `coincidences` has no room for.
    pub uncompared: u64,
    /// What left trials undecided.
    pub obstacles: BTreeSet<Obstacle>,
    /// The name and the Parquet bytes of each table.
    pub tables: Vec<(&'static str, Vec<u8>)>,
}

impl<'a> Summaries<'a> {
    pub fn empty(plan: &'a Plan) -> Self {
        Self {
            plan,
            win_rates: Vec::new(),
            pooled_win_rates: Vec::new(),
            scores: Vec::new(),
            trajectories: Vec::new(),
            thresholds: Vec::new(),
            probes: Vec::new(),
            hitting_times: Vec::new(),
            coincidences: Vec::new(),
            bounds: Vec::new(),
            unfinished: 0,
            imprecise: 0,
            uncompared: 0,
            obstacles: BTreeSet::new(),
            tables: Vec::new(),
        }
    }

    pub fn imprecise_note(&self) -> Option<String> {
        (self.imprecise > 0).then(|| {
            let (short, all) = (self.imprecise, self.plan.jobs.len());
            format!("{short} of {all} cells ran out of `trials` before they reached their `precision`")
        })
    }

    /// What `coincidences` leaves out, if anything.
    pub fn uncompared_note(&self) -> Option<String> {
        let [left_out, limit] = [self.uncompared, MOST_PAIRS].map(HumanCount);
        (self.uncompared > 0).then(|| {
            format!(
                "`coincidences` leaves out {left_out} pairs of times: above {limit} in all, the processes with the most \
                 times compare each only with the next"
            )
        })
    }
}
