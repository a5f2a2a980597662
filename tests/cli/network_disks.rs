//! Shards on a disk whose locks and syncs fail, as they do on Lustre, Cray DVS, NFS and SMB.
#![cfg(all(target_os = "linux", target_env = "gnu"))]

use std::fs;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use libc::{EINVAL, EIO, ENOLCK, ENOSYS, EOPNOTSUPP};

use crate::lab::{Lab, RAW, SUMMARIES, printed};
use crate::promises::{endless, signal, wait_for};

/// ENOTSUPP, a code of the kernel's own.
const ENOTSUPP: i32 = 524;
const EXCLUDES_NOBODY: (&str, i32) = ("FLOCK_ERROR", 0);
const CONFIG: &str = "game: connectivity
n: 20
trials: 40
experiments:
  - {maker: [random, danger], b: [3, 5]}
  - {measure: threshold, maker: danger}
  - {measure: hitting-time, game: [connectivity, min-degree]}";

fn with_shim(lab: Lab) -> Lab {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs/network_disk.c");
    let flags = ["-shared", "-fPIC", "-o"];
    assert!(
        Command::new("cc").args(flags).arg(lab.path("disk.so")).arg(source).arg("-ldl").status().unwrap().success()
    );
    lab
}

fn on_disk(lab: &Lab, faults: &[(&str, i32)], line: &str) -> Command {
    let mut command = lab.command(line);
    command.env("LD_PRELOAD", lab.path("disk.so")).envs(faults.iter().map(|(name, code)| (name, code.to_string())));
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// What each of eight shards prints, when all run at once.
fn eight_shards(shard: impl Fn(&str) -> Command) -> Vec<String> {
    let children: Vec<Child> = (0..8).map(|index| shard(&format!("--shard {index}/8")).spawn().unwrap()).collect();
    children.into_iter().map(|child| printed(child.wait_with_output().unwrap(), 0)).collect()
}

#[test]
fn eight_shards_give_the_whole_and_say_once_what_the_disk_lacks() {
    let lab = with_shim(Lab::new(CONFIG));
    lab.ok("run lab.yaml --out whole");
    let locks = [ENOSYS, ENOLCK, EOPNOTSUPP, ENOTSUPP, 0].map(|code| vec![("FLOCK_ERROR", code)]);
    let syncs = [EINVAL, EOPNOTSUPP, ENOSYS, ENOTSUPP].map(|code| vec![("SYNC_ERROR", code)]);
    let both = vec![("FLOCK_ERROR", ENOSYS), ("SYNC_ERROR", EINVAL)];
    for (out, faults) in locks.into_iter().chain(syncs).chain([both]).enumerate() {
        let mut texts = eight_shards(|shard| on_disk(&lab, &faults, &format!("run lab.yaml --out {out} {shard}")));
        texts.push(printed(on_disk(&lab, &faults, &format!("report {out}")).output().unwrap(), 0));
        let fails = |call| usize::from(faults.iter().any(|&(name, code)| name == call && code != 0));
        let (locks, syncs) = (fails("FLOCK_ERROR"), fails("SYNC_ERROR"));
        for text in texts {
            let said = ["has no locks", "cannot sync", "warning"].map(|words| text.matches(words).count());
            assert_eq!(said, [locks, syncs, locks + syncs], "{text}");
        }
        lab.assert_same("whole", &out.to_string(), &[&SUMMARIES[..], &RAW].concat());
    }
}

#[test]
fn a_sync_that_really_fails_is_an_error() {
    let lab = with_shim(Lab::new(CONFIG));
    assert!(printed(on_disk(&lab, &[("SYNC_ERROR", EIO)], "run lab.yaml").output().unwrap(), 1).contains("os error 5"));
}

#[test]
fn shards_that_cannot_see_the_manifest_join_all_the_same() {
    let lab = with_shim(Lab::new(CONFIG));
    lab.ok("run lab.yaml --out whole");
    let blind = |shard: &str| {
        let mut command = on_disk(&lab, &[EXCLUDES_NOBODY], &format!("run lab.yaml --out out {shard}"));
        command.env("UNSEEN", "manifest.json");
        command
    };
    // The first shard has written its manifest, and no part yet.
    printed(blind("--shard 0/8").output().unwrap(), 0);
    RAW.iter().for_each(|folder| fs::remove_dir_all(lab.path("out").join(folder)).unwrap());
    eight_shards(blind);
    lab.ok("report out");
    lab.assert_same("whole", "out", &[&SUMMARIES[..], &RAW].concat());
}

#[test]
fn shards_keep_another_config_once_between_them() {
    let lab = with_shim(Lab::new(CONFIG));
    fs::create_dir(lab.path("old")).unwrap();
    fs::write(lab.path("old/lab.yaml"), "game: connectivity\nn: [10, 20]\nb: [1, 2, 3]\ntrials: 20").unwrap();
    lab.ok("run old/lab.yaml");
    let files = ["win_rates.parquet", "bounds.parquet", "report.html"];
    let read = |folder: &str| files.map(|name| fs::read(lab.path(folder).join(name)).unwrap());
    let before = read("data/lab");
    eight_shards(|shard| on_disk(&lab, &[EXCLUDES_NOBODY], &format!("run lab.yaml {shard}")));
    assert!(read("data/lab/kept-1") == before && !lab.path("data/lab/kept-2").exists());
}

/// Nothing stops the report, and the shard may then fail. That must not cost a row that it had saved.
#[test]
fn a_report_beside_a_running_shard_loses_no_row() {
    let lab = with_shim(endless());
    let shard = on_disk(&lab, &[EXCLUDES_NOBODY], "run lab.yaml --out out --shard 0/2 --threads 1").spawn().unwrap();
    wait_for(&lab, "out/games");
    let saved = lab.table("out", "games");
    let reported = on_disk(&lab, &[EXCLUDES_NOBODY], "report out").output().unwrap();
    signal("-TERM", &shard);
    shard.wait_with_output().unwrap();
    printed(reported, 0);
    lab.ok("report out");
    let all = lab.table("out", "games");
    assert!(!saved.is_empty() && saved.iter().all(|row| all.binary_search(row).is_ok()));
    assert!(all.windows(2).all(|rows| rows[0] != rows[1]));
}
