//! A report reads only the rows that are new, and gives the tables of one that reads them all.

use std::fs::{self, File};
use std::path::PathBuf;

use crate::lab::{LATER_SUMMARIES, Lab, SUMMARIES};

const CONFIG: &str = "n: 12
experiments:
  - {game: [connectivity, min-degree, triangle], measure: hitting-time}
  - {game: connectivity, board: [complete, gnp], p: 0.8, a: [1, 2], b: [1, 3]}
  - {game: connectivity, board: [complete, gnp], p: 0.8, measure: threshold}
  - {game: connectivity, maker: danger, b: 4}
  - {game: connectivity, maker: danger, b: 5, precision: 0.03}
  - {game: connectivity, maker: danger, first: breaker, measure: threshold}
  - {measure: score, score: components, b: 5}
  - {measure: trajectory, track: components, within: [2, 3], b: 5}";

fn assert_same(lab: &Lab) {
    lab.assert_same("fresh", "out", &[&SUMMARIES[..], &LATER_SUMMARIES].concat());
}

#[test]
fn summaries_that_grow_and_shrink_are_those_of_a_fresh_run() {
    let lab = Lab::new(CONFIG);
    for (trials, threads) in [(300, 1), (2000, 3), (2001, 2), (900, 3)] {
        (0..2).for_each(|shard| _ = lab.ok(&format!("run lab.yaml --out out --set trials={trials} --shard {shard}/2")));
        lab.ok(&format!("report out --threads {threads}"));
        lab.ok(&format!("run lab.yaml --out fresh --set trials={trials} --threads 1"));
        assert_same(&lab);
        fs::remove_dir_all(lab.path("fresh")).unwrap();
    }
}

fn largest_part(lab: &Lab) -> PathBuf {
    let parts = fs::read_dir(lab.path("out/hits")).unwrap().map(|entry| entry.unwrap().path());
    parts.max_by_key(|path| path.metadata().unwrap().len()).unwrap()
}

/// An old part is overwritten with zeros, and keeps its size and time. So any look at it fails.
#[test]
fn old_rows_are_not_read_again_and_are_checked_if_they_are() {
    let lab = Lab::new("{game: [connectivity, min-degree], n: 50, measure: hitting-time, trials: 300000}");
    lab.ok("run lab.yaml --out out");
    let part = largest_part(&lab);
    let metadata = part.metadata().unwrap();
    fs::write(&part, vec![0; metadata.len() as usize]).unwrap();
    File::open(&part).unwrap().set_modified(metadata.modified().unwrap()).unwrap();
    lab.ok("run lab.yaml --out out --set trials=303000 --shard 0/1");
    assert!(!lab.ok("report out").contains("warning"));
    lab.ok("run lab.yaml --out fresh --set trials=303000");
    assert_same(&lab);

    let counts = fs::read(lab.path("out/.counts")).unwrap();
    fs::write(lab.path("out/.counts"), &counts[1..]).unwrap();
    assert!(lab.fails("report out", 1).contains(&format!("{}: it is damaged", part.file_name().unwrap().display())));
    fs::remove_file(lab.path("out/.parts")).unwrap();
    assert!(lab.ok("run lab.yaml --out out --set trials=303000").contains("is damaged and was moved"));
    assert_same(&lab);
}
