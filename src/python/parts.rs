//! All that a user brings in Python, as a registry.

use pyo3::prelude::*;

use super::functions::Function;
use super::strategy::Entry;
use crate::error::Result;
use crate::game::registry::Registry;

/// `posgame._parts.Parts`.
#[derive(Default, FromPyObject)]
pub(super) struct Parts {
    strategies: Vec<Entry>,
    boards: Vec<Function>,
    goals: Vec<Function>,
    scores: Vec<Function>,
}

impl Parts {
    /// The built-in parts, and these.
    pub fn registry(self) -> Result<Registry> {
        let mut registry = Registry::default();
        self.strategies.into_iter().try_for_each(|entry| registry.add_strategy(entry.strategy()))?;
        self.boards.into_iter().try_for_each(|function| registry.add_board(function.board()))?;
        self.goals.into_iter().try_for_each(|function| registry.add_goal(function.goal()?))?;
        self.scores.into_iter().try_for_each(|function| registry.add_score(function.score()?))?;
        Ok(registry)
    }
}
