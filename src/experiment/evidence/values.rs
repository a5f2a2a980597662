//! The mean, the spread and the quantiles of stored scores.

use super::Sorted;
use crate::error::Result;
use crate::experiment::plan::{Look, Source};
use crate::experiment::store::Store;
use crate::game::rules::{Ending, Outcome};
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
    /// Those of a `look` at the scores of `source`, of which at most `capacity` are in memory at once.
    pub fn read(store: &mut Store, source: &Source, look: Look, capacity: usize) -> Result<Self> {
        let unsorted = Self::without_quantiles(store, source, look, Outcome::value)?;
        let count = look.trials - unsorted.undecided;
        let ranks = QUANTILES.map(|(_, percent)| (count * percent as u64).div_ceil(100).max(1));
        let sorted = Sorted::read(store, source, look.trials, capacity, |outcome| outcome.value().map(ordered))?;
        let found = sorted.select(&ranks, |_| ())?;
        let quantiles = (count > 0).then(|| std::array::from_fn(|index| found[index].map_or(f64::NAN, unordered)));
        Ok(Self { quantiles, ..unsorted })
    }

    /// Those of the trials that have a `number`.
    pub(super) fn without_quantiles(
        store: &mut Store,
        source: &Source,
        Look { trials, tail }: Look,
        number: impl Fn(&Outcome) -> Option<f64>,
    ) -> Result<Self> {
        // Summing the distances from the first number leaves no rounding error if all are equal.
        let (mut first, mut count, mut sum, mut undecided) = (None, 0, 0.0, 0);
        store.read(source, 0..trials, |outcomes| {
            undecided += outcomes.iter().filter(|outcome| outcome.ending == Ending::Undecided).count() as u64;
            for number in outcomes.iter().filter_map(&number) {
                (count, sum) = (count + 1, sum + (number - *first.get_or_insert(number)));
            }
        })?;
        let mut deviations = Deviations::new(count, first.unwrap_or(0.0) + sum / count as f64);
        store.read(source, 0..trials, |outcomes| {
            outcomes.iter().filter_map(&number).for_each(|it| deviations.add(it))
        })?;
        let moments = deviations.moments();
        let interval = moments.filter(|_| undecided == 0).and_then(|moments| moments.interval(tail));
        Ok(Self { trials, undecided, moments, quantiles: None, interval })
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

const SIGN: u64 = 1 << 63;

/// An integer for each number, in the same order.
fn ordered(value: f64) -> u64 {
    if value.is_sign_negative() { !value.to_bits() } else { value.to_bits() | SIGN }
}

fn unordered(integer: u64) -> f64 {
    f64::from_bits(if integer & SIGN == 0 { !integer } else { integer & !SIGN })
}
