//! What the figures and the sections of the page need.

pub(super) use std::collections::HashMap;

pub(super) use itertools::Itertools;
pub(super) use maud::{Markup, PreEscaped, html};

pub(super) use super::dimension::{Dimension, group_by};
pub(super) use super::draw::{Chart, ChartAxis, Curve, Guide, Heat, Point, Sheet, Spread, Style, writable};
pub(super) use super::facts::Facts;
pub(super) use super::row::SummaryRow;
pub(super) use super::sweep::{Series, Sweep, panels};
pub(super) use crate::error::Result;
pub(super) use crate::experiment::analysis::{
    PointRow, PooledRow, RateRow, ScoreRow, Summaries, ThresholdRow, TimesRow,
};
pub(super) use crate::experiment::plan::{Job, Plan};
pub(super) use crate::experiment::search::Status;
pub(super) use crate::experiment::words::{amount, capitalised, count, counted, first_and_last, listed, number};
pub(super) use crate::game::board::Seat;
pub(super) use crate::game::cell::{Cell, CellId, Method};
pub(super) use crate::game::parameters::{Key, Token};
