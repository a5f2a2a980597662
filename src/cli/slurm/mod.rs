//! `posgame slurm`: an array of shards, and a job that writes the report once they have all ended.

mod options;
mod script;

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use script::Jobs;

use super::flags::SlurmFlags;
use super::prelude::*;
use super::print::emit_bytes;
use super::setup::{CHECKING_STEPS, study};
use crate::experiment::store::Directory;

/// `program` is the words that start this program, which the jobs run unless `--program` names another.
pub(super) fn submit(flags: &SlurmFlags, program: &[OsString], registry: &Registry) -> Result<()> {
    let out = check(flags, registry)?;
    let program = match &flags.program {
        Some(path) if path.components().count() > 1 => vec![absolute(path)?],
        Some(name) => vec![text(name)?],
        None => program.iter().map(|word| text(word.as_ref())).try_collect()?,
    };
    let script = Jobs { program, config: absolute(&flags.study.config)?, out: absolute(&out)?, flags }.script()?;
    if flags.dry_run { emit_bytes(script.as_bytes()) } else { run(&script) }
}

/// A mistake should show now, and not after a wait in the queue. Returns the results directory.
fn check(flags: &SlurmFlags, registry: &Registry) -> Result<PathBuf> {
    options::check(&flags.sbatch)?;
    let config = &flags.study.config;
    if config.starts_with("/dev/fd") || config.starts_with("/dev/stdin") {
        return Err(
            Error::input(format!("the jobs could not read {}", config.display())).remedy("save the config as a file")
        );
    }
    // This machine's own memory says nothing of a job's.
    let plan = |memory: u64| study(&flags.study, &registry.counting_within(memory, CHECKING_STEPS), memory);
    let study = match (flags.memory.bytes(), options::memory(&flags.sbatch)) {
        (Some(own), Some(of_job)) if own > of_job => {
            let [own, of_job] = [own, of_job].map(memory_size);
            return Err(Error::input(format!("--memory is {own}, but --mem gives a job only {of_job}"))
                .remedy("raise --mem, and leave --memory out"));
        }
        (None, Some(of_job)) => plan(Resources::memory_within(of_job)).or_else(|error| {
            let remedy = format!("that is what a --mem of {} leaves for trials, so raise --mem", memory_size(of_job));
            plan(u64::MAX).and(Err(error.remedy(remedy)))
        }),
        (own, _) => plan(own.unwrap_or(u64::MAX)),
    }?;
    Directory::inspect(&study.out).map(|_| study.out)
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
        _ => Err(Error::failure("the jobs were not all submitted").remedy("--dry-run shows what is submitted")),
    }
}
