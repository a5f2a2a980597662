//! Collecting panels into figures, each with its titles and its table.

use crate::experiment::report::prelude::*;

/// The panels of one figure, which then fills a page.
const MOST_PANELS: usize = 6;
/// The most figures of one kind. With the limit on rows, it keeps the report of a huge grid quick to open.
const MOST_FIGURES: usize = 30;
/// The most rows in the tables of all the figures of one kind.
const MOST_ROWS: usize = 6000;

pub(crate) struct Figure {
    /// Its file name, without the extension.
    pub stem: String,
    pub title: String,
    /// What all its rows have in common.
    pub subject: String,
    pub panels: Vec<Panel>,
    pub table: DataTable,
}

pub(crate) struct FigureSet<'a> {
    pub(super) plan: &'a Plan,
    pub all: Vec<Figure>,
    /// A sentence for each kind of figure that had too many panels.
    pub omissions: Vec<String>,
}

impl FigureSet<'_> {
    /// Adds as many figures as `panels` fill. `chart` gets the series of one panel, each with its label.
    pub(super) fn add<R: SummaryRow>(
        &mut self,
        stem: &str,
        title: &str,
        panels: &[Vec<Series<R>>],
        chart: impl Fn(&[(&Series<R>, String)]) -> Chart,
    ) {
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
                let labelled: Vec<_> = panel.iter().zip(facts.iter().map(|own| own.beyond(&shared))).collect();
                (chart(&labelled), shared.beyond(&subject))
            });
            let (mut charts, titles): (Vec<_>, Vec<_>) = charts.unzip();
            Chart::harmonise(&mut charts);
            let rows: Vec<&R> = panels.iter().flatten().flat_map(|series| series.rows.iter().copied()).collect();
            self.all.push(Figure {
                stem: if index == 0 { stem.into() } else { format!("{stem}-{}", index + 1) },
                title: if sheets == 1 { title.into() } else { format!("{title} ({} of {sheets})", index + 1) },
                subject: subject.line(),
                panels: charts.into_iter().zip(titles).map(|(chart, title)| chart.draw(&title)).collect(),
                table: DataTable::of(self.plan, &rows, (MOST_ROWS / sheets).min(2000)),
            });
        }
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

/// The axis for a dimension, with its meaning where that is the same in every game. With none, points stand in a row.
pub(super) fn axis_of<R: SummaryRow>(plan: &Plan, dimension: Option<Dimension>, series: &Series<R>) -> ChartAxis {
    let Some(dimension) = dimension else { return ChartAxis::Row };
    let (name, cell) = (dimension.name(plan), &series.job().cell);
    let role = |seat: usize| cell.rules.map_or(String::new(), |rules| capitalised(rules.roles[seat]));
    ChartAxis::Fitted(match dimension {
        Dimension::Key(Key::A) => format!("{}’s bias a", role(0)),
        Dimension::Key(Key::B) => format!("{}’s bias b", role(1)),
        Dimension::Key(Key::N) if cell.board.is_some() => "vertices n".into(),
        Dimension::Key(Key::M) if cell.board.is_some() => "edges m".into(),
        Dimension::Key(Key::P) => "edge probability p".into(),
        Dimension::Key(Key::Keep) => "share of the elements kept".into(),
        _ => name.into(),
    })
}
