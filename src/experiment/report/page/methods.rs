//! A paragraph of methods, for an author to paste.

use super::document::copyable;
use super::glossary::{BUILT_IN, Part, Parts};
use super::questions::{Asked, experiments, players, setting};
use crate::experiment::report::prelude::*;
use crate::experiment::store::Manifest;
use crate::experiment::table::latex;
use crate::game::instance::Skill;

const MOST_EXPERIMENTS: usize = 8;

pub(super) fn methods(manifest: &Manifest, summaries: &Summaries, parts: &Parts) -> Markup {
    let plan = summaries.plan;
    let seeds = plan.jobs.iter().map(|job| job.cell.seed).dedup().unique().map(|seed| seed.to_string()).collect_vec();
    let seeds = format!("{} {}", if seeds.len() > 1 { "seeds" } else { "seed" }, first_and_last(&seeds, 8));
    let mut sentences = vec![format!("We used posgame {}, with the {seeds}.", manifest.posgame)];
    sentences.extend(measurements(plan).into_iter().chain(strategies(parts)).chain(estimates(summaries)));
    let text = sentences.join(" ");
    html! {
        (copyable(html! { p #paragraph { (text) } }))
        details { summary { "The same in LaTeX" } (copyable(html! { pre { code #latex { (latex::escaped(&text)) } } })) }
        p.quiet { "CITATION.cff, in the source of posgame, says how to cite it." }
    }
}

/// A sentence for each experiment. Those that differ only in name share one.
fn measurements(plan: &Plan) -> Vec<String> {
    let all = experiments(plan);
    let sentence = |(asked, jobs): &(Asked, Vec<&Job>)| {
        let players = Some(players(jobs)).filter(|it| !it.is_empty()).map(|players| format!(", with {players}"));
        format!("We measured {} ({}){}.", asked.quantity, setting(plan, jobs), players.unwrap_or_default())
    };
    let others = all.len().checked_sub(MOST_EXPERIMENTS).filter(|&others| others > 0);
    let others = others.map(|others| {
        format!("The config lists {}.", amount(others as u64, "further experiment", "further experiments"))
    });
    all.iter().take(MOST_EXPERIMENTS).map(sentence).unique().chain(others).collect()
}

/// What each strategy is, or where it comes from.
fn strategies(parts: &Parts) -> Option<String> {
    let skill =
        |name: &str| BUILT_IN.strategies().iter().find(|entry| entry.name == name).and_then(|entry| entry.skill);
    let phrase = |Part { name, .. }: &Part| match skill(name)? {
        Skill::Random => Some(format!("{name} picks uniformly among the legal moves")),
        Skill::Perfect => Some(format!("{name} plays optimally")),
    };
    let cited = parts
        .strategies
        .iter()
        .filter(|part| skill(&part.name).is_none() && !part.source.is_empty())
        .map(|part| format!("{} ({})", part.name, part.source))
        .collect_vec();
    let cited = (!cited.is_empty()).then(|| format!("we used posgame’s versions of {}", listed(&cited, "and")));
    let phrases = parts.strategies.iter().filter_map(phrase).chain(cited).join("; ");
    (!phrases.is_empty()).then(|| format!("Of the strategies, {phrases}."))
}

/// How many trials each kind of estimate has, and how its intervals are made.
fn estimates(summaries: &Summaries) -> Vec<String> {
    fn sampled<R: SummaryRow>(rows: &[R], trials: impl Fn(&R) -> Option<u64>) -> Option<String> {
        let (least, most) = rows.iter().filter(|row| !row.job().exact).filter_map(trials).minmax().into_option()?;
        Some(if least == most {
            amount(least, "trial", "trials")
        } else {
            format!("{} to {} trials", count(least), count(most))
        })
    }
    let Summaries { plan, win_rates, thresholds, hitting_times, scores, trajectories, .. } = summaries;
    let of_a_mean = "its 95% interval is Student’s t interval, widened by the Cornish-Fisher correction for skewness";
    let searched = |scans: bool| {
        move |row: &ThresholdRow| (row.subject.job.search()?.plays_every_value() == scans).then_some(row.trials)
    };
    let kinds = [
        (
            sampled(win_rates, |row| Some(row.tally.trials)),
            "win rate",
            "its 95% interval is the Clopper-Pearson interval",
        ),
        (
            sampled(thresholds, |row| row.source.map(|_| row.trials)),
            "threshold bias between two random players",
            "its 95% interval comes from the order statistics of the trials’ critical biases",
        ),
        (
            sampled(thresholds, searched(false)),
            "threshold from an adaptive search",
            "its 95% interval comes from exact binomial tests with a total error probability of 5%, assuming a monotone \
             win probability and independent games",
        ),
        (
            sampled(thresholds, searched(true)),
            "threshold for which every value was played",
            "its 95% interval comes from exact binomial tests with a total error probability of 5%",
        ),
        (sampled(hitting_times, |row| Some(row.trials)), "mean time", of_a_mean),
        (sampled(scores, |row| Some(row.statistics.trials)), "mean score", of_a_mean),
        (sampled(&Vec::from_iter(trajectories), |row| Some(row.statistics.trials)), "mean of a trajectory", of_a_mean),
    ];
    let any = |test: fn(&Job) -> bool| plan.jobs.iter().any(test);
    let budgets = plan.jobs.iter().filter_map(|job| job.cell.budget).dedup().unique().map(count).collect_vec();
    let budgets = if budgets.is_empty() { String::new() } else { format!(" within {} steps", listed(&budgets, "or")) };
    let undecided = format!(
        "Trials that were not decided{budgets} count against each end of the interval of a rate or a threshold, and are \
         left out of a mean, which then has no interval."
    );
    let remarks = [
        (
            any(|job| job.hitting_times.is_some()),
            "Where the rules allowed it, a game between two random players was not played but decided from the hitting time of \
             the goal, which gives the same distribution.",
        ),
        (
            any(|job| job.precision.is_some()),
            "Where sampling stopped at a set precision, the error probability of 5% was shared among all the points at \
             which it could have stopped.",
        ),
        (
            any(|job| job.exact),
            "Results that involve no chance, as between two perfect players on a fixed board, are exact and come from one game.",
        ),
        (!summaries.obstacles.is_empty(), &undecided),
        (
            any(|job| job.cell.rules.is_some() && BUILT_IN.skill(&job.cell) != Some(Skill::Perfect)),
            "Each result belongs to the two strategies that played, and is that of perfect play only if both are perfect.",
        ),
    ];
    let kinds = kinds
        .into_iter()
        .filter_map(|(trials, what, how)| Some(format!("Each {what} rests on {}, and {how}.", trials?)));
    kinds.chain(remarks.into_iter().filter(|remark| remark.0).map(|remark| remark.1.into())).collect()
}
