//! The matrix of thresholds, and the proved range beside it.

use crate::lab::Lab;

#[test]
fn the_arena_names_the_best_worst_cases() {
    let lab = Lab::new(
        "game: connectivity\nn: 60\nmeasure: threshold\nmaker: all\nbreaker: all\ntrials: 20\n\
         experiments: [{}, {rules: avoider-enforcer-monotone, maker: [random, isolate], breaker: [random, forcing]}]",
    );
    let (printed, rows) = (lab.ok("run lab.yaml --out out"), lab.table("out", "thresholds"));
    let page = std::fs::read_to_string(lab.path("out/report.html")).unwrap();
    for (role, rules, seat, name, sign) in [
        ("Maker", "maker-breaker", "maker", "paired-danger", 1.0),
        ("Breaker", "maker-breaker", "breaker", "levelling", -1.0),
        ("Avoider", "avoider-enforcer-monotone", "maker", "isolate", -1.0),
    ] {
        let own = rows.iter().filter(|row| row.text("rules") == rules && row.text(seat) == name);
        let worst = sign * own.map(|row| sign * row.number("threshold")).fold(f64::INFINITY, f64::min);
        let verdict = format!("The strongest {role} is {name}: the threshold is {worst} against");
        assert!(printed.contains(&verdict) && page.contains(&verdict), "{verdict} is not in {printed}");
    }
}

#[test]
fn between_equal_worst_cases_the_next_opponent_decides() {
    let lab = Lab::new(
        "{rules: waiter-client, game: connectivity, n: 40, measure: threshold, maker: [random, danger], \
         breaker: [grow-tree, degree], trials: 5}",
    );
    let verdict = "The strongest Client is danger: the threshold is 19 against grow-tree, his hardest opponent here. \
                   random ties with him";
    assert!(lab.ok("run lab.yaml").contains(verdict));
}

#[test]
fn a_pair_that_was_searched_twice_counts_once() {
    let lab = Lab::new(
        "{game: connectivity, n: 60, measure: threshold, maker: [random, paired-danger], breaker: [random, levelling], \
         trials: 20, experiments: [{within: [1, 5]}, {within: [20, 25]}]}",
    );
    assert!(lab.ok("run lab.yaml").contains("The strongest Maker is paired-danger"));
}

#[test]
fn a_win_that_is_proved_at_every_bias_is_an_infinite_threshold() {
    let printed = Lab::new("{game: component, k: 2, n: 20, measure: threshold, trials: 5}").ok("run lab.yaml");
    assert!(printed.contains("190  infinite"), "{printed}");
}

#[test]
fn the_proved_rows_are_those_of_the_table() {
    for line in include_str!("../data/connectivity_bounds.csv").lines().skip(1) {
        let row: Vec<f64> = line.split(',').map(|entry| entry.parse().unwrap()).collect();
        let lab =
            Lab::new(&format!("game: connectivity\nn: {}\na: {}\nfirst: breaker\nmeasure: threshold", row[0], row[1]));
        lab.ok("run lab.yaml --out out");
        let bounds = lab.table("out", "bounds");
        for (formula, column) in [("cuts", 4), ("danger sum", 5), ("n − 2", 8), ("clique and boxes", 9)] {
            let found = bounds.iter().find(|row| row.text("formula") == formula && row.text("kind") == "proved");
            assert_eq!(found.unwrap().number("value"), row[column], "{formula} in {line}");
        }
        assert!(
            std::fs::read_to_string(lab.path("out/figures/threshold-b.svg")).unwrap().contains("proved for perfect")
        );
    }
}
