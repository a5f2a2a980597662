//! Cells that stop at a precision.

use crate::lab::{LATER_SUMMARIES, Lab, SUMMARIES};

const CONFIG: &str = "
n: 30
trials: 1e9
precision: 0.05
experiments:
  - {game: connectivity, b: [1, 7, 8], maker: [random, danger]}
  - {game: connectivity, measure: threshold, n: 200, maker: [random, danger]}
  - {game: [connectivity, triangle], measure: hitting-time}
  - {game: connectivity, measure: win-time, n: 8, maker: perfect, breaker: perfect}
  - {measure: score, score: triangles, b: 3}
  - {measure: trajectory, track: largest-component, within: [10, 14]}
";

#[test]
fn every_measure_stops_at_its_precision_wherever_and_however_it_runs() {
    let (lab, tables) = (Lab::new(CONFIG), [&SUMMARIES[..], &LATER_SUMMARIES].concat());
    lab.ok("run lab.yaml --out out --threads 1");
    let estimates = [
        ("win_rates", "", 6),
        ("thresholds", "threshold", 2),
        ("hitting_times", "mean", 3),
        ("scores", "mean", 1),
        ("trajectories", "mean", 5),
    ];
    for (table, estimate, count) in estimates {
        let rows = lab.table("out", table);
        assert_eq!(rows.len(), count);
        for row in rows {
            let unit = if estimate.is_empty() { 1.0 } else { row.number(estimate) };
            assert!(
                row.number("ci_high") - row.number("ci_low") <= 0.1 * unit && row.number("trials") < 5000.0,
                "{row:?}"
            );
        }
    }
    lab.ok("run lab.yaml --out threads --threads 3");
    lab.assert_same("out", "threads", &tables);
    // Earlier runs leave fewer trials of some cells, and more of others.
    lab.ok("run lab.yaml --out resumed --set precision=null --set trials=333");
    assert!(lab.ok("check lab.yaml --out resumed").contains("find their own trials"));
    lab.ok("run lab.yaml --out resumed");
    lab.assert_same("out", "resumed", &tables);
    (0..3).for_each(|shard| _ = lab.ok(&format!("run lab.yaml --out shards --shard {shard}/3")));
    assert!(!lab.ok("report shards").contains("lack trials"));
    lab.assert_same("out", "shards", &tables);
}

#[test]
fn trials_is_the_most_and_its_interval_allows_for_the_earlier_looks() {
    let lab = Lab::new("{game: connectivity, n: 30, b: 7, trials: 300}");
    lab.ok("run lab.yaml --out fixed");
    lab.ok("run lab.yaml --out out --set precision=0.001");
    let [fixed, capped] = ["fixed", "out"].map(|out| lab.table(out, "win_rates").remove(0));
    assert_eq!([capped.text("trials"), capped.text("wins")], ["300", fixed.text("wins")]);
    assert!(capped.number("ci_low") < fixed.number("ci_low") && capped.number("ci_high") > fixed.number("ci_high"));
}

#[test]
fn a_run_says_when_the_trials_were_too_few() {
    let lab = Lab::new("{game: connectivity, n: 30, b: [6, 1000], precision: 0.005}");
    let said = lab.ok("run lab.yaml --out out");
    assert!(said.contains("1 of 2 cells ran out of `trials`"), "{said}");
}
