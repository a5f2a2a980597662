//! Tables in GitHub's Markdown.

use itertools::Itertools;

use super::{Layout, Table};

pub(crate) fn write(table: &Table, layout: &Layout, rows: &[usize]) -> String {
    let line = |entries: Vec<String>| format!("| {} |\n", entries.join(" | "));
    let alignment = |is_numeric| String::from(if is_numeric { "---:" } else { ":---" });
    let mut text = escaped(&layout.settings().join("; "));
    text += if text.is_empty() { "" } else { "\n\n" };
    text += &line(layout.fields.iter().map(|field| escaped(&field.heading)).collect());
    text += &line(layout.are_numeric(table, rows).into_iter().map(alignment).collect());
    text.extend(
        rows.iter().map(|&row| line(layout.fields.iter().map(|it| escaped(&(it.entry)(row).to_string())).collect())),
    );
    text
}

fn escaped(text: &str) -> String {
    let letter = |letter: char| match letter {
        '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '|' | '&' | '~' | '$' | '^' | '#' | '@' => {
            format!("\\{letter}")
        }
        _ if letter.is_whitespace() => " ".into(),
        _ => letter.into(),
    };
    text.chars().map(letter).join("")
}
