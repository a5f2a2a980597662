//! The tasks that a cluster has been sent and has not returned: how long each is, and how many there are.

use super::block::{Block, BlockTime};
use super::prelude::*;
use super::{Scheduler, Task};

/// About what a task costs the calling process and Dask's scheduler. With tasks of this time for each thread, they
/// would do nothing else.
const TASK_COST: Duration = Duration::from_millis(2);
const MOST_BLOCKS: usize = 1000;
const MOST_TASK_ROWS: u64 = 1 << 18;
/// An adaptive cluster asks for a thread for each 5 s of work that its scheduler knows of. So this backlog makes it ask
/// for three times the threads that it has, and for 60 more.
const SECONDS_PER_THREAD: f64 = 15.0;
const MORE_SECONDS: f64 = 300.0;
/// Replies wait in memory if they come faster than they can be stored. So their rows are limited, to this many or to
/// about a quarter of the memory.
const MOST_ROWS: u64 = 50_000_000;
const MEMORY_PER_ROW: u64 = 48;

#[derive(Default)]
pub(crate) struct Backlog {
    /// By their ticket numbers, each with its expected seconds.
    tasks: HashMap<u64, (Task, f64)>,
    tickets: u64,
    /// Those of them that an adaptive job waits for.
    awaited: usize,
    seconds: f64,
    rows: u64,
    most_rows: u64,
}

impl Backlog {
    /// `memory` is what the calling process may use, in bytes.
    pub fn new(memory: u64) -> Self {
        Self { most_rows: MOST_ROWS.min(memory / MEMORY_PER_ROW), ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.tasks.is_empty()
    }

    /// The next task and its ticket, if a cluster of so many `threads` should have another.
    pub fn add_task(&mut self, scheduler: &mut Scheduler, threads: usize) -> Option<(u64, &Task)> {
        let next = scheduler.queued().next().filter(|_| self.rows <= self.most_rows)?;
        let time = task_time(threads, scheduler.has_adaptive_jobs());
        // The last of the work is held back, so that it can be cut to suit the threads that there are by then.
        let is_plenty = has_work_for(scheduler, 2.0 * threads as f64 * time.usual.as_secs_f64());
        // One task waits behind each that runs, to hide the network's latency. Awaited tasks overtake the others.
        let is_needed = (if next.batch.is_awaited { self.awaited } else { self.tasks.len() }) < 2 * threads;
        if !(is_needed || (is_plenty && self.seconds < SECONDS_PER_THREAD * threads as f64 + MORE_SECONDS)) {
            return None;
        }
        // Short tasks serve only to end a round or the run sooner.
        let least = if is_plenty && !next.batch.is_awaited { time.usual } else { time.least };
        let (task, seconds) = pack(scheduler, threads, BlockTime { least, ..time })?;
        self.tickets += 1;
        self.awaited += usize::from(task.is_awaited());
        self.seconds += seconds;
        self.rows += task.blocks.iter().map(rows).sum::<u64>();
        Some((self.tickets, &self.tasks.entry(self.tickets).or_insert((task, seconds)).0))
    }

    pub fn take(&mut self, ticket: u64) -> Task {
        let (task, seconds) = self.tasks.remove(&ticket).expect("a ticket comes back once");
        self.awaited -= usize::from(task.is_awaited());
        self.seconds -= seconds;
        self.rows -= task.blocks.iter().map(rows).sum::<u64>();
        task
    }
}

fn task_time(threads: usize, has_adaptive_jobs: bool) -> BlockTime {
    let least = (TASK_COST * threads as u32).clamp(Duration::from_millis(20), Duration::from_secs(10));
    // Each round of a search waits for some task to end.
    let shortest = Duration::from_millis(if has_adaptive_jobs { 500 } else { 2000 });
    BlockTime { least, usual: (5 * least).max(shortest) }
}

/// Whether the queue holds more than so many seconds of work.
fn has_work_for(scheduler: &Scheduler, least_seconds: f64) -> bool {
    let mut queued = 0.0;
    scheduler.queued().any(|block| {
        queued += seconds(block, scheduler);
        queued > least_seconds
    })
}

/// The next blocks as a task, and their expected seconds.
fn pack(scheduler: &mut Scheduler, threads: usize, time: BlockTime) -> Option<(Task, f64)> {
    let (mut blocks, mut expected) = (Vec::new(), 0.0);
    let mut task_rows = 0;
    loop {
        let left = time.usual.saturating_sub(Duration::from_secs_f64(expected));
        let Some(block) = scheduler.next_block(threads, 1, f64::INFINITY, BlockTime { usual: left, ..time }) else {
            break;
        };
        let enough = match scheduler.timed_seconds(&block.batch) {
            _ if !scheduler.is_scarce(threads) => time.usual / 2,
            Some(_) => time.least / 2,
            None => Duration::ZERO,
        };
        (expected, task_rows) = (expected + seconds(&block, scheduler), task_rows + rows(&block));
        // A search must not wait for other work in its task.
        let goes_on = scheduler.queued().next().is_some_and(|next| next.batch.is_awaited == block.batch.is_awaited);
        blocks.push(block);
        if !goes_on || expected >= enough.as_secs_f64() || blocks.len() == MOST_BLOCKS || task_rows >= MOST_TASK_ROWS {
            break;
        }
    }
    (!blocks.is_empty()).then_some((Task { blocks, time: time.usual }, expected))
}

fn seconds(block: &Block, scheduler: &Scheduler) -> f64 {
    scheduler.timed_seconds(&block.batch).map_or(block.work(), |each| each * block.count() as f64)
}

fn rows(block: &Block) -> u64 {
    block.count() * block.batch.sources.len() as u64
}
