//! Blocks as bytes, for a process that has neither the config nor the disk.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::block::{Batch, Block, BlockResult};
use super::prelude::*;
use crate::game::cell::{Cell, CellId};
use crate::game::parameters::Contents;
use crate::game::rules::Ending;
use crate::game::trial::{game_revision, is_current, time_revision};

/// The blocks that go to one worker at one time.
pub(crate) struct Task {
    pub(super) blocks: Vec<Block>,
    /// How long it should take.
    pub(super) time: Duration,
}

#[derive(Serialize, Deserialize)]
struct TaskRequest {
    /// How long the task should take.
    time: Duration,
    blocks: Vec<BlockRequest>,
}

#[derive(Serialize, Deserialize)]
struct BlockRequest {
    is_played: bool,
    cells: Vec<CellRequest>,
    trials: Range<u64>,
}

#[derive(Serialize, Deserialize)]
struct CellRequest {
    id: CellId,
    cell: Arc<Cell>,
    /// That of its board, if that is from a file.
    digest: Option<String>,
    /// One for each of its sources.
    points: Vec<Option<Point>>,
}

/// The result of one block. A worker replies with a list of these, in about 12 bytes a row.
#[derive(Default, Serialize, Deserialize)]
struct TaskResult {
    done: u64,
    time: Duration,
    outcomes: Vec<PackedOutcome>,
    failure: Option<String>,
}

/// `board_size`, the ending's index in [`Ending::ALL`] unless it is a score, `moves`, `claims` and the score.
type PackedOutcome = (u64, Option<usize>, Option<u64>, Option<u64>, Option<f64>);

fn pack_outcome(outcome @ Outcome { board_size, ending, moves, claims }: Outcome) -> PackedOutcome {
    (board_size, Ending::ALL.iter().position(|&other| other == ending), moves, claims, outcome.value())
}

fn unpack_outcome((board_size, ending, moves, claims, value): PackedOutcome) -> Outcome {
    Outcome { board_size, ending: ending.map_or(Ending::of_score(value), |index| Ending::ALL[index]), moves, claims }
}

pub(super) fn encode(message: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(message).expect("messages are plain data")
}

pub(super) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    serde_json::from_slice(bytes).map_err(unreadable)
}

fn unreadable(error: impl std::fmt::Display) -> Error {
    mismatch(format!("a message could not be read: {error}"))
}

fn mismatch(cause: String) -> Error {
    Error::failure(cause).remedy("install the same version of posgame on the client and on every worker")
}

impl Task {
    /// Whether a search, or a cell with a precision, waits for it.
    pub fn is_awaited(&self) -> bool {
        self.blocks[0].batch.is_awaited
    }

    /// The boards from files that its request names.
    pub fn boards(&self) -> impl Iterator<Item = &Contents> {
        self.blocks.iter().flat_map(|block| &block.batch.sources).filter_map(|source| source.cell.contents.as_deref())
    }

    pub fn request(&self) -> Vec<u8> {
        let cell = |sources: &[Source]| CellRequest {
            id: sources[0].cell_id,
            cell: sources[0].cell.clone(),
            digest: sources[0].cell.contents.as_ref().map(|contents| contents.digest.clone()),
            points: sources.iter().map(|source| source.point.clone()).collect(),
        };
        let item = |Block { batch, trials }: &Block| BlockRequest {
            is_played: batch.sources[0].table != RawKind::Hits,
            cells: Source::by_cell(&batch.sources).map(cell).collect(),
            trials: trials.clone(),
        };
        encode(&TaskRequest { time: self.time, blocks: self.blocks.iter().map(item).collect() })
    }

    /// Runs a request on a worker. Trials that have not started after twice the planned time are left undone.
    pub fn execute(
        request: &[u8],
        boards: &HashMap<String, Arc<Contents>>,
        registry: &Registry,
        stop: &Arc<AtomicBool>,
    ) -> Result<Vec<u8>> {
        let (TaskRequest { time, blocks }, start, mut results) = (decode(request)?, Instant::now(), Vec::new());
        for item in blocks {
            let time_limit = (2 * time).saturating_sub(start.elapsed());
            if time_limit.is_zero() && !results.is_empty() {
                break;
            }
            let BlockResult { done, time, outcomes, result, .. } =
                item.block(boards, registry)?.run(registry, stop.clone(), true, time_limit);
            let outcomes = outcomes.into_iter().map(pack_outcome).collect();
            let failure = result.err().map(|error| error.to_string().trim_start_matches("error: ").to_owned());
            results.push(TaskResult { done, time, outcomes, failure });
        }
        postcard::to_allocvec(&results).map_err(Error::failure)
    }

    /// Pairs the task's blocks with their results in the `reply` of [`Self::execute`].
    pub fn unpack(self, reply: &[u8]) -> Result<Vec<BlockResult>> {
        let mut results = postcard::from_bytes::<Vec<TaskResult>>(reply).map_err(unreadable)?.into_iter();
        let finish = |block: Block| {
            let TaskResult { done, time, outcomes, failure } = results.next().unwrap_or_default();
            if done > 0 {
                block.batch.took(time, done);
            }
            let result = failure.map_or(Ok(()), |failure| Err(Error::failure(failure)));
            BlockResult { block, done, time, outcomes: outcomes.into_iter().map(unpack_outcome).collect(), result }
        };
        Ok(self.blocks.into_iter().map(finish).collect())
    }
}

impl BlockRequest {
    /// Fails unless this program would give the cells the ids that they came with.
    fn block(self, boards: &HashMap<String, Arc<Contents>>, registry: &Registry) -> Result<Block> {
        let table = if self.is_played { RawKind::Games } else { RawKind::Hits };
        let sources = |CellRequest { id, cell, digest, points }| {
            let mut cell = Arc::unwrap_or_clone(cell);
            cell.contents = digest.and_then(|digest| boards.get(&digest).cloned());
            let own = match table {
                RawKind::Hits => time_revision(registry, &cell, &registry.instance(&cell)?)?,
                _ if is_current(registry, &cell)? => cell.revision.to_string(),
                _ => game_revision(registry, &cell)?,
            };
            if *own != *cell.revision || cell.id() != id {
                let cause = format!("cell {id} is at revision `{}`, and a worker has `{own}`", cell.revision);
                return Err(mismatch(cause));
            }
            let own = Source::new(table, cell);
            Ok(points.into_iter().map(move |point| point.map_or_else(|| own.clone(), |point| own.at(point))))
        };
        let sources = self.cells.into_iter().map(sources).flatten_ok().collect::<Result<_>>()?;
        Ok(Block { batch: Arc::new(Batch::unqueued(sources)), trials: self.trials })
    }
}
