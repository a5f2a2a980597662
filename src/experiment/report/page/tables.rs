//! One summary as tables, each with one set of roles and one question.

use super::document::{copyable, shell_word};
use super::grid::Grid;
use super::leads::RowLead;
use crate::experiment::report::facts::quoted;
use crate::experiment::report::prelude::*;
use crate::experiment::table::{Entry, Layout, Part, Table};

/// With more experiments than this, they share a table.
const MOST_TABLES: usize = 24;

pub(super) struct Row {
    /// In its summary.
    pub index: usize,
    pub lead: RowLead,
}

/// The id, the title and the markup of each table. `file` and `title` name the summary, and `sentence` reads out a row.
pub(super) fn tables(
    file: &str,
    title: &str,
    table: &Table,
    rows: Vec<Row>,
    sentence: impl Fn(usize) -> Option<Markup>,
) -> Vec<(String, String, Markup)> {
    let dividers = dividers(table, &rows.iter().map(|row| row.index).collect_vec());
    let one = |(number, rows): (usize, Vec<Row>)| {
        let (indices, leads): (Vec<_>, Vec<_>) = rows.into_iter().map(|row| (row.index, row.lead)).unzip();
        let (layout, id) = (Layout::new(table, &indices), format!("{file}-table-{number}"));
        let terms = || dividers.iter().copied().zip(texts(table, &dividers, indices[0]));
        let term = |(column, value): (usize, Option<&str>)| {
            value.map(|it| {
                if table.own("name") == Some(column) { quoted(it) } else { format!("{} {it}", table.names[column]) }
            })
        };
        let title = Some(terms().filter_map(term).join(", "))
            .filter(|it| !it.is_empty())
            .map_or(format!("Table: {}", title.to_lowercase()), |it| format!("Table: {it}"));
        let condition =
            |(column, value): (usize, Option<&str>)| format!("{}={}", table.names[column], value.unwrap_or("null"));
        let conditions: String = terms().map(|term| format!(" --where {}", shell_word(&condition(term)))).collect();
        let markup = html! {
            .table id=(id) {
                h3 { (title) }
                @if !layout.constants.is_empty() {
                    p.constants {
                        "In every row: "
                        @for (heading, entry) in &layout.constants { span { (heading) (entry.sign()) strong { (entry.to_string()) } } " " }
                    }
                }
                @if let Some(sentence) = sentence(indices[0]) { p.sentence {
                    @let keys = layout.fields.iter().filter(|field| field.part == Part::Key).map(|key| (&key.heading, (key.entry)(indices[0])));
                    @let keys = keys.filter(|key| key.1 != Entry::Empty).map(|(heading, entry)| format!("{heading}{}{entry}", entry.sign())).join(", ");
                    @if !keys.is_empty() { span.quiet { "For example (" (keys) "): " } }
                    (sentence)
                } }
                (Grid::new(table, &layout, &indices, &leads).markup(&id))
                details.commands {
                    summary { "Commands for this table" }
                    p { "For a paper, in the results directory:" }
                    (copyable(html! { pre { code { "posgame table . " (file) (conditions) " --format latex" } } }))
                    h4 { "A game of its first row" }
                    (leads[0].0.markup(&leads[0].1))
                }
            }
        };
        (id, title, markup)
    };
    (1..).zip(group_by(rows, |row| texts(table, &dividers, row.index))).map(one).collect()
}

/// The columns by which the `rows` fall into tables.
fn dividers(table: &Table, rows: &[usize]) -> Vec<usize> {
    let columns = ["name", "rules", "over", "score"].into_iter().filter_map(|name| table.own(name));
    let mut dividers = columns.filter(|&column| !table.is_constant(column, rows)).collect_vec();
    while !dividers.is_empty()
        && rows.iter().map(|&row| texts(table, &dividers, row)).dedup().unique().nth(MOST_TABLES).is_some()
    {
        dividers.remove(0);
    }
    dividers
}

fn texts<'a>(table: &'a Table, columns: &[usize], row: usize) -> Vec<Option<&'a str>> {
    columns.iter().map(|&column| table.text(column, row)).collect()
}
