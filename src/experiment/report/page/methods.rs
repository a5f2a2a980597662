//! A paragraph of methods, for an author to paste.

use super::document::copyable;
use super::glossary::{Part, Parts};
use crate::experiment::report::prelude::*;
use crate::experiment::store::Manifest;
use crate::experiment::table::latex;
use crate::game::parameters::callee;

pub(super) fn methods(manifest: &Manifest, summaries: &Summaries, parts: &Parts) -> Markup {
    let plan = summaries.plan;
    let seeds = plan.jobs.iter().map(|job| job.cell.seed).dedup().unique().map(|seed| seed.to_string()).collect_vec();
    let seeds = format!("{} {}", if seeds.len() > 1 { "seeds" } else { "seed" }, first_and_last(&seeds, 8));
    let mut sentences = vec![format!("We used posgame {}, with the {seeds}.", manifest.posgame)];
    sentences.extend(games(parts).into_iter().chain(players(plan, parts)).chain(estimates(summaries)));
    let text = sentences.join(" ");
    html! {
        (copyable(html! { p #paragraph { (text) } }))
        details { summary { "The same in LaTeX" } (copyable(html! { pre { code #latex { (latex::escaped(&text)) } } })) }
        p.quiet { "CITATION.cff, in the source of posgame, says how to cite it." }
    }
}

fn games(parts: &Parts) -> Option<String> {
    let names = |parts: &[Part]| listed(&parts.iter().map(|part| &part.name).unique().collect_vec(), "and");
    let phrase = |parts: &[Part], [one, many]: [&str; 2]| match parts.len() {
        0 => None,
        count => Some(format!("{} {}", if count == 1 { one } else { many }, names(parts))),
    };
    let phrases = [
        phrase(&parts.games, ["the game was", "the games were"]),
        phrase(&parts.boards, ["the board was", "the boards were"]),
        phrase(&parts.rules, ["the rules were", "the rules were"]),
    ];
    Some(format!("T{}.", phrases.into_iter().flatten().join("; ").get(1..)?))
}

/// A sentence for each role, and one on who began.
fn players(plan: &Plan, parts: &Parts) -> Vec<String> {
    let cells = || plan.jobs.iter().map(|job| &job.cell);
    let with_source = |call: &str| {
        let named = parts.strategies.iter().filter(|part| part.name == callee(call));
        match named.map(|part| part.source).all_equal_value() {
            Ok(source) if !source.is_empty() => format!("{call} ({source})"),
            _ => call.to_owned(),
        }
    };
    let mut sentences = Vec::new();
    for seat in Seat::BOTH {
        let seated = cells().filter_map(|cell| Some((cell.rules?.roles[seat], cell.player(seat)?))).dedup().unique();
        for seated in group_by(seated, |it| it.0) {
            let names = seated.iter().map(|it| with_source(it.1)).collect_vec();
            let (noun, role) = (if names.len() > 1 { "strategies" } else { "strategy" }, capitalised(seated[0].0));
            let names = if names.len() > 24 { first_and_last(&names, 24) } else { listed(&names, "and") };
            sentences.push(format!("{role} played the {noun} {names}."));
        }
    }
    let firsts =
        cells().filter_map(|cell| Some(cell.rules?.roles[cell.first?])).dedup().unique().map(capitalised).collect_vec();
    let as_stated = if firsts.len() > 1 { ", as stated with each result" } else { "" };
    sentences.extend((!firsts.is_empty()).then(|| format!("{} moved first{as_stated}.", listed(&firsts, "or"))));
    sentences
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
    let searched = |is_wanted| move |row: &ThresholdRow| (row.source.is_none() == is_wanted).then_some(row.trials);
    let kinds = [
        (
            sampled(win_rates, |row| Some(row.tally.trials)),
            "win rate",
            "its 95% interval is the Clopper-Pearson interval",
        ),
        (
            sampled(thresholds, searched(false)),
            "threshold bias between two random players",
            "its 95% interval comes from the order statistics of the trials’ critical biases",
        ),
        (
            sampled(thresholds, searched(true)),
            "threshold that was found by an adaptive search",
            "its 95% interval comes from exact binomial tests that share the 5% of error, and assumes a monotone win probability",
        ),
        (sampled(hitting_times, |row| Some(row.trials)), "mean time", of_a_mean),
        (sampled(scores, |row| Some(row.statistics.trials)), "mean score", of_a_mean),
        (sampled(&Vec::from_iter(trajectories), |row| Some(row.statistics.trials)), "mean of a trajectory", of_a_mean),
    ];
    let any = |test: fn(&Job) -> bool| plan.jobs.iter().any(test);
    let remarks = [
        (
            any(|job| job.hitting_times.is_some()),
            "Games between two random players were decided from the hitting time of the goal, which gives the same distribution as playing them.",
        ),
        (
            any(|job| job.precision.is_some()),
            "Where sampling stopped at a set precision, the 5% of error was shared among all the points at which it could have stopped.",
        ),
        (
            any(|job| job.exact),
            "Results that involve no chance, as between two perfect players on a fixed board, are exact and come from one game.",
        ),
        (
            !summaries.obstacles.is_empty(),
            "Trials that the computation left undecided count against each end of the interval of a rate or a threshold, and are left out of a mean, which then has no interval.",
        ),
        (
            any(|job| job.cell.rules.is_some() && !job.exact),
            "Each result belongs to the two strategies that played, and need not be that of perfect play.",
        ),
    ];
    let kinds = kinds
        .into_iter()
        .filter_map(|(trials, what, how)| Some(format!("Each {what} rests on {}, and {how}.", trials?)));
    kinds.chain(remarks.into_iter().filter(|remark| remark.0).map(|remark| remark.1.into())).collect()
}
