//! A logistic curve through the rates of some probes.

use libm::{exp, log, log1p};

use super::outcome::Tally;
use crate::experiment::plan::Axis;

/// Widths are tried until the logarithm of their likelihood is this far below the best.
const NEGLIGIBLE: f64 = 10.0;

/// The log odds of a win fall by 1 with each `width` along the axis's [logarithmic scale](Axis::log_scale), and are
/// those of the level at the `crossing`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Curve {
    axis: Axis,
    crossing: f64,
    width: f64,
    /// The places one stride beyond the probes. Games further out could be far dearer, and the curve says little of them.
    reach: [f64; 2],
}

impl Curve {
    /// `probes` are in order, and not empty. For each width the crossing is the likeliest one that puts even odds among the
    /// probes. The widths are averaged by their likelihood, because the likeliest is far too small while games are few.
    pub fn fit(axis: Axis, level: f64, probes: &[(u64, Tally)]) -> Self {
        let points: Vec<_> = probes.iter().map(|&(place, tally)| (axis.log_scale(place as f64), tally)).collect();
        let (first, last, odds) = (probes[0].0 as f64, probes[probes.len() - 1].0 as f64, log(level / (1.0 - level)));
        let ends = [axis.log_scale(first - 1.0), axis.log_scale(last + 1.0)];
        let failure = probes.iter().find(|(_, tally)| tally.wins < tally.trials).map_or(last, |probe| probe.0 as f64);
        let mut width = (axis.log_scale(failure + 0.5) - axis.log_scale(failure - 0.5)) / 4.0;
        let (mut curves, mut best) = (Vec::new(), f64::MIN);
        while width < ends[1] - ends[0] {
            let log_odds = |crossing: f64, x: f64| odds + (crossing - x) / width;
            let [mut low, mut high] = [ends[0] - width * odds.max(0.0), ends[1] - width * odds.min(0.0)];
            while high - low > width / 256.0 {
                let middle = low.midpoint(high);
                let excess = |&(x, tally): &(f64, Tally)| {
                    tally.wins as f64 - tally.trials as f64 / (1.0 + exp(-log_odds(middle, x)))
                };
                *(if points.iter().map(excess).sum::<f64>() > 0.0 { &mut low } else { &mut high }) = middle;
            }
            let crossing = low.midpoint(high);
            let likelihood = points.iter().map(|&(x, tally)| log_likelihood(tally, log_odds(crossing, x))).sum::<f64>();
            if likelihood < best - NEGLIGIBLE {
                break;
            }
            best = best.max(likelihood);
            curves.push((likelihood, crossing, log(width)));
            width *= std::f64::consts::SQRT_2;
        }
        let sum =
            |value: fn(&(f64, f64, f64)) -> f64| curves.iter().map(|it| exp(it.0 - best) * value(it)).sum::<f64>();
        let [easiest, hardest] = [first, last].map(|place| place as u64);
        let stride = |place, harder, end| if place == end { end } else { axis.stride(place, harder, 2.0) };
        let reach = [stride(easiest, false, 0), stride(hardest, true, axis.last())].map(|place| place as f64);
        Self { axis, reach, crossing: sum(|it| it.1) / sum(|_| 1.0), width: exp(sum(|it| it.2) / sum(|_| 1.0)) }
    }

    /// The place, with its fraction, that lies so many `widths` past the crossing. It is within reach, or −1/2.
    pub fn place(&self, widths: f64) -> f64 {
        self.axis.place_on_log_scale(self.crossing + widths * self.width).clamp(self.reach[0] - 0.5, self.reach[1])
    }
}

fn log_likelihood(tally: Tally, log_odds: f64) -> f64 {
    tally.wins as f64 * log_odds - tally.trials as f64 * (log_odds.max(0.0) + log1p(exp(-log_odds.abs())))
}
