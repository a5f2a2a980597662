//! The distribution of each hitting time, over its limit law.

use super::set::FigureSet;
use crate::experiment::report::prelude::*;

pub(super) fn add<'a>(figures: &mut FigureSet, sweeps: &'a [Sweep<'a, TimesRow<'a>>]) {
    let plan = figures.plan;
    // Times on one board are on one scale. A panel has one limit law, so that it is clear which law a curve belongs to.
    let board = |series: &Series<'a, TimesRow<'a>>| {
        let median = series.rows[0].law.as_ref().map(|law| law.quantile(0.5).map(f64::to_bits));
        (
            [Key::Board, Key::N, Key::File, Key::Graph].map(|key| Dimension::Key(key).token(series.job())),
            median,
            series.rows[0].elements,
        )
    };
    let mut boards = group_by(sweeps.iter().flat_map(|sweep| sweep.series(&[])), board);
    boards.sort_by_key(|board| Dimension::Key(Key::N).number(board[0].job()) as u64);
    let panels: Vec<_> = boards.into_iter().flat_map(|board| panels(plan, board)).collect();
    figures.add("hitting-time", "Distribution of times", &panels, chart);
}

fn chart(panel: &[(&Series<TimesRow>, String)]) -> Chart {
    let elements = panel[0].0.rows[0].elements;
    let mut chart =
        Chart::new(ChartAxis::Linear(format!("{elements} t")), ChartAxis::Probability("P(time ≤ t)".into()));
    let rows = || panel.iter().map(|(series, _)| series.rows[0]);
    for (row, (_, label)) in rows().zip(panel) {
        chart.curves.push(Curve { label: label.clone(), points: distribution(row), style: Style::Steps });
    }
    let times = || chart.curves.iter().flat_map(|curve| &curve.points).map(|point| point.x);
    let (first, last) = (times().fold(f64::INFINITY, f64::min), times().fold(0.0, f64::max));
    let laws = rows().filter(|row| !row.percentiles.is_empty()).filter_map(|row| row.law.as_ref());
    for laws in group_by(laws, |law| law.formula()) {
        let times = || (0..=120).map(|step| first + (last - first) * f64::from(step) / 120.0);
        let mut lines: Vec<Vec<_>> = Vec::new();
        for line in laws.iter().map(|law| times().map(|time| (time, law.cdf(time))).collect()) {
            if !lines.contains(&line) {
                lines.push(line);
            }
        }
        chart.guides.push(Guide::curves(format!("{} (asymptotic): {}", laws[0].name, laws[0].formula()), lines));
    }
    let (never, undecided) = (rows().map(|row| row.never).sum(), rows().map(|row| row.undecided).sum());
    for (what, trials) in [("never hit", never), ("stayed undecided", undecided)] {
        if trials > 0 {
            chart.notes.push(format!("{} {what}.", amount(trials, "trial", "trials")));
        }
    }
    chart
}

/// The share of all trials that had hit by each percentile, in a band that holds the whole true curve with 95%
/// confidence (Dvoretzky, Kiefer and Wolfowitz 1956, with Massart's constant). Up to the next step, less than another
/// 1% can have hit, and any undecided trial may have.
fn distribution(row: &TimesRow) -> Vec<Point> {
    let (trials, hits) = (row.trials as f64, row.trials - row.never - row.undecided);
    let slack = (libm::log(2.0 / 0.05) / (2.0 * trials)).sqrt();
    let rank = |percent: usize| (u128::from(hits) * percent as u128).div_ceil(100).max(1) as f64;
    let mut points: Vec<Point> = Vec::new();
    for (percent, &time) in row.percentiles.iter().enumerate() {
        let share = rank(percent) / trials;
        let at_most = if percent == 100 { share } else { ((rank(percent + 1) - 1.0) / trials).max(share) };
        let (low, high) = ((share - slack).max(0.0), (at_most + row.undecided as f64 / trials + slack).min(1.0));
        points.pop_if(|last| last.x == time as f64);
        points.push(Point { x: time as f64, y: share, low, high });
    }
    if let Some(first) = points.first() {
        points.insert(0, Point::exact(first.x, 0.0));
    }
    points
}
