//! A Monte Carlo laboratory for positional games.
//!
//! Most people use the `posgame` command. This library is for adding a strategy in Rust: implement [`Strategy`],
//! put it in a [`Registry`], and hand that to [`command_line`]. The result is the whole command, with one more name
//! for `maker` and `breaker`. In the same way a [`GoalEntry`] adds a `game`, a [`BoardEntry`] a `board`, and a
//! [`ScoreEntry`] a `score`.
//!
//! ```no_run
//! use posgame::{Registry, Result, Strategy, StrategyEntry, Turn};
//!
//! /// Takes the first free elements.
//! struct Tidy;
//!
//! impl Strategy for Tidy {
//!     fn play(&mut self, turn: &mut Turn) -> Result<()> {
//!         let first: Vec<_> = turn.position().free_elements().take(turn.left() as usize).collect();
//!         first.into_iter().try_for_each(|element| turn.claim(element))
//!     }
//! }
//!
//! fn main() -> Result<std::process::ExitCode> {
//!     let mut registry = Registry::default();
//!     registry.add_strategy(StrategyEntry::new("tidy", "Takes the first free elements.", |_| Tidy))?;
//!     Ok(posgame::command_line(&registry))
//! }
//! ```

mod cli;
mod error;
mod experiment;
mod game;
mod math;
#[cfg(feature = "python")]
mod python;
#[cfg(test)]
mod testing;

pub use cli::command_line;
pub use error::{Error, ErrorKind, Result};
#[cfg(fuzzing)]
pub use experiment::fuzzing;
pub use game::board::{Element, Position, Seat};
pub use game::goal::{GoalEntry, Graph};
pub use game::model::BoardEntry;
pub use game::parameters::Options;
pub use game::play::{Choice, Offer, Strategy, Turn};
pub use game::registry::Registry;
pub use game::rules::Game;
pub use game::score::ScoreEntry;
pub use game::strategy::StrategyEntry;
pub use math::graph::Vertex;
pub use math::rng::Rng;
