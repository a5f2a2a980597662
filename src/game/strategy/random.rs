//! `random`, for any seat.

use super::prelude::*;
use crate::game::instance::Skill;

pub(super) fn entries() -> Vec<StrategyEntry> {
    let entry = StrategyEntry::new("random", "Every choice is uniformly random.", |_| Random);
    vec![StrategyEntry {
        skill: Some(Skill::Random),
        ..entry.source("Chvátal and Erdős 1978").on_shapes_as(Seat::Maker)
    }]
}

/// Moving at random is what [`Strategy`] does by default.
pub(super) struct Random;

impl Strategy for Random {
    fn adopt(&mut self, _: Claims) -> bool {
        true
    }
}
