//! The loop that hands blocks to an executor and saves their results.

use super::prelude::*;
use super::{BlockResult, Progress, Scheduler};

/// The longest that a finished trial waits to be written.
const SAVE_EVERY: Duration = Duration::from_secs(5);
/// A run that is over sooner needs no forecast.
const PILOT_AFTER: Duration = Duration::from_millis(50);

/// Runs blocks, on this process's threads or on a cluster.
pub(crate) trait Executor {
    /// Starts on as many blocks as it has room for.
    fn dispatch(&mut self, scheduler: &mut Scheduler) -> Result<()>;

    fn is_idle(&self) -> bool;

    /// The blocks that have finished. Waits for the first, but only for a fraction of a second.
    fn collect(&mut self) -> Result<Vec<BlockResult>>;

    /// Cuts short what is running. It is called again and again until the executor is idle.
    fn stop(&mut self);
}

/// Runs until nothing is left in the queue. Whatever ends the run, all finished trials are saved if the disk allows.
/// The pilot runs only if the progress `is_watched`.
pub(crate) fn run(
    mut scheduler: Scheduler,
    store: &mut Store,
    executor: &mut dyn Executor,
    interrupt: &AtomicBool,
    is_watched: bool,
    report: &mut dyn FnMut(Progress),
) -> Result<Progress> {
    let (start, mut saved, mut result) = (Instant::now(), Instant::now(), Ok(()));
    loop {
        if result.is_ok() {
            result = if interrupt.load(Ordering::Relaxed) {
                Err(Error::interrupted())
            } else {
                executor.dispatch(&mut scheduler)
            };
        }
        if result.is_err() {
            executor.stop();
        }
        if executor.is_idle() {
            break;
        }
        // Every block is recorded, even after one has failed.
        let finished = executor.collect().and_then(|blocks| {
            blocks.into_iter().map(|block| scheduler.record(block, store)).fold(Ok(()), Result::and)
        });
        result = result.and(finished);
        let is_due = saved.elapsed() >= SAVE_EVERY || store.unsaved_rows() >= scheduler.memory.buffered_rows();
        if result.is_ok() && is_due {
            saved = Instant::now();
            result = store.save();
        }
        if is_watched && start.elapsed() >= PILOT_AFTER {
            scheduler.start_pilot();
        }
        report(scheduler.progress());
    }
    match result {
        Ok(()) => store.finish().map(|()| scheduler.progress()),
        Err(error) => store.save().and(Err(error)),
    }
}
