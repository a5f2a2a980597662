//! Whatever goes wrong around a run, it says so, and the next run ends with the tables of an undisturbed one.

use std::fs::{self, Permissions};
use std::io::{BufRead, BufReader, Read};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::lab::{Lab, SUMMARIES, printed};
use crate::promises::{MIXED, RAW, signal, start, wait_for};

/// With the results of an undisturbed run in `whole`.
fn prepared() -> Lab {
    let lab = Lab::new(MIXED);
    lab.ok("run lab.yaml --out whole");
    lab
}

/// Returns what the run printed.
#[track_caller]
fn assert_recovers(lab: &Lab, out: &str) -> String {
    let text = lab.ok(&format!("run lab.yaml --out {out}"));
    lab.assert_same("whole", out, &[&SUMMARIES[..], &RAW].concat());
    text
}

/// A limit on the size of files makes writes fail as a full disk does. Here it stops the manifest, a part and the
/// report in turn.
#[test]
fn a_full_disk_is_named_and_costs_no_row() {
    let lab = prepared();
    lab.ok("run lab.yaml --out begun --shard 0/99");
    let size = |name: &str| lab.path("whole").join(name).metadata().unwrap().len();
    for (out, bytes, victim) in [
        ("new", 512, "new/manifest.json"),
        ("begun", 8192, "begun/games/part-"),
        ("late", size("report.html") - 512, "late/report.html"),
    ] {
        let limit = format!("trap '' XFSZ; ulimit -f {}", bytes / 512);
        let text = printed(lab.after(&limit, &format!("run lab.yaml --out {out}")).output().unwrap(), 1);
        assert!(text.contains(&format!("cannot write {victim}")) && text.contains("make room"), "{text}");
        assert_eq!(assert_recovers(&lab, out).contains("there already"), out == "late");
    }
}

#[test]
fn a_read_only_directory_is_named_and_left_as_it_is() {
    let lab = prepared();
    lab.ok("run lab.yaml --out out --shard 0/2");
    // Root may write anywhere, so the command runs as nobody, from a place that nobody can reach.
    let is_root = lab.path("out").metadata().unwrap().uid() == 0;
    assert!(lab.after("cp \"$0\" posgame", "--version").output().unwrap().status.success());
    let allow = |name: &str, mode| fs::set_permissions(lab.path(name), Permissions::from_mode(mode)).unwrap();
    [("", 0o755), ("out", 0o555), ("out/.lock", 0o444)].into_iter().for_each(|(name, mode)| allow(name, mode));
    for line in ["run lab.yaml --out out", "report out", "run lab.yaml --out out/below"] {
        let mut command = lab.program(&lab.path("posgame"), line);
        let text = printed(if is_root { command.uid(65534) } else { &mut command }.output().unwrap(), 1);
        assert!(text.contains(" out") && text.contains("Permission denied"), "{text}");
    }
    [("out", 0o755), ("out/.lock", 0o644)].into_iter().for_each(|(name, mode)| allow(name, mode));
    assert_recovers(&lab, "out");
}

#[test]
fn closed_pipes_are_no_failure() {
    let lab = prepared();
    for line in ["run lab.yaml --out out", "check lab.yaml", "report out", "list", "schema", "completions zsh"] {
        let writer = std::io::pipe().unwrap().1;
        let status = lab.command(line).stdout(writer.try_clone().unwrap()).stderr(writer).status().unwrap();
        assert!(status.success(), "{line}: {status}");
    }
    assert!(assert_recovers(&lab, "out").contains("there already"));
}

#[test]
fn a_damaged_part_is_set_aside_and_its_trials_run_again() {
    let lab = prepared();
    lab.ok("run lab.yaml --out out");
    let harms: [fn(&mut Vec<u8>); 3] = [|bytes| bytes.truncate(bytes.len() / 2), |bytes| bytes[900] ^= 4, Vec::clear];
    for (harm, folder) in harms.into_iter().zip(RAW.into_iter().cycle()) {
        let part = fs::read_dir(lab.path("out").join(folder)).unwrap().next().unwrap().unwrap();
        let mut bytes = fs::read(part.path()).unwrap();
        harm(&mut bytes);
        fs::write(part.path(), bytes).unwrap();
        let text = lab.ok("report out");
        assert!(text.contains(&format!("{} is damaged", part.file_name().display())), "{text}");
        assert!(text.contains("lack trials") && assert_recovers(&lab, "out").contains("Ran "));
    }
}

#[test]
fn a_lost_manifest_costs_no_trial() {
    let lab = prepared();
    lab.ok("run lab.yaml --out out");
    let path = lab.path("out/manifest.json");
    for rest in [None, Some(0), Some(1000)] {
        let bytes = fs::read(&path).unwrap();
        rest.map_or_else(|| fs::remove_file(&path), |len| fs::write(&path, &bytes[..len])).unwrap();
        let text = lab.fails("report out", 2);
        assert!(text.contains("manifest.json") && text.contains("keeps the raw rows"), "{text}");
        assert!(assert_recovers(&lab, "out").contains("there already"));
    }
}

const UNRULY: &str = "game: connectivity\nn: 20\ntrials: 2000\nmaker: danger";

#[test]
fn a_strategy_that_breaks_the_rules_stops_the_run_and_loses_no_game() {
    let lab = Lab::new(UNRULY);
    for (name, cause) in
        [("panics", "panicked: out of ideas"), ("steals", "is not free"), ("passes", "1 more to claim")]
    {
        let line = format!("run lab.yaml --out {name} --threads 1 --set breaker=[random,{name}]");
        let text = printed(lab.example("unruly", &line).output().unwrap(), 1);
        let rows = lab.table(name, "games");
        let played = |breaker| rows.iter().filter(move |row| row.text("breaker") == breaker);
        let gap = (0..).find(|&trial| played(name).all(|row| row.number("trial") != f64::from(trial))).unwrap();
        let place = format!("trial {gap} of cell {}", played(name).next().unwrap().text("cell"));
        assert!([&format!("`{name}`, in move 3,"), cause, &place].iter().all(|part| text.contains(part)), "{text}");
        assert_eq!(played("random").count(), 2000);
    }
}

#[test]
fn a_signal_ends_a_game_that_never_looks_up() {
    let lab = Lab::new(UNRULY);
    let mut command = lab.example("unruly", "run lab.yaml --out out --threads 1 --set breaker=[random,hangs]");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    signal("-INT", &child);
    assert!(printed(child.wait_with_output().unwrap(), 130).contains("the same command resumes"));
    assert_eq!(lab.table("out", "games").iter().filter(|row| row.text("breaker") == "random").count(), 2000);
}

#[test]
fn a_closed_terminal_saves_the_trials_unless_it_is_ignored() {
    let lab = Lab::new(UNRULY);
    let begin = |mut command: Command| {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
        signal("-HUP", &child);
        child
    };
    let unruly =
        |out| lab.example("unruly", &format!("run lab.yaml --out {out} --threads 1 --set breaker=[random,hangs]"));
    assert!(printed(begin(unruly("out")).wait_with_output().unwrap(), 130).contains("the same command resumes"));
    assert_eq!(lab.table("out", "games").iter().filter(|row| row.text("breaker") == "random").count(), 2000);

    let (plain, mut nohup) = (unruly("kept"), lab.program(Path::new("nohup"), "--"));
    nohup.arg(plain.get_program()).args(plain.get_args());
    let mut child = begin(nohup);
    wait_for(&lab, "kept/games");
    assert!(child.try_wait().unwrap().is_none());
    child.kill().and_then(|()| child.wait()).unwrap();
}

/// The printed summary is far more than a pipe holds, so the run is still at it when the signal comes.
#[test]
fn a_signal_after_the_last_trial_also_says_how_to_go_on() {
    let lab = Lab::new(&format!("name: {}\ngame: connectivity\nn: 9", "long ".repeat(100_000)));
    let mut child = start(&lab, "run lab.yaml");
    let mut summary = child.stdout.take().unwrap();
    summary.read_exact(&mut [0]).unwrap();
    signal("-TERM", &child);
    assert!(printed(child.wait_with_output().unwrap(), 130).contains("the same command resumes"));
}

/// One game on K_50000 takes about 170 MB.
#[cfg(target_os = "linux")]
#[test]
fn under_a_memory_cap_fewer_games_run_at_once_or_none() {
    let lab = Lab::new("game: triangle\nn: 5e4\nmethod: explicit\ntrials: 8");
    let capped = |megabytes: u64| lab.after(&format!("ulimit -v {megabytes}000"), "run lab.yaml --out out --threads 8");
    assert!(
        printed(capped(300).output().unwrap(), 2).contains("of memory, above the limit") && !lab.path("out").exists()
    );
    printed(capped(900).output().unwrap(), 0);
    assert_eq!(lab.table("out", "games").len(), 8);
}

#[cfg(target_os = "linux")]
#[test]
fn a_run_keeps_to_the_cpus_that_it_was_given() {
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let allowed = status.split_once("Cpus_allowed_list:").unwrap().1.trim_start();
    let first = allowed.split([',', '-', '\n']).next().unwrap();
    let lab = Lab::new(UNRULY);
    let text = printed(lab.after(&format!("taskset -pc {first} $$"), "check lab.yaml").output().unwrap(), 0);
    assert!(text.contains("on 1 thread,"), "{text}");
}

#[test]
fn a_run_keeps_to_what_slurm_gave_its_job() {
    let lab = Lab::new(UNRULY);
    let check = |job: &str| printed(lab.after(&format!("export {job}"), "check lab.yaml").output().unwrap(), 0);
    for (job, expected) in [
        ("SLURM_CPUS_PER_TASK=1 SLURM_CPUS_ON_NODE=2", "on 1 thread,"),
        ("SLURM_CPUS_ON_NODE=1", "on 1 thread,"),
        ("SLURM_MEM_PER_NODE=1000", "of 838.9 MB allowed"),
        ("SLURM_MEM_PER_CPU=250 SLURM_CPUS_ON_NODE=4", "of 838.9 MB allowed"),
    ] {
        assert!(check(job).contains(expected), "{}", check(job));
    }
    let allowed = |job| check(job).split_once("for each, of").unwrap().1.to_owned();
    assert_eq!(allowed("SLURM_MEM_PER_NODE=0"), allowed("SLURM_MEM_PER_NODE="));
}
