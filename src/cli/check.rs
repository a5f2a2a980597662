//! `posgame check`: what a run would do.

use super::flags::ConfigFlags;
use super::prelude::*;
use super::progress::duration;
use super::setup::{CHECKING_STEPS, Setup};
use crate::experiment::plan::{Job, Scan};
use crate::experiment::run::Outlook;
use crate::game::cell::Method;
use crate::game::instance::Skill;
use crate::game::trial::{is_on_shapes, timed_goal};

/// What a run takes besides its trials: to start and to write its report, and to plan and summarise each cell.
const REPORT_SECONDS: f64 = 0.03;
const CELL_SECONDS: f64 = 4e-5;

pub(super) fn check(flags: &ConfigFlags, registry: &Registry) -> Result<()> {
    let Setup { study: Study { manifest, out, memory, .. }, resources, shard, registry } =
        &Setup::new(flags, registry, CHECKING_STEPS)?;
    let (plan, mut text) = (&manifest.plan, String::new());
    let rows: Vec<_> = plan.jobs.iter().map(|job| how(job, registry).map(|how| (job, how))).collect::<Result<_>>()?;
    for rows in rows.chunk_by(|(one, how), (other, other_how)| one.name == other.name && how == other_how) {
        let cells = |&(job, _): &(&Job, _)| {
            let (cell, trials) = job.typical().expect("planning has probed it");
            let bytes = job.source(&cell).cost(registry).map_or(0, |cost| cost.bytes as u64);
            let trials = match job.search() {
                Some(_) => format!("up to {} a probe", count(trials)),
                None if job.precision.is_some() => format!("up to {}", count(trials)),
                None => count(trials),
            };
            vec![job.cell.id().to_string(), measure(job), trials, memory_size(bytes)]
        };
        let table = job_table(plan, rows, |row| row.0, &["cell", "measure", "trials", "memory"], cells, "");
        let size = amount(rows.len() as u64, "cell", "cells");
        text += &format!("{}: {size}\n  {}\n{table}\n", rows[0].0.name, rows[0].1);
    }
    let mut store = Store::inspect(out)?;
    store.take_warnings().into_iter().for_each(warn);
    let Outlook { progress: left, longest_task, has_untimed_work } =
        Scheduler::new(registry, *memory).estimate(plan, *shard, &mut store)?;
    let threads = resources.threads.min((memory.for_trials() / memory.trial.max(1)) as usize).max(1);
    text += &format!("The config is valid: {}.\n", amount(plan.jobs.len() as u64, "cell", "cells"));
    if registry.has_uncounted_families() {
        text += "Some families of winning sets take long to count. `run` counts them before it starts, and may then \
                 refuse a player who lists them, or leave him out of `all`.\n";
    }
    if left.trials_left == 0 && left.adaptive_left == 0 {
        return emit(&(text + &format!("Nothing is left to run in {}\n", out.display())));
    }
    let trials = (left.trials_left > 0).then(|| amount(left.trials_left, "trial", "trials"));
    let has_precision = plan.jobs.iter().any(|job| job.precision.is_some());
    let [one, many] = if has_precision {
        ["cell that finds its own trials", "cells that find their own trials"]
    } else {
        ["search", "searches"]
    };
    let searches = (left.adaptive_left > 0).then(|| amount(left.adaptive_left as u64, one, many));
    let seconds =
        (left.work_left / threads as f64).max(longest_task) + REPORT_SECONDS + CELL_SECONDS * plan.jobs.len() as f64;
    text += &format!("Left to run in {}: {}.\n", out.display(), trials.into_iter().chain(searches).join(" and "));
    text += &format!(
        "Rough estimate: {} on {}, with up to {} for each, of {} allowed.\n",
        duration(seconds),
        amount(threads as u64, "thread", "threads"),
        memory_size(memory.trial),
        memory_size(memory.for_trials())
    );
    if left.adaptive_left > 0 && has_precision {
        text += "That is a guess: how many trials a `precision` takes depends on how much they vary.\n";
    } else if left.adaptive_left > 0 && seconds > 30.0 {
        text += "It may take far less: a search ends after about 35 games if its threshold is sharp.\n";
    }
    if has_untimed_work {
        text += "It may take far longer: some trials were not timed, because they are too slow for that or call your own code.\n";
    }
    emit(&text)
}

fn measure(job: &Job) -> String {
    let Some(threshold) = job.threshold() else { return job.measure_name().into() };
    let scan = match threshold.scan {
        Some(Scan::Planned) => ", playing every value",
        Some(Scan::Partial) => ", not verified: the range of values is unbounded, unless `within` bounds it",
        Some(Scan::Skipped) => ", not verified: too many values to play",
        None => "",
    };
    format!("threshold over {} at {}{scan}", threshold.name(), threshold.level)
}

/// The method chosen, and why.
fn how(job: &Job, registry: &Registry) -> Result<&'static str> {
    let instance = || registry.instance(&job.typical()?.0);
    let is_random = registry.skill(&job.cell) == Some(Skill::Random);
    let has_shortcut = is_random && job.cell.rules.is_some_and(|rules| rules.follows_from_hitting_time());
    Ok(match (&job.hitting_times, job.process(), job.cell.method) {
        (Some(times), ..) if times.method == Method::Sampled => {
            "Not played: between two random players one hitting time decides the game, and a sampler gives that time."
        }
        (Some(_), ..) => {
            "Not played: between two random players one hitting time decides the game. Elements are drawn to find it."
        }
        (None, Some(_), Method::Sampled) => "Sampled: one sampler yields all the times asked for on this board.",
        (None, Some(_), _) if job.cell.rules.is_none() && instance()?.sampled_event().is_some() => {
            "Drawn: `method: explicit`, or another time on this board, needs the elements, and all its times share each draw."
        }
        (None, Some(_), _) if job.cell.rules.is_some() && timed_goal(&instance()?).is_none() => {
            "Played: games on more and more of the elements."
        }
        (None, Some(_), _) => "Drawn: no sampler yields this time, so the elements are drawn one by one.",
        _ if job.cell.is_played_out() => "Played out, until no move is left.",
        _ if has_shortcut && (registry.game_of(&job.cell)?.is_hard_to_time)(&job.cell) => {
            "Played: a shortcut would need the hitting time, which is far harder to find than the winner."
        }
        _ if has_shortcut => "Played, as `method: explicit` asks.",
        _ if is_on_shapes(&job.typical()?.0, registry) => {
            "Played, on shapes: Breaker claims whole tiles, and nothing is stored for each edge."
        }
        _ => "Played: these players under these rules have no shortcut.",
    })
}
