//! What the commands share.

pub(super) use std::fs::{self, File};
pub(super) use std::path::Path;
pub(super) use std::time::{Duration, Instant};

pub(super) use itertools::Itertools;

pub(super) use super::print::{MOST_ROWS, count, emit, emit_stderr, job_table, rounded, rows_cut, table, warn};
pub(super) use crate::error::{Error, ErrorKind, Result, memory_size};
pub(super) use crate::experiment::run::{Progress, Resources, Scheduler, Shard};
pub(super) use crate::experiment::store::{REPORT, Store};
pub(super) use crate::experiment::study::Study;
pub(super) use crate::experiment::words::{UNVERIFIED, WEAK_PLAYER, amount, counted, with_interval};
pub(super) use crate::game::registry::Registry;
