//! Win rates against what is swept, and against b in units of its asymptotic threshold.

use super::laws::{self, Laws};
use super::set::FigureSet;
use super::symbols::axis_of;
use crate::experiment::report::prelude::*;

const B: Dimension = Dimension::Key(Key::B);

/// Files and titles begin with `stem` and `title`.
pub(super) fn add(figures: &mut FigureSet, sweeps: &[Sweep<RateRow>], stem: &str, title: &str) {
    let plan = figures.plan;
    let views: Vec<_> = sweeps.iter().map(|sweep| (sweep, sweep.main_axis())).collect();
    for views in group_by(&views, |view| view.1) {
        let axis = views[0].1;
        let series = views.iter().flat_map(|(sweep, axis)| sweep.series(axis.as_slice())).collect();
        let (by, against) = figures.along(axis);
        figures.add(&format!("{stem}{by}"), &format!("{title}{against}"), &panels(plan, series), |panel| {
            let x = |place: usize, row: &RateRow| axis.map_or(place as f64, |axis| axis.number(row.subject.job));
            chart(axis_of(plan, axis, panel), panel, x)
        });
    }
}

/// All panels have one scale, so that it shows whether their curves fall together.
pub(super) fn add_scaled(figures: &mut FigureSet, sweeps: &[Sweep<RateRow>], laws: &Laws) {
    let axes =
        sweeps.iter().map(|sweep| if sweep.free.contains(&B) { Some(B) } else { sweep.main_axis() }).collect_vec();
    let along_b = sweeps.iter().zip(&axes).flat_map(|(sweep, axis)| sweep.series(axis.as_slice()));
    let scalable = along_b.filter(|series| can_be_scaled(series, laws)).collect_vec();
    let unit = |series: &Series<RateRow>| laws.of(series.job(), Key::B).map_or(f64::NAN, |law| law.value);
    let scaled = |series: &Series<RateRow>| {
        let unit = unit(series);
        series.rows.iter().map(|row| B.number(row.subject.job) / unit).collect_vec()
    };
    let all: Spread = scalable.iter().flat_map(scaled).collect();
    figures.add("win-rate-by-scaled-b", "Win rate against scaled b", &panels(figures.plan, scalable), |panel| {
        let jobs = panel.iter().map(|(series, _)| series.job());
        let formula = laws::formula(jobs.filter_map(|job| Some((job, laws.of(job, Key::B)?))));
        let units = panel.iter().map(|(series, _)| unit(series)).collect_vec();
        let x = |place: usize, row: &RateRow| B.number(row.subject.job) / units[place];
        let mut chart = chart(ChartAxis::Fitted(format!("b / ({formula})")), panel, x);
        chart.guides.push(Guide::upright(format!("b = {formula} (asymptotic)"), 1.0));
        chart.peers[0] = Some(all.clone());
        chart
    });
}

/// Whether b moves along the series while its formula stays put.
fn can_be_scaled(series: &Series<RateRow>, laws: &Laws) -> bool {
    let law = |row: &RateRow| laws.of(row.subject.job, Key::B).map(|law| law.value);
    let first = law(series.rows[0]);
    let is_only_b = |row: &RateRow| row.subject.cell().differs_only_in_b(&series.job().cell);
    first.is_some()
        && series.rows.iter().any(|row| row.subject.cell().b != series.job().cell.b)
        && series.rows.iter().all(|row| is_only_b(row) || law(row) == first)
}

pub(super) fn point(x: f64, row: &RateRow) -> Point {
    Point { x, y: row.tally.rate(), low: row.interval.0, high: row.interval.1 }
}

fn chart(axis: ChartAxis, panel: &[(&Series<RateRow>, String)], x: impl Fn(usize, &RateRow) -> f64) -> Chart {
    let mut chart = Chart::new(axis, ChartAxis::Probability(format!("{}’s win rate", counted(panel[0].0.job()))));
    // Wide bands of a few points would hide each other.
    let banded = panel.iter().all(|(series, _)| series.rows.len() > if panel.len() > 1 { 5 } else { 1 });
    for (place, (series, label)) in panel.iter().enumerate() {
        let mut points: Vec<Point> = series.rows.iter().map(|row| point(x(place, row), row)).collect();
        let all_undecided = series.rows.iter().map(|row| row.tally.undecided == row.tally.trials);
        points.iter_mut().zip(all_undecided).filter(|pair| pair.1).for_each(|(point, _)| point.y = f64::NAN);
        points.sort_by(|one, other| one.x.total_cmp(&other.x));
        let style = series.style(if banded { Style::Band } else { Style::Bars });
        chart.curves.push(Curve { label: label.clone(), points, style });
    }
    let tallies = || panel.iter().flat_map(|(series, _)| &series.rows).map(|row| row.tally);
    if tallies().any(|tally| tally.draws > 0) {
        chart.notes.push("Some games are drawn, and draws are not wins.".into());
    }
    if tallies().any(|tally| tally.undecided > 0) {
        chart.notes.push(
            "Undecided trials are not wins, and widen the intervals. Where all are undecided, there is no point."
                .into(),
        );
    }
    chart
}
