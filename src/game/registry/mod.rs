//! From names to what they stand for. Validation, `posgame list` and the conformance test all read these entries.

mod instances;
mod names;
mod players;

pub use names::Registry;
pub(crate) use players::{Seated, Vacancy};
