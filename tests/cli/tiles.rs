//! Games on a board of shapes, through the command.

use crate::lab::Lab;

/// A replay lists every claim, so it plays on bits, and compares its outcome with the row that shapes gave.
#[test]
fn games_on_shapes_can_be_replayed() {
    let lab = Lab::new("{game: connectivity, n: 600, b: [70, 99], maker: paired-danger, breaker: tiles, trials: 3}");
    lab.ok("run lab.yaml --out out");
    let rates = lab.table("out", "win_rates");
    assert_eq!(rates.iter().map(|row| row.number("wins")).collect::<Vec<_>>(), [3.0, 0.0]);
    for row in rates {
        assert!(lab.ok(&format!("replay out --cell {} --trial 2", row.text("cell"))).contains("agrees"));
    }
}

#[test]
fn a_million_vertices_fit_in_a_gigabyte_and_other_boards_are_refused() {
    let lab = Lab::new("{game: connectivity, n: 1e6, b: n/ln(n), maker: paired-danger, breaker: tiles, trials: 1}");
    assert!(lab.ok("check lab.yaml --memory 1GB").contains("on shapes"));
    lab.ok("check lab.yaml --memory 8GB --set n=1e7");
    assert!(lab.fails("check lab.yaml --memory 1GB --set breaker=levelling", 2).contains("memory"));
    assert!(lab.fails("check lab.yaml --set board=gnp --set p=20/n", 2).contains("plays only on K_n"));
}

/// The golden file has only blocks of one vertex. A change to these numbers needs a new revision of `tiles`.
#[test]
fn games_on_larger_blocks_are_pinned() {
    let lab =
        Lab::new("{game: hamilton-cycle, n: [300, 2100, 9000], b: n/20, maker: expander, breaker: tiles, trials: 1}");
    lab.ok("run lab.yaml --out out");
    let moves: Vec<f64> = lab.table("out", "win_rates").iter().map(|row| row.number("max_moves")).collect();
    assert_eq!(moves, [319.0, 2184.0, 9370.0]);
}
