//! Timing one sample of a plan's work.

use cpu_time::ThreadTime;

use super::ladder::Ladder;
use super::smaller::smaller;
use crate::experiment::evidence::{SearchDriver, SearchStatus};
use crate::experiment::run::block::{Batch, Block, drop_runner};
use crate::experiment::run::demand::{likely_most, likely_trials};
use crate::experiment::run::prelude::*;
use crate::game::board::Seat;
use crate::game::cell::{Cell, Method};

/// The first n that is timed, and the `trials` of the first search.
const LEAST_N: u64 = 16;
const LEAST_TRIALS: u64 = 10;
/// Timings are extrapolated up to so many times their n. From there on, the formulas of [`Cost`] give the growth.
const FURTHEST: u64 = 16;
/// Storing a row, and reading it again for the summaries.
const ROW_SECONDS: f64 = 3e-7;
/// On a board with fewer elements, fixed costs hide the growth, and `perfect` searches where he would use a theorem.
const LEAST_ELEMENTS: f64 = 200.0;
/// Trials on a smaller board are timed for about this long. Those of the wanted size get ten times that, and
/// then the time of a hundred if they are slow, since `perfect` gets faster as he learns.
const ENOUGH: Duration = Duration::from_micros(500);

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
        // Each probe of a search begins afresh.
        let (wanted, trials) =
            (cell.n.unwrap_or(1), sample.trials.div_ceil(if sample.search.is_some() { 15 } else { 1 }));
        let mut next = Some(if cell.method == Method::Sampled { wanted } else { wanted.min(LEAST_N) });
        let work_at =
            |n| Source::new(sample.sources[0].table, smaller(cell, n)).cost(self.registry).map(|cost| cost.seconds);
        while let Some(n) = next.filter(|&n| n < wanted) {
            let shrink = |source: &Source| Source { cell: Arc::new(smaller(&source.cell, n)), ..source.clone() };
            let (start, sources) = (Instant::now(), sample.sources.iter().map(shrink).collect_vec());
            if !self.registry.instance(&sources[0].cell).is_ok_and(|it| it.model.mean_size >= LEAST_ELEMENTS) {
                next = Some(wanted.min(n + n.div_ceil(3)));
                continue;
            }
            let each = self.seconds_a_trial(sources, trials, ENOUGH)?;
            ladder.add(n, each);
            let far = wanted.min(FURTHEST * n);
            let beyond = work_at(wanted)? / work_at(far).or_else(|_| work_at(wanted))?;
            let seconds = ladder.seconds_at(far).unwrap_or(each) * beyond * sample.trials as f64;
            (self.report)(Timing { seconds, is_final: false });
            next = ladder.next_size(wanted, start.elapsed(), self.left());
        }
        if next.is_none() {
            return Ok(());
        }
        let limit = if sample.search.is_some() { ENOUGH } else { 10 * ENOUGH };
        let each = self.seconds_a_trial(sample.sources.clone(), trials, limit)?;
        let is_final = sample.search.is_none() && (trials == 1 || 100.0 * each < limit.as_secs_f64());
        (self.report)(Timing { seconds: each * sample.trials as f64, is_final });
        match &sample.search {
            Some(job) => self.time_search(job, each * sample.trials as f64),
            None if is_final => Ok(()),
            None => {
                let enough = Duration::from_secs_f64((100.0 * each).min(1.0));
                let each = self.seconds_a_trial(sample.sources.clone(), trials, enough.min(self.left() / 2))?;
                (self.report)(Timing { seconds: each * sample.trials as f64, is_final: enough < self.left() });
                Ok(())
            }
        }
    }

    fn left(&self) -> Duration {
        self.deadline.saturating_duration_since(Instant::now())
    }

    fn lists_sets(&self, cell: &Cell) -> bool {
        let Ok(instance) = self.registry.instance(cell) else { return false };
        let lists = |seat| self.registry.seated(cell, seat).is_ok_and(|seated| (seated.entry.lists_sets)(&instance));
        cell.margin.is_some() || Seat::BOTH.into_iter().any(lists)
    }

    /// Runs some `trials` as a real block would. Their time is that of the processor, which the run may be sharing.
    fn run(&self, batch: &Arc<Batch>, trials: Range<u64>, limit: Duration) -> Result<(Vec<Outcome>, f64)> {
        Source::shared_cost(&batch.sources, self.registry, self.memory)?;
        if self.registry.has_uncounted_families() && batch.sources.iter().any(|source| self.lists_sets(&source.cell)) {
            return Err(Error::failure("its memory is not known"));
        }
        let start = ThreadTime::now();
        let finished = Block { batch: batch.clone(), trials }.run(self.registry, self.stop.clone(), true, limit);
        finished.result.map(|()| (finished.outcomes, start.elapsed().as_secs_f64()))
    }

    /// The mean over so many `trials`. The first of them may list sets or solve positions for the others.
    fn seconds_a_trial(&self, sources: Vec<Source>, trials: u64, limit: Duration) -> Result<f64> {
        drop_runner();
        let (rows, batch) = (sources.len() as f64, Arc::new(Batch::unqueued(sources)));
        let (_, first) = self.run(&batch, 0..1, limit)?;
        let mut later = first;
        if trials > 1 && 4.0 * first < self.left().as_secs_f64() {
            let (outcomes, seconds) = self.run(&batch, 1..trials.min(10_000), limit)?;
            later = seconds * rows / outcomes.len() as f64;
        }
        Ok(later + (first - later) / trials as f64 + ROW_SECONDS * rows)
    }

    /// The probes of a search can differ much from its first, and their number depends on how soft its crossing is.
    /// `guess` is the time if they were all like the first.
    fn time_search(&self, job: &Job, guess: f64) -> Result<()> {
        let job = &Job { trials: likely_most(job, job.trials), precision: None, ..job.clone() };
        let (mut ladder, mut next) = (Ladder::default(), Some(job.trials.min(LEAST_TRIALS)));
        let games_of = |job: &Job| job.typical().map(|(_, most)| likely_trials(job, most) as f64);
        while let Some(trials) = next {
            let (start, used, short) = (Instant::now(), ThreadTime::now(), Job { trials, ..job.clone() });
            let (scale, seconds) = (games_of(job)? / games_of(&short)?, self.seconds_of_search(&short));
            // A first search that the turn cut short still says that the probes are dear.
            let at_least = used.elapsed().as_secs_f64() * scale;
            if seconds.is_err() && trials <= LEAST_TRIALS && at_least > guess {
                (self.report)(Timing { seconds: 2.0 * at_least, is_final: false });
            }
            let seconds = seconds?;
            ladder.add(trials, seconds);
            // Noise can make it seem to grow faster than its games can.
            let most = seconds * scale;
            let seconds = ladder.seconds_at(job.trials).map_or(most, |seconds| seconds.min(most));
            (self.report)(Timing { seconds, is_final: 8 * trials > job.trials });
            next = ladder.next_size(job.trials, start.elapsed(), self.left()).filter(|_| 8 * trials <= job.trials);
        }
        Ok(())
    }

    fn seconds_of_search(&self, job: &Job) -> Result<f64> {
        let Some(threshold) = job.search() else { return Ok(0.0) };
        let (start, mut store, mut driver) = (ThreadTime::now(), Store::in_memory(), SearchDriver::new(job, threshold));
        while let SearchStatus::Waiting(needs) = driver.advance(&mut store)? {
            for (source, trials) in needs {
                for gap in store.missing(&source, 0..trials) {
                    let batch = Arc::new(Batch::unqueued(vec![source.clone()]));
                    store.add(&source, gap.start, self.run(&batch, gap, Duration::MAX)?.0);
                }
            }
        }
        Ok(start.elapsed().as_secs_f64() + ROW_SECONDS * store.unsaved_rows() as f64)
    }
}
