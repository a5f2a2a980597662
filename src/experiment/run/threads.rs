//! Running blocks on the threads of this process.

use std::sync::mpsc::{self, Receiver, Sender};

use rayon::ThreadPool;

use super::block::{BlockResult, BlockTime, STACK_BYTES, drop_runner};
use super::prelude::*;
use super::{Executor, Resources, Scheduler};

/// Long enough to hide the cost of setting a block up, and short enough that threads finish together.
const BLOCK_TIME: BlockTime = BlockTime { usual: Duration::from_millis(50), least: Duration::from_millis(1) };
/// The longest that `collect` waits.
const WAIT: Duration = Duration::from_millis(50);
const TIME_LIMIT: Duration = Duration::from_secs(1);
/// How long to wait for blocks to stop. One that is building a huge board, or is in a user's strategy, may not.
const STOP_TIMEOUT: Duration = Duration::from_millis(500);

pub(crate) struct Threads {
    pool: ThreadPool,
    registry: Arc<Registry>,
    stop: Arc<AtomicBool>,
    stopped: Option<Instant>,
    /// Whether threads may be holding on to runners.
    keeping: bool,
    channel: (Sender<BlockResult>, Receiver<BlockResult>),
    /// The blocks that are queued or running, and the memory that they may need.
    running: usize,
    bytes: f64,
}

impl Threads {
    pub fn new(resources: &Resources, registry: &Registry) -> Result<Self> {
        let threads = resources.threads;
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES).build();
        let pool = pool.map_err(|error| Error::failure(format!("cannot start {threads} threads: {error}")))?;
        let (registry, stop, channel) = (Arc::new(registry.clone()), Arc::default(), mpsc::channel());
        Ok(Self { pool, registry, stop, stopped: None, keeping: false, channel, running: 0, bytes: 0.0 })
    }
}

impl Executor for Threads {
    fn dispatch(&mut self, scheduler: &mut Scheduler) -> Result<()> {
        let (threads, memory) = (self.pool.current_num_threads(), scheduler.memory.for_trials() as f64);
        // A few blocks queue for each thread, so that none idles while a part is written.
        while self.running < 4 * threads {
            let room = if self.running == 0 { f64::INFINITY } else { memory - self.bytes };
            let Some(block) = scheduler.next_block(threads, 4 * threads, room, BLOCK_TIME) else { break };
            (self.running, self.bytes) = (self.running + 1, self.bytes + block.batch.cost.bytes);
            let (sender, stop, registry) = (self.channel.0.clone(), self.stop.clone(), self.registry.clone());
            let keep = block.batch.cost.bytes * (2 * threads) as f64 <= memory;
            if std::mem::replace(&mut self.keeping, keep) && !keep {
                self.pool.spawn_broadcast(|_| drop_runner());
            }
            self.pool.spawn_fifo(move || _ = sender.send(block.run(&registry, stop, keep, TIME_LIMIT)));
        }
        Ok(())
    }

    fn is_idle(&self) -> bool {
        self.running == 0
    }

    fn collect(&mut self) -> Result<Vec<BlockResult>> {
        let Ok(finished) = self.channel.1.recv_timeout(WAIT) else {
            if self.stopped.is_some_and(|stopped| stopped.elapsed() > STOP_TIMEOUT) {
                self.running = 0;
            }
            return Ok(Vec::new());
        };
        (self.running, self.bytes) = (self.running - 1, self.bytes - finished.block.batch.cost.bytes);
        Ok(vec![finished])
    }

    fn stop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
        self.stopped.get_or_insert_with(Instant::now);
    }
}
