//! The `posgame` command.

mod check;
mod flags;
mod list;
mod new;
mod play;
mod prelude;
mod print;
pub(crate) mod progress;
mod replay;
mod setup;
mod signals;
mod slurm;
mod summary;
mod table;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use flags::{Command, ConfigFlags, Flags};
use print::{emit, emit_stderr, warn};
use progress::Meter;
use setup::Setup;
use signals::Signals;

use crate::error::{ErrorKind, Result};
use crate::experiment::config::schema;
use crate::experiment::report::FigureOptions;
use crate::experiment::run::{self, Resources, Scheduler, Shard, Threads};
use crate::experiment::store::{Manifest, Store};
use crate::experiment::study;
use crate::game::registry::Registry;

/// Runs the whole command line on the process's arguments, with the games and strategies of `registry`.
///
/// It handles Ctrl-C, SIGTERM and SIGHUP for the rest of the process, so it is meant to be all that `main` does.
pub fn command_line(registry: &Registry) -> ExitCode {
    let program = std::env::current_exe().map_or("posgame".into(), OsString::from);
    ExitCode::from(execute(std::env::args_os().collect(), &[program], registry))
}

/// Returns the exit status. The first argument is the program's name, and `program` is the words that start it again.
pub(crate) fn execute(arguments: Vec<OsString>, program: &[OsString], registry: &Registry) -> u8 {
    let result = match Flags::parse_from(arguments).command {
        Command::Run { flags, drawing, quiet } => run(&flags, &drawing.options(), quiet, registry),
        Command::Check(flags) => check::check(&flags, registry),
        Command::Report { dir, drawing, resources } => {
            let resources = resources.resources();
            study::reopen(&dir, &resources)
                .and_then(|results| publish(results, registry, &drawing.options(), &resources, false))
        }
        Command::Merge { dirs, out, drawing, resources } => {
            let resources = resources.resources();
            study::merge(&dirs, &out, &resources)
                .and_then(|results| publish(results, registry, &drawing.options(), &resources, false))
        }
        Command::Slurm(flags) => slurm::submit(&flags, program, registry),
        Command::Replay(flags) => replay::replay(&flags, registry),
        Command::Table(flags) => table::print(&flags),
        Command::Play(flags) => play::play(&flags, registry),
        Command::List { what } => emit(&list::list(what, registry)),
        Command::New { starter } => new::new(&starter),
        Command::Schema => emit(&format!("{:#}\n", schema(registry))),
        Command::Completions { shell } => completions(shell),
    };
    let Err(error) = result else { return 0 };
    emit_stderr(&error);
    match error.kind() {
        ErrorKind::Input => 2,
        ErrorKind::Interrupted => 130,
        ErrorKind::Failure => 1,
    }
}

/// The generator panics on a closed pipe, so it writes to memory. The script's tabs must reach the shell unchanged.
fn completions(shell: clap_complete::Shell) -> Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Flags::command(), "posgame", &mut script);
    print::emit_bytes(&script)
}

fn run(flags: &ConfigFlags, figures: &FigureOptions, quiet: bool, registry: &Registry) -> Result<()> {
    let Setup { mut study, resources, shard, ref registry } = Setup::new(flags, registry, u64::MAX)?;
    let signals = Signals::catch(&resources.interrupt, &study.out)?;
    let mut store = study.open(shard, resources.threads, registry, warn)?;
    let (mut meter, mut executor) = (Meter::new(quiet), Threads::new(&resources, registry)?);
    let scheduler = Scheduler::new(registry, study.memory).enqueue(&study.manifest.plan, shard, &mut store)?;
    signals.defer(true);
    let result = run::run(scheduler, &mut store, &mut executor, &resources.interrupt, !quiet, &mut |progress| {
        meter.show(progress)
    });
    drop(executor);
    meter.finish(result.as_ref().ok());
    result.map_err(|error| signals.explain(error))?;
    signals.defer(false);
    match shard {
        None => publish((store, study.manifest), registry, figures, &resources, quiet),
        Some(_) if quiet => Ok(()),
        Some(Shard { index, count }) => emit(&format!(
            "Shard {index}/{count} is in {}. Once all are done, `posgame report` or `posgame merge` writes the summaries.\n",
            study.out.display()
        )),
    }
}

/// Writes the summaries, the figures and the report, and prints the main results.
fn publish(
    (mut store, manifest): (Store, Manifest),
    registry: &Registry,
    figures: &FigureOptions,
    resources: &Resources,
    quiet: bool,
) -> Result<()> {
    let summaries = study::publish(&manifest, registry, &mut store, figures, resources, warn)?;
    if quiet { Ok(()) } else { emit(&summary::describe(&summaries, store.directory().path())) }
}
