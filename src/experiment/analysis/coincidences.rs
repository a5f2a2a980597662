//! How often two times of one process are equal.

use itertools::izip;

use super::prelude::*;
use crate::experiment::evidence::{ComparedTimes, agreements};
use crate::experiment::store::Agreement;

/// How often the hitting times of two jobs are equal. If neither event ever happens, that counts as equal.
pub(crate) struct Coincidence<'a> {
    pub jobs: [&'a Job; 2],
    pub trials: u64,
    pub equal: u64,
    pub undecided: u64,
    tail: f64,
}

/// A row for each pair of jobs that both have a look.
pub(crate) fn compare<'a>(
    comparisons: &[Comparison<'a>],
    look_of: impl Fn(&Job) -> Option<Look>,
    store: &mut Store,
) -> Result<Vec<Coincidence<'a>>> {
    let look = |job: &Job| look_of(job).unwrap_or(Look::fixed(0));
    let times = |comparison: &Comparison| {
        let sources: Vec<_> = comparison.jobs.iter().map(|job| (job.source(&job.cell).id, look(job).trials)).collect();
        let pairs = comparison.pairs().filter(|pair| pair.iter().all(|&place| sources[place].1 > 0)).collect();
        ComparedTimes { sources, pairs }
    };
    let processes: Vec<_> = comparisons.iter().map(times).collect();
    let found = agreements(store, &processes)?;
    let mut rows = Vec::with_capacity(found.iter().map(Vec::len).sum());
    for (comparison, process, found) in izip!(comparisons, processes, found) {
        for (pair, Agreement { trials, equal, undecided }) in process.pairs.into_iter().zip(found) {
            let jobs = pair.map(|place| comparison.jobs[place]);
            rows.push(Coincidence { jobs, trials, equal, undecided, tail: look(jobs[0]).tail.min(look(jobs[1]).tail) });
        }
    }
    Ok(rows)
}

impl Coincidence<'_> {
    /// The game and keys of one of the two times, as in `edge-connectivity k=2`.
    pub fn label(&self, side: usize) -> String {
        let cell = &self.jobs[side].cell;
        let keys = [
            Key::K,
            Key::H,
            Key::Terminals,
            Key::Transversal,
            Key::Rules,
            Key::A,
            Key::B,
            Key::First,
            Key::Maker,
            Key::Breaker,
        ];
        let details = keys.into_iter().filter_map(|key| Some(format!(" {}={}", key.name(), cell.get(key)?)));
        std::iter::once(cell.game.to_string()).chain(details).collect()
    }

    pub fn rate(&self) -> f64 {
        self.equal as f64 / self.trials as f64
    }

    pub fn interval(&self) -> (f64, f64) {
        rate_interval(self.equal, self.undecided, self.trials, self.tail)
    }
}
