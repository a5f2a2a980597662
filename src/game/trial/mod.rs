//! One trial: a game, the points of its trajectories, or the hitting times of one process.

mod built_ins;
mod cost;
mod games;
mod points;
mod prelude;
mod record;
mod revisions;
mod times;
mod transcript;
mod witness;

pub(crate) use cost::Cost;
pub(crate) use games::{Games, is_on_shapes};
pub(crate) use points::{Point, Track, Trajectories};
pub(crate) use record::{Move, Record};
pub(crate) use revisions::{game_revision, is_current, time_revision};
pub(crate) use times::{Times, timed_goal};
pub(crate) use witness::{Witness, WitnessKind};
