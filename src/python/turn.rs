//! What `posgame.Turn` calls. The referee's handle is lent to the thread for one move, so Python never holds it.

use pyo3::prelude::*;
use pyo3::types::PyByteArray;
use scoped_tls_hkt::scoped_thread_local;

use super::arrays::{array, element_array};
use super::exceptions::raise;
use crate::error::{Error, Result};
use crate::game::board::{Element, Position, Seat};
use crate::game::play::{Choice, Offer, Turn};
use crate::math::graph::Vertex;
use crate::math::rng::Rng;

/// What the three kinds of move have in common.
pub(super) trait Handle {
    fn parts(&mut self) -> (&Position, &mut Rng);
    fn left(&self) -> u64;
    fn take(&mut self, element: Element) -> Result<()>;
    fn finish(&mut self) -> Result<()>;
    fn offered(&self) -> &[Element];
    fn legal(&mut self) -> Vec<Element>;
    fn round(&self) -> u64;
    fn owned(&self, seat: Seat) -> Result<Vec<Element>>;
    fn neighbours(&mut self, seat: Seat, v: Vertex) -> Result<&[Vertex]>;
    fn winning_sets(&mut self) -> Result<Vec<Vec<Element>>>;
    fn play_as(&mut self, strategy: &str) -> Result<()>;
}

macro_rules! handle {
    ($kind:ident, $take:ident, $offered:expr, $legal:expr) => {
        impl Handle for $kind<'_> {
            fn parts(&mut self) -> (&Position, &mut Rng) {
                self.position_and_rng()
            }

            fn left(&self) -> u64 {
                $kind::left(self)
            }

            fn take(&mut self, element: Element) -> Result<()> {
                self.$take(element)
            }

            fn finish(&mut self) -> Result<()> {
                self.finish_at_random()
            }

            fn offered(&self) -> &[Element] {
                $offered(self)
            }

            fn legal(&mut self) -> Vec<Element> {
                $legal(self)
            }

            fn round(&self) -> u64 {
                $kind::round(self)
            }

            fn owned(&self, seat: Seat) -> Result<Vec<Element>> {
                self.elements(seat)
            }

            fn neighbours(&mut self, seat: Seat, v: Vertex) -> Result<&[Vertex]> {
                $kind::neighbours(self, seat, v)
            }

            fn winning_sets(&mut self) -> Result<Vec<Vec<Element>>> {
                $kind::winning_sets(self)
            }

            fn play_as(&mut self, strategy: &str) -> Result<()> {
                $kind::play_as(self, strategy)
            }
        }
    };
}

handle!(Turn, claim, |_| &[], |turn: &mut Turn| turn.legal_elements().collect());
handle!(Offer, add, |_| &[], |offer: &mut Offer| match offer.room() {
    0 => Vec::new(),
    _ => offer.position_and_rng().0.free_elements().collect(),
});
handle!(Choice, keep, Choice::offered, |choice: &mut Choice| match choice.left() {
    0 => Vec::new(),
    _ => choice.offered().to_vec(),
});

scoped_thread_local!(static mut HANDLE: for<'a> &'a mut (dyn Handle + 'a));

pub(super) fn lend<T>(handle: &mut dyn Handle, during: impl FnOnce() -> T) -> T {
    HANDLE.set(handle, during)
}

fn with<T>(act: impl FnOnce(&mut dyn Handle) -> Result<T>) -> PyResult<T> {
    if !HANDLE.is_set() {
        let cause = "a turn works only during the move that it was given for, and on its thread";
        return Err(raise(Error::failure(cause)));
    }
    HANDLE.with(|handle| act(handle)).map_err(raise)
}

fn vertex(position: &Position, v: i64) -> Result<Vertex> {
    let n = position.board().order();
    u32::try_from(v).ok().filter(|&v| v < n).map(Vertex).ok_or_else(|| match n {
        0 => Error::failure("this board is not a graph, so it has no vertices"),
        _ => Error::failure(format!("there is no vertex {v}: they go from 0 to {}", n - 1)),
    })
}

/// An edge that is free or on offer, if `u` and `v` have one. A point, if there is no `v`.
fn element(handle: &mut dyn Handle, u: i64, v: Option<i64>) -> Result<Option<Element>> {
    let Some(v) = v else { return Ok(u64::try_from(u).ok().map(Element)) };
    let offered = handle.offered().to_vec();
    let (position, _) = handle.parts();
    let (u, v) = (vertex(position, u)?, vertex(position, v)?);
    let on_offer = offered.into_iter().find(|&edge| position.ends(edge) == [u.min(v), u.max(v)]);
    Ok(on_offer.or_else(|| position.free_edge(u, v)))
}

#[pyfunction]
pub(super) fn claim(u: i64, v: Option<i64>) -> PyResult<()> {
    with(|handle| match (element(handle, u, v)?, v) {
        (Some(element), _) => handle.take(element),
        (None, Some(v)) => Err(Error::failure(format!("claimed edge {u}-{v}, which is not free"))),
        (None, None) => Err(Error::failure(format!("claimed element {u}, which is not free"))),
    })
}

#[pyfunction]
pub(super) fn is_free(u: i64, v: Option<i64>) -> PyResult<bool> {
    with(|handle| Ok(element(handle, u, v)?.is_some_and(|element| handle.parts().0.is_free(element))))
}

#[pyfunction]
pub(super) fn finish_at_random() -> PyResult<()> {
    with(|handle| handle.finish())
}

#[pyfunction]
pub(super) fn left() -> PyResult<u64> {
    with(|handle| Ok(handle.left()))
}

/// The next 128 bits of the player's stream.
#[pyfunction]
pub(super) fn draw_seed() -> PyResult<[u64; 2]> {
    with(|handle| Ok([(); 2].map(|()| handle.parts().1.word())))
}

fn seat(name: &str) -> Option<Seat> {
    Seat::BOTH.into_iter().find(|seat| seat.name() == name)
}

/// The degrees in the graph of a seat, or in that of the `free` edges.
#[pyfunction]
pub(super) fn degrees<'py>(py: Python<'py>, whose: &str) -> PyResult<Bound<'py, PyByteArray>> {
    with(|handle| {
        let (position, _) = handle.parts();
        Ok(match seat(whose) {
            Some(seat) => array(py, position.degrees(seat).iter().map(|&degree| degree.into())),
            None => array(py, position.vertices().map(|v| position.free_degree(v).into())),
        })
    })
}

#[pyfunction]
pub(super) fn free_neighbors(py: Python<'_>, v: i64) -> PyResult<Bound<'_, PyByteArray>> {
    with(|handle| {
        let (position, _) = handle.parts();
        Ok(array(py, position.free_edges_at(vertex(position, v)?).map(|(_, far)| far.0.into())))
    })
}

/// The elements of a seat's last turn, or the `offered` ones, or the `free` ones.
#[pyfunction]
pub(super) fn elements<'py>(py: Python<'py>, which: &str) -> PyResult<Bound<'py, PyByteArray>> {
    with(|handle| {
        let elements: Vec<Element> = match seat(which) {
            Some(seat) => handle.parts().0.last_turn(seat).to_vec(),
            None if which == "offered" => handle.offered().to_vec(),
            None => handle.parts().0.free_elements().collect(),
        };
        Ok(element_array(py, handle.parts().0.board(), &elements))
    })
}

#[pyfunction]
pub(super) fn legal_elements(py: Python<'_>) -> PyResult<Bound<'_, PyByteArray>> {
    with(|handle| {
        let legal = handle.legal();
        Ok(element_array(py, handle.parts().0.board(), &legal))
    })
}

#[pyfunction]
pub(super) fn round() -> PyResult<u64> {
    with(|handle| Ok(handle.round()))
}

#[pyfunction]
pub(super) fn owned<'py>(py: Python<'py>, whose: &str) -> PyResult<Bound<'py, PyByteArray>> {
    with(|handle| {
        let owned = handle.owned(seat(whose).unwrap_or(Seat::Maker))?;
        Ok(element_array(py, handle.parts().0.board(), &owned))
    })
}

#[pyfunction]
pub(super) fn neighbors<'py>(py: Python<'py>, whose: &str, v: i64) -> PyResult<Bound<'py, PyByteArray>> {
    with(|handle| {
        let v = vertex(handle.parts().0, v)?;
        Ok(array(py, handle.neighbours(seat(whose).unwrap_or(Seat::Maker), v)?.iter().map(|far| far.0.into())))
    })
}

#[pyfunction]
pub(super) fn winning_sets(py: Python<'_>) -> PyResult<Vec<Bound<'_, PyByteArray>>> {
    with(|handle| {
        let sets = handle.winning_sets()?;
        Ok(sets.iter().map(|set| element_array(py, handle.parts().0.board(), set)).collect())
    })
}

/// Other Python threads go on meanwhile, and so can the one that listens for Ctrl-C.
#[pyfunction]
pub(super) fn play_as(py: Python, strategy: &str) -> PyResult<()> {
    py.detach(|| with(|handle| handle.play_as(strategy)))
}
