//! The examples that add a strategy and a goal from outside the crate.

use crate::lab::{Lab, SUMMARIES, printed};

#[test]
fn the_example_gets_the_whole_command_line() {
    let lab = Lab::new(
        "game: connectivity\nn: 50\nb: 20\nmaker: random\nbreaker: gang-up(width=w)\nvars: {w: [1, 2]}\ntrials: 20",
    );
    let run = |line| printed(lab.example("own_strategy", line).output().unwrap(), 0);
    assert!(run("list strategies").contains("width=2"));
    run("run lab.yaml --out out");
    let rates = lab.table("out", "win_rates");
    assert_eq!(rates.iter().map(|row| row.text("breaker")).collect::<Vec<_>>(), ["gang-up(width=1)", "gang-up"]);
    assert!(rates.iter().all(|row| row.text("revision").ends_with("gang-up 1") && row.number("wins") < 10.0));

    // The plain command cannot play these cells, but can still summarise them.
    assert!(lab.fails("run lab.yaml --out out", 2).contains("unknown strategy"));
    let before = SUMMARIES.map(|table| lab.table("out", table));
    lab.ok("report out");
    assert!(before == SUMMARIES.map(|table| lab.table("out", table)));
}

#[test]
fn a_strategy_keeps_its_name_and_its_cells_when_a_built_in_one_takes_that_name() {
    let lab = Lab::new("game: connectivity\nn: 30\nb: 9\nmaker: danger\nbreaker: tiles\ntrials: 20");
    let own = |line: &str, status| printed(lab.example("unruly", line).output().unwrap(), status);
    own("run lab.yaml --out out", 0);
    let users = lab.table("out", "win_rates").remove(0);
    // The first release gives this id.
    assert_eq!((users.text("cell"), users.number("wins") > 15.0), ("b011091e8ccf9f0f", true));
    lab.ok("run lab.yaml --out out");
    let built_in = lab.table("out", "win_rates").remove(0);
    assert!(built_in.text("revision").ends_with("built-in tiles 1") && built_in.number("wins") < 5.0);
    assert_eq!(lab.table("out", "games").len(), 40);

    let [of_users, of_built_in] =
        [&users, &built_in].map(|row| format!("replay out --cell {} --trial 3", row.text("cell")));
    assert!(own(&of_users, 0).contains("agrees") && lab.fails(&of_users, 2).contains("not registered here"));
    assert!(lab.ok(&of_built_in).contains("agrees") && own(&of_built_in, 2).contains("not registered here"));
    // It also plays where the built-in one cannot, and `all` has it once.
    own("run lab.yaml --out all --set game=triangle --set maker=random --set breaker=[tiles,random]", 0);
    assert_eq!(own("list strategies", 0).matches("\n  tiles\n").count(), 1);
}

#[test]
fn check_calls_no_code_of_a_user_and_says_so() {
    let lab = Lab::new("game: connectivity\nn: 30\nb: 3\nbreaker: hangs\ntrials: 1000");
    let text = printed(lab.example("unruly", "check lab.yaml").output().unwrap(), 0);
    assert!(text.contains("not timed") && !text.contains("hanging"));
}

#[test]
fn a_book_of_one_page_plays_like_the_triangle() {
    let lab = Lab::new(
        "game: [book, triangle]\nk: 1\nexperiments:\n- {n: 30, measure: hitting-time, trials: 50}\n\
         - {n: [4, 5], maker: perfect, breaker: perfect}",
    );
    printed(lab.example("own_goal", "run lab.yaml --out out").output().unwrap(), 0);
    assert_eq!(lab.table("out", "coincidences")[0].number("rate"), 1.0);
    let rates = lab.table("out", "win_rates");
    assert_eq!(rates.iter().map(|row| row.number("win_rate")).collect::<Vec<_>>(), [0.0, 1.0, 0.0, 1.0]);
    assert!(rates[0].text("revision").ends_with("book 1"));
}

/// A random recursive tree on n > 2 vertices has n/2 + 1/(n − 1) leaves on average, its root included.
#[test]
fn a_board_and_a_score_from_outside_the_crate_play_and_replay() {
    let lab = Lab::new("{measure: score, score: leaves, board: recursive, n: 21, b: 0, trials: 4000}");
    let own = |line: &str| printed(lab.example("own_board_and_score", line).output().unwrap(), 0);
    own("run lab.yaml --out out");
    let row = &lab.table("out", "scores")[0];
    assert!((row.number("mean") - 10.55).abs() < 5.0 * row.number("sd") / 4000f64.sqrt(), "{row:?}");
    let replay = format!("replay out --cell {} --trial 9", row.text("cell"));
    assert!(
        own(&replay).contains("agrees")
            && lab.fails(&replay, 2).contains("`recursive`, a board that is not registered")
    );
    assert!(!lab.ok("report out").contains("warning"));
}
