//! Collecting panels into figures, each with its titles.

use super::symbols;
use crate::experiment::report::prelude::*;

/// The panels of one figure, which then fills a page.
const MOST_PANELS: usize = 6;
/// The most figures of one kind, which keeps the report of a huge grid quick to open.
const MOST_FIGURES: usize = 30;

pub(crate) struct Figure {
    /// Its file name, without the extension.
    pub stem: String,
    /// How many figures of its kind come before it.
    pub index: usize,
    /// The summary that it shows.
    pub table: &'static str,
    /// How well it would stand for that summary: the higher the better.
    pub rank: u8,
    pub sheet: Sheet,
}

pub(crate) struct FigureSet<'a> {
    pub(super) plan: &'a Plan,
    pub all: Vec<Figure>,
    /// A sentence for each kind of figure that had too many panels.
    pub omissions: Vec<String>,
}

impl FigureSet<'_> {
    /// Adds as many figures as `panels` fill. `chart` gets the series of one panel, each with its label. Returns
    /// the new figures.
    pub(super) fn add<R: SummaryRow>(
        &mut self,
        stem: &str,
        title: &str,
        panels: &[Vec<Series<R>>],
        chart: impl Fn(&[(&Series<R>, String)]) -> Chart,
    ) -> &mut [Figure] {
        let known = self.all.len();
        let drawn = &panels[..panels.len().min(MOST_FIGURES * MOST_PANELS)];
        if drawn.len() < panels.len() {
            self.omissions.push(format!(
                "{stem} shows the first {} of {}; {}.parquet has every row",
                count(drawn.len() as u64),
                amount(panels.len() as u64, "panel", "panels"),
                R::FILE
            ));
        }
        let sheets = drawn.len().div_ceil(MOST_PANELS);
        for (index, panels) in drawn.chunks(MOST_PANELS).enumerate() {
            let facts: Vec<Vec<Facts>> =
                panels.iter().map(|panel| panel.iter().map(|series| series.facts(self.plan)).collect()).collect();
            let subject = Facts::common(facts.iter().flatten());
            let charts = panels.iter().zip(&facts).map(|(panel, facts)| {
                let shared = Facts::common(facts.iter());
                let labelled: Vec<_> = panel.iter().zip(labels(facts, &shared)).collect();
                let (mut chart, title) = (chart(&labelled), shared.beyond(&subject).line());
                chart.symbols = symbols::unexplained(self.plan, &chart, &title, panel);
                (chart, title)
            });
            let (mut charts, titles): (Vec<_>, Vec<_>) = charts.unzip();
            Chart::harmonise(&mut charts);
            let panels = charts.into_iter().zip(titles).map(|(chart, title)| chart.draw(&title)).collect();
            let title = if sheets == 1 { title.into() } else { format!("{title} ({} of {sheets})", index + 1) };
            let stem = if index == 0 { stem.into() } else { format!("{stem}-{}", index + 1) };
            self.all.push(Figure {
                stem,
                index,
                table: R::FILE,
                rank: 0,
                sheet: Sheet::new(title, subject.line(), panels),
            });
        }
        &mut self.all[known..]
    }

    /// The words that end a file's stem and a title, for a figure along `axis`.
    pub(super) fn along(&self, axis: Option<Dimension>) -> (String, String) {
        let Some(axis) = axis else { return Default::default() };
        let name = axis.name(self.plan);
        let in_file = match axis {
            Dimension::Var(index) if name.len() > 64 => format!("variable-no-{}", index + 1),
            _ => name.into(),
        };
        (format!("-by-{in_file}"), format!(" against {name}"))
    }
}

/// What sets each curve of a panel apart. An experiment's name is left out where it would only say that again.
fn labels(facts: &[Facts], shared: &Facts) -> Vec<String> {
    let own = facts.iter().map(|own| own.beyond(shared)).collect_vec();
    let unnamed = own.iter().map(Facts::without_name).collect_vec();
    let suffice = unnamed.iter().all_unique() && !unnamed.iter().any(Facts::is_empty);
    if suffice { unnamed } else { own }.iter().map(Facts::line).collect()
}
