//! What the files of the analysis share.

pub(super) use std::collections::{HashMap, HashSet};

pub(super) use crate::error::Result;
pub(super) use crate::experiment::plan::{Comparison, Job, Look, Plan, Profiles, Source, Threshold};
pub(super) use crate::experiment::search::{Status, Tally};
pub(super) use crate::experiment::store::Store;
pub(super) use crate::game::board::Seat;
pub(super) use crate::game::cell::{Cell, CellId};
pub(super) use crate::game::parameters::{Bias, Key};
pub(super) use crate::game::registry::Registry;
pub(super) use crate::game::rules::RuleSet;
pub(super) use crate::game::theory::bound::{Bound, Claim, Direction};
pub(super) use crate::math::stats::{Moments, partition_point, rate_interval};
