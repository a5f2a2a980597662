//! What the file of a score needs.

pub(super) use std::sync::Arc;

pub(super) use super::entry::{NamedScore, Needs, ScoreRequest};
pub(super) use super::incremental::Incremental;
pub(super) use crate::error::{Error, Result};
pub(super) use crate::game::board::{Board, Element};
pub(super) use crate::game::scoring::{Aim, Gains, Greed, Score};
pub(super) use crate::math::budget::StepBudget;
pub(super) use crate::math::graph::{Adjacency, Edge, Vertex};

/// The graph of `owned`, in which parallel edges are one.
pub(super) fn graph(board: &Board, owned: &[Element]) -> Adjacency {
    Adjacency::new(board.order(), board.edges(owned))
}
