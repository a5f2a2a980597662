//! The shell script that submits the jobs. `--dry-run` prints the very script that is otherwise run.

use crate::cli::flags::SlurmFlags;
use crate::cli::prelude::*;
use crate::experiment::run::JOB_VARIABLES;

/// The script's exit status if there is no sbatch.
pub(super) const NO_SBATCH: i32 = 127;

/// The paths are absolute.
pub(super) struct Jobs<'a> {
    pub program: Vec<String>,
    pub config: String,
    pub out: String,
    pub flags: &'a SlurmFlags,
}

impl Jobs<'_> {
    pub fn script(&self) -> Result<String> {
        let SlurmFlags { shards, throttle, sbatch, .. } = self.flags;
        if self.out.contains('\\') {
            return Err(
                Error::input("Slurm cannot write logs to a path with a backslash").remedy("choose another --out")
            );
        }
        let (out, logs) = (quoted([&self.out]), format!("{}-logs", self.out));
        let log = |name: &str| quoted([format!("{}/{name}.log", logs.replace('%', "%%"))]);
        let (shard_log, report_log, logs) = (log("%A_%a"), log("%j_report"), quoted([&logs]));
        let (last, throttle) = (shards - 1, throttle.map_or(String::new(), |most| format!("%{most}")));
        let (options, inherited) = (quoted(sbatch), JOB_VARIABLES.join(" "));
        let (shard, report) = (job_script(&self.shard_command()), job_script(&self.report_command()));
        Ok(format!(
            r#"#!/bin/sh
set -eu
command -v sbatch >/dev/null || {{ echo "sbatch: not found" >&2; exit {NO_SBATCH}; }}
# The jobs must not inherit the limits of a job that submits them.
unset {inherited} SBATCH_ARRAY_INX
mkdir -p {logs}

submit_shards() {{
  sbatch --job-name posgame --output {shard_log} --open-mode append --requeue {options} \
    --parsable --array 0-{last}{throttle} /dev/stdin {shard}
}}

# After any end, so that a shard that ran out of time still leaves a report, which says what is lacking.
submit_report() {{
  sbatch --job-name posgame-report --output {report_log} {options} \
    --parsable --dependency "afterany:$array" "$@" /dev/stdin {report}
}}

# sbatch answers JOB, or JOB;CLUSTER. Some sites print more above that.
last_line() {{ printf '%s\n' "$1" | tail -n 1; }}
answer=$(submit_shards)
answer=$(last_line "$answer")
array=${{answer%%;*}}
case $array in '' | *[!0-9]*) echo "sbatch gave no job number: $answer" >&2; exit 1 ;; esac
printf 'Job %s runs {shards} shards into %s\n' "$array" {out}
case $answer in *';'*) set -- --clusters "${{answer#*;}}" ;; *) set -- ;; esac
answer=$(submit_report "$@") || {{
  printf 'Job %s stays in the queue. Once it has ended, run posgame report on %s\n' "$array" {out} >&2
  exit 1
}}
answer=$(last_line "$answer")
printf 'Job %s then writes %s/report.html. Logs are in %s\n' "${{answer%%;*}}" {out} {logs}
"#
        ))
    }

    fn shard_command(&self) -> String {
        let sets = self.flags.study.set.iter().map(|set| format!("--set={set}"));
        let words = ["run", &self.config, "--out", &self.out].map(String::from).into_iter().chain(sets);
        format!("{} --shard \"$SLURM_ARRAY_TASK_ID/{}\"", self.command(words), self.flags.shards)
    }

    fn report_command(&self) -> String {
        let drawing = self.flags.drawing.options();
        let formats = drawing.formats.iter().map(|format| format!("--figures={}", format.extension()));
        let words = ["report".into(), self.out.clone()].into_iter().chain(formats);
        self.command(words.chain(drawing.is_bare.then(|| "--bare".into())))
    }

    fn command(&self, words: impl Iterator<Item = String>) -> String {
        let memory = self.flags.memory.bytes().map(|bytes| format!("--memory={bytes}"));
        // posgame would read these itself, but a container may not pass them on.
        let threads = r#" --threads "${SLURM_CPUS_PER_TASK:-${SLURM_CPUS_ON_NODE:-1}}""#;
        quoted(self.program.iter().cloned().chain(words).chain(memory)) + threads
    }
}

/// A here-document that runs `command`. With exec, Slurm's SIGTERM goes to posgame itself, which saves its trials.
fn job_script(command: &str) -> String {
    let mut end = String::from("END");
    while command.lines().any(|line| line == end) {
        end.push('_');
    }
    format!("<<'{end}'\n#!/bin/sh\nexec {command}\n{end}")
}

fn quoted(words: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let quote = |word: &str| shlex::try_quote(word).expect("an argument has no zero byte").into_owned();
    words.into_iter().map(|word| quote(word.as_ref())).join(" ")
}
