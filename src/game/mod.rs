//! Positional games: boards, goals, rules and players. Nothing here touches files or threads.

pub(crate) mod board;
pub(crate) mod cell;
pub(crate) mod goal;
pub(crate) mod instance;
pub(crate) mod model;
pub(crate) mod monotonicity;
pub(crate) mod parameters;
pub(crate) mod play;
pub(crate) mod process;
pub(crate) mod registry;
pub(crate) mod rules;
pub(crate) mod score;
pub(crate) mod scoring;
pub(crate) mod solve;
pub(crate) mod strategy;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod theory;
pub(crate) mod trial;
