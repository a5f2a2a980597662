//! What a threshold search looks for, and along which axis.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Axis, Call, Monotonicity};
use crate::experiment::formula::Formula;
use crate::game::cell::Cell;
use crate::game::instance::Skill;
use crate::game::monotonicity::is_monotone;
use crate::game::parameters::Key;
use crate::game::registry::Registry;

#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Threshold {
    pub axis: Axis,
    /// The name of the variable that the axis is about, unless that is a key.
    pub variable: Option<String>,
    pub level: f64,
    /// The place on the axis that a search tries first.
    pub start: u64,
    /// The keys and variables that depend on the axis, in an order in which they can be evaluated.
    pub dependents: Vec<(String, Formula)>,
    /// The board and the players, where their options depend on the axis.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub calls: Vec<Call>,
    /// The other values that their formulas read.
    pub constants: Vec<(String, f64)>,
    /// The version of the search algorithm, which decides the probes. Results of format version 1 all have version 1.
    #[serde(rename = "search", default = "first_version")]
    pub version: u32,
    /// Set if only a scan, which plays every value of the axis, can verify the threshold. Version 1 has no scans.
    pub scan: Option<Scan>,
}

fn first_version() -> u32 {
    1
}

/// Whether a scan that is needed will be played.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Scan {
    Planned,
    /// It is planned, but the default range ends before the game stops changing.
    Partial,
    /// It is impossible, or too long.
    Skipped,
}

impl Threshold {
    /// The version of the search that new plans get.
    pub const VERSION: u32 = 3;

    /// What it is sought over.
    pub fn name(&self) -> &str {
        self.axis.over.map(Key::name).or(self.variable.as_deref()).unwrap_or_default()
    }

    /// The key that it is sought over, if nothing else changes along with that.
    pub fn only_key(&self) -> Option<Key> {
        self.axis.over.filter(|_| self.dependents.is_empty() && self.calls.is_empty())
    }

    pub fn is_along_a_bias(&self) -> bool {
        self.only_key().is_some_and(Key::is_bias)
    }

    /// Whether its search goes on to play every value of the axis.
    pub fn scans(&self) -> bool {
        matches!(self.scan, Some(Scan::Planned | Scan::Partial))
    }

    /// Whether it does, or plays them all from the start.
    pub fn plays_every_value(&self) -> bool {
        self.scans() || self.axis.monotonicity == Monotonicity::None
    }

    /// Whether a key of the game changes along with `over`.
    pub fn moves_other_keys(&self) -> bool {
        !self.calls.is_empty() || self.dependents.iter().any(|dependent| Key::in_scope(&dependent.0).is_some())
    }

    /// Whether the players are perfect, and no theorem says that the outcome is monotone along the axis.
    pub fn lacks_a_theorem(&self, cell: &Cell, registry: &Registry) -> bool {
        registry.skill(cell) == Some(Skill::Perfect)
            && (self.moves_other_keys() || !self.axis.over.is_some_and(|over| is_monotone(registry, cell, over)))
    }

    /// The formulas of what depends on the axis, as `a = b/2; c = …`.
    pub fn formulas(&self) -> Option<String> {
        let equation = |(name, formula): &(String, Formula)| {
            format!("{} = {}", Key::unmarked(name), String::from(formula.clone()))
        };
        let mut equations = self.dependents.iter().map(equation).chain(self.calls.iter().map(Call::equation));
        Some(equations.join("; ")).filter(|text| !text.is_empty())
    }

    /// Whether `key` changes from probe to probe.
    pub fn varies(&self, key: Key) -> bool {
        self.axis.over == Some(key) || self.dependents.iter().any(|dependent| dependent.0 == key.scope_name())
    }
}
