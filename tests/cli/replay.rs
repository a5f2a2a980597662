//! Finding a game with `--where` and `--winner`.

use crate::lab::{Lab, Row};

const CONFIG: &str = "
game: connectivity
n: 12
maker: danger
trials: 40
experiments:
  - {name: rates, b: [1, 4], maker: random, method: explicit}
  - {name: the same, b: 4, maker: random, method: explicit}
  - {name: search, measure: threshold, n: 14}
  - {name: scores, measure: score, score: components, maker: random, n: 6}
  - {name: unplayed, maker: random, n: 7}
";

/// The row of `games` that a replay shows.
fn shown(lab: &Lab, flags: &str) -> Row {
    let text = lab.ok(&format!("replay out {flags}"));
    let is_it = |row: &Row| text.starts_with(&format!("Trial {} of cell {}\n", row.text("trial"), row.text("cell")));
    lab.table("out", "games").into_iter().find(is_it).unwrap()
}

#[test]
fn where_finds_the_cell_and_winner_its_first_such_trial() {
    let lab = Lab::new(CONFIG);
    lab.ok("run lab.yaml --out out");
    for winner in ["maker", "breaker"] {
        let games = lab.table("out", "games").into_iter();
        let won = games.filter(|row| ["n", "b", "winner"].map(|key| row.text(key)) == ["12", "4", winner]);
        let first = won.min_by_key(|row| row.number("trial") as u64).unwrap();
        assert_eq!(shown(&lab, &format!("--where n=12 --where b=4 --winner {winner}")), first);
    }
    assert_eq!(shown(&lab, "--where name=scores --trial 3").text("trial"), "3");
    for (flags, words) in [
        ("--where n=12", "2 cells match"),
        ("--where n=12", "b: 1, 4"),
        ("--where n=13", "the values of `n` are 6, 7, 12, 14"),
        ("--where n=12 --where b=1 --winner breaker", "the winner is maker in 40 games"),
        ("--where n=12 --where b=1 --winner red", "the choices are maker, breaker, undecided"),
        ("--where n=6 --winner maker", "played for a score"),
        ("--where n=7", "method=explicit"),
    ] {
        let text = lab.fails(&format!("replay out {flags}"), 2);
        assert!(text.contains(words), "{text}");
    }
}

#[test]
fn a_search_stands_for_the_values_nearest_to_its_threshold() {
    let lab = Lab::new(CONFIG);
    lab.ok("run lab.yaml --out out");
    let (search, probes) = (&lab.table("out", "thresholds")[0], lab.table("out", "probes"));
    let distance = |row: &Row| (row.number("b") - search.number("threshold")).abs();
    assert_eq!(distance(&shown(&lab, &format!("--cell {}", search.text("cell")))), 0.0);
    let lost = shown(&lab, "--where name=search --winner breaker");
    let nearest = probes.iter().filter(|row| row.number("losses") > 0.0).map(distance).reduce(f64::min);
    assert_eq!((lost.text("winner"), Some(distance(&lost))), ("breaker", nearest));
    for probe in probes {
        assert_eq!(
            shown(&lab, &format!("--where n=14 --where b={}", probe.text("b"))).text("cell"),
            probe.text("cell")
        );
    }
}

#[test]
fn a_set_that_loses_is_not_called_a_winning_one() {
    let lab = Lab::new("{game: triangle, n: 6, rules: misere, trials: 20}");
    lab.ok("run lab.yaml --out out");
    assert!(lab.ok("replay out --winner blue").contains("Blue wins: red owns a losing set"));
}
