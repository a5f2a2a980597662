//! Players, the handles through which they move, and the drivers of the rules' state machine: the referee for real
//! games, and a state that is cheap to copy for searches.

mod judge;
mod monitor;
mod offer;
mod prelude;
mod referee;
mod rollout;
mod state;
mod stepwise;
mod strategy;
#[cfg(test)]
mod tests;
mod turn;

pub(crate) use judge::Judge;
pub use offer::{Choice, Offer};
pub(crate) use referee::{Player, Referee, Storage};
pub(crate) use rollout::Rollout;
pub(crate) use state::{Action, State};
pub(crate) use stepwise::{Decider, Decision, Stepwise};
pub(crate) use strategy::Claims;
pub use strategy::Strategy;
pub use turn::Turn;
