//! What the files of the store share.

pub(super) use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
pub(super) use std::fs::{self, File, TryLockError};
pub(super) use std::ops::Range;
pub(super) use std::path::{Component, Path, PathBuf};

pub(super) use arrow_array::RecordBatch;
pub(super) use itertools::Itertools;

pub(super) use super::layout::{
    BOARDS, DAMAGED, DERIVED, FIGURES, KEPT, LOCK, PARTS, RAW, REPORT, TEMPORARY, is_part_name, part_name, unmarked,
};
pub(super) use crate::error::{Error, Result};
pub(super) use crate::experiment::frame::{Frame, GROUP_ROWS, splice, to_parquet};
pub(super) use crate::experiment::plan::{Plan, RawKind, Source, SourceKey};
pub(super) use crate::game::cell::{Cell, CellId};
pub(super) use crate::game::rules::{self, Ending, Outcome, RuleSet};
