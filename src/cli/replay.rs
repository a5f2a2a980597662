//! `posgame replay`.

use std::io::Read;

use super::flags::ReplayFlags;
use super::prelude::*;
use crate::experiment::replay::{Replay, ReplayFormat, Wanted, is_a_page};

/// A game that differs from its row is still shown, since that is how to find out why.
pub(super) fn replay(flags: &ReplayFlags, registry: &Registry) -> Result<()> {
    let format = match (&flags.html, flags.json) {
        (Some(_), _) => ReplayFormat::Page,
        (None, true) => ReplayFormat::Json,
        (None, false) => ReplayFormat::Text,
    };
    if let Some(path) = flags.html.as_ref().filter(|path| !flags.force && holds_something_else(path)) {
        return Err(Error::input(format!("{} exists already, and is not a replay that posgame wrote", path.display()))
            .remedy("choose another name, or replace it with --force"));
    }
    let (cell, conditions, winner) = (flags.cell.clone(), flags.filter.conditions.clone(), flags.winner.clone());
    let replay = Replay::new(&flags.dir, &Wanted { cell, conditions, trial: flags.trial, winner }, format, registry)?;
    match &flags.html {
        Some(path) => {
            fs::write(path, replay.render()?).map_err(|error| Error::file("write", path, error))?;
            emit_stderr(format_args!("wrote {}", path.display()));
        }
        None => emit(&replay.render()?)?,
    }
    replay.check()
}

/// Nothing is lost in an empty file, as from `mktemp`, or in a device such as /dev/stdout.
fn holds_something_else(path: &Path) -> bool {
    let beginning = || {
        let mut bytes = Vec::new();
        File::open(path)?.take(1 << 16).read_to_end(&mut bytes).map(|_| bytes)
    };
    path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0)
        && !beginning().is_ok_and(|bytes| is_a_page(&String::from_utf8_lossy(&bytes)))
}
