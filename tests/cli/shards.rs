//! Shards, in one directory or merged from many, give the tables of one run.

use std::fs;

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use crate::lab::{Lab, SUMMARIES, printed};
use crate::promises::{MIXED, RAW, endless, start, wait_for};

/// With a search that probes cells which other shards play too.
fn overlapping() -> Lab {
    let cells = "game: connectivity, maker: danger, first: breaker";
    let lab = Lab::new(&format!(
        "{MIXED}  - {{name: grid, {cells}, b: {{from: 8, to: 30}}}}\n  - {{name: over it, {cells}, measure: threshold}}"
    ));
    lab.ok("run lab.yaml --out whole");
    lab
}

fn assert_whole(lab: &Lab, out: &str) {
    lab.assert_same("whole", out, &[&SUMMARIES[..], &RAW].concat());
    assert!(RAW.iter().all(|folder| fs::read_dir(lab.path(out).join(folder)).unwrap().count() == 1));
}

#[test]
fn shards_that_share_a_directory_add_up_to_the_whole() {
    let lab = overlapping();
    let line = |index| format!("run lab.yaml --out out --shard {index}/9");
    for shard in (0..8).map(|index| start(&lab, &line(index))).collect::<Vec<_>>() {
        printed(shard.wait_with_output().unwrap(), 0);
    }
    assert!(!lab.path("out/win_rates.parquet").exists());
    assert!(lab.ok(&line(3)).contains("Every trial was there already"));
    assert!(lab.ok("report out").contains("lack trials"));
    assert!(lab.ok(&line(3)).contains("Every trial was there already"));
    assert!(!lab.ok("table out win_rates").contains("summaries lack"));
    lab.ok(&line(8));
    assert!(lab.ok("table out win_rates").contains("summaries lack"));
    assert!(!lab.ok("report out").contains("warning"));
    assert_whole(&lab, "out");
}

#[test]
fn merged_shards_add_up_to_the_whole() {
    let lab = overlapping();
    let shards = ["0", "1", "2"].map(|index| {
        lab.ok(&format!("run lab.yaml --out {index} --shard {index}/3"));
        lab.table(index, "games")
    });
    assert!(shards.iter().map(Vec::len).sum::<usize>() > lab.table("whole", "games").len());
    assert!(lab.ok("merge 0 2 --out out").contains("lack trials"));
    assert!(!lab.ok("merge 1 2 0 1 --out out").contains("warning"));
    assert_whole(&lab, "out");
    assert!(shards[1] == lab.table("1", "games"));
    lab.ok("merge 0 1 2 whole --out 0");
    assert_whole(&lab, "0");
}

/// Each round merges two random shards of any splits, and then whatever completes one split, in random order.
#[test]
fn any_shards_in_any_order_add_up_to_the_whole_or_say_what_is_missing() {
    let (lab, mut rng) = (overlapping(), Pcg64::seed_from_u64(1));
    let shards: Vec<String> =
        [2, 3, 5].iter().flat_map(|count| (0..*count).map(move |index| format!("{index}/{count}"))).collect();
    shards.iter().for_each(|shard| _ = lab.ok(&format!("run lab.yaml --out {shard} --shard {shard}")));
    let whole = lab.table("whole", "win_rates");
    for (round, split) in ["/2", "/3", "/5", "/5"].into_iter().enumerate() {
        let (out, mut order) = (format!("round-{round}"), shards.clone());
        order.sort_by_cached_key(|_| rng.next_u64());
        let rest = order.split_off(2);
        let text = lab.ok(&format!("merge {} --out {out}", order.join(" ")));
        assert!(text.contains("lack trials") || lab.table(&out, "win_rates") == whole, "{text}");
        let rest: Vec<String> = rest.into_iter().filter(|shard| shard.ends_with(split)).collect();
        assert!(!lab.ok(&format!("merge {} {out} --out {out}", rest.join(" "))).contains("warning"));
        assert_whole(&lab, &out);
    }
}

#[test]
fn merge_says_what_is_amiss() {
    let lab = Lab::new("game: connectivity\nn: 20\nmaker: danger\ntrials: 10");
    lab.ok("run lab.yaml --out one");
    lab.ok("run lab.yaml --out other --set n=30");
    assert!(lab.fails("merge one none --out out", 2).contains("none") && !lab.path("out").exists());
    assert!(lab.ok("merge one other --out out").contains("one ran another config"));
    assert_eq!((lab.table("out", "games").len(), lab.table("out", "win_rates")[0].text("n")), (20, "30"));
    let part = fs::read_dir(lab.path("one/games")).unwrap().next().unwrap().unwrap().path();
    fs::write(&part, "torn").unwrap();
    assert!(lab.ok("merge one --out again").contains("is damaged") && part.exists());
}

#[test]
fn only_its_peers_may_join_a_shard() {
    let lab = endless();
    let mut shard = start(&lab, "run lab.yaml --out out --shard 0/2 --threads 1");
    wait_for(&lab, "out/games");
    let others = ["", " --shard 0/2", " --shard 1/3", " --shard 1/2 --set seed=6"];
    let others = others.map(|flags| format!("run lab.yaml --out out{flags}"));
    let others = others.iter().map(String::as_str).chain(["report out", "merge out --out merged"]);
    let refusals: Vec<_> = others.map(|line| lab.command(line).output().unwrap()).collect();
    shard.kill().unwrap();
    shard.wait().unwrap();
    assert!(refusals.into_iter().all(|output| printed(output, 1).contains("is at work in out")));
    for bad in ["2/2", "0/0", "1", "a/b", "0/100001"] {
        assert!(lab.fails(&format!("run lab.yaml --shard {bad}"), 2).contains("--shard"));
    }
}
