//! What the file of a board needs.

pub(super) use std::sync::Arc;

pub(super) use super::distribution::{Draw, Model};
pub(super) use super::entry::{BoardOption, BoardRequest, ModelEntry};
pub(super) use crate::error::{Error, Result};
pub(super) use crate::game::board::{Board, Network};
pub(super) use crate::game::parameters::Parameter::Required;
pub(super) use crate::game::parameters::{Domain, Key};
pub(super) use crate::math::graph::{Edge, Vertex, pairs};
pub(super) use crate::math::rng::Rng;

pub(super) fn edge(u: u32, v: u32) -> Edge {
    Edge::new(Vertex(u), Vertex(v))
}
