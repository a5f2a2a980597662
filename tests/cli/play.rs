//! `posgame play`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::lab::Lab;

/// All that is printed in a game whose person answers what was printed since the last prompt.
fn game(lab: &Lab, flags: &str, mut answer: impl FnMut(&str) -> String) -> String {
    let mut command = lab.command(format!("play lab.yaml {flags}").trim());
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    let (mut all, mut answered) = (Vec::new(), 0);
    while output.read_until(b' ', &mut all).unwrap() > 0 {
        if all.ends_with(b"\n> ") {
            writeln!(input, "{}", answer(str::from_utf8(&all[answered..]).unwrap())).unwrap();
            answered = all.len();
        }
    }
    assert!(child.wait().unwrap().success());
    String::from_utf8(all).unwrap()
}

fn typing(config: &str, flags: &str, lines: &str) -> String {
    let mut lines = lines.split('|');
    game(&Lab::new(config), flags, |_| lines.next().unwrap_or("quit").into())
}

#[test]
fn the_hints_hold_the_value_of_the_game_in_either_seat_under_all_rules() {
    for keys in [
        "game: triangle, n: 5",
        "game: connectivity, n: 5, b: 2",
        "game: connectivity, n: 12",
        "game: box, n: 4, k: 3, a: 2",
        "game: tic-tac-toe, n: 3, rules: strong",
        "game: triangle, n: 6, rules: misere",
        "game: triangle, n: 5, rules: avoider-enforcer-monotone",
        "game: connectivity, n: 4, rules: waiter-client",
        "game: triangle, n: 5, rules: client-waiter, b: 2",
        "game: connectivity, n: 4, rules: picker-chooser",
        "game: row-column, n: 3, rules: discrepancy, margin: 1.5",
        "game: component, k: 4, n: 5, rules: connector-breaker",
        "game: component, k: 4, n: 5, a: 2, rules: walker-breaker",
        "game: directed-cycle, n: 4, rules: orientation",
        "game: colouring, k: 2, board: path, n: 5",
        "game: domination, board: cycle, n: 7, keep: 0.9",
        "game: triangle, n: 5, rules: saturation, measure: score",
        "game: triangle, n: 5, rules: constructor-blocker, measure: score, score: elements",
    ] {
        let lab = Lab::new(&format!("{{{keys}, maker: perfect, breaker: perfect, trials: 1}}"));
        lab.ok("run lab.yaml --out out");
        let replay = lab.ok("replay out");
        let is_verdict = |line: &&str| ["The score is ", "A draw:", " wins:"].iter().any(|words| line.contains(words));
        let verdict =
            |text: &str| text.lines().rfind(is_verdict).map(|line| line.split(':').next().unwrap().to_owned());
        for seat in ["maker", "breaker"] {
            let played = game(&lab, &format!("--as {seat}"), |printed| match printed.split_once("would play ") {
                Some((_, rest)) => rest.lines().next().unwrap().into(),
                None if printed.contains("Enter to leave") => String::new(),
                None => {
                    assert!(!printed.contains("no hint") && !printed.contains("Try again"), "{keys}\n{printed}");
                    "hint".into()
                }
            });
            assert!(verdict(&played).is_some() && verdict(&played) == verdict(&replay), "{played}\n{replay}");
        }
    }
}

#[test]
fn an_illegal_move_is_explained_and_costs_nothing() {
    for (config, lines, objections) in [
        (
            "{game: triangle, n: 6, a: 2, breaker: threat-block}",
            "0-9|0-1 1-0|0-1 0-2 0-3|x|0-1, 2 0|1-0|2-1",
            &[
                "0-9 is not on the board",
                "1-0 is in this move already",
                "0-3 is one too many",
                "`x` cannot be read",
                "1  maker claims 0-1 0-2\n",
                "1-0 is taken: you have it",
                "2-1 is taken: breaker has it",
            ][..],
        ),
        (
            "{game: colouring, k: 2, board: path, n: 9, a: 2}",
            "0:2|0:-1|0:0 1:0",
            &["no colour of this game", "0:-1 has no number", "1:0 is not proper"],
        ),
        ("{game: connectivity, n: 9, rules: walker-breaker}", "0>1|2>3", &["does not begin at 1"]),
        ("{game: connectivity, n: 9, a: 2, rules: connector-breaker}", "0-1 2-3", &["2-3 shares no vertex"]),
        ("{game: triangle, n: 9, a: 3, rules: saturation, measure: score}", "0-1 1-2 0-2", &["0-2 would complete"]),
    ] {
        let text = typing(config, "", lines);
        assert!(objections.iter().all(|words| text.contains(words)), "{text}");
    }
}

#[test]
fn after_an_undo_the_game_goes_on_as_if_the_move_had_not_been_made() {
    let config = "{game: hex, n: 5, a: 2, breaker: mcts(playouts=20)}";
    let last_position = |lines| typing(config, "", lines).rsplit_once("     1 2 3").unwrap().1.to_owned();
    let straight = last_position("(1,1) (1,2)|board");
    assert_eq!(straight.matches(" X").count(), 3);
    assert_eq!(last_position("undo|3 3|undo|4,4 5,5|undo|1,1|1,2|board"), straight);
}

#[test]
fn a_game_ends_at_the_deciding_claim_which_can_be_taken_back() {
    let text = typing("{game: triangle, n: 5, a: 5}", "", "0-1 1-2 0-2|undo|0-3 3-4|0-4");
    assert!(text.contains("The set: 0-1 0-2 1-2\n") && text.contains("The set: 0-3 0-4 3-4\n"), "{text}");
    let text = typing("{game: connectivity, n: 5, b: 6, first: breaker}", "--as Breaker", "0-1 0-2 0-3 0-4");
    assert!(text.contains("Vertex 0 is isolated: breaker owns all its edges."), "{text}");
}

#[test]
fn labels_of_a_file_and_parallel_edges_can_be_typed() {
    let lab = Lab::new("{game: shannon, board: multigraph, file: net.csv, terminals: a z, a: 3}");
    std::fs::write(lab.path("net.csv"), "a,b-c\na,b-c\nb-c,z\nz,y\n").unwrap();
    let mut lines = [r#"a-"b-c" "b-c"-a "b-c" z"#, ""].into_iter();
    assert!(game(&lab, "", |_| lines.next().unwrap().into()).contains("Maker wins"));
}

#[test]
fn a_config_that_is_not_one_small_game_is_refused() {
    for (config, flags, words) in [
        ("{game: hex, n: [3, 4], maker: [random, mcts]}", "", "n: 3, 4\n"),
        ("{game: hex, n: 3}", " --as red", "the choices are maker, breaker"),
        ("{game: hex, n: 3, measure: threshold}", "", "--where b=VALUE"),
        ("{game: hex, n: 3, measure: hitting-time}", "", "has no players"),
        ("{game: connectivity, n: 1e6}", "", "too large"),
    ] {
        let text = Lab::new(config).fails(&format!("play lab.yaml{flags}"), 2);
        assert!(text.contains(words) && !text.contains("mcts"), "{text}");
    }
    let search = "{game: colouring, board: path, n: 5, measure: threshold, over: k, level: 0.9}";
    assert!(typing(search, "--where k=3", "0:3").contains("they go from 0 to 2"));
    assert!(typing("{game: hex, n: [3, 9]}", "--where n=9", "hint").contains("out of reach for `perfect`"));
}
