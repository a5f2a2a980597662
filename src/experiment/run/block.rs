//! The unit of work: some consecutive trials on one thread.

use std::cell::RefCell;

use super::prelude::*;
use crate::math::budget::StepBudget;

/// The stack of a thread that runs blocks.
pub(super) const STACK_BYTES: usize = 16 << 20;

/// The time that a block should take: `usual`, or as little as `least` if some threads would otherwise idle.
#[derive(Clone, Copy)]
pub(super) struct BlockTime {
    pub usual: Duration,
    pub least: Duration,
}

/// Sources that share their trials: one played cell with any points of its trajectories, or several hitting times of one
/// random process.
pub(super) struct Batch {
    pub sources: Vec<Source>,
    /// The estimate for one trial of all the sources together.
    pub cost: Cost,
    /// Its index in the forecast.
    pub family: usize,
    /// How many trials of it were queued.
    pub trials: u64,
    /// Whether an adaptive job waits for it.
    #[cfg_attr(not(feature = "python"), expect(dead_code, reason = "only a cluster has tasks to overtake"))]
    pub is_awaited: bool,
    /// The time per trial in the latest block, or 0 until one has run.
    nanoseconds: AtomicU64,
}

impl Batch {
    pub fn new(sources: Vec<Source>, trials: u64, cost: Cost, family: usize, is_awaited: bool) -> Self {
        Self { sources, cost, family, trials, is_awaited, nanoseconds: AtomicU64::new(0) }
    }

    /// For a block that no scheduler cuts.
    pub fn unqueued(sources: Vec<Source>) -> Self {
        Self::new(sources, 0, Cost::default(), 0, false)
    }

    /// Those of one trial, if a block has run.
    pub fn measured_seconds(&self) -> Option<f64> {
        Some(self.nanoseconds.load(Ordering::Relaxed) as f64 * 1e-9).filter(|&seconds| seconds > 0.0)
    }

    pub fn took(&self, time: Duration, trials: u64) {
        self.nanoseconds.store((time.as_nanos() as u64 / trials.max(1)).max(1), Ordering::Relaxed);
    }
}

pub(super) struct Block {
    pub batch: Arc<Batch>,
    pub trials: Range<u64>,
}

/// A block that has run. Its first `done` trials are complete.
pub(crate) struct BlockResult {
    pub(super) block: Block,
    pub done: u64,
    pub time: Duration,
    /// Trial by trial, one for each source. Any beyond `done` trials belong to the one that failed.
    pub outcomes: Vec<Outcome>,
    pub result: Result<()>,
}

enum Runner {
    Games(Box<Games>),
    Trajectories(Box<Trajectories>),
    Times(Box<Times>),
}

/// The sources of a batch.
type Identity = Vec<SourceKey>;

thread_local! {
    /// The thread's latest runner. Its buffers, listed sets and solved positions serve the next block of that batch.
    static LATEST: RefCell<Option<(Identity, Runner)>> = const { RefCell::new(None) };
}

/// Frees what this thread has kept, to make room for larger trials on the others.
pub(super) fn drop_runner() {
    LATEST.take();
}

impl Runner {
    /// It serves every trial, unless some cell draws its goal afresh in each.
    fn new(sources: &[Source], trial: u64, registry: &Registry) -> Result<Self> {
        let cells: Vec<_> = sources.iter().map(|source| source.cell.in_trial(trial)).collect();
        let cells: Vec<_> = cells.iter().collect();
        let points: Vec<Option<&Point>> = sources.iter().map(|source| source.point.as_ref()).collect();
        Ok(match sources[0].table {
            RawKind::Hits => Self::Times(Box::new(Times::new(registry, &cells)?)),
            _ if points.iter().any(Option::is_some) => {
                Self::Trajectories(Box::new(Trajectories::new(registry, cells[0], &points)?))
            }
            _ => Self::Games(Box::new(Games::new(registry.instance(cells[0])?, cells[0], registry)?)),
        })
    }
}

impl Block {
    pub fn count(&self) -> u64 {
        self.trials.end - self.trials.start
    }

    /// In the seconds of its [`Cost`].
    pub fn work(&self) -> f64 {
        self.count() as f64 * self.batch.cost.seconds
    }

    /// `keep` says whether there is memory enough for the thread to hold on to its runner afterwards. A block that
    /// turns out slow returns its finished trials after `time_limit`, so that they can be saved.
    pub fn run(self, registry: &Registry, stop: Arc<AtomicBool>, keep: bool, time_limit: Duration) -> BlockResult {
        let (start, sources) = (Instant::now(), &self.batch.sources);
        let (mut outcomes, mut done) = (Vec::with_capacity(self.count() as usize), 0);
        let mut work = StepBudget::new(sources[0].cell.budget.unwrap_or(u64::MAX), stop);
        let result = catch_panic(|| {
            let identity: Identity = sources.iter().map(Source::key).collect();
            let draws_goals = sources.iter().any(|source| registry.has_random_goal(&source.cell));
            let kept = LATEST.take().filter(|latest| latest.0 == identity && !draws_goals);
            let mut runner =
                kept.map_or_else(|| Runner::new(sources, self.trials.start, registry), |latest| Ok(latest.1))?;
            for trial in self.trials.clone() {
                if draws_goals && done > 0 {
                    runner = Runner::new(sources, trial, registry)?;
                }
                match &mut runner {
                    Runner::Games(games) => outcomes.push(games.outcome(trial, &mut work)?),
                    Runner::Trajectories(games) => games.play(trial, &mut work, &mut outcomes)?,
                    Runner::Times(times) => times.draw(trial, &mut work, &mut outcomes)?,
                }
                done += 1;
                if (done < 64 || done % 16 == 0) && start.elapsed() > time_limit {
                    break;
                }
            }
            LATEST.set(keep.then_some((identity, runner)));
            Ok(())
        });
        let Source { cell_id: id, cell, .. } = &sources[0];
        let trial = self.trials.start + done;
        let result = result.map_err(|error| error.during(format!("trial {trial} of cell {id}: {}", cell.describe())));
        let time = start.elapsed();
        self.batch.took(time, done);
        BlockResult { block: self, done, time, outcomes, result }
    }
}
