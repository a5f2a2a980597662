//! The speed of the real command, beside baselines measured in the same run.
//!
//! `scripts/bench` prints every row, and `scripts/bench WORD` those whose name holds the word. The words `games`,
//! `estimates` and `build` name the last three parts, of which the build is measured only if it is named.

mod baselines;
mod board_files;
mod cases;
mod whole_runs;

use std::fs::File;
use std::io::{BufWriter, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

use cases::{Baseline, Case, Run};
use wait4::Wait4;

/// The seconds a unit and the peak bytes of a whole run: planning, trials, storage and summaries.
fn measure(run: &Run) -> (f64, u64) {
    let folder = tempfile::tempdir().expect("a scratch folder");
    std::fs::write(folder.path().join("case.yaml"), format!("{{{}, trials: {}}}", run.keys, run.trials))
        .expect("a config");
    if let Some((writer, size)) = run.board {
        let mut file = BufWriter::new(File::create(folder.path().join("board")).expect("a board file"));
        writer(size, &mut file).and_then(|()| file.flush()).expect("room for it");
    }
    let (mut command, threads) = (Command::new(env!("CARGO_BIN_EXE_posgame")), run.threads.unwrap_or(1).to_string());
    match run.only_checks {
        true => command.arg("check").stdout(Stdio::null()).stderr(Stdio::null()),
        false => command.args(["run", "--quiet"]),
    };
    command.current_dir(folder.path()).args(["case.yaml", "--threads", &threads]);
    let start = Instant::now();
    let used = command.spawn().and_then(Wait4::wait4).expect("posgame starts");
    assert!(used.status.success(), "{} failed", run.keys);
    let time = if run.threads.is_some() { start.elapsed() } else { used.rusage.utime + used.rusage.stime };
    (time.as_secs_f64() / run.units as f64, used.rusage.maxrss)
}

fn time(seconds: f64) -> String {
    match seconds {
        ..1e-3 => format!("{:.2} µs", seconds * 1e6),
        ..1.0 => format!("{:.1} ms", seconds * 1e3),
        _ => format!("{seconds:.1} s"),
    }
}

fn row(case: &Case) -> String {
    let (seconds, bytes) = measure(&case.run);
    let comparison = case.baseline.as_ref().map_or("|".into(), |(name, baseline)| {
        let other = match baseline {
            Baseline::Plain(plain) => plain(),
            Baseline::Own(run) => measure(run).0,
        };
        match seconds / other {
            ratio @ ..0.2 => format!("{name}, {} | 1/{:.*}", time(other), usize::from(ratio > 0.01), 1.0 / ratio),
            ratio => format!("{name}, {} | {ratio:.2}", time(other)),
        }
    });
    format!("| {} | {} | {} MB | {comparison} |", case.name, time(seconds), bytes / 1_000_000)
}

fn main() {
    let (cases, arguments): (_, Vec<String>) = (cases::all(), std::env::args().skip(1).collect());
    if let Some(index) = arguments.first().and_then(|argument| argument.strip_prefix("--row=")?.parse::<usize>().ok()) {
        return println!("{}", row(&cases[index]));
    }
    let words: Vec<_> = arguments.iter().filter(|word| !word.starts_with('-')).collect();
    let is_wanted = |case: &Case| words.is_empty() || words.iter().any(|&word| case.name.contains(word));
    println!("| Work | Time | Peak memory | Baseline | Time over the baseline's |\n| --- | --- | --- | --- | --- |");
    // A child's peak memory starts at its parent's, which a baseline would raise. So each row has a process of its own.
    for (index, case) in cases.iter().enumerate().filter(|(_, case)| is_wanted(case)) {
        let status = std::env::current_exe().and_then(|own| Command::new(own).arg(format!("--row={index}")).status());
        assert!(status.is_ok_and(|status| status.success()), "{} failed", case.name);
    }
    let parts: [(&str, fn(), bool); 3] = [
        ("games", whole_runs::games_of_a_search, true),
        ("estimates", whole_runs::estimates, true),
        ("build", whole_runs::cold_build, false),
    ];
    for (name, measure, is_usual) in parts {
        if (is_usual && words.is_empty()) || words.iter().any(|&word| word == name) {
            measure();
        }
    }
}
