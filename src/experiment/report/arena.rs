//! The thresholds of several players against several others, as a matrix.

use std::cmp::Ordering;

use super::prelude::*;

/// The most players in one seat. More are taken for a sweep of some option, which the figures show instead.
const MOST_PLAYERS: usize = 24;

pub(crate) struct Arena {
    pub title: String,
    /// The heading of the first column, and then the players in the `breaker` seat.
    pub headings: Vec<String>,
    /// Each player in the `maker` seat, and his thresholds.
    pub rows: Vec<Vec<String>>,
    /// The number that each of those thresholds sorts by, row by row.
    pub values: Vec<Vec<Option<f64>>>,
    /// For each seat, a sentence on the player who does best against his hardest opponent.
    pub verdicts: Vec<String>,
}

impl Arena {
    /// One for each threshold that was measured with at least two players in each seat.
    pub fn all<'a>(summaries: &Summaries<'a>) -> Vec<Self> {
        let goes_with_players = |of: &Dimension| {
            matches!(of, Dimension::Callee(_) | Dimension::Key(Key::Maker | Key::Breaker))
                || (of.is_technical() && *of != Dimension::Key(Key::Seed))
        };
        let dimensions: Vec<_> =
            Dimension::all(summaries.plan).into_iter().filter(|of| !goes_with_players(of)).collect();
        let question = |row: &&ThresholdRow<'a>| {
            let job = row.subject.job;
            let tokens: Vec<_> = dimensions.iter().map(|of| of.token(job)).collect();
            (tokens, row.over, job.threshold().map(|threshold| threshold.formulas()))
        };
        group_by(&summaries.thresholds, question).iter().filter_map(|rows| Self::of(summaries.plan, rows)).collect()
    }

    fn of<'a>(plan: &Plan, rows: &[&'a ThresholdRow<'a>]) -> Option<Self> {
        let player = |row: &ThresholdRow, seat| row.subject.cell().player(seat).unwrap_or_default().to_string();
        // A pair may have been searched in several ranges.
        let pairs = group_by(rows.iter().copied(), |row| Seat::BOTH.map(|seat| player(row, seat)));
        let counted = pairs.iter().filter_map(|rows| rows.iter().copied().min_by_key(|row| row.value.is_none()));
        let games = Seat::BOTH.map(|seat| group_by(counted.clone(), |row| player(row, seat)));
        if games.iter().any(|players| !(2..=MOST_PLAYERS).contains(&players.len())) {
            return None;
        }
        let (rules, over) = (rows[0].subject.cell().rules?, rows[0].over);
        let breakers: Vec<String> = games[Seat::Breaker].iter().map(|games| player(games[0], Seat::Breaker)).collect();
        let in_order = |games: &[&'a ThresholdRow<'a>]| {
            breakers
                .iter()
                .map(|name| games.iter().copied().find(|row| player(row, Seat::Breaker) == *name))
                .collect_vec()
        };
        let line = |games: &Vec<&'a ThresholdRow<'a>>| {
            let entries = in_order(games).into_iter().map(|row| row.map_or(String::new(), entry));
            std::iter::once(player(games[0], Seat::Maker)).chain(entries).collect()
        };
        let verdict = |seat: Seat| {
            let sign = if seat == rules.payoff.counted { 1.0 } else { -1.0 };
            let merit = |row: &ThresholdRow| sign * reach(row);
            let is_known = |own: &&Vec<&ThresholdRow>| {
                own.len() >= games[seat.other()].len() && own.iter().all(|row| row.status != Status::Undecided)
            };
            let hardest_first = |own: &Vec<&'a ThresholdRow<'a>>| {
                own.iter().copied().sorted_by(|one, other| merit(one).total_cmp(&merit(other))).collect_vec()
            };
            // Between equal worst cases, the next hardest opponents decide.
            let ranked = games[seat].iter().filter(is_known).map(hardest_first).sorted_by(|one, other| {
                let orders = one.iter().zip(other).map(|(one, other)| merit(other).total_cmp(&merit(one)));
                orders.fold(Ordering::Equal, Ordering::then)
            });
            let cases = ranked.map(|own| own[0]).collect_vec();
            let best = merit(cases.first()?);
            let mut equals = cases.iter().filter(|row| merit(row) == best);
            let names = |row: &ThresholdRow| (player(row, seat), player(row, seat.other()));
            let ((name, opponent), threshold) = equals.next().map(|row| (names(row), value(row)))?;
            let tie = |(name, opponent)| format!(" {name} ties with him, against {opponent}.");
            let ties: String = equals.map(|row| tie(names(row))).collect();
            let among = if cases.len() < games[seat].len() { " with no result missing or undecided" } else { "" };
            Some(format!(
                "The strongest {}{among} is {name}: the threshold is {threshold} against {opponent}, his hardest \
                 opponent here.{ties}",
                capitalised(rules.roles[seat])
            ))
        };
        let facts = Facts::of(plan, rows.iter().map(|row| row.subject.job), |of| {
            !of.is_technical() && (of != Dimension::Level || rows[0].level != 0.5)
        });
        let corner = format!("{} \\ {}", capitalised(rules.roles[0]), capitalised(rules.roles[1]));
        Some(Self {
            title: format!("threshold {over} in {}", facts.line()),
            rows: games[Seat::Maker].iter().map(line).collect(),
            values: games[Seat::Maker]
                .iter()
                .map(|games| in_order(games).iter().map(|row| (*row)?.anchor()).collect())
                .collect(),
            verdicts: Seat::BOTH.into_iter().filter_map(verdict).collect(),
            headings: [vec![corner], breakers].concat(),
        })
    }
}

/// The higher, the better for the player who wants the goal built.
fn reach(row: &ThresholdRow) -> f64 {
    let axis = row.subject.job.threshold().map(|threshold| threshold.axis);
    match (row.value, row.status) {
        (Some(value), _) if axis.is_some_and(|axis| axis.number(0) > axis.number(axis.last())) => -value,
        (Some(value), _) => value,
        (_, Status::AlwaysBuilt) => f64::INFINITY,
        _ => f64::NEG_INFINITY,
    }
}

fn value(row: &ThresholdRow) -> String {
    row.value.map_or(row.status.name().into(), number)
}

/// The threshold, with its interval if that has any width.
fn entry(row: &ThresholdRow) -> String {
    let end = |end: Option<f64>| end.map_or("?".into(), number);
    match row.bounded() {
        (low, high) if row.value.is_none() || (low, high) == (row.value, row.value) => value(row),
        (low, high) => format!("{} ({}–{})", value(row), end(low), end(high)),
    }
}
