//! Arrays cross to Python as the bytes of Int64s. An element is two vertices on a graph, and one number on any other board.

use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::game::board::{Board, Element};
use crate::math::graph::Edge;

pub(super) fn array(py: Python<'_>, values: impl IntoIterator<Item = u64>) -> Bound<'_, PyByteArray> {
    PyByteArray::new(py, &values.into_iter().flat_map(u64::to_ne_bytes).collect::<Vec<_>>())
}

pub(super) fn element_array<'py>(py: Python<'py>, board: &Board, elements: &[Element]) -> Bound<'py, PyByteArray> {
    match board.order() {
        0 => array(py, elements.iter().map(|point| point.0)),
        _ => array(py, board.edges(elements).flat_map(Edge::ends).map(|v| v.0.into())),
    }
}
