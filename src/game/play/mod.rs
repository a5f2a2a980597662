//! Players, the handles through which they move, and the drivers of the rules' state machine: the referee for real
//! games, and a state that is cheap to copy for searches.

mod aids;
mod exchanged;
mod judge;
mod monitor;
mod offer;
mod person;
mod prelude;
mod referee;
mod rollout;
mod state;
mod stepwise;
mod strategy;
#[cfg(test)]
mod tests;
mod turn;

pub(crate) use aids::BuiltIns;
pub(crate) use exchanged::Exchanged;
pub(crate) use judge::Judge;
pub use offer::{Choice, Offer};
pub(crate) use person::{Draft, Person, Proxy, Request};
pub(crate) use referee::{Referee, Storage};
pub(crate) use rollout::Rollout;
pub(crate) use state::{Action, State};
pub(crate) use stepwise::{Decider, Decision, Stepwise};
pub use strategy::Strategy;
pub(crate) use strategy::{Claims, Player};
pub use turn::Turn;
