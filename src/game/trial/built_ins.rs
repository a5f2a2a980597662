//! The built-in strategies and the winning sets, for a user's strategy that asks for them.

use std::sync::Arc;

use super::prelude::*;
use super::revisions::DEFAULT_BUDGET;
use crate::game::parameters::{Key, Value, split_call};
use crate::game::play::{BuiltIns, Player};
use crate::game::solve::LatestSets;
use crate::game::strategy::Seating;
use crate::math::hypergraph::Hypergraph;

/// Those of one seat of a cell.
pub(super) struct SeatParts {
    registry: Registry,
    cell: Cell,
    instance: GameInstance,
    seat: Seat,
    sets: LatestSets,
}

impl SeatParts {
    pub fn new(registry: &Registry, cell: &Cell, instance: &GameInstance, seat: Seat) -> Self {
        let (registry, sets) = (registry.without_own_strategies(), LatestSets::default());
        Self { registry, cell: cell.clone(), instance: instance.clone(), seat, sets }
    }
}

impl BuiltIns for SeatParts {
    fn player(&self, strategy: &str) -> Result<Player> {
        let mut cell = self.cell.clone();
        cell.set([Key::Maker, Key::Breaker][self.seat], Some(Value::Text(strategy)));
        let seated = self.registry.seated(&cell, self.seat)?;
        for (option, _) in split_call(strategy)?.1 {
            if seated.options.0.iter().all(|known| known.0 != option) {
                return Err(Error::failure(format!("it has no option `{option}`")));
            }
        }
        let seating = Seating { instance: &self.instance, fixed: &cell, options: &seated.options };
        seated.entry.admits.map_or(Ok(()), |admits| admits(&seating)).map(|()| seated.player(strategy))
    }

    fn budget(&self) -> u64 {
        self.cell.budget.unwrap_or(DEFAULT_BUDGET)
    }

    fn winning_sets(&mut self, board: &Board, work: &StepBudget) -> Result<Arc<Hypergraph>> {
        self.sets.on(board, &**self.instance.game.goal_of(self.seat), work)
    }
}
