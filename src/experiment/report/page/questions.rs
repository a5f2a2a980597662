//! What the experiments of a plan ask, and at which values.

use super::sentences::share_of_games;
use crate::experiment::plan::{Monotonicity, Question};
use crate::experiment::report::prelude::*;
use crate::game::scoring::Aim;

/// Each question in words, with the jobs that ask it.
pub(super) fn questions(plan: &Plan) -> Vec<(String, Vec<&Job>)> {
    let runs = plan.jobs.chunk_by(is_same_question).map(|jobs| (question(&jobs[0]), jobs));
    group_by(runs, |run| run.0.clone())
        .into_iter()
        .map(|runs| (runs[0].0.clone(), runs.iter().flat_map(|run| run.1).collect()))
        .collect()
}

/// A quick test that errs only towards false.
fn is_same_question(one: &Job, other: &Job) -> bool {
    let is_plain = |job: &Job| matches!(job.question, Question::Games(_) | Question::Time { .. });
    let terms = |job: &Job| (job.cell.rules, job.cell.score.clone(), job.cell.aim.clone(), job.process().is_some());
    is_plain(one) && is_plain(other) && terms(one) == terms(other)
}

fn question(job: &Job) -> String {
    let role = counted(job);
    match (&job.question, &job.cell.score) {
        (Question::Threshold(it), _) => {
            let (over, wins) = (it.name(), format!("{role} wins {}", share_of_games(it.level)));
            match it.axis.monotonicity {
                Monotonicity::EitherWay => format!("At which {over} does it change whether {wins}?"),
                _ => {
                    format!("What is the {} {over} at which {wins}?", if it.axis.rises() { "largest" } else { "least" })
                }
            }
        }
        (Question::Time { .. }, _) if job.cell.rules.is_some() => {
            format!("As the board’s elements arrive in random order, when does {role} first win on them?")
        }
        (Question::Time { .. }, _) => {
            "As the board’s elements arrive in random order, when do they first hold a winning set?".into()
        }
        (Question::Trajectory(it), _) => {
            let tracks = it.tracks.iter().map(|track| &track.name).collect_vec();
            format!("What happens to {} from round to round?", listed(&tracks, "and"))
        }
        (Question::Games(_), Some(score)) => {
            let aim = if job.cell.aim.as_deref() == Some(Aim::Min.name()) { "low" } else { "high" };
            format!("What is the final score, {score}, which {role} wants {aim}?")
        }
        (Question::Games(_), None) => format!("How often does {role} win?"),
    }
}

/// A phrase for each `wanted` dimension in which the jobs differ, with at `most` so many of its values.
pub(super) fn varied(plan: &Plan, jobs: &[&Job], most: usize, wanted: impl Fn(Dimension) -> bool) -> Vec<String> {
    let line = |dimension: Dimension| {
        let groups = group_by(jobs.iter().dedup_by(|one, other| dimension.of(one) == dimension.of(other)), |job| {
            dimension.token(job)
        });
        let mut values = groups.iter().filter_map(|jobs| dimension.of(jobs[0])).collect_vec();
        values.sort_by(|one, other| one.number().partial_cmp(&other.number()).unwrap_or(std::cmp::Ordering::Equal));
        let words = || values.iter().map(|&value| dimension.words(value));
        let text = match values[..] {
            [least, .., greatest] if values.len() > most && least.number().is_some() => {
                format!(
                    "one of {} values from {} to {}",
                    count(values.len() as u64),
                    dimension.words(least),
                    dimension.words(greatest)
                )
            }
            _ if values.len() > 12 => first_and_last(&words().collect_vec(), 12),
            _ => listed(&words().collect_vec(), "or"),
        };
        (groups.len() > 1).then(|| format!("{} is {text}", dimension.name(plan)))
    };
    Dimension::varied(plan)
        .into_iter()
        .filter(|&of| !matches!(of, Dimension::Callee(_)) && wanted(of))
        .filter_map(line)
        .collect()
}
