//! Summaries into figures and `report.html`. Both are a function of the manifest and the summaries alone.

mod arena;
mod dimension;
mod draw;
mod figure;
mod page;
mod prelude;
mod sweep;
mod table;
pub(crate) mod words;

pub(crate) use arena::Arena;
use clap::ValueEnum;
pub(crate) use dimension::Dimension;
pub(crate) use draw::{FigureFormat, snap};
pub(crate) use page::html_page;
pub(crate) use table::{DataTable, SummaryRow};

use super::analysis::Summaries;
use super::store::{Directory, FIGURES, Manifest, REPORT};
use crate::error::Result;

/// Writes the report, and each figure as SVG and in `formats`. Returns warnings.
pub(crate) fn write(
    manifest: &Manifest,
    summaries: &Summaries,
    formats: &[FigureFormat],
    directory: &Directory,
) -> Result<Vec<String>> {
    let (figures, mut files) = (figure::choose(summaries), Vec::new());
    let is_wanted = |format: &&FigureFormat| **format == FigureFormat::Svg || formats.contains(format);
    for figure in &figures.all {
        let svg = draw::sheet(&figure.title, &figure.subject, &figure.panels);
        for format in FigureFormat::value_variants().iter().filter(is_wanted) {
            files.push((format!("{FIGURES}/{}.{}", figure.stem, format.extension()), format.convert(&svg)?));
        }
    }
    files.push((REPORT.into(), page::page(manifest, summaries, &figures).into_bytes()));
    Ok([figures.omissions, directory.write_artifacts(&files)?].concat())
}
