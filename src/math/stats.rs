//! Confidence intervals, all two-sided. Each end is wrong with at most the probability `tail`.

use libm::{exp, log};
use statrs::distribution::{ContinuousCDF, StudentsT};

use super::binomial;

/// The probability that the true value lies beyond one given end of a 95% interval.
pub(crate) const TAIL: f64 = 0.025;

/// The interval of Clopper and Pearson (1934) for a probability, where each `undecided` trial counts against both ends.
pub(crate) fn rate_interval(successes: u64, undecided: u64, trials: u64, tail: f64) -> (f64, f64) {
    (least_rate(successes, trials, tail), 1.0 - least_rate(trials - successes - undecided, trials, tail))
}

/// The p at which `successes` or more have probability `tail`.
///
/// The tail's logarithm is concave in ln p, so Newton's method converges from any start. General beta quantile
/// routines give up at a few million trials; this one is tested to 10^10.
fn least_rate(successes: u64, trials: u64, tail: f64) -> f64 {
    if successes == 0 {
        return 0.0;
    }
    if successes == trials {
        return exp(log(tail) / trials as f64);
    }
    let mut ln_p = log(successes as f64 / trials as f64);
    for _ in 0..40 {
        let p = exp(ln_p);
        let ratio = binomial::tail_over_mass(trials, p, successes);
        let excess = binomial::ln_mass(trials, p, successes) + log(ratio / tail);
        ln_p -= excess * ratio / successes as f64;
        if excess.abs() < 1e-8 {
            break;
        }
    }
    exp(ln_p)
}

/// Binary search for the least x in `low..high` that `holds`, or `high`. If `holds` is not false and then true, it finds
/// some place where false changes to true.
pub(crate) fn partition_point(mut low: u64, mut high: u64, mut holds: impl FnMut(u64) -> bool) -> u64 {
    while low < high {
        let middle = low + (high - low) / 2;
        if holds(middle) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    low
}

/// Counts of successes that compare a probability with a level. They are the ranks of the order statistics that
/// estimate a quantile and bound it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ranks {
    /// With fewer successes, the probability is shown to be below the level.
    pub plausible: u64,
    /// The fewest successes whose rate reaches the level.
    pub reached: u64,
    /// With this many, the probability is shown to reach the level. Above `trials` if no count shows that.
    pub convincing: u64,
}

impl Ranks {
    /// Each of the conclusions "below the level" and "reaches the level" is wrong with probability at most `risk`.
    pub fn new(trials: u64, level: f64, risk: f64) -> Self {
        let least = |holds: &dyn Fn(u64) -> bool| partition_point(0, trials + 1, holds);
        Self {
            plausible: least(&|k| binomial::at_most(trials, level, k) > risk),
            reached: least(&|k| k as f64 / trials as f64 >= level),
            convincing: least(&|k| binomial::at_least(trials, level, k) <= risk),
        }
    }
}

/// The mean and spread of a sample.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Moments {
    count: usize,
    pub mean: f64,
    /// With Bessel's correction, so a single value has none.
    pub sd: Option<f64>,
    skewness: f64,
}

/// The sums that [`Moments`] come from, over a sample whose size and mean are known beforehand.
pub(crate) struct Deviations {
    count: usize,
    mean: f64,
    squares: f64,
    cubes: f64,
}

impl Deviations {
    pub fn new(count: u64, mean: f64) -> Self {
        Self { count: count as usize, mean, squares: 0.0, cubes: 0.0 }
    }

    pub fn add(&mut self, value: f64) {
        let deviation = value - self.mean;
        self.squares += deviation * deviation;
        self.cubes += deviation * deviation * deviation;
    }

    /// Adds a value `times` times, one by one, so that how ties are grouped never shows in the last digits.
    pub fn add_repeatedly(&mut self, value: f64, times: u64) {
        (0..times).for_each(|_| self.add(value));
    }

    /// Call this once every value has been added. `None` for an empty sample.
    pub fn moments(self) -> Option<Moments> {
        let Self { count, mean, squares, cubes } = self;
        let sd = (count > 1).then(|| (squares / (count - 1) as f64).sqrt());
        let skewness = cubes / squares / (squares / count as f64).sqrt();
        (count > 0).then_some(Moments { count, mean, sd, skewness })
    }
}

impl Moments {
    /// Student's interval for the mean, widened for skew.
    ///
    /// A skewness g moves the quantiles t of the studentised mean by (2t² + 1)g/(6√n), the first term of their
    /// Cornish-Fisher expansion. Each end moves only outwards, for a g within two standard errors, 2√(6/n), of the
    /// sample's. Values that are all equal say nothing of how far a rare other one lies, so they have no interval.
    pub fn interval(&self, tail: f64) -> Option<(f64, f64)> {
        let (sd, n) = (self.sd.filter(|&sd| sd > 0.0)?, self.count as f64);
        // The quantile is flat to five digits beyond this many degrees of freedom, and the library's is not accurate.
        let t = StudentsT::new(0.0, 1.0, (n - 1.0).min(2e5)).ok()?.inverse_cdf(1.0 - tail);
        let reach = |skewness: f64| {
            let shift = (2.0 * t * t + 1.0) * (skewness + 2.0 * (6.0 / n).sqrt()).max(0.0) / (6.0 * n.sqrt());
            (t + shift) * sd / n.sqrt()
        };
        Some((self.mean - reach(-self.skewness), self.mean + reach(self.skewness)))
    }
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;
    use statrs::distribution::{Beta, Binomial, Discrete};

    use super::*;
    use crate::math::rng::Rng;

    impl Moments {
        pub fn of(values: &[u64]) -> Option<Self> {
            let mut deviations =
                Deviations::new(values.len() as u64, values.iter().sum::<u64>() as f64 / values.len() as f64);
            values.iter().for_each(|&value| deviations.add(value as f64));
            deviations.moments()
        }
    }

    #[test]
    fn rate_intervals_are_beta_quantiles() {
        for trials in [2u64, 3, 10, 57, 1000, 20_000] {
            for wins in [1, trials / 2, trials - 1] {
                let (low, high) = rate_interval(wins, 0, trials, TAIL);
                let (k, n) = (wins as f64, trials as f64);
                assert!((Beta::new(k, n - k + 1.0).unwrap().cdf(low) - 0.025).abs() < 1e-8, "{wins}/{trials}");
                assert!((Beta::new(k + 1.0, n - k).unwrap().cdf(high) - 0.975).abs() < 1e-8, "{wins}/{trials}");
            }
        }
    }

    #[test]
    fn rate_intervals_hold_at_the_extremes() {
        let close = |(low, high): (f64, f64), expected: (f64, f64), tolerance: f64| {
            assert!((low - expected.0).abs() < tolerance && (high - expected.1).abs() < tolerance, "{low} {high}");
        };
        close(rate_interval(0, 0, 1, TAIL), (0.0, 0.975), 1e-15);
        close(rate_interval(1, 0, 1, TAIL), (0.025, 1.0), 1e-15);
        close(rate_interval(0, 5, 5, TAIL), (0.0, 1.0), 1e-15);
        let half = 1.959_964 * 0.5 / 1e5;
        close(rate_interval(5_000_000_000, 0, 10_000_000_000, TAIL), (0.5 - half, 0.5 + half), 1e-9);
        // Garwood's limits for a Poisson count of 3.
        close(rate_interval(3, 0, 1_000_000_000, TAIL), (0.618_672e-9, 8.767_273e-9), 1e-13);
    }

    #[test]
    fn the_median_of_a_hundred_lies_between_ranks_40_and_61() {
        let ranks = Ranks::new(100, 0.5, TAIL);
        assert_eq!((ranks.plausible, ranks.reached, ranks.convincing), (40, 50, 61));
        let ranks = Ranks::new(5, 0.5, TAIL);
        assert_eq!((ranks.plausible, ranks.reached, ranks.convincing), (0, 3, 6));
        let ranks = Ranks::new(50, 1.0, TAIL);
        assert_eq!((ranks.plausible, ranks.reached, ranks.convincing), (50, 50, 51));
    }

    #[test]
    fn the_interval_for_a_mean_tends_to_students() {
        // With t = 2.776445 and no skew, each end lies (t + (2t² + 1)√6/15)/√2 = 3.858949 from the mean.
        let (low, high) = Moments::of(&[11, 12, 13, 14, 15]).unwrap().interval(TAIL).unwrap();
        assert!((low - 9.141_051).abs() < 1e-5 && (high - 16.858_949).abs() < 1e-5, "{low} {high}");
        let many = Moments { count: 1_000_000_000, mean: 0.0, sd: Some(1e9f64.sqrt()), skewness: 1.0 };
        assert!((many.interval(TAIL).unwrap().1 - 1.959_964).abs() < 1e-4);
        assert!([&[7][..], &[7; 100]].iter().all(|values| Moments::of(values).unwrap().interval(TAIL).is_none()));
    }

    /// Waiting times are more skewed than hitting times, and rare departures from one value more still.
    #[test]
    fn intervals_cover_the_means_of_skewed_laws() {
        let mut rng = Rng::seeded(1);
        for (success, count) in iproduct!([0.05, 0.6, 0.97], [2, 3, 5, 10, 30, 100, 300]) {
            let mut wait = || (1..).find(|_| rng.below(100) < (100.0 * success) as u64).unwrap();
            let samples = (0..2000).map(|_| Moments::of(&(0..count).map(|_| wait()).collect::<Vec<_>>()).unwrap());
            let intervals = samples.filter_map(|moments| moments.interval(TAIL));
            let misses = intervals.filter(|&(low, high)| !(low..=high).contains(&(1.0 / success))).count();
            assert!(misses <= 100, "{misses} of 2000 miss, for {count} waits at {success}");
        }
    }

    /// Coverage summed exactly over the outcomes. At worst, the undecided trials are all wins or all losses.
    #[test]
    fn rate_intervals_cover_every_probability() {
        for (trials, hidden, step) in iproduct!([1, 2, 5, 20, 100], [0, 1, 3], 0..=200) {
            let p = f64::from(step) / 200.0;
            let covers = |wins: u64| {
                let (lost_wins, lost_losses) = (hidden.min(wins), hidden.min(trials - wins));
                [
                    rate_interval(wins - lost_wins, lost_wins, trials, TAIL),
                    rate_interval(wins, lost_losses, trials, TAIL),
                ]
                .iter()
                .all(|&(low, high)| (low..=high).contains(&p))
            };
            let law = Binomial::new(p, trials).unwrap();
            let coverage: f64 = (0..=trials).filter(|&wins| covers(wins)).map(|wins| law.pmf(wins)).sum();
            assert!(coverage >= 0.95, "{coverage} at p = {p} with {trials} trials");
        }
    }
}
