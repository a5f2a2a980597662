//! The summaries against a plain reading of the raw rows.

use crate::lab::{Lab, Row};

fn rows_of<'a>(raw: &'a [Row], cell: &str) -> Vec<&'a Row> {
    raw.iter().filter(|row| row.text("cell") == cell).collect()
}

/// The turns that Maker takes to get `time` elements, if his share of the board has as many.
fn unplayed_moves(hit: &Row, a: u64, b: u64, first: &str) -> Option<u64> {
    let time: u64 = hit.text("time").parse().ok()?;
    let is_makers = |place: &u64| if first == "maker" { place % (a + b) < a } else { place % (a + b) >= b };
    ((0..hit.number("board_size") as u64).filter(is_makers).count() as u64 >= time).then(|| time.div_ceil(a))
}

fn assert_wins(summary: &Row, moves: &[u64]) {
    assert_eq!(summary.number("wins"), moves.len() as f64, "{summary:?}");
    assert_eq!(summary.number("win_rate"), moves.len() as f64 / summary.number("trials"));
    assert!(
        summary.number("ci_low") <= summary.number("win_rate")
            && summary.number("win_rate") <= summary.number("ci_high")
    );
    assert_eq!(summary.text("max_moves"), moves.iter().max().map_or(String::new(), u64::to_string));
    if !moves.is_empty() {
        assert_eq!(summary.number("mean_moves"), moves.iter().sum::<u64>() as f64 / moves.len() as f64);
    }
}

const UNPLAYED: &str =
    "game: connectivity\nn: 20\nboard: [complete, gnp]\np: 0.8\na: [1, 3]\nfirst: [maker, breaker]\ntrials: 600";

#[test]
fn unplayed_rates_follow_from_the_hitting_times() {
    let lab = Lab::new(UNPLAYED);
    lab.ok("run lab.yaml --out out --set b=[0,4,13,500]");
    let (hits, rates) = (lab.table("out", "hits"), lab.table("out", "win_rates"));
    assert_eq!((hits.len(), rates.len(), lab.table("out", "games").len()), (1200, 32, 0));
    for rate in &rates {
        let (a, b) = (rate.number("a") as u64, rate.number("b") as u64);
        let moves = rows_of(&hits, rate.text("source_cell"))
            .into_iter()
            .filter_map(|hit| unplayed_moves(hit, a, b, rate.text("first")));
        assert_wins(rate, &moves.collect::<Vec<_>>());
    }
}

#[test]
fn unplayed_thresholds_are_order_statistics_of_the_critical_biases() {
    let lab = Lab::new(UNPLAYED);
    lab.ok("run lab.yaml --out out --set measure=threshold --set trials=100");
    let (hits, thresholds) = (lab.table("out", "hits"), lab.table("out", "thresholds"));
    assert_eq!(thresholds.len(), 8);
    for row in &thresholds {
        let critical = |hit: &&Row| {
            (0..190).rfind(|&b| unplayed_moves(hit, row.number("a") as u64, b, row.text("first")).is_some())
        };
        let mut biases: Vec<_> = rows_of(&hits, row.text("source_cell")).iter().map(critical).collect();
        biases.sort_by(|one, other| other.cmp(one));
        let expected = [50, 61, 40].map(|rank| biases[rank - 1].unwrap() as f64);
        assert_eq!(["threshold", "ci_low", "ci_high"].map(|column| row.number(column)), expected);
        assert_eq!((row.text("status"), row.text("b")), ("found", ""));
    }
}

#[test]
fn played_rates_count_the_role_that_wants_the_goal() {
    let lab =
        Lab::new("game: box\nn: 4\nk: 2\nrules: [maker-breaker, strong, waiter-client]\nmethod: explicit\ntrials: 300");
    lab.ok("run lab.yaml --out out");
    let (games, rates) = (lab.table("out", "games"), lab.table("out", "win_rates"));
    assert_eq!(rates.iter().map(|rate| rate.text("player")).collect::<Vec<_>>(), ["maker", "red", "waiter"]);
    for rate in &rates {
        let won_by = |role: &str| {
            rows_of(&games, rate.text("cell"))
                .into_iter()
                .filter(|game| game.text("winner") == role)
                .collect::<Vec<_>>()
        };
        assert_wins(
            rate,
            &won_by(rate.text("player")).iter().map(|game| game.number("moves") as u64).collect::<Vec<_>>(),
        );
        assert_eq!(rate.number("draws"), won_by("draw").len() as f64);
        assert_eq!(
            rate.number("losses"),
            ["breaker", "blue", "client"].map(|role| won_by(role).len()).iter().sum::<usize>() as f64
        );
    }
    // Four of eight elements hold a pair unless they take one from each: 1 − 16/70.
    assert!((rates[0].number("win_rate") - 54.0 / 70.0).abs() < 5.0 * (0.18f64 / 300.0).sqrt());
}

#[test]
fn a_searched_threshold_is_the_last_probe_that_reaches_the_level() {
    let lab = Lab::new("game: connectivity\nn: 100\nmeasure: threshold\nmaker: danger\nbreaker: levelling\ntrials: 60");
    lab.ok("run lab.yaml --out out");
    let (row, probes) = (lab.table("out", "thresholds").remove(0), lab.table("out", "probes"));
    assert!(
        probes.iter().all(|probe| probe.text("threshold_cell") == row.text("cell") && probe.number("trials") <= 60.0)
    );
    assert_eq!(
        probes.iter().rfind(|probe| probe.number("win_rate") >= 0.5).unwrap().number("b"),
        row.number("threshold")
    );
    assert_eq!(probes.iter().map(|probe| probe.number("trials")).sum::<f64>(), lab.table("out", "games").len() as f64);
    for (within, status) in [("[1,5]", "always-built"), ("[60,90]", "never-built")] {
        lab.ok(&format!("run lab.yaml --out out --set within={within}"));
        let row = lab.table("out", "thresholds").remove(0);
        assert_eq!((row.text("status"), row.text("threshold")), (status, ""));
    }
}

#[test]
fn times_are_summarised_and_join_on_the_trial() {
    let lab =
        Lab::new("game: [connectivity, min-degree]\nn: 12\nboard: gnm\nm: 20\nmeasure: hitting-time\ntrials: 400");
    lab.ok("run lab.yaml --out out");
    let (hits, summaries) = (lab.table("out", "hits"), lab.table("out", "hitting_times"));
    let by_trial = |summary: &Row| {
        let mut rows = rows_of(&hits, summary.text("cell"));
        rows.sort_by_key(|row| row.number("trial") as u64);
        rows.iter().map(|row| row.text("time").parse::<u64>().ok()).collect::<Vec<_>>()
    };
    for summary in &summaries {
        let mut times: Vec<u64> = by_trial(summary).into_iter().flatten().collect();
        times.sort();
        assert!(times.len() < 400 && summary.number("never") == (400 - times.len()) as f64);
        assert_eq!(summary.number("mean"), times.iter().sum::<u64>() as f64 / times.len() as f64);
        let expected = [0, times.len().div_ceil(2) - 1, times.len() - 1].map(|rank| times[rank] as f64);
        assert_eq!(["min", "median", "max"].map(|column| summary.number(column)), expected);
    }
    let pairs: Vec<_> = by_trial(&summaries[0]).into_iter().zip(by_trial(&summaries[1])).collect();
    assert!(
        pairs.iter().all(|(connected, covered)| connected.is_none() || (covered.is_some() && covered <= connected))
    );
    let equal = pairs.iter().filter(|(one, other)| one == other).count();
    assert_eq!(lab.table("out", "coincidences")[0].number("equal"), equal as f64);
}

#[test]
fn the_main_job_prints_both_kinds_of_threshold_beside_the_formula() {
    let lab = Lab::new(include_str!("../../configs/erdos-paradigm.yaml"));
    let text = lab.ok("run lab.yaml --set n=1000 --set trials=50");
    for part in ["random play", "clever play", "n/ln n", "144.8", "levelling", "first: breaker", "rules: maker-breaker"]
    {
        assert!(text.contains(part), "no {part} in\n{text}");
    }
    let thresholds: Vec<f64> = lab.table("data/lab", "thresholds").iter().map(|row| row.number("threshold")).collect();
    assert!(matches!(thresholds[..], [125.0..145.0, 130.0..=180.0, 130.0..=140.0, 130.0..=140.0]), "{thresholds:?}");
}

#[test]
fn the_interval_of_a_mean_time_begins_no_lower_than_0() {
    let lab = Lab::new("{game: connectivity, n: 1000, measure: hitting-time, trials: 2, seed: {from: 1, to: 20}}");
    lab.ok("run lab.yaml --out out");
    let lows = lab.table("out", "hitting_times").into_iter().map(|row| row.number("ci_low"));
    assert_eq!(lows.reduce(f64::min), Some(0.0));
}
