//! Summaries into figures and `report.html`. Both are a function of the manifest and the summaries alone.

mod arena;
mod dimension;
mod draw;
mod facts;
mod figure;
mod page;
mod prelude;
mod row;
mod sweep;

pub(crate) use arena::Arena;
use clap::ValueEnum;
pub(crate) use dimension::Dimension;
pub(crate) use draw::{FigureFormat, snap};
pub(crate) use page::{html_page, with_code};
pub(crate) use row::SummaryRow;

use super::analysis::Summaries;
use super::store::{Directory, FIGURES, Manifest, REPORT};
use crate::error::Result;

/// How the files of the figures are written.
#[derive(Default)]
pub(crate) struct FigureOptions {
    /// Besides SVG.
    pub formats: Vec<FigureFormat>,
    /// Whether they are for a paper: without titles and notes, at the width of a column.
    pub is_bare: bool,
}

/// Writes the report and the figures. Returns warnings.
pub(crate) fn write(
    manifest: &Manifest,
    summaries: &Summaries,
    options: &FigureOptions,
    directory: &Directory,
) -> Result<Vec<String>> {
    let (figures, mut files) = (figure::choose(summaries), Vec::new());
    let is_wanted = |format: &&FigureFormat| **format == FigureFormat::Svg || options.formats.contains(format);
    for figure::Figure { stem, sheet, .. } in &figures.all {
        let panels = options.is_bare.then(|| sheet.bare_panels()).into_iter().flatten();
        let panels = panels.map(|(letter, svg)| (format!("{stem}-panel-{letter}"), svg));
        for (stem, svg) in [(stem.clone(), sheet.file(options.is_bare))].into_iter().chain(panels) {
            for format in FigureFormat::value_variants().iter().filter(is_wanted) {
                files.push((format!("{FIGURES}/{stem}.{}", format.extension()), format.convert(&svg)?));
            }
        }
    }
    files.push((REPORT.into(), page::page(manifest, summaries, &figures)?.into_bytes()));
    let noted = figures.all.iter().filter(|it| options.is_bare && it.index == 0 && !it.sheet.notes().is_empty());
    let notes =
        noted.map(|it| format!("the caption of {} should say: {}", it.stem, it.sheet.notes().join(" "))).collect();
    Ok([figures.omissions, notes, directory.write_artifacts(&files)?].concat())
}
