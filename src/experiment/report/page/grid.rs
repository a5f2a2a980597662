//! A table in the page. Its first rows are markup, and all are data, from which the script sorts, filters and downloads.

use std::hash::Hash;

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::document::data;
use super::leads::{Lead, RowLead};
use crate::experiment::report::Arena;
use crate::experiment::report::prelude::*;
use crate::experiment::table::{Field, Layout, Part, Table, csv};
use crate::game::parameters::Value;

/// The rows that are shown at once.
const PAGE: usize = 30;
/// A shorter table needs no filter.
const LEAST_FILTERED: usize = 13;
/// More keys than this share one column at any width.
const MOST_KEY_COLUMNS: usize = 5;

/// A value for each row, with each distinct one stored once.
#[derive(Serialize)]
struct Coded<T> {
    values: Vec<T>,
    /// The place of each row's value. Empty if the rows have one value, or each its own.
    codes: Vec<u32>,
}

impl<T> Coded<T> {
    /// `value` is called once for each distinct `key`.
    fn new<R, K: Eq + Hash>(rows: impl Iterator<Item = R>, key: impl Fn(&R) -> K, value: impl Fn(R) -> T) -> Self {
        let (mut places, mut values) = (FxHashMap::default(), Vec::new());
        let code = |row: R| {
            *places.entry(key(&row)).or_insert_with(|| {
                values.push(value(row));
                values.len() as u32 - 1
            })
        };
        let codes: Vec<u32> = rows.map(code).collect();
        Self { codes: if [1, codes.len()].contains(&values.len()) { Vec::new() } else { codes }, values }
    }

    fn of_columns(table: &Table, columns: &[usize], rows: &[usize], value: impl Fn(usize) -> T) -> Self {
        let token = |column: usize, row: usize| table.get(column, row).map(Value::token);
        match columns.iter().copied().filter(|&column| !table.is_constant(column, rows)).collect_vec()[..] {
            [] => Self { values: vec![value(rows[0])], codes: Vec::new() },
            [only] => Self::new(rows.iter().copied(), |&row| token(only, row), value),
            ref varied => {
                Self::new(rows.iter().copied(), |&row| varied.iter().map(|&it| token(it, row)).collect_vec(), value)
            }
        }
    }

    fn code(&self, row: usize) -> usize {
        self.codes.get(row).map_or(if self.values.len() == 1 { 0 } else { row }, |&code| code as usize)
    }
}

#[derive(Serialize)]
struct Column {
    heading: String,
    /// What the stored table calls it.
    name: String,
    part: Part,
    /// Each entry's text, and the number that it sorts by.
    #[serde(flatten)]
    entries: Coded<(String, Option<f64>)>,
}

impl Column {
    fn class(&self) -> String {
        let part = ["key", "result", "detail"][self.part as usize];
        format!("{part} {}", if self.entries.values.iter().any(|entry| entry.1.is_some()) { "number" } else { "text" })
    }

    fn text(&self, row: usize) -> &str {
        &self.entries.values[self.entries.code(row)].0
    }
}

#[derive(Serialize)]
pub(super) struct Grid {
    length: usize,
    columns: Vec<Column>,
    /// For the download: each column's first line, and its fields.
    csv: Vec<(String, Coded<String>)>,
    /// The label of each row's lead, unless the table has none. The page has a template for each value.
    leads: Option<Coded<&'static str>>,
    /// The cells of each row's lead, with spaces between them. If all are one, it is there once.
    cells: Vec<String>,
    #[serde(skip)]
    templates: Vec<Lead>,
}

impl Grid {
    /// `rows` is not empty, and each has one of the `leads`.
    pub fn new(table: &Table, layout: &Layout, rows: &[usize], leads: &[RowLead]) -> Self {
        let column = |Field { heading, part, stored, sources, entry }: &Field| {
            let sorts_by = |row| table.number(stored[0], row).map(|number| number.min(f64::MAX));
            let entries =
                Coded::of_columns(table, sources, rows, |row| (writable(entry(row).to_string()), sorts_by(row)));
            Column { heading: heading.clone(), name: table.names[stored[0]].clone(), part: *part, entries }
        };
        let fields = |column: usize| {
            let fields = Coded::of_columns(table, &[column], rows, |row| writable(csv::field(table.get(column, row))));
            (csv::field(Some(Value::Text(&table.names[column]))), fields)
        };
        let ids = |ids: &[CellId]| ids.iter().take(if ids.iter().all_equal() { 1 } else { ids.len() }).join(" ");
        let Coded { values: templates, codes } = Coded::new(leads.iter(), |&lead| &lead.0, |lead| lead.0.clone());
        Self {
            length: rows.len(),
            columns: layout.fields.iter().map(column).collect(),
            csv: csv::filled(table, rows).into_iter().map(fields).collect(),
            leads: Some(Coded { values: templates.iter().map(Lead::label).collect(), codes }),
            cells: leads.iter().map(|lead| ids(&lead.1)).collect(),
            templates,
        }
    }

    pub fn of_an_arena(Arena { headings, rows, values, .. }: &Arena) -> Self {
        fn each<T>(values: impl Iterator<Item = T>) -> Coded<T> {
            Coded { values: values.collect(), codes: Vec::new() }
        }
        let column = |(place, heading): (usize, &String)| {
            let number = |values: &[Option<f64>]| values[place.checked_sub(1)?];
            let entries = each(rows.iter().zip(values).map(|(row, values)| (row[place].clone(), number(values))));
            Column {
                heading: heading.clone(),
                name: heading.clone(),
                part: if place == 0 { Part::Key } else { Part::Result },
                entries,
            }
        };
        let field = |text: &str| csv::field(Some(Value::Text(text)));
        let fields =
            |(place, heading): (usize, &String)| (field(heading), each(rows.iter().map(|row| field(&row[place]))));
        let (columns, csv) =
            (headings.iter().enumerate().map(column).collect(), headings.iter().enumerate().map(fields).collect());
        Self { length: rows.len(), columns, csv, leads: None, cells: Vec::new(), templates: Vec::new() }
    }

    /// It downloads as `file`.csv.
    pub fn markup(&self, file: &str) -> Markup {
        let columns = |part: Part| self.columns.iter().enumerate().filter(move |(_, column)| column.part == part);
        let (keys, shown) = (columns(Part::Key).count(), self.length.min(PAGE));
        let button =
            |(place, column): (usize, &Column)| html! { button type="button" data-column=(place) { (column.heading) } };
        let headings =
            |part| html! { @for it in columns(part) { th scope="col" class=(it.1.class()) { (button(it)) } } };
        let entries = |part, row| html! { @for (place, it) in columns(part) { td class=(it.class()) data-column=(place) { (it.text(row)) } } };
        html! {
            .grid.stackable[keys > 1].stacked[keys > MOST_KEY_COLUMNS] data-file=(file) {
                .tools {
                    @if self.length >= LEAST_FILTERED {
                        input.scripted type="search" aria-label="Filter the rows" placeholder=(self.sample_filter()) autocomplete="off";
                        span.count role="status" { "Rows 1 to " (shown) " of " (count(self.length as u64)) }
                    }
                    @if self.length > PAGE {
                        button.scripted type="button" data-turn="-1" { "Previous" }
                        button.scripted type="button" data-turn="1" { "Next" }
                    }
                    button.download.scripted type="button" { "Download CSV" }
                }
                .scroll {
                    table {
                        thead { tr {
                            @if keys > 1 { th.label scope="col" { @for key in columns(Part::Key) { (button(key)) " " } } }
                            (headings(Part::Key)) (headings(Part::Result))
                            @if self.leads.is_some() { th.game.scripted scope="col" { "one game" } }
                            (headings(Part::Detail))
                        } }
                        tbody { @for row in 0..shown { tr {
                            @if keys > 1 {
                                th.label scope="row" {
                                    @for (place, key) in columns(Part::Key) { span data-heading=(key.heading) data-column=(place) { (key.text(row)) } " " }
                                }
                            }
                            (entries(Part::Key, row)) (entries(Part::Result, row))
                            @if let Some(leads) = &self.leads {
                                td.game.scripted { button type="button" aria-expanded="false" { (leads.values[leads.code(row)]) } }
                            }
                            (entries(Part::Detail, row))
                        } } }
                    }
                }
                @for lead in &self.templates { template { (lead.markup(&[])) } }
                (data(self))
            }
        }
    }

    fn sample_filter(&self) -> String {
        let last = |column: &Column| Some(format!(", as in {}>={}", column.name, column.entries.values.last()?.1?));
        format!(
            "Filter{}",
            self.columns.iter().filter(|column| column.part == Part::Key).find_map(last).unwrap_or_default()
        )
    }
}
