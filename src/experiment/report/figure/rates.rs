//! Win rates against what is swept, and against b in units of its asymptotic threshold.

use super::laws::{self, Laws};
use super::set::{FigureSet, axis_of};
use crate::experiment::report::prelude::*;

const B: Dimension = Dimension::Key(Key::B);

pub(super) fn add(figures: &mut FigureSet, sweeps: &[Sweep<RateRow>], laws: &Laws) {
    let plan = figures.plan;
    let views: Vec<_> = sweeps.iter().map(|sweep| (sweep, sweep.main_axis())).collect();
    for views in group_by(&views, |view| view.1) {
        let axis = views[0].1;
        let series = views.iter().flat_map(|(sweep, axis)| sweep.series(axis.as_slice())).collect();
        let (by, against) = figures.along(axis);
        let (stem, title) = (format!("win-rate{by}"), format!("Win rate{against}"));
        figures.add(&stem, &title, &panels(plan, series), |panel| {
            let x = |place: usize, row: &RateRow| axis.map_or(place as f64, |axis| axis.number(row.subject.job));
            chart(axis_of(plan, axis, panel[0].0), panel, x)
        });
    }
    let along_b = views
        .iter()
        .flat_map(|(sweep, axis)| sweep.series(if sweep.free.contains(&B) { &[B] } else { axis.as_slice() }));
    let scalable = along_b.filter(|series| can_be_scaled(series, laws)).collect();
    figures.add("win-rate-by-scaled-b", "Win rate against scaled b", &panels(plan, scalable), |panel| {
        let law = |row: &RateRow| laws.of(row.subject.job, Key::B);
        let formula = laws::formula(panel.iter().filter_map(|(series, _)| Some((series.job(), law(series.rows[0])?))));
        let x = |_, row: &RateRow| B.number(row.subject.job) / law(row).map_or(f64::NAN, |law| law.value);
        let mut chart = chart(ChartAxis::Fitted(format!("b / ({formula})")), panel, x);
        chart.guides.push(Guide::upright(format!("b = {formula} (asymptotic)"), 1.0));
        chart
    });
}

/// Whether b moves along the series while its formula stays put.
fn can_be_scaled(series: &Series<RateRow>, laws: &Laws) -> bool {
    let law = |row: &RateRow| laws.of(row.subject.job, Key::B).map(|law| law.value);
    let first = law(series.rows[0]);
    first.is_some()
        && series.rows.iter().any(|row| row.subject.cell().b != series.job().cell.b)
        && series.rows.iter().all(|row| law(row) == first)
}

fn chart(axis: ChartAxis, panel: &[(&Series<RateRow>, String)], x: impl Fn(usize, &RateRow) -> f64) -> Chart {
    let mut chart = Chart::new(axis, ChartAxis::Probability(format!("{}’s win rate", counted(panel[0].0.job()))));
    let banded = panel.iter().all(|(series, _)| series.rows.len() > 1);
    for (place, (series, label)) in panel.iter().enumerate() {
        let point =
            |row: &&RateRow| Point { x: x(place, row), y: row.tally.rate(), low: row.interval.0, high: row.interval.1 };
        let mut points: Vec<Point> = series.rows.iter().map(point).collect();
        points.sort_by(|one, other| one.x.total_cmp(&other.x));
        let style = if banded { Style::Band } else { Style::Bars };
        chart.curves.push(Curve { label: label.clone(), points, style });
    }
    chart.notes.push(format!("{} are 95% intervals at each point.", if banded { "Bands" } else { "Bars" }));
    let tallies = || panel.iter().flat_map(|(series, _)| &series.rows).map(|row| row.tally);
    if tallies().any(|tally| tally.draws > 0) {
        chart.notes.push("Some games are drawn, and draws are not wins.".into());
    }
    if tallies().any(|tally| tally.undecided > 0) {
        chart.notes.push("Undecided trials are not wins, and widen the intervals.".into());
    }
    chart
}
