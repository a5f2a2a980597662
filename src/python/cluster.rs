//! Both ends of a cluster. Python carries the bytes between them.

use std::collections::{HashMap, HashSet};
use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex};
use std::time::Duration;

use lru::LruCache;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use super::exceptions::{PendingException, raise};
use super::parts::Parts;
use crate::error::{Error, Result};
use crate::experiment::run::{Backlog, BlockResult, Executor, Resources, Scheduler, Task, pack_board, unpack_board};
use crate::game::parameters::Contents;
use crate::game::registry::Registry;

/// The longest that `collect` waits. Each call takes the interpreter's lock from Dask's scheduler, which is often in
/// this process.
const WAIT: Duration = Duration::from_millis(200);

/// The workers behind a `posgame._dask.Transport`.
pub(super) struct Cluster<'a> {
    transport: Py<PyAny>,
    pending: &'a PendingException,
    backlog: Backlog,
    /// The digests of the boards that the cluster has.
    boards: HashSet<String>,
    stopped: bool,
}

impl<'a> Cluster<'a> {
    pub fn new(transport: Py<PyAny>, pending: &'a PendingException) -> Self {
        let backlog = Backlog::new(Resources::given(None, None).memory);
        Self { transport, pending, backlog, boards: HashSet::new(), stopped: false }
    }
}

impl Executor for Cluster<'_> {
    fn dispatch(&mut self, scheduler: &mut Scheduler) -> Result<()> {
        let threads: usize = self.pending.call(|py| self.transport.call_method0(py, "threads")?.extract(py))?;
        let mut messages = Vec::new();
        while let Some((ticket, task)) = self.backlog.add_task(scheduler, threads) {
            for board in task.boards().filter(|board| self.boards.insert(board.digest.clone())) {
                let message = (&board.digest, pack_board(board));
                self.pending.call(|py| self.transport.call_method1(py, "upload", message))?;
            }
            let digests: HashSet<String> = task.boards().map(|board| board.digest.clone()).collect();
            messages.push((ticket, task.request(), digests, task.is_awaited()));
        }
        // They go together, since each call waits for the interpreter's lock and costs Dask a new graph.
        if !messages.is_empty() {
            self.pending.call(|py| self.transport.call_method1(py, "send", (messages,)))?;
        }
        Ok(())
    }

    /// Nobody waits for a cluster that was told to stop, since it may be gone.
    fn is_idle(&self) -> bool {
        self.stopped || self.backlog.is_empty()
    }

    fn collect(&mut self) -> Result<Vec<BlockResult>> {
        let replies: Vec<(u64, PyBackedBytes)> =
            self.pending.call(|py| self.transport.call_method1(py, "receive", (WAIT.as_secs_f64(),))?.extract(py))?;
        let mut blocks = Vec::new();
        for (ticket, reply) in replies {
            blocks.extend(self.backlog.take(ticket).unpack(&reply)?);
        }
        Ok(blocks)
    }

    fn stop(&mut self) {
        self.stopped = true;
    }
}

/// A worker's latest boards. A large one takes longer to unpack than a task does to run.
static BOARDS: LazyLock<Mutex<LruCache<String, Arc<Contents>>>> =
    LazyLock::new(|| Mutex::new(LruCache::new(NonZero::new(4).expect("4 is not 0"))));

fn board(digest: &str, bytes: &[u8]) -> Result<Arc<Contents>> {
    let mut boards = BOARDS.lock().map_err(Error::failure)?;
    boards.try_get_or_insert(digest.to_owned(), || unpack_board(bytes).map(Arc::new)).cloned()
}

/// Runs tasks on the thread that asks.
#[pyclass(frozen, module = "posgame._engine")]
pub(super) struct Worker {
    registry: Registry,
    stop: Arc<AtomicBool>,
}

#[pymethods]
impl Worker {
    #[new]
    fn new(parts: Parts) -> PyResult<Self> {
        Ok(Self { registry: parts.registry().map_err(raise)?, stop: Arc::default() })
    }

    fn run_task(&self, py: Python, request: &[u8], boards: HashMap<String, PyBackedBytes>) -> PyResult<Vec<u8>> {
        let reply = py.detach(|| {
            let boards = boards.iter().map(|(digest, bytes)| Ok((digest.clone(), board(digest, bytes)?)));
            Task::execute(request, &boards.collect::<Result<_>>()?, &self.registry, &self.stop)
        });
        reply.map_err(raise)
    }

    fn stop(&self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}
