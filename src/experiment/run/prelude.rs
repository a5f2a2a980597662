//! What the files of the runner share.

pub(super) use std::collections::{BinaryHeap, HashMap, VecDeque};
pub(super) use std::ops::Range;
pub(super) use std::sync::Arc;
pub(super) use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
pub(super) use std::time::{Duration, Instant};

pub(super) use itertools::Itertools;

pub(super) use crate::error::{Error, Result, catch_panic};
pub(super) use crate::experiment::plan::{Job, Plan, RawKind, Source, SourceKey};
pub(super) use crate::experiment::store::Store;
pub(super) use crate::game::registry::Registry;
pub(super) use crate::game::rules::Outcome;
pub(super) use crate::game::trial::{Cost, Games, Point, Times, Trajectories, timed_goal};
