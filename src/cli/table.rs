//! `posgame table`.

use super::flags::{TableFlags, TableFormat};
use super::prelude::*;
use crate::experiment::store::{read_table, summary_names, unsummarised_rows};
use crate::experiment::table::{Layout, Table, csv, latex, markdown};

pub(super) fn print(flags: &TableFlags) -> Result<()> {
    let table = Table::new(read_table(&flags.dir, &flags.name)?)?;
    unsummarised_rows(&flags.dir)?.into_iter().for_each(warn);
    if table.is_empty() {
        let has_rows = |name: &&str| read_table(&flags.dir, name).is_ok_and(|mut batches| batches.next().is_some());
        let filled = summary_names().filter(has_rows).join(", ");
        return Err(Error::input(format!("`{}` has no rows in {}", flags.name, flags.dir.display()))
            .remedy(format!("the summaries with rows are {}", if filled.is_empty() { "none" } else { &filled })));
    }
    let rows = table.select(&flags.filter.conditions)?;
    let layout = match flags.columns.is_empty() {
        true if flags.format == TableFormat::Latex => Layout::new(&table, &rows).narrowed(&table, &rows),
        true => Layout::new(&table, &rows),
        false => Layout::with_columns(&table, &rows, &flags.columns)?,
    };
    let missing = if flags.columns.is_empty() { Vec::new() } else { layout.missing_keys(&table, &rows) };
    if !missing.is_empty() {
        warn(format!("some rows differ only in keys that --columns leaves out: {}", missing.join(", ")));
    }
    emit(&match flags.format {
        TableFormat::Text => text(&layout, &rows),
        TableFormat::Csv if flags.columns.is_empty() => csv::write(&table, &csv::filled(&table, &rows), &rows),
        TableFormat::Csv => {
            csv::write(&table, &layout.fields.iter().flat_map(|it| it.stored.clone()).collect_vec(), &rows)
        }
        TableFormat::Markdown => markdown::write(&table, &layout, &rows),
        TableFormat::Latex => {
            let latex = latex::write(&table, &layout, &rows);
            if let Some(letter) = latex::foreign_letter(&latex) {
                warn(format!(
                    "pdfLaTeX does not know `{letter}`; it takes LuaLaTeX or XeLaTeX, and a font that has it"
                ));
            }
            latex
        }
    })
}

fn text(layout: &Layout, rows: &[usize]) -> String {
    let settings: String = layout.settings().chunks(6).map(|settings| format!("  {}\n", settings.join(", "))).collect();
    let line =
        |&row: &usize| layout.fields.iter().map(|field| (field.entry)(row).to_string().replace('\n', " ")).collect();
    let table = table(layout.fields.iter().map(|field| field.heading.clone()).collect(), rows.iter().map(line));
    if settings.is_empty() { table } else { format!("{settings}\n{table}") }
}
