//! All the jobs of a config.

use serde::{Deserialize, Serialize};

use super::{Equation, Job, Profiles};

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
}
