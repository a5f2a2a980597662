//! All the jobs of a config.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::{Equation, Job, Profiles};
use crate::game::parameters::Key;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Plan {
    /// The names of the user's variables, which become columns.
    pub vars: Vec<String>,
    /// The formulas that read them, of all experiments together. Format 1 has none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub equations: Vec<Equation>,
    /// Lines for the user on how the board files were read, and which strategies `all` left out.
    pub notes: Vec<String>,
    #[serde(default)]
    pub profiles: Profiles,
    #[serde(rename = "cells")]
    pub jobs: Vec<Job>,
    /// The memory of the boards that were read from files.
    #[serde(skip)]
    pub board_bytes: u64,
    /// See [`Self::is_constant`].
    #[serde(skip)]
    pub varied_keys: OnceLock<Vec<Key>>,
}

impl Plan {
    /// Whether all its cells agree in `key`. Most keys do, and a pass over a large plan can skip those.
    pub fn is_constant(&self, key: Key) -> bool {
        let varied = self.varied_keys.get_or_init(|| {
            let Some(first) = self.jobs.first() else { return Vec::new() };
            let mut constant: Vec<_> = Key::all().map(|key| (key, first.cell.get(key))).collect();
            self.jobs.iter().for_each(|job| constant.retain(|(key, value)| job.cell.get(*key) == *value));
            Key::all().filter(|key| constant.iter().all(|other| other.0 != *key)).collect()
        });
        !varied.contains(&key)
    }
}
