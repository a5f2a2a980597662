//! Running the trials that a plan still lacks.
//!
//! The calling thread hands blocks of trials to an executor, stores their results and advances the searches. A trial
//! depends on its cell and number alone, so how blocks are cut and when they finish never shows in a result.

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
#[cfg(feature = "python")]
mod task;
mod threads;

pub(crate) use block::BlockResult;
pub(crate) use executor::{Executor, run};
#[cfg(feature = "python")]
pub(crate) use packed_board::{pack_board, unpack_board};
pub(crate) use resources::Resources;
pub(crate) use scheduler::{Outlook, Progress, Scheduler};
pub(crate) use shard::Shard;
#[cfg(feature = "python")]
pub(crate) use task::Task;
pub(crate) use threads::Threads;
