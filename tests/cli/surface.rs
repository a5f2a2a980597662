//! The commands, flags, config keys, names and columns that users' scripts rely on, against tests/data/surface.txt.

use std::collections::BTreeSet;
use std::fs::{self, File};

use parquet::arrow::arrow_reader::ParquetRecordBatchReaderBuilder;

use crate::lab::{LATER_SUMMARIES, Lab, RAW, SUMMARIES};

const SNAPSHOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/surface.txt");

/// The first words of the entries under a heading of a help page.
fn entries<'a>(help: &'a str, heading: &str) -> impl Iterator<Item = &'a str> {
    let section = help.split_once(heading).map_or("", |(_, rest)| rest).lines().skip(1);
    let heads = section.take_while(|line| !line.is_empty()).filter(|line| !line.starts_with("       "));
    heads.filter_map(|line| line.trim_start().split("  ").next())
}

fn flags(lab: &Lab) -> Vec<String> {
    let mut lines = Vec::new();
    for command in entries(&lab.ok("-h"), "Commands:").filter(|&command| command != "help") {
        let help = lab.ok(&format!("{command} -h"));
        let flags = entries(&help, "Arguments:").chain(entries(&help, "Options:")).flat_map(|flag| flag.split(", "));
        lines.extend(flags.map(|flag| format!("command {command} {flag}")));
    }
    lines
}

fn keys(lab: &Lab) -> Vec<String> {
    let schema: serde_json::Value = serde_json::from_str(&lab.ok("schema")).unwrap();
    let keys = schema["definitions"]["experiment"]["properties"].as_object().unwrap();
    keys.keys().map(|key| format!("key {key}")).collect()
}

fn names(lab: &Lab, kind: &str) -> Vec<String> {
    let (mut lines, mut name) = (Vec::new(), String::new());
    for line in lab.ok(&format!("list {kind}")).lines().filter_map(|line| line.strip_prefix("  ")) {
        if !line.starts_with(' ') {
            name = format!("{kind} {line}");
            lines.push(name.clone());
        } else if let Some(options) = line.trim_start().strip_prefix("Options: ") {
            lines.extend(options.split(", ").map(|option| format!("{name}({option})")));
        }
    }
    lines
}

fn columns(lab: &Lab) -> Vec<String> {
    lab.ok("run lab.yaml --out out");
    let part = |table| fs::read_dir(lab.path("out").join(table)).unwrap().next().unwrap().unwrap().path();
    let summaries =
        SUMMARIES.into_iter().chain(LATER_SUMMARIES).map(|table| (table, lab.path(&format!("out/{table}.parquet"))));
    let mut lines = Vec::new();
    for (table, path) in summaries.chain(RAW.map(|table| (table, part(table)))) {
        let reader = ParquetRecordBatchReaderBuilder::try_new(File::open(path).unwrap()).unwrap();
        lines.extend(
            reader.schema().fields().iter().map(|it| format!("column {table} {} {}", it.name(), it.data_type())),
        );
    }
    lines
}

#[test]
fn nothing_that_was_released_is_gone_and_nothing_new_is_unrecorded() {
    let lab = Lab::new("{game: connectivity, n: 9, maker: [random, danger], trials: 2}");
    let names = ["games", "boards", "rules", "scores", "strategies"].map(|kind| names(&lab, kind)).concat();
    let now = [flags(&lab), keys(&lab), names, columns(&lab)].concat();
    let (now, recorded) = (BTreeSet::from_iter(now), fs::read_to_string(SNAPSHOT).unwrap());
    let recorded: BTreeSet<String> = recorded.lines().map(String::from).collect();
    let lines = |lines: &BTreeSet<String>| lines.iter().map(|line| format!("{line}\n")).collect::<String>();
    assert!(recorded.is_subset(&now), "users rely on these, so they must stay:\n{}", lines(&(&recorded - &now)));
    if std::env::var_os("POSGAME_RECORD").is_some() {
        return fs::write(SNAPSHOT, lines(&now)).unwrap();
    }
    assert!(now == recorded, "to keep these for good, run this with POSGAME_RECORD=1:\n{}", lines(&(&now - &recorded)));
}
