//! Rows that are not times for a trial: the games of a search, estimates beside measured times, and the build.

use std::path::Path;
use std::process::{Command, Stdio};

use wait4::Wait4;

use crate::time;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const FIRST_RELEASE: &str = "ec72854";

/// Trials whose time the sizes of their boards do not predict.
const HARD_TO_ESTIMATE: [&str; 7] = [
    "game: progression, n: 1e6, k: 6",
    "game: triangle, n: 1000, b: 2*sqrt(n), breaker: balance",
    "game: row-column, n: 100, rules: discrepancy, margin: 20, maker: potential, breaker: potential",
    "game: vertex-connectivity, n: 400, k: n/2, measure: hitting-time",
    "game: diameter, k: 2, n: 2000, breaker: separate",
    "game: box, n: 1e5, k: 8, a: 2, maker: perfect, breaker: perfect",
    "game: connectivity, board: gnp, n: 1e5, p: 20/n, maker: perfect, breaker: perfect",
];

/// Runs a command that must succeed, and returns its CPU time.
fn cpu_seconds(command: &mut Command) -> f64 {
    let used = command.stdout(Stdio::null()).spawn().and_then(Wait4::wait4).expect("it starts");
    assert!(used.status.success(), "{command:?} failed");
    (used.rusage.utime + used.rusage.stime).as_secs_f64()
}

fn posgame(verb: &str, config: &Path, folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_posgame"));
    command.current_dir(folder).arg(verb).arg(config).args(["--threads", "1"]);
    command
}

/// The words that follow `lead` in what `command` prints.
fn words_after(lead: &str, command: &mut Command) -> Vec<String> {
    let output = command.output().expect("it starts");
    let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    text.split_once(lead).unwrap_or_else(|| panic!("{text}")).1.split_whitespace().map(String::from).collect()
}

pub fn games_of_a_search() {
    let games = (0..8).map(|seed| {
        let folder = tempfile::tempdir().expect("a scratch folder");
        let config = folder.path().join("search.yaml");
        std::fs::write(&config, format!("{{{}, trials: 16, seed: {seed}}}", crate::cases::SEARCH)).expect("a config");
        words_after("Ran ", &mut posgame("run", &config, folder.path()))[0].parse::<u32>().expect("a count")
    });
    let games: Vec<u32> = games.collect();
    let mean = f64::from(games.iter().sum::<u32>()) / games.len() as f64;
    println!(
        "\nA threshold against levelling, n = 10^4, 16 trials, at seeds 0 to 7: {games:?} games, {mean:.1} on average"
    );
}

pub fn estimates() {
    println!("\n| Config | Estimate | CPU time | Ratio |\n| --- | --- | --- | --- |");
    let row = |name: &str, config: &Path| {
        let folder = tempfile::tempdir().expect("a scratch folder");
        let words = words_after("Rough estimate: ", &mut posgame("check", config, folder.path()));
        let estimate =
            words[0].parse::<f64>().expect("a number") * if words[1].starts_with("minute") { 60.0 } else { 1.0 };
        let seconds = cpu_seconds(posgame("run", config, folder.path()).arg("--quiet").stderr(Stdio::null()));
        println!("| {name} | {} | {} | {:.2} |", time(estimate), time(seconds), estimate / seconds);
    };
    for keys in HARD_TO_ESTIMATE {
        let file = tempfile::NamedTempFile::new().expect("a scratch file");
        std::fs::write(&file, format!("{{{keys}, trials: 5}}")).expect("a config");
        row(&format!("`{keys}`"), file.path());
    }
    let starters = std::fs::read_dir(Path::new(ROOT).join("configs")).expect("the starters").flatten();
    let mut starters: Vec<_> =
        starters.map(|entry| entry.path()).filter(|path| path.extension() == Some("yaml".as_ref())).collect();
    starters.sort();
    starters.iter().for_each(|path| row(&path.file_stem().expect("a name").to_string_lossy(), path));
}

pub fn cold_build() {
    let build = |commit: &str| {
        let folder = tempfile::tempdir().expect("a scratch folder");
        let archive = folder.path().join("source.tar");
        cpu_seconds(Command::new("git").current_dir(ROOT).args(["archive", commit, "--output"]).arg(&archive));
        cpu_seconds(Command::new("tar").current_dir(&folder).arg("-xf").arg(&archive));
        let flags = ["build", "--quiet", "--release", "--locked", "--target-dir", "target"];
        cpu_seconds(Command::new(env!("CARGO")).current_dir(&folder).args(flags))
    };
    let [now, first] = ["HEAD", FIRST_RELEASE].map(build);
    println!("\nA cold release build: {}, beside {} for the first release: {:.2}", time(now), time(first), now / first);
}
