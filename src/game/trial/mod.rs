//! One trial: a game, or the hitting times of one process.

mod cost;
mod games;
mod prelude;
mod record;
mod revisions;
mod times;

pub(crate) use cost::Cost;
pub(crate) use games::{Games, is_on_shapes};
pub(crate) use record::Record;
pub(crate) use revisions::{game_revision, is_current, time_revision};
pub(crate) use times::{Times, timed_goal};
