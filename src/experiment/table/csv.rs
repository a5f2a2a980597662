//! Tables as CSV (RFC 4180), with the stored names and every digit.

use itertools::Itertools;

use super::Table;
use crate::game::parameters::Value;

/// Without it, Excel misreads all that is not ASCII.
const BYTE_ORDER_MARK: char = '\u{FEFF}';

pub(crate) fn write(table: &Table, columns: &[usize], rows: &[usize]) -> String {
    let header = columns.iter().map(|&column| field(Some(Value::Text(&table.names[column])))).join(",");
    let lines = rows.iter().map(|&row| columns.iter().map(|&column| field(table.get(column, row))).join(","));
    let text = [header].into_iter().chain(lines).map(|line| line + "\n").collect::<String>();
    if text.is_ascii() { text } else { format!("{BYTE_ORDER_MARK}{text}") }
}

/// The columns in which any of the `rows` has a value.
pub(crate) fn filled(table: &Table, rows: &[usize]) -> Vec<usize> {
    let is_filled = |&column: &usize| table.sample(&[column], rows).iter().any(|&row| table.get(column, row).is_some());
    (0..table.names.len()).filter(is_filled).collect()
}

/// Text that a spreadsheet would run as a formula gets an apostrophe before it.
pub(crate) fn field(value: Option<Value>) -> String {
    let Some(Value::Text(text)) = value else { return value.map_or(String::new(), |value| value.to_string()) };
    let guard =
        |piece: &str| format!("{}{piece}", if piece.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" });
    // Where the comma is the decimal sign, a spreadsheet splits the line at semicolons, even inside these quotes.
    let text: String = text.split_inclusive([';', '\t', '\n', '\r']).map(guard).collect();
    if text.contains([',', ';', '"', '\t', '\n', '\r']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}
