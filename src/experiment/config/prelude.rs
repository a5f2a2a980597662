//! What most files of this folder need.

pub(super) use std::collections::{BTreeMap, HashMap, HashSet};
use std::fmt::Display;
pub(super) use std::rc::Rc;
pub(super) use std::sync::Arc;

pub(super) use itertools::Itertools;

pub(super) use crate::error::{Document, Error, Place, Result, unknown};
pub(super) use crate::experiment::formula::Formula;
pub(super) use crate::experiment::plan::{Job, domain, look_up};
pub(super) use crate::game::board::Seat;
pub(super) use crate::game::cell::Cell;
pub(super) use crate::game::parameters::{Domain, Key, Value};
pub(super) use crate::game::registry::Registry;
pub(super) use crate::game::rules;

pub(super) fn error_at(place: &Place, cause: impl Display, remedy: impl Display) -> Error {
    Error::input(cause).remedy(remedy).at(place)
}
