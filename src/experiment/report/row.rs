//! What figures and pages need of the rows of every summary.

use super::dimension::Dimension;
use super::facts::Facts;
use crate::experiment::analysis::{PointRow, PooledRow, RateRow, ScoreRow, ThresholdRow, TimesRow};
use crate::experiment::plan::{Job, Plan};

/// A row of a summary.
pub(crate) trait SummaryRow {
    /// The stem of the Parquet file that has all such rows.
    const FILE: &str;

    fn job(&self) -> &Job;
}

macro_rules! summary_rows {
    ($($row:ty => $file:literal),*) => {$(
        impl SummaryRow for $row {
            const FILE: &'static str = $file;

            fn job(&self) -> &Job {
                self.subject.job
            }
        }
    )*};
}

summary_rows! {
    RateRow<'_> => "win_rates",
    ThresholdRow<'_> => "thresholds",
    TimesRow<'_> => "hitting_times",
    ScoreRow<'_> => "scores",
    &PointRow<'_> => "trajectories"
}

impl PooledRow<'_> {
    pub(crate) const FILE: &'static str = "pooled_win_rates";

    /// The rows of `all` that add up more than one graph, for each pool. If it has only one n, the row for all is left out.
    pub(crate) fn pools(all: &[Self]) -> impl Iterator<Item = &[Self]> {
        let pools = all.split_inclusive(|row| row.rate.subject.cell().n.is_none());
        pools.filter(|rows| rows[rows.len() - 1].graphs > 1).map(|rows| if rows.len() == 2 { &rows[..1] } else { rows })
    }

    /// What the rows of a pool have in common, in words.
    pub(crate) fn title(&self, plan: &Plan) -> String {
        Facts::of(plan, [self.rate.subject.job].into_iter(), |of: Dimension| {
            !of.is_technical() && !of.describes_a_graph()
        })
        .line()
    }
}
