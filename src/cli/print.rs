//! Text for a terminal.

use std::fmt::Display;
use std::io::{self, Write};

use comfy_table::{Table, presets};
use itertools::Itertools;

use crate::error::{Error, Result};
use crate::experiment::plan::{Job, Plan};
use crate::experiment::report::Dimension;
use crate::experiment::words::told_apart;
pub(super) use crate::experiment::words::{abridged, count, rounded};
use crate::game::parameters::{Key, Value};

/// Longer tables are cut, since the files have every row.
pub(super) const MOST_ROWS: usize = 40;

/// Writes results. A reader that has gone away, as `head` does, is no failure.
pub(super) fn emit(text: &str) -> Result<()> {
    emit_bytes(sanitised(text).as_bytes())
}

/// For output with no user's text in it.
pub(super) fn emit_bytes(bytes: &[u8]) -> Result<()> {
    match io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::failure(format!("cannot print: {error}")))
        }
        _ => Ok(()),
    }
}

/// Writes a line that is not a result. If that fails, there is nobody to tell.
pub(super) fn emit_stderr(message: impl Display) {
    _ = writeln!(io::stderr(), "{}", sanitised(&message.to_string()));
}

pub(super) fn warn(warning: String) {
    emit_stderr(format_args!("warning: {warning}"));
}

/// Replaces control characters, so that users' text cannot send escape sequences to the terminal.
fn sanitised(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', "\u{FFFD}")
}

pub(super) fn table(header: Vec<String>, rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).set_header(header).add_rows(rows);
    table.column_iter_mut().for_each(|column| _ = column.set_padding((2, 0)));
    table.trim_fmt() + "\n"
}

/// A table with one row for each of some jobs. The keys that they share go in a line above it, and the others get
/// columns, so every row is named in full. `more` says where to find the rows that are cut.
pub(super) fn job_table<R>(
    plan: &Plan,
    rows: &[R],
    job: impl Fn(&R) -> &Job,
    headings: &[&str],
    cells: impl Fn(&R) -> Vec<String>,
    more: &str,
) -> String {
    let keys = Key::all().filter(|key| !matches!(key, Key::Revision | Key::Budget)).map(Dimension::Key);
    let all = keys.chain([Dimension::GraphName]).chain((0..plan.vars.len()).map(Dimension::Var));
    let first = job(&rows[0]);
    let is_shared = |key: &Dimension| key.is_constant(plan) || rows.iter().map(|row| key.of(job(row))).all_equal();
    let (shared, varied): (Vec<_>, Vec<_>) = all.partition(is_shared);
    let show = |value: Value| if let Value::Real(real) = value { rounded(real) } else { abridged(value) };
    let shared: Vec<String> =
        shared.iter().filter_map(|key| Some(format!("{}: {}", key.name(plan), show(key.of(first)?)))).collect();
    let header = varied.iter().map(|key| key.name(plan)).chain(headings.iter().copied()).map(String::from).collect();
    let shown = &rows[..rows.len().min(MOST_ROWS)];
    let column = |key: &Dimension| {
        let values: Vec<Option<Value>> = shown.iter().map(|row| key.of(job(row))).collect();
        let reals =
            values.iter().filter_map(|value| if let Some(Value::Real(real)) = value { Some(*real) } else { None });
        let mut reals = told_apart(&reals.collect::<Vec<_>>()).into_iter();
        let mut text = |value| if let Value::Real(_) = value { reals.next() } else { Some(abridged(value)) };
        values.into_iter().map(|value| value.and_then(&mut text).unwrap_or_default()).collect()
    };
    let columns: Vec<Vec<String>> = varied.iter().map(column).collect();
    let line =
        |(place, row): (usize, &R)| columns.iter().map(|column| column[place].clone()).chain(cells(row)).collect();
    let lines: Vec<String> = shared.chunks(6).map(|settings| format!("  {}\n", settings.join(", "))).collect();
    let table = table(header, shown.iter().enumerate().map(line));
    format!("{}\n{table}{}", lines.concat(), rows_cut(rows.len() - shown.len(), more))
}

/// The line below a table that leaves out some `rows`, which can be found in `place`.
pub(super) fn rows_cut(rows: usize, place: &str) -> String {
    if rows == 0 { String::new() } else { format!("  … and {} more{place}\n", count(rows as u64)) }
}
