//! `posgame table`.

use crate::lab::Lab;

const CONFIG: &str = "
game: connectivity
trials: 50
experiments:
  - {name: sharp, measure: threshold, n: [100, 1000, 1e6], trials: 2000}
  - {name: race, rules: strong, game: triangle, n: 5, vars: {third: [1/3, 2/3]}, a: 3*third, blue: [random, mcts(playouts=5)]}
";

fn lab() -> Lab {
    let lab = Lab::new(CONFIG);
    lab.ok("run lab.yaml --out out");
    lab
}

fn csv(text: &str) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
    reader.records().map(|record| record.unwrap().iter().map(String::from).collect()).collect()
}

#[test]
fn csv_has_the_stored_values() {
    let lab = lab();
    for table in ["thresholds", "win_rates", "bounds", "games"] {
        let (printed, stored) = (csv(&lab.ok(&format!("table out {table} --format csv"))), lab.table("out", table));
        assert_eq!(printed.len(), stored.len() + 1);
        for row in stored {
            let is_it = |line: &Vec<String>| printed[0].iter().zip(line).all(|(name, text)| row.text(name) == text);
            assert!(printed.iter().any(is_it), "{row:?}");
        }
    }
    let chosen = csv(&lab.ok("table out thresholds --format csv --columns threshold,interval,n --where n=100"));
    let ambiguous = lab.ok("table out win_rates --columns a,win_rate");
    assert!(ambiguous.ends_with("some rows differ only in keys that --columns leaves out: breaker\n"), "{ambiguous}");
    assert_eq!((chosen.len(), chosen[0].join(" ")), (2, "threshold ci_low ci_high n".into()));
}

#[test]
fn each_format_states_the_constants_once_and_names_the_roles() {
    let lab = lab();
    let rates = lab.ok("table out win-rates --format markdown");
    assert!(rates.contains("| third | a | Blue | Red’s win rate | 95% interval |"), "{rates}");
    assert_eq!((rates.matches("triangle").count(), rates.matches("Red: random").count()), (1, 1));
    let row = &lab.table("out", "thresholds")[2];
    let [value, low, high] = ["threshold", "ci_low", "ci_high"].map(|name| row.number(name) as u64);
    let spaced = |number: u64| format!(r"{}\,{:03}", number / 1000, number % 1000);
    let line = format!(r"$1\,000\,000$ & ${}$ & $[{},\ {}]$ & $[", spaced(value), spaced(low), spaced(high));
    let latex = lab.ok("table out thresholds --format latex");
    assert!(
        latex.contains(&line) && latex.contains("\\toprule\n  $n$ & threshold $b$ & 95\\% interval & perfect"),
        "{latex}"
    );
    assert!(lab.ok("table out thresholds").contains(&format!("1,000,000  {},{:03}", value / 1000, value % 1000)));
}

#[test]
fn where_reads_values_as_they_are_typed_or_shown() {
    let lab = lab();
    for (conditions, rows) in [
        ("thresholds --where n=1e6", 1),
        ("thresholds --where n=1,000", 1),
        ("thresholds --where n=10^2 --where n=1000", 2),
        ("thresholds --where b=null", 3),
        ("win_rates --where third=1/3", 2),
        ("win_rates --where third=0.3333 --where blue=mcts", 1),
        ("win_rates --where Breaker=Random", 2),
        ("games --where winner=red --where winner=blue --where winner=draw", 200),
    ] {
        assert_eq!(lab.ok(&format!("table out {conditions} --format csv")).lines().count(), rows + 1, "{conditions}");
    }
}

#[test]
fn what_is_unknown_is_refused_with_what_exists() {
    let lab = lab();
    for (arguments, words) in [
        ("out treshold", "thresholds, probes, hitting_times"),
        ("out scores", "the summaries with rows are win_rates, thresholds, bounds"),
        ("out thresholds --columns n,treshold", "did you mean `threshold`?"),
        ("out thresholds --where red=random", "the choices are name, third, cell"),
        ("out thresholds --where n=99", "the values of `n` are 100, 1000, 1000000"),
        ("out win_rates --where a=1 --where third=2/3", "the values of `third` with a=1 are 0.3333"),
        ("out thresholds --where n", "KEY=VALUE"),
        ("nowhere thresholds", "there is no directory"),
    ] {
        let text = lab.fails(&format!("table {arguments}"), 2);
        assert!(text.contains(words), "{text}");
    }
}

#[test]
fn a_name_stays_text_in_every_format() {
    let lab = Lab::new(
        r#"{game: connectivity, n: 9, experiments: [{name: "=1+1;@A1, \"é\""}, {name: "[x]\n\\input{y} 100% *a_b|<i>--"}]}"#,
    );
    lab.ok("run lab.yaml --out out");
    let printed = |format| lab.ok(&format!("table out win_rates --columns name --format {format}"));
    assert!(printed("csv").starts_with('\u{FEFF}'));
    assert_eq!(csv(&printed("csv")).concat(), ["name", "'=1+1;'@A1, \"é\"", "[x]\n\\input{y} 100% *a_b|<i>--"]);
    assert!(printed("markdown").contains(r"| \[x\] \\input{y} 100% \*a\_b\|\<i\>-- |"));
    assert!(printed("latex").contains(r"{}[x] $\backslash$input$\{$y$\}$ 100\% *a\_b$|$$<$i$>$-{}- \\"));
}

#[test]
fn a_variable_with_the_name_of_a_later_column_is_a_key() {
    let lab = Lab::new("{game: connectivity, measure: threshold, vars: {proved_low: [20, 40]}, n: proved_low}");
    lab.ok("run lab.yaml --out out");
    let text = lab.ok("table out thresholds --format markdown");
    assert!(text.contains(r"| proved\_low | n | threshold b | 95% interval | perfect play, proved |"), "{text}");
    assert!(!text.contains("| 20 to"), "{text}");
}

#[test]
fn what_is_exact_or_undecided_is_not_shown_as_an_estimate() {
    let lab = Lab::new(
        "{game: clique, trials: 5, experiments: [{k: 3, n: 5, maker: perfect, breaker: perfect}, {k: 6, n: 40, budget: 1}]}",
    );
    lab.ok("run lab.yaml --out out");
    let text = lab.ok("table out win_rates --format markdown --columns n,win_rate,interval");
    assert!(text.ends_with("| 5 | 1 | exact |\n| 40 | undecided | 0 to 1 |\n"), "{text}");
    assert!(lab.ok("report out --bare").contains("the caption of win-rate should say: Undecided trials"));
}
