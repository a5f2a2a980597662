//! A threshold or a score in a sentence, which shows how to read its table.

use crate::experiment::plan::Monotonicity;
use crate::experiment::report::prelude::*;
use crate::experiment::table::{Entry, estimate_with_interval, proved_range};

/// What it takes to be above a threshold, as "at least 50% of the games".
pub(super) fn share_of_games(level: f64) -> String {
    format!("at least {}% of the games", format!("{:.9}", 100.0 * level).trim_end_matches('0').trim_end_matches('.'))
}

pub(super) fn score(ScoreRow { subject, statistics }: &ScoreRow) -> Markup {
    let games = amount(statistics.trials - statistics.undecided, "game", "games");
    html! {
        @match (statistics.mean(), statistics.interval) {
            (None, _) => { "The score is " strong { "undecided" } "." }
            (Some(value), _) if subject.job.exact => { "The value of the game is " strong { (number(value)) } "." }
            (Some(mean), Some((low, high))) => {
                @let (mean, interval) = estimate_with_interval(mean, (Some(low), Some(high)));
                "The mean score is " strong { (mean) } " (95% interval " (interval.to_string()) ")."
            }
            (Some(mean), None) if statistics.undecided > 0 => { "The mean score of the " (games) " that were decided is " strong { (number(mean)) } "." }
            (Some(value), None) => { "The score was " strong { (number(value)) } " in " (games) " out of " (count(statistics.trials)) "." }
        }
    }
}

pub(super) fn threshold(row: &ThresholdRow) -> Markup {
    let (over, job, wins) = (row.over, row.subject.job, share_of_games(row.level));
    let wins = if job.exact { "the game".into() } else { wins };
    let ends = job.threshold().map(|threshold| threshold.axis.ends());
    let tries_only_the_ends = job.threshold().is_some_and(|it| it.axis.monotonicity == Monotonicity::EitherWay);
    let [least, most] = ends.unwrap_or_default();
    let [easiest, hardest] = if row.rises { [least, most] } else { [most, least] };
    let range = format!("{over} from {} to {}", number(least), number(most));
    let (value, interval) = estimate_with_interval(row.value.or(row.interval.0).unwrap_or(0.0), row.interval);
    let interval = match interval {
        _ if !row.verified => "not verified".into(),
        _ if job.exact && row.value.is_some() && row.interval.0 == row.interval.1 => "exactly".into(),
        Entry::Empty => "too few decided trials for an interval".into(),
        interval => format!("95% interval {interval}"),
    };
    html! {
        @match (row.value, row.status) {
            (Some(_), _) => {
                "The " (if row.rises { "largest" } else { "least" }) " " (over) " at which " (counted(job)) " wins " (wins)
                " is " strong { (value) } " (" (interval) ")."
                @if let Some((ratio, law)) = row.ratio().zip(row.law.as_ref()) {
                    " That is " (number(ratio)) " times " "the asymptotic value (" (law.formula) "), which is not a bound at this n."
                }
                @if let Some(lower) = row.unbroken_to() {
                    " The wins are unbroken only as far as " (over) " = " (number(lower)) "."
                }
            }
            (_, Status::AlwaysBuilt | Status::NeverBuilt) if tries_only_the_ends => {
                "No threshold was found for " (range) ": " (counted(job))
                (if row.status == Status::AlwaysBuilt { " wins " } else { " does not win " }) (wins) " at either end."
            }
            (_, Status::AlwaysBuilt) => { "There is no threshold for " (range) ": " (counted(job)) " wins " (wins) " even at " (over) " = " (number(hardest)) "." }
            (_, Status::NeverBuilt) => { "There is no threshold for " (range) ": " (counted(job)) " does not win " (wins) " even at " (over) " = " (number(easiest)) "." }
            _ => { "The threshold " (over) " is " strong { "undecided" } ", since undecided trials could move it (" (interval) ")." }
        }
        @if !row.verified && matches!(row.status, Status::AlwaysBuilt | Status::NeverBuilt) { " That is not verified for every value." }
        @if let Some(role) = row.weak_seat() {
            " " strong { "A better " (capitalised(role)) " would change this:" } " the threshold of perfect play is proved to be "
            (proved_range(row.proved.0, row.proved.1).to_string()) "."
        }
    }
}
