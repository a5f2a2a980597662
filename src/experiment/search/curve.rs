//! A logistic curve through the rates of some probes.

use libm::{exp, expm1, log, log1p};

use super::outcome::Tally;
use crate::experiment::plan::Axis;

/// Widths are tried until the logarithm of their likelihood is this far below the best.
const NEGLIGIBLE: f64 = 10.0;

/// Numbers that grow with the places as the logarithm of the value changes. They count from the `origin`, because
/// places can be too large for a double.
#[derive(Clone, Copy, Debug)]
struct LogScale {
    origin: u64,
    /// The value at the origin, plus 2 so that 0 and its neighbour have logarithms. It is negative if the values fall.
    /// A continuous axis needs none: its places are logarithms already, or its values may be negative.
    value: Option<f64>,
}

impl LogScale {
    /// For the places from `first` to `last`, and one more on each side.
    fn new(axis: Axis, first: u64, last: u64) -> Self {
        let (origin, sign) = if axis.counts_upwards() { (first, 1.0) } else { (last, -1.0) };
        Self { origin, value: (!axis.is_continuous()).then(|| sign * (axis.integer(origin) as f64 + 2.0)) }
    }

    fn at(self, place: u64, fraction: f64) -> f64 {
        let offset = (i128::from(place) - i128::from(self.origin)) as f64 + fraction;
        self.value.map_or(offset, |value| value * log1p(offset / value))
    }

    /// How many places `x` lies past the origin.
    fn offset(self, x: f64) -> f64 {
        self.value.map_or(x, |value| value * expm1(x / value))
    }
}

/// The log odds of a win fall by 1 with each `width` along the scale, and are those of the level at the `crossing`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Curve {
    scale: LogScale,
    crossing: f64,
    width: f64,
    /// The places one stride beyond the probes. Games further out could be far dearer, and the curve says little of them.
    reach: [u64; 2],
}

impl Curve {
    /// `probes` are in order, and not empty. The widths are averaged by their likelihood, because the likeliest is far
    /// too small while games are few.
    pub fn fit(axis: Axis, level: f64, probes: &[(u64, Tally)]) -> Self {
        let (first, last, odds) = (probes[0].0, probes[probes.len() - 1].0, log(level / (1.0 - level)));
        let scale = LogScale::new(axis, first, last);
        let points: Vec<_> = probes.iter().map(|&(place, tally)| (scale.at(place, 0.0), tally)).collect();
        let ends = [scale.at(first, -1.0), scale.at(last, 1.0)];
        let failure = probes.iter().find(|(_, tally)| tally.wins < tally.trials).map_or(last, |probe| probe.0);
        let narrowest = ((scale.at(failure, 0.5) - scale.at(failure, -0.5)) / 4.0).max(1e-9 * (ends[1] - ends[0]));
        let widths = std::iter::successors(Some(narrowest), |width| Some(width * std::f64::consts::SQRT_2));
        let (mut curves, mut best) = (Vec::new(), f64::MIN);
        for width in widths.take_while(|&width| width < ends[1] - ends[0]) {
            // The probes have either the crossing or even odds among them, or lie between the two.
            let range = [ends[0] + width * odds.min(0.0), ends[1] + width * odds.max(0.0)];
            let (likelihood, even_odds) = likeliest(&points, range, width);
            if likelihood < best - NEGLIGIBLE {
                break;
            }
            best = best.max(likelihood);
            curves.push((likelihood, even_odds - odds * width, log(width)));
        }
        let sum =
            |value: fn(&(f64, f64, f64)) -> f64| curves.iter().map(|it| exp(it.0 - best) * value(it)).sum::<f64>();
        let stride = |place, harder, end| if place == end { end } else { axis.stride(place, harder, 2.0) };
        let reach = [stride(first, false, 0), stride(last, true, axis.last())];
        Self { scale, reach, crossing: sum(|it| it.1) / sum(|_| 1.0), width: exp(sum(|it| it.2) / sum(|_| 1.0)) }
    }

    /// The last place within reach that lies at most so many `widths` past the crossing, and then so many `places`.
    fn last_up_to(&self, widths: f64, places: f64) -> Option<u64> {
        let offset = (self.scale.offset(self.crossing + widths * self.width) + places).floor() as i128;
        let place =
            offset.saturating_add(self.scale.origin.into()).clamp(i128::from(self.reach[0]) - 1, self.reach[1].into());
        u64::try_from(place).ok()
    }

    /// The last place before the point that lies so many `widths` past the crossing, unless the axis begins after it.
    pub fn before(&self, widths: f64) -> Option<u64> {
        self.last_up_to(widths, 0.0)
    }

    /// The first place after that point.
    pub fn after(&self, widths: f64) -> u64 {
        self.last_up_to(widths, 1.0).unwrap_or(0)
    }

    /// The place nearest to that point.
    pub fn nearest(&self, widths: f64) -> u64 {
        self.last_up_to(widths, 0.5).unwrap_or(0)
    }

    /// How many places a width spans at the crossing.
    pub fn places_a_width(&self) -> f64 {
        self.scale.offset(self.crossing + self.width / 2.0) - self.scale.offset(self.crossing - self.width / 2.0)
    }
}

/// For curves of this `width`, the greatest log likelihood, and where in a range that curve has even odds.
fn likeliest(points: &[(f64, Tally)], [mut low, mut high]: [f64; 2], width: f64) -> (f64, f64) {
    while high - low > width / 256.0 {
        let middle = low.midpoint(high);
        let excess =
            |&(x, tally): &(f64, Tally)| tally.wins as f64 - tally.trials as f64 / (1.0 + exp((x - middle) / width));
        *(if points.iter().map(excess).sum::<f64>() > 0.0 { &mut low } else { &mut high }) = middle;
    }
    let middle = low.midpoint(high);
    let log_likelihood = |&(x, tally): &(f64, Tally)| {
        let log_odds = (middle - x) / width;
        tally.wins as f64 * log_odds - tally.trials as f64 * (log_odds.max(0.0) + log1p(exp(-log_odds.abs())))
    };
    (points.iter().map(log_likelihood).sum(), middle)
}
