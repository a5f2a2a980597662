//! Timing some work at growing sizes, and extrapolating to the size that is wanted.

use crate::experiment::run::prelude::*;

/// A higher power is more likely a step between two small boards than a law.
const STEEPEST: f64 = 5.0;

/// The sizes at which some work was timed, each with its seconds, in rising order.
#[derive(Default)]
pub(super) struct Ladder(Vec<(f64, f64)>);

impl Ladder {
    pub fn add(&mut self, size: u64, seconds: f64) {
        self.0.push((size as f64, seconds.max(1e-9)));
    }

    /// The power of the size with which the time grows, since the size was at most about half of the last.
    fn exponent(&self) -> Option<f64> {
        let &(size, seconds) = self.0.last()?;
        let &(earlier_size, earlier) = self.0.iter().rfind(|earlier| earlier.0 <= 0.6 * size)?;
        Some(((seconds / earlier).ln() / (size / earlier_size).ln()).clamp(0.0, STEEPEST))
    }

    /// The seconds at `size`. A single timing is taken to grow linearly.
    pub fn seconds_at(&self, size: u64) -> Option<f64> {
        let &(last, seconds) = self.0.last()?;
        Some(seconds * (size as f64 / last).powf(self.exponent().unwrap_or(1.0)))
    }

    /// The size to time next, on the way to `wanted`. It is at most twice the last, and would take at most two thirds of
    /// the time that is `left`, if the last `took` so long.
    pub fn next_size(&self, wanted: u64, took: Duration, left: Duration) -> Option<u64> {
        let last = self.0.last()?.0;
        let affordable =
            (left.as_secs_f64() / took.as_secs_f64() / 1.5).powf(1.0 / self.exponent().unwrap_or(2.0).max(1.0));
        let next = ((last * affordable.min(2.0)) as u64).min(wanted);
        (next as f64 > last && (next == wanted || affordable > 1.2)).then_some(next)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_power_law_is_extrapolated_within_the_time_allowed() {
        let seconds = |size: u64| 1e-5 + 1e-9 * (size as f64).powi(3);
        let (mut ladder, mut size, mut left) = (Ladder::default(), Some(16), Duration::from_millis(500));
        while let Some(now) = size {
            let took = Duration::from_secs_f64(seconds(now));
            ladder.add(now, seconds(now));
            left = left.checked_sub(took).expect("it stays within its time");
            size = ladder.next_size(100_000, took, left);
        }
        assert!(left < Duration::from_millis(350), "it uses much of its time");
        assert!((ladder.seconds_at(100_000).unwrap() / seconds(100_000) - 1.0).abs() < 0.01);
    }
}
