//! What the experiments of a plan ask, at which values, and of which players.

use super::sentences::share_of_games;
use crate::experiment::plan::{Equation, Monotonicity, Question};
use crate::experiment::report::prelude::*;
use crate::game::scoring::Aim;

const MOST_PAIRS: usize = 4;

/// What is measured, as a question and as the object of "we measured".
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Asked {
    pub question: String,
    pub quantity: String,
}

/// Each with the jobs that ask it.
pub(super) fn questions(plan: &Plan) -> Vec<(Asked, Vec<&Job>)> {
    let runs = plan.jobs.chunk_by(is_same_question).map(|jobs| (asked(&jobs[0]), jobs));
    let runs = group_by(runs, |run| run.0.clone());
    runs.into_iter().map(|runs| (runs[0].0.clone(), runs.iter().flat_map(|run| run.1).collect())).collect()
}

/// The same, divided further by the names of the experiments.
pub(super) fn experiments(plan: &Plan) -> Vec<(Asked, Vec<&Job>)> {
    let by_name = questions(plan).into_iter().map(|(asked, jobs)| (asked, group_by(jobs, |&job| &job.name)));
    by_name.flat_map(|(asked, groups)| groups.into_iter().map(move |jobs| (asked.clone(), jobs))).collect()
}

/// A quick test that errs only towards false.
fn is_same_question(one: &Job, other: &Job) -> bool {
    let is_plain = |job: &Job| matches!(job.question, Question::Games(_) | Question::Time { .. });
    let terms = |job: &Job| (job.cell.rules, job.cell.score.clone(), job.cell.aim.clone(), job.process().is_some());
    is_plain(one) && is_plain(other) && terms(one) == terms(other)
}

fn asked(job: &Job) -> Asked {
    let role = counted(job);
    let quantity = match (&job.question, &job.cell.score) {
        (Question::Threshold(it), _) => {
            let (over, wins) = (it.name(), format!("{role} wins {}", share_of_games(it.level)));
            match it.axis.monotonicity {
                Monotonicity::EitherWay => format!("the {over} at which it changes whether {wins}"),
                _ => format!("the {} {over} at which {wins}", if it.axis.rises() { "largest" } else { "least" }),
            }
        }
        (Question::Time { .. }, _) => {
            let event = if job.cell.rules.is_some() {
                format!("{role} first wins on them")
            } else {
                "they first hold a winning set".into()
            };
            format!("the number of elements, arriving in random order, at which {event}")
        }
        (Question::Trajectory(it), _) => {
            let tracks = it.tracks.iter().map(|track| &track.name).collect_vec();
            format!("the course of {} from round to round", listed(&tracks, "and"))
        }
        (Question::Games(_), Some(score)) => {
            let aim = if job.cell.aim.as_deref() == Some(Aim::Min.name()) { "low" } else { "high" };
            format!("the final value of the score “{score}” when {role} wants it {aim}")
        }
        (Question::Games(_), None) => {
            return Asked {
                question: format!("How often does {role} win?"),
                quantity: format!("how often {role} wins"),
            };
        }
    };
    Asked { question: format!("What is {quantity}?"), quantity }
}

/// The game of some jobs and the values that it was played at, without its players.
pub(super) fn setting(plan: &Plan, jobs: &[&Job]) -> String {
    let is_wanted = |of: Dimension| {
        let is_in_the_question = matches!(of, Dimension::Level | Dimension::Key(Key::Score | Key::Aim));
        !of.is_technical()
            && !is_in_the_question
            && !matches!(of, Dimension::Name | Dimension::Key(Key::Maker | Key::Breaker))
    };
    let shared = Facts::of(plan, jobs.iter().copied(), is_wanted).without_players().line();
    let holds = |equation: &&Equation| jobs.iter().all(|job| equation.holds(job, &plan.vars));
    let equations = plan.equations.iter().filter(holds).collect_vec();
    let follows = |of: Dimension| {
        let has_graphs = jobs.iter().all(|job| job.cell.graph.is_some());
        equations.iter().any(|it| it.name == of.name(plan))
            || (matches!(of, Dimension::GraphName | Dimension::Key(Key::M)) && has_graphs)
    };
    let ranges = varied(plan, jobs, 4, |of| is_wanted(of) && !follows(of));
    let phrases = [shared].into_iter().chain(ranges).chain(equations.iter().map(ToString::to_string));
    phrases.filter(|phrase| !phrase.is_empty()).join("; ")
}

/// A phrase for each `wanted` dimension in which the jobs differ, with at `most` so many of its values.
pub(super) fn varied(plan: &Plan, jobs: &[&Job], most: usize, wanted: impl Fn(Dimension) -> bool) -> Vec<String> {
    let line = |dimension: Dimension| {
        let changes = jobs.iter().dedup_by(|one, other| dimension.of(one) == dimension.of(other));
        let groups = group_by(changes, |job| dimension.token(job));
        let mut values = groups.iter().filter_map(|jobs| dimension.of(jobs[0])).collect_vec();
        values.sort_by(|one, other| one.number().partial_cmp(&other.number()).unwrap_or(std::cmp::Ordering::Equal));
        let (name, words) = (dimension.name(plan), || values.iter().map(|&value| dimension.words(value)).collect_vec());
        let text = match values[..] {
            [_, _, ..] if dimension == Dimension::Key(Key::Graph) => format!("{} graphs", count(values.len() as u64)),
            [least, .., greatest] if values.len() > most && least.number().is_some() => {
                let [least, greatest] = [least, greatest].map(|value| dimension.words(value));
                format!("{} values of {name} from {least} to {greatest}", count(values.len() as u64))
            }
            _ if values.len() > most && dimension == Dimension::Key(Key::Board) => {
                format!("{name} = {}", first_and_last(&words(), 2))
            }
            _ if values.len() > 12 => format!("{name} = {}", first_and_last(&words(), 12)),
            _ => format!("{name} = {}", listed(&words(), "or")),
        };
        (groups.len() > 1).then(|| text + if values.len() < groups.len() { " where it applies" } else { "" })
    };
    let dimensions =
        Dimension::varied(plan).into_iter().filter(|&of| !matches!(of, Dimension::Callee(_)) && wanted(of));
    dimensions.filter_map(line).collect()
}

/// The pairs that played, or the players of each role if the pairs are many. It is empty if nobody played.
pub(super) fn players(jobs: &[&Job]) -> String {
    fn pair<'a>(job: &&'a Job) -> Option<[(&'static str, &'a str); 2]> {
        let (roles, [first, second]) = (job.cell.rules?.roles, Seat::BOTH.map(|seat| job.cell.player(seat)));
        Some([(roles[0], first?), (roles[1], second?)])
    }
    let pairs = jobs.iter().filter_map(pair).dedup().unique().collect_vec();
    if pairs.len() <= MOST_PAIRS {
        let words =
            |pair: &[(&str, &str); 2]| pair.map(|(role, name)| format!("{name} {}", capitalised(role))).join(" vs ");
        return listed(&pairs.iter().map(words).collect_vec(), "and");
    }
    let of_a_role = |seated: Vec<&(&str, &str)>| {
        let names = seated.iter().map(|it| it.1.to_owned()).collect_vec();
        format!(
            "{} as {}",
            if names.len() > 16 { first_and_last(&names, 16) } else { listed(&names, "or") },
            capitalised(seated[0].0)
        )
    };
    group_by(pairs.iter().flatten().unique(), |it| it.0).into_iter().map(of_a_role).join(", and ")
}
