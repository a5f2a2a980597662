//! Timing one sample of a plan's work.

use super::ladder::Ladder;
use super::smaller::smaller;
use crate::experiment::evidence::{SearchDriver, SearchStatus};
use crate::experiment::run::block::{Batch, Block, drop_runner};
use crate::experiment::run::demand::search_trials;
use crate::experiment::run::prelude::*;
use crate::game::cell::Method;

/// The first n that is timed, and the `trials` of the first search.
const LEAST_N: u64 = 16;
const LEAST_TRIALS: u64 = 10;
/// Storing a row, and reading it again for the summaries.
const ROW_SECONDS: f64 = 3e-7;
/// Trials of the wanted size are timed for about this long, and those of other sizes for a tenth of it.
const ENOUGH: Duration = Duration::from_millis(5);

/// Some trials of one batch, or a search.
#[derive(Clone)]
pub(crate) struct Sample {
    /// For a search, those of the cell that it probes first.
    pub sources: Vec<Source>,
    pub trials: u64,
    pub search: Option<Box<Job>>,
}

/// The seconds that all of a sample takes.
#[derive(Clone, Copy)]
pub(super) struct Timing {
    pub seconds: f64,
    /// Whether more time for the pilot would be of no use.
    pub is_final: bool,
}

pub(super) struct Stopwatch<'a> {
    pub registry: &'a Registry,
    /// The bytes that a trial may take.
    pub memory: u64,
    pub stop: Arc<AtomicBool>,
    pub deadline: Instant,
    /// It is told of ever better timings.
    pub report: &'a dyn Fn(Timing),
}

impl Stopwatch<'_> {
    /// Times `sample` on growing boards, and then, if it is a search and time is left, runs it with growing `trials`.
    pub fn time(&self, sample: &Sample) -> Result<()> {
        let (cell, mut ladder) = (&sample.sources[0].cell, Ladder::default());
        let (wanted, probes) = (cell.n.unwrap_or(1), if sample.search.is_some() { 15 } else { 1 });
        let mut next = Some(if cell.method == Method::Sampled { wanted } else { wanted.min(LEAST_N) });
        while let Some(n) = next {
            let (start, limit) = (Instant::now(), if n == wanted { ENOUGH } else { ENOUGH / 10 });
            let shrink = |source: &Source| Source { cell: Arc::new(smaller(&source.cell, n)), ..source.clone() };
            match self.seconds_a_trial(
                sample.sources.iter().map(shrink).collect(),
                sample.trials.div_ceil(probes),
                limit,
            ) {
                Ok(seconds) => ladder.add(n, seconds * sample.trials as f64),
                // Its numbers may make no game at this size.
                Err(_) if n < wanted && !self.left().is_zero() => {
                    next = Some(wanted.min(n + n.div_ceil(3)));
                    continue;
                }
                Err(error) => return Err(error),
            }
            let is_final = n == wanted && sample.search.is_none();
            ladder.seconds_at(wanted).into_iter().for_each(|seconds| (self.report)(Timing { seconds, is_final }));
            if n == wanted {
                return sample.search.as_ref().map_or(Ok(()), |job| self.time_search(job));
            }
            next = ladder.next_size(wanted, start.elapsed(), self.left());
        }
        Ok(())
    }

    fn left(&self) -> Duration {
        self.deadline.saturating_duration_since(Instant::now())
    }

    /// Runs some `trials` as a real block would.
    fn run(&self, batch: &Arc<Batch>, trials: Range<u64>, limit: Duration) -> Result<(Vec<Outcome>, f64)> {
        batch.sources.iter().try_for_each(|source| source.cost(self.registry)?.fit(&source.cell, self.memory))?;
        let finished = Block { batch: batch.clone(), trials }.run(self.registry, self.stop.clone(), true, limit);
        finished.result.map(|()| (finished.outcomes, finished.time.as_secs_f64()))
    }

    /// The mean over so many `trials`. The first of them may list sets or solve positions for the others.
    fn seconds_a_trial(&self, sources: Vec<Source>, trials: u64, limit: Duration) -> Result<f64> {
        drop_runner();
        let (rows, batch) = (sources.len() as f64, Arc::new(Batch::new(sources, Cost::default(), 0)));
        let (_, first) = self.run(&batch, 0..1, limit)?;
        let mut later = first;
        if trials > 1 && 4.0 * first < self.left().as_secs_f64() {
            let (outcomes, seconds) = self.run(&batch, 1..trials.min(10_000), limit)?;
            later = seconds * rows / outcomes.len() as f64;
        }
        Ok(later + (first - later) / trials as f64 + ROW_SECONDS * rows)
    }

    /// The probes of a search can differ much from its first, and their number depends on how soft its crossing is.
    fn time_search(&self, job: &Job) -> Result<()> {
        let (mut ladder, mut next) = (Ladder::default(), Some(job.trials.min(LEAST_TRIALS)));
        while let Some(trials) = next {
            let (start, short) = (Instant::now(), Job { trials, ..job.clone() });
            let seconds = self.seconds_of_search(&short)?;
            ladder.add(trials, seconds);
            // Noise can make it seem to grow faster than its games can.
            let most = seconds * search_trials(job)? as f64 / search_trials(&short)? as f64;
            let seconds = ladder.seconds_at(job.trials).map_or(most, |seconds| seconds.min(most));
            (self.report)(Timing { seconds, is_final: 8 * trials > job.trials });
            next = ladder.next_size(job.trials, start.elapsed(), self.left()).filter(|_| 8 * trials <= job.trials);
        }
        Ok(())
    }

    fn seconds_of_search(&self, job: &Job) -> Result<f64> {
        let Some(threshold) = job.search() else { return Ok(0.0) };
        let (start, mut store, mut driver) = (Instant::now(), Store::in_memory(), SearchDriver::new(job, threshold));
        while let SearchStatus::Waiting(needs) = driver.advance(&mut store)? {
            for (source, trials) in needs {
                for gap in store.missing(&source, 0..trials) {
                    let batch = Arc::new(Batch::new(vec![source.clone()], Cost::default(), 0));
                    store.add(&source, gap.start, self.run(&batch, gap, Duration::MAX)?.0);
                }
            }
        }
        Ok(start.elapsed().as_secs_f64() + ROW_SECONDS * store.unsaved_rows() as f64)
    }
}
