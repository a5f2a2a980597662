//! `posgame play`.

use std::io::{IsTerminal, stdin};

use super::flags::PlayFlags;
use super::prelude::*;
use crate::experiment::config::Config;
use crate::experiment::interactive::{self, Terminal};

pub(super) fn play(flags: &PlayFlags, registry: &Registry) -> Result<()> {
    let memory = Resources::given(None, None).memory;
    let registry = registry.counting_within(memory, u64::MAX);
    let (plan, _) = Config::read(&flags.config, &flags.set)?.plan(&registry, memory)?;
    let terminal = Terminal { input: Box::new(stdin().lock()), say: emit, is_live: stdin().is_terminal() };
    interactive::play(&plan, &flags.filter.conditions, flags.role.as_deref(), flags.trial, &registry, terminal)
}
