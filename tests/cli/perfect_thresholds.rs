//! A threshold between perfect players is the game's own, or says that it is not verified.

use std::fs;

use itertools::Itertools;
use rand_core::Rng;
use rand_pcg::Pcg64;

use crate::lab::{Lab, Row};

const PERFECT: &str = "maker: perfect\nbreaker: perfect";
const SIM: &str = "game: triangle\nrules: misere\nn: 6\na: 3\nmeasure: threshold";

fn texts<'a, const N: usize>(row: &'a Row, columns: [&str; N]) -> [&'a str; N] {
    columns.map(|column| row.text(column))
}

#[test]
fn a_win_far_behind_the_first_loss_is_found() {
    let lab = Lab::new(&format!("{PERFECT}\n{SIM}"));
    assert!(lab.ok("check lab.yaml").contains("playing every value"));
    lab.ok("run lab.yaml --out out");
    let columns = ["threshold", "ci_low", "ci_high", "lower_threshold", "monotone", "verified"];
    assert_eq!(texts(&lab.table("out", "thresholds")[0], columns), ["8", "8", "8", "3", "false", "true"]);
    let won = lab.table("out", "probes").into_iter().filter(|probe| probe.text("wins") == "1");
    assert_eq!(won.map(|probe| probe.number("b")).collect_vec(), [0.0, 1.0, 2.0, 3.0, 8.0]);
    let manifest = fs::read_to_string(lab.path("out/manifest.json")).unwrap();
    assert!(manifest.starts_with("{\"format\":2,") && manifest.contains("\"search\":3"), "{manifest}");
}

#[test]
fn on_random_hypergraphs_the_threshold_is_the_last_win_of_the_full_grid() {
    const ELEMENTS: u32 = 9;
    let lab = Lab::new(&format!(
        "{PERFECT}
game: hypergraph
file: [{}]
a: [1, 2, 3]
first: [maker, breaker]
margin: 1
format: sets
header: false
rules: [maker-breaker, avoider-enforcer, avoider-enforcer-monotone, strong, misere, waiter-client, client-waiter, discrepancy]
experiments: [{{b: {{from: 1, to: {ELEMENTS}}}}}, {{measure: threshold, within: [1, {ELEMENTS}]}}]",
        (0..25).map(|file| format!("{file}.txt")).join(", ")
    ));
    let mut rng = Pcg64::new(14, 0);
    for file in 0..25 {
        let (sets, most) = (2 + rng.next_u32() % 10, 2 + file % 3);
        let set = |_| (0..=1 + rng.next_u32() % most).map(|_| rng.next_u32() % ELEMENTS).unique().join(" ");
        fs::write(lab.path(&format!("{file}.txt")), (0..sets).map(set).join("\n")).unwrap();
    }
    lab.ok("run lab.yaml --out out");
    let game = |row: &Row| texts(row, ["graph_name", "rules", "a", "first"]).map(String::from);
    let grids = lab.table("out", "win_rates").into_iter().into_group_map_by(game);
    let (thresholds, mut broken) = (lab.table("out", "thresholds"), 0);
    assert_eq!(thresholds.len(), 25 * 3 * 14);
    for row in &thresholds {
        let wins = grids[&game(row)].iter().filter(|cell| cell.text("wins") == "1").map(|cell| cell.number("b") as u32);
        let wins = wins.collect_vec();
        let expected = match wins.last() {
            None => ["never-built".into(), String::new()],
            Some(_) if wins.len() == ELEMENTS as usize => ["always-built".into(), String::new()],
            Some(last) => ["found".into(), last.to_string()],
        };
        assert_eq!(texts(row, ["status", "threshold"]), expected, "wins at {wins:?} in {row:?}");
        let is_unbroken = wins.iter().copied().eq(1..=wins.len() as u32);
        assert_eq!(texts(row, ["verified", "monotone"]), ["true", &is_unbroken.to_string()], "{wins:?} in {row:?}");
        broken += u32::from(!is_unbroken);
    }
    assert!(broken > 30, "only {broken} games are not monotone");
}

#[test]
fn a_scan_that_is_impossible_or_too_long_is_never_called_exact() {
    let lab = Lab::new(&format!(
        "{PERFECT}
game: triangle
rules: misere
measure: threshold
experiments:
  - {{name: too many values, n: 6, a: 3, within: [1, 1e6]}}
  - {{name: a real key, n: 4, board: gnp, over: p, trials: 4, rules: avoider-enforcer}}
  - {{name: boards beyond the search, game: box, k: 1, rules: avoider-enforcer, over: n, within: [1, 200]}}
  - {{name: a fair share that never rests, n: 5, rules: discrepancy, margin: 0.9}}
  - {{name: a key that follows, game: connectivity, n: 5, rules: maker-breaker, a: 'max(1, b/4)'}}"
    ));
    let text = lab.ok("run lab.yaml --out out");
    assert!(text.contains("not verified") && !text.contains("3 to 3"), "{text}");
    let rows = lab.table("out", "thresholds");
    assert_eq!(rows.iter().map(|row| row.text("verified")).collect_vec(), ["false"; 5]);
    assert_eq!(texts(&rows[0], ["threshold", "ci_high", "monotone"]), ["3", "", ""]);
    assert!(fs::read_to_string(lab.path("out/report.html")).unwrap().contains("not verified"));
}

#[test]
fn only_perfect_players_without_a_theorem_are_scanned() {
    let probes = |keys: &str| {
        let lab = Lab::new(&format!("game: triangle\nn: 6\nmeasure: threshold\nwithin: [1, 200]\ntrials: 8\n{keys}"));
        lab.ok("run lab.yaml --out out");
        assert_eq!(lab.table("out", "thresholds")[0].text("verified"), "true");
        lab.table("out", "probes").len()
    };
    assert_eq!(probes(&format!("{PERFECT}\nrules: misere\na: 3")), 200);
    assert!(probes(PERFECT) < 20 && probes("maker: perfect\nrules: misere\na: 3") < 40);
}
