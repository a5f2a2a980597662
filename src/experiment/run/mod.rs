//! Running the trials that a plan still lacks.
//!
//! The calling thread hands blocks of trials to an executor, stores their results and advances the searches. A trial
//! depends on its cell and number alone, so how blocks are cut and when they finish never shows in a result.

#[cfg(feature = "python")]
mod backlog;
mod block;
mod demand;
mod executor;
mod forecast;
#[cfg(feature = "python")]
mod packed_board;
mod pilot;
mod prelude;
mod resources;
mod scheduler;
mod shard;
mod slurm_job;
#[cfg(feature = "python")]
mod task;
mod threads;

#[cfg(feature = "python")]
pub(crate) use backlog::Backlog;
pub(crate) use block::BlockResult;
pub(crate) use executor::{Executor, run};
#[cfg(feature = "python")]
pub(crate) use packed_board::{pack_board, unpack_board};
pub(crate) use resources::Resources;
pub(crate) use scheduler::{Outlook, Progress, Scheduler};
pub(crate) use shard::{MOST_SHARDS, Shard};
pub(crate) use slurm_job::JOB_VARIABLES;
#[cfg(feature = "python")]
pub(crate) use task::Task;
pub(crate) use threads::Threads;
