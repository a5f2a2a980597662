//! What the files of a replay share.

pub(super) use std::collections::{BTreeMap, HashMap, HashSet};
pub(super) use std::path::{Path, PathBuf};
pub(super) use std::sync::Arc;

pub(super) use itertools::Itertools;
pub(super) use maud::{DOCTYPE, Markup, html};

pub(super) use crate::error::{Error, Result};
pub(super) use crate::experiment::plan::Plan;
pub(super) use crate::experiment::report::{html_page, snap, with_code};
pub(super) use crate::experiment::store::{Manifest, Store};
pub(super) use crate::experiment::words::{amount, capitalised, count, first_and_last, listed, rounded};
pub(super) use crate::game::board::{Board, Element, FreeSet, Labels, Seat};
pub(super) use crate::game::cell::{Cell, CellId};
pub(super) use crate::game::goal::Layout;
pub(super) use crate::game::parameters::{Contents, GraphKind, Key, Value, callee};
pub(super) use crate::game::registry::Registry;
pub(super) use crate::game::rules::{Ending, Outcome};
pub(super) use crate::game::scoring::Aim;
pub(super) use crate::game::trial::{Record, game_revision, is_current};
pub(super) use crate::math::graph::{Terminals, Vertex};
