//! `posgame slurm`: an array of shards, and a job that writes the report once they have all ended.

mod options;
mod script;

use std::ffi::OsString;
use std::io::Write;
use std::process::{Command, Stdio};

use script::Jobs;

use super::flags::SlurmFlags;
use super::prelude::*;
use super::print::emit_bytes;
use super::setup::{CHECKING_STEPS, study};
use crate::experiment::store::Directory;

/// `program` is the words that start this program, which the jobs run unless `--program` names another.
pub(super) fn submit(flags: &SlurmFlags, program: &[OsString], registry: &Registry) -> Result<()> {
    options::check(&flags.sbatch)?;
    // A mistake should show now, and not after a wait in the queue. This machine's own memory says nothing of a job's.
    let of_job = options::memory(&flags.sbatch).map(Resources::memory_within);
    let memory = flags.memory.bytes().or(of_job).unwrap_or(u64::MAX);
    let out = study(&flags.study, &registry.counting_within(memory, CHECKING_STEPS), memory)?.out;
    Directory::inspect(&out)?;
    let program = match &flags.program {
        Some(path) if path.components().count() > 1 => vec![absolute(path)?],
        Some(name) => vec![text(name)?],
        None => program.iter().map(|word| text(word.as_ref())).try_collect()?,
    };
    let script = Jobs { program, config: absolute(&flags.study.config)?, out: absolute(&out)?, flags }.script()?;
    if flags.dry_run { emit_bytes(script.as_bytes()) } else { run(&script) }
}

/// Links are kept, since what they point to may have another name on the nodes.
fn absolute(path: &Path) -> Result<String> {
    let absolute = std::path::absolute(path).map_err(|error| Error::file("find", path, error))?;
    text(absolute.components().as_path())
}

fn text(path: &Path) -> Result<String> {
    path.to_str().map(String::from).ok_or_else(|| Error::input(format!("the path {} is not UTF-8", path.display())))
}

/// The script prints what it has submitted, and sbatch its own errors.
fn run(script: &str) -> Result<()> {
    let status = Command::new("sh").stdin(Stdio::piped()).spawn().and_then(|mut shell| {
        // A shell that stops early has closed the pipe, and its status says why.
        _ = shell.stdin.take().expect("it is piped").write_all(script.as_bytes());
        shell.wait()
    });
    match status.map_err(|error| Error::failure(format!("cannot start sh: {error}")))?.code() {
        Some(0) => Ok(()),
        Some(script::NO_SBATCH) => {
            Err(Error::input("sbatch is not on the path").remedy("run this on the cluster's login node"))
        }
        _ => Err(Error::failure("Slurm did not take both jobs").remedy("--dry-run shows what is submitted")),
    }
}
