//! The mean, the spread and the quantiles of stored scores or times.

use super::{Sample, Sorted};
use crate::error::Result;
use crate::experiment::plan::{Look, RawKind, Source};
use crate::experiment::search::Tally;
use crate::experiment::store::{Store, Totals, score_of};
use crate::math::stats::{Deviations, Moments};

/// The quantiles that summaries have, each with its column and its percentage.
pub(crate) const QUANTILES: [(&str, usize); 7] =
    [("min", 0), ("q05", 5), ("q25", 25), ("median", 50), ("q75", 75), ("q95", 95), ("max", 100)];

#[derive(Clone, Copy)]
pub(crate) struct Statistics {
    pub trials: u64,
    pub undecided: u64,
    /// These are of the decided trials, and missing if there are none.
    pub moments: Option<Moments>,
    pub quantiles: Option<[f64; 7]>,
    /// For the mean. Undecided trials could have any value, so with them there is none.
    pub interval: Option<(f64, f64)>,
}

impl Statistics {
    /// Those of a `look` at the scores or the times of `source`.
    pub fn read(store: &mut Store, source: &Source, Look { trials, tail }: Look) -> Result<Self> {
        let mut sample = Sample::read(store, source, trials)?;
        let Totals { numbers: count, tally: Tally { undecided, .. }, .. } = sample.totals();
        let value = |number: u64| if source.table == RawKind::Hits { number as f64 } else { score_of(number) };
        let ranks = QUANTILES.map(|(_, percent)| (count * percent as u64).div_ceil(100).max(1));
        // Summing the distances from the least value leaves no rounding error if all are equal.
        let (mut least, mut sum) = (None, 0.0);
        let found = sample.select(&ranks, |bin| {
            sum += bin.count as f64 * (value(bin.number) - *least.get_or_insert(value(bin.number)));
        })?;
        let mut deviations = Deviations::new(count, least.unwrap_or(0.0) + sum / count as f64);
        sample.each(|bin| deviations.add_repeatedly(value(bin.number), bin.count))?;
        let moments = deviations.moments();
        let quantiles = (count > 0).then(|| std::array::from_fn(|index| found[index].map_or(f64::NAN, value)));
        let interval = moments.filter(|_| undecided == 0).and_then(|moments| moments.interval(tail));
        Ok(Self { trials, undecided, moments, quantiles, interval })
    }

    pub fn mean(&self) -> Option<f64> {
        self.moments.map(|moments| moments.mean)
    }

    pub fn sd(&self) -> Option<f64> {
        self.moments?.sd
    }

    /// The least value that so many `percent` of the trials do not exceed. It must be one of [`QUANTILES`].
    pub fn quantile(&self, percent: usize) -> Option<f64> {
        Some(self.quantiles?[QUANTILES.iter().position(|quantile| quantile.1 == percent)?])
    }
}
