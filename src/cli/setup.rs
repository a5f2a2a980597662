//! What `run`, `check` and `slurm` make of their flags.

use super::flags::{ConfigFlags, StudyFlags};
use super::prelude::*;
use crate::experiment::config::Config;

/// The steps, under a second's worth, that a check spends counting the winning sets of all cells. `run` counts the rest.
pub(super) const CHECKING_STEPS: u64 = 40_000_000;

/// A config that has passed every check, and where and how it would run.
pub(super) struct Setup {
    pub study: Study,
    pub resources: Resources,
    pub shard: Option<Shard>,
    /// It has counted the config's families of winning sets.
    pub registry: Registry,
}

impl Setup {
    /// At most `counting_steps` go into counting winning sets.
    pub fn new(flags: &ConfigFlags, registry: &Registry, counting_steps: u64) -> Result<Self> {
        let resources = flags.resources.resources();
        let registry = registry.counting_within(resources.memory, counting_steps);
        Ok(Self { study: study(&flags.study, &registry, resources.memory)?, resources, shard: flags.shard, registry })
    }
}

/// Reads and plans a config within `memory` bytes, and prints how its files were read.
pub(super) fn study(flags: &StudyFlags, registry: &Registry, memory: u64) -> Result<Study> {
    let study = Study::new(Config::read(&flags.config, &flags.set)?, flags.out.clone(), registry, memory)?;
    study.manifest.plan.notes.iter().for_each(emit_stderr);
    Ok(study)
}
