//! The scheduler: the queue of blocks that are left to run, and the adaptive jobs that wait for them: searches, and
//! cells with a precision.

use super::block::{Batch, Block, BlockResult, BlockTime};
use super::demand::{Need, WorkGuess, batches, without};
use super::forecast::Forecast;
use super::pilot::{RunningPilot, Sample};
use super::prelude::*;
use super::shard::{Shard, Workload};
use crate::experiment::evidence::Driver;
use crate::experiment::memory::MemoryBudget;

const BLOCK_ROWS: u64 = 1 << 16;
/// What the pilot may take even if the trials need all the memory.
const PILOT_BYTES: u64 = 4_000_000;

/// A run's progress. Work is in seconds of one thread.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Progress {
    /// Each cell counts its own, also where cells share a process.
    pub trials_done: u64,
    /// Those that are known to be needed. Adaptive jobs add to them as they go.
    pub trials_left: u64,
    pub adaptive_left: usize,
    pub work_done: f64,
    pub work_left: f64,
    /// The threads that share it.
    pub threads: usize,
    /// Whether the pilot has ended. Until then `work_left` can be far off.
    pub is_timed: bool,
}

/// What `check` says of the work that is left.
pub(crate) struct Outlook {
    pub progress: Progress,
    /// The seconds of the longest trial or search, which more threads do not shorten.
    pub longest_task: f64,
    pub has_untimed_work: bool,
}

pub(crate) struct Scheduler<'a> {
    registry: &'a Registry,
    pub(super) memory: MemoryBudget,
    queue: VecDeque<Block>,
    /// For each source, the trials that this run has queued.
    asked: HashMap<SourceKey, Vec<Range<u64>>>,
    adaptive: Vec<RunningJob<'a>>,
    /// The adaptive jobs that wait for a source, and for how many of its trials.
    waiting: HashMap<SourceKey, Vec<(usize, u64)>>,
    progress: Progress,
    forecast: Forecast,
    /// The pilot while it runs, and the families that it times.
    pilot: Option<(RunningPilot, Vec<usize>)>,
}

struct RunningJob<'a> {
    driver: Driver<'a>,
    /// How many sources its current round is still waiting for.
    lacking: usize,
    family: usize,
    /// An estimate of the work that it has yet to ask for.
    unqueued_work: f64,
}

impl<'a> Scheduler<'a> {
    /// Nothing is queued until [`Self::enqueue`].
    pub fn new(registry: &'a Registry, memory: MemoryBudget) -> Self {
        let (queue, asked, adaptive, waiting, progress, forecast) = Default::default();
        Self { registry, memory, queue, asked, adaptive, waiting, progress, forecast, pilot: None }
    }

    /// Queues the trials of `plan`, or of one shard of it, that `store` lacks, and starts its adaptive jobs.
    pub fn enqueue(mut self, plan: &'a Plan, shard: Option<Shard>, store: &mut Store) -> Result<Self> {
        let Workload { needs, adaptive } = Workload::of(plan, shard, self.registry)?;
        self.queue = self.blocks_for(needs, None, store)?.into();
        adaptive.into_iter().try_for_each(|job| self.start_job(job, store))?;
        Ok(self)
    }

    /// The work that is left of a plan, timed by the pilot. Its adaptive jobs are not started, so their trials are not in
    /// `trials_left`.
    pub fn estimate(mut self, plan: &'a Plan, shard: Option<Shard>, store: &mut Store) -> Result<Outlook> {
        let Workload { needs, adaptive } = Workload::of(plan, shard, self.registry)?;
        self.blocks_for(needs, None, store)?;
        let is_empty = [RawKind::Games, RawKind::Hits].iter().all(|&table| store.cells(table).next().is_none());
        for job in adaptive {
            if is_empty || !Driver::new(job).is_done(store)? {
                self.expect_job(job)?;
            }
        }
        let (pilot, families) = self.forecast.pilot(self.registry, self.memory.for_trials());
        self.forecast.learn_from_pilot(&families, &pilot.run());
        let (longest_task, has_untimed_work) = (self.forecast.longest_task(), self.forecast.has_untimed_work);
        Ok(Outlook { progress: self.progress(), longest_task, has_untimed_work })
    }

    /// Starts the pilot on a thread of its own, beside the run, unless it has been started.
    pub(super) fn start_pilot(&mut self) {
        if self.pilot.is_none() && !self.progress.is_timed {
            let spare = self.memory.beside_trials(self.progress.threads);
            let (pilot, families) = self.forecast.pilot(self.registry, spare.max(PILOT_BYTES));
            self.pilot = Some((pilot.start(), families));
        }
    }

    pub(super) fn progress(&mut self) -> Progress {
        if let Some((pilot, families)) = &self.pilot
            && let Some(findings) = pilot.findings()
        {
            self.forecast.learn_from_pilot(families, &findings);
            (self.pilot, self.progress.is_timed) = (None, true);
        }
        Progress { work_left: self.forecast.seconds_left.max(0.0), ..self.progress }
    }

    /// Adds an adaptive job to the forecast, and returns its family and its work.
    fn expect_job(&mut self, job: &Job) -> Result<(usize, f64)> {
        let WorkGuess { typical, trials, seconds: work } = WorkGuess::new(job, self.registry)?;
        let (table, cell) = job.stored_as(&typical);
        let family = self.forecast.family([(table, &cell)], job.search().is_some());
        let sample = || match job.search() {
            Some(_) => Sample { sources: vec![Source::new(table, cell)], trials, search: Some(Box::new(job.clone())) },
            None => Sample { sources: job.sources(), trials, search: None },
        };
        self.forecast.offer(family, work, sample);
        self.forecast.add(family, work);
        self.progress.adaptive_left += 1;
        Ok((family, work))
    }

    fn start_job(&mut self, job: &'a Job, store: &mut Store) -> Result<()> {
        let (family, unqueued_work) = self.expect_job(job)?;
        self.adaptive.push(RunningJob { driver: Driver::new(job), lacking: 0, family, unqueued_work });
        self.advance(self.adaptive.len() - 1, store)
    }

    /// Advances an adaptive job. Its next round goes to the head of the queue, because all its later rounds wait for that one.
    fn advance(&mut self, index: usize, store: &mut Store) -> Result<()> {
        let RunningJob { family, unqueued_work, .. } = self.adaptive[index];
        let released = match self.adaptive[index].driver.advance(store)? {
            needs if needs.is_empty() => {
                self.progress.adaptive_left -= 1;
                unqueued_work
            }
            needs => {
                self.adaptive[index].lacking = needs.len();
                for (source, trials) in &needs {
                    self.waiting.entry(source.key()).or_default().push((index, *trials));
                }
                let needs = needs.into_iter().map(|(source, trials)| (source, 0..trials)).collect();
                let blocks = self.blocks_for(needs, Some(family), store)?;
                let queued: f64 = blocks.iter().map(Block::work).sum();
                blocks.into_iter().for_each(|block| self.queue.push_front(block));
                queued.min(unqueued_work / 4.0)
            }
        };
        self.adaptive[index].unqueued_work -= released;
        self.forecast.add(family, -released);
        Ok(())
    }

    /// The blocks for those of the trials that are not stored, queued or running. An adaptive job gives its `family`.
    fn blocks_for(&mut self, needs: Vec<Need>, family: Option<usize>, store: &Store) -> Result<Vec<Block>> {
        let mut lacking = Vec::new();
        for (source, trials) in needs {
            let asked = self.asked.entry(source.key()).or_default();
            let gaps = without(store.missing(&source, trials), asked);
            asked.extend(gaps.iter().cloned());
            lacking.extend(gaps.into_iter().map(|gap| (source.clone(), gap)));
        }
        batches(lacking, self.registry)?
            .into_iter()
            .map(|(sources, trials)| self.block(sources, trials, family))
            .collect()
    }

    fn block(&mut self, sources: Vec<Source>, trials: Range<u64>, known_family: Option<usize>) -> Result<Block> {
        let cost = Source::shared_cost(&sources, self.registry, self.memory.for_trials())?;
        let count = trials.end - trials.start;
        self.progress.trials_left = self.progress.trials_left.saturating_add(count.saturating_mul(cells_of(&sources)));
        let work = count as f64 * cost.seconds;
        let family = known_family.unwrap_or_else(|| {
            let family = self.forecast.family(sources.iter().map(|source| (source.table, &*source.cell)), false);
            self.forecast.offer(family, work, || Sample { sources: sources.clone(), trials: count, search: None });
            family
        });
        self.forecast.add(family, work);
        Ok(Block { batch: Arc::new(Batch::new(sources, count, cost, family, known_family.is_some())), trials })
    }

    /// Whether there are too few blocks to keep `threads` threads busy without cutting them smaller.
    pub(super) fn is_scarce(&self, threads: usize) -> bool {
        self.queue.len() < 2 * threads
    }

    /// The seconds of one trial, as far as timings of its batch or its family tell.
    pub(super) fn timed_seconds(&self, batch: &Batch) -> Option<f64> {
        batch.measured_seconds().or_else(|| self.forecast.timed_seconds(batch.family, batch.cost.seconds))
    }

    /// The blocks that are left, the next one first.
    #[cfg(feature = "python")]
    pub(super) fn queued(&self) -> impl Iterator<Item = &Block> {
        self.queue.iter()
    }

    #[cfg(feature = "python")]
    pub(super) fn has_adaptive_jobs(&self) -> bool {
        self.progress.adaptive_left > 0
    }

    /// Cuts a block off the head of the queue, if one of its trials fits in `room` bytes. The rows of up to
    /// `blocks_here` blocks can be in this process at once.
    pub(super) fn next_block(
        &mut self,
        threads: usize,
        blocks_here: usize,
        room: f64,
        target: BlockTime,
    ) -> Option<Block> {
        let scarce = self.is_scarce(threads);
        self.progress.threads = threads;
        let rows = BLOCK_ROWS.min((self.memory.buffered_rows() / blocks_here.max(1)) as u64);
        let head = self.queue.front().filter(|head| head.batch.cost.bytes <= room)?;
        let (left, timed) = (head.count(), self.timed_seconds(&head.batch));
        let Block { batch, trials } = self.queue.front_mut()?;
        let trials_in = |time: Duration| (time.as_secs_f64() / timed.unwrap_or(batch.cost.seconds)) as u64;
        // An estimate can be far too low, so until there is a timing each thread gets a part.
        let least = trials_in(target.least).min(timed.map_or(batch.trials.div_ceil(threads as u64), |_| u64::MAX));
        let share = if scarce { left.div_ceil(threads as u64).max(least) } else { left };
        let count = trials_in(target.usual).min(share).min(rows / batch.sources.len() as u64).max(1);
        if count >= left {
            return self.queue.pop_front();
        }
        trials.start += count;
        Some(Block { batch: batch.clone(), trials: trials.start - count..trials.start })
    }

    /// Stores what a block did, queues what it did not, and advances the jobs that waited for it.
    pub(super) fn record(&mut self, finished: BlockResult, store: &mut Store) -> Result<()> {
        let BlockResult { block: Block { batch, trials }, done, time, outcomes, result } = finished;
        let width = batch.sources.len();
        for (column, source) in batch.sources.iter().enumerate() {
            let own = outcomes.iter().skip(column).step_by(width).take(done as usize);
            store.add(source, trials.start, own.copied().collect());
        }
        self.progress.trials_done += done * cells_of(&batch.sources);
        self.progress.trials_left = self.progress.trials_left.saturating_sub(done * cells_of(&batch.sources));
        self.progress.work_done += time.as_secs_f64();
        self.forecast.add(batch.family, -(done as f64) * batch.cost.seconds);
        self.forecast.learn(batch.family, done as f64 * batch.cost.seconds, time.as_secs_f64());
        result?;
        if trials.start + done < trials.end {
            self.queue.push_front(Block { batch: batch.clone(), trials: trials.start + done..trials.end });
        }
        for source in &batch.sources {
            let Some(waiting) = self.waiting.get_mut(&source.key()) else { continue };
            let served = waiting.extract_if(.., |(_, trials)| store.missing(source, 0..*trials).is_empty());
            for (index, _) in served.collect::<Vec<_>>() {
                self.adaptive[index].lacking -= 1;
                if self.adaptive[index].lacking == 0 {
                    self.advance(index, store)?;
                }
            }
        }
        Ok(())
    }
}

/// The points of a trajectory are not trials of their own.
fn cells_of(sources: &[Source]) -> u64 {
    Source::by_cell(sources).count() as u64
}
