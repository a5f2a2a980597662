//! The share of the games that are won, over all the graphs of a file or a list.

use super::rates;
use super::set::FigureSet;
use crate::experiment::analysis::Subject;
use crate::experiment::report::prelude::*;

/// It is drawn as a win rate is, for jobs that have no graph.
pub(super) fn add(figures: &mut FigureSet, all: &[PooledRow]) {
    let rows = PooledRow::pools(all).flatten().map(|row| &row.rate).filter(|rate| rate.subject.cell().n.is_some());
    let job = |rate: &RateRow| Job { cell: rate.subject.cell().clone(), listed: None, ..rate.subject.job.clone() };
    let (rows, known) = (rows.map(|rate| (rate, job(rate))).collect_vec(), figures.all.len());
    let rows = rows.iter().map(|(rate, job)| RateRow { subject: Subject::own(job), ..**rate }).collect_vec();
    rates::add(figures, &Sweep::all(figures.plan, &rows), "pooled-win-rate", "Win rate over all graphs");
    figures.all[known..].iter_mut().for_each(|figure| (figure.table, figure.rank) = (PooledRow::FILE, 2));
}
