//! What the file of a measure needs.

pub(super) use arrow_array::RecordBatch;

pub(super) use super::entry::{Measure, ScoreUse};
pub(super) use crate::error::Result;
pub(super) use crate::experiment::analysis::tables::table;
pub(super) use crate::experiment::analysis::{Analyst, Subject, Summaries};
pub(super) use crate::experiment::evidence::Statistics;
pub(super) use crate::experiment::frame::Frame;
pub(super) use crate::experiment::plan::{Job, Look, Question, Source, Threshold};
pub(super) use crate::experiment::search::{Estimate, Status};
pub(super) use crate::game::parameters::Key;
