//! The whole process keeps to `--memory`, and configs that are easy to write and heavy to run end soon.

use std::fs::{self, File};
use std::path::Path;
use std::time::Duration;

use crate::lab::Lab;

/// What the command prints, given `megabytes` of `--memory`. The cap on time is several times what it takes, and only
/// ends a command that would go on and on.
#[track_caller]
fn capped_at(cpu_seconds: u32, lab: &Lab, line: &str, megabytes: u64, status: i32) -> String {
    let mut command = lab.after(&format!("ulimit -t {cpu_seconds}"), &format!("{line} --memory {megabytes}MB"));
    let log = File::create(lab.path("log")).unwrap();
    let (mut child, mut peak) = (command.stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap(), 0);
    // The peak that `wait` reports would include that of this process.
    while child.try_wait().unwrap().is_none() {
        peak = peak.max(peak_bytes(child.id()).unwrap_or(0));
        std::thread::sleep(Duration::from_millis(1));
    }
    let text = fs::read_to_string(lab.path("log")).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(status), "{text}");
    assert!(peak <= (megabytes * 6 / 5 + 50) * 1_000_000, "`{line}` took {peak} bytes");
    assert!(peak > 0 || status != 0, "`{line}` was not measured");
    text
}

#[track_caller]
fn capped(lab: &Lab, line: &str, megabytes: u64, status: i32) -> String {
    capped_at(120, lab, line, megabytes, status)
}

fn peak_bytes(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    Some(1024 * status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<u64>().ok()?)
}

#[test]
fn ten_thousand_times_of_one_process_are_compared_with_their_neighbours() {
    let lab = Lab::new("{game: component, n: 10000, k: {from: 2, to: 10000}, measure: hitting-time, trials: 2}");
    for line in ["run lab.yaml --out out", "report out"] {
        let text = capped(&lab, line, 100, 0);
        assert!(text.contains("49,975,003"), "{text}");
    }
    assert_eq!(lab.table("out", "coincidences").len(), 9998);
    assert!(fs::read_to_string(lab.path("out/report.html")).unwrap().contains("49,975,003"));
    assert!(!lab.ok("run lab.yaml --out few --set k={\"from\":2,\"to\":101}").contains("warning"));
    assert_eq!(lab.table("few", "coincidences").len(), 4950);
}

#[test]
fn a_family_is_counted_before_it_is_listed() {
    let lab = Lab::new("{game: min-degree, n: 12, k: 3, maker: all, breaker: all}");
    for command in ["check", "run"] {
        assert!(capped(&lab, &format!("{command} lab.yaml"), 100, 0).contains("pairing"));
        let text =
            capped(&lab, &format!("{command} lab.yaml --set n=11 --set maker=random --set breaker=pairing"), 100, 2);
        assert!(text.contains("`pairing` needs the list of winning sets"), "{text}");
    }
}

#[test]
fn more_rows_than_fit_in_memory_are_summarised() {
    let lab = Lab::new("{game: connectivity, n: 3, b: [1, 2], trials: 1e8}");
    assert!(capped_at(900, &lab, "run lab.yaml", 50, 0).contains("100,000,000"));
}

#[test]
fn quantiles_do_not_depend_on_the_memory() {
    let lab = Lab::new(
        "{game: connectivity, n: 1e6, trials: 2e5, experiments: [{measure: hitting-time}, {measure: threshold}]}",
    );
    capped(&lab, "run lab.yaml --out out", 1000, 0);
    let tables = || ["hitting_times", "thresholds"].map(|table| lab.table("out", table));
    let roomy = tables();
    capped(&lab, "report out", 1, 0);
    assert_eq!(tables(), roomy);
}

#[test]
fn a_hundred_thousand_cells_fit_or_are_refused_at_once() {
    let lab = Lab::new("{game: triangle, n: 5, seed: {from: 1, to: 100000}, method: explicit, trials: 1}");
    assert!(capped(&lab, "run lab.yaml", 100, 2).contains("cells need about") && !lab.path("data").exists());
    capped(&lab, "run lab.yaml", 350, 0);
}

#[test]
fn the_bounds_of_many_thresholds_are_counted_too() {
    let lab = Lab::new("{game: connectivity, n: 100, a: 2, seed: {from: 1, to: 20000}, trials: 1, measure: threshold}");
    assert!(capped(&lab, "run lab.yaml", 50, 2).contains("summaries, need about"));
    capped(&lab, "run lab.yaml", 100, 0);
}

#[test]
fn many_hitting_times_fit_with_their_report_or_are_refused() {
    let lab = Lab::new("{game: connectivity, n: {from: 10, to: 40000}, trials: 2, measure: hitting-time}");
    assert!(capped(&lab, "run lab.yaml", 125, 2).contains("summaries, need about"));
    capped(&lab, "run lab.yaml", 180, 0);
}

#[test]
fn a_planted_clique_decides_the_chromatic_game() {
    let lab = Lab::new("{game: chromatic, k: 5, b: 0, board: file, file: planted.g6, trials: 2}");
    fs::copy(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/cases/planted.g6"), lab.path("planted.g6"))
        .unwrap();
    capped(&lab, "run lab.yaml --out out", 100, 0);
    let row = &lab.table("out", "win_rates")[0];
    assert_eq!([row.text("wins"), row.text("undecided")], ["2", "0"]);
}

#[test]
fn win_times_of_all_players_end_at_a_huge_bias() {
    let lab = Lab::new(
        "{game: min-degree, n: 8, k: 4, measure: win-time, a: 5, b: 4294967296, trials: 2, seed: 14, maker: all, breaker: all}",
    );
    capped(&lab, "run lab.yaml --out out", 200, 0);
    let rows = lab.table("out", "hitting_times");
    assert!(["potential", "pairing", "mcts"].iter().all(|name| rows.iter().any(|row| row.text("breaker") == *name)));
    assert!(rows.iter().all(|row| row.text("never") == "2"));
}
