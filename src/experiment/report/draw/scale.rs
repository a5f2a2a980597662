//! Axes: their range, whether they are logarithmic, and their ticks.

use libm::{exp10, log10};

use super::text::{FONT_SIZE, width};
use crate::math::superscript::raised;

/// A kind of axis, with its label.
#[derive(Default)]
pub(crate) enum ChartAxis {
    /// Logarithmic if the values are spread more evenly that way.
    Fitted(String),
    Linear(String),
    Probability(String),
    /// Places 0, 1, 2, … that stand for no number.
    #[default]
    Row,
}

impl ChartAxis {
    pub(super) fn label(&self) -> String {
        match self {
            Self::Fitted(label) | Self::Linear(label) | Self::Probability(label) => label.clone(),
            Self::Row => String::new(),
        }
    }

    pub(super) fn make_linear(&mut self) {
        *self = Self::Linear(self.label());
    }

    /// A scale that suits `values`, and reaches to the finite ones of `extras` as well.
    pub(super) fn fit(&self, mut values: Vec<f64>, extras: impl IntoIterator<Item = f64>) -> Scale {
        values.retain(|value| value.is_finite());
        values.sort_unstable_by(f64::total_cmp);
        values.dedup();
        let log = matches!(self, Self::Fitted(_)) && is_geometric(&values);
        let whole = values.iter().all(|value| value.fract() == 0.0) && !matches!(self, Self::Probability(_));
        let (label, bare) = (self.label(), matches!(self, Self::Row));
        let mut scale = Scale { label, log, whole, bare, ends: [0.0, 1.0], pixels: [0.0, 1.0] };
        let all: Vec<f64> =
            values.into_iter().chain(extras).map(|value| scale.warp(value)).filter(|value| value.is_finite()).collect();
        let (low, high) =
            (all.iter().copied().reduce(f64::min).unwrap_or(0.0), all.into_iter().reduce(f64::max).unwrap_or(1.0));
        let pad = if high > low { 0.04 * (high - low) } else { (0.1 * low.abs()).max(if whole { 1.0 } else { 1e-12 }) };
        scale.ends = match self {
            Self::Probability(_) => [-0.03, 1.03],
            Self::Row => [low.min(0.0) - 0.5, high + 0.5],
            _ => [low - pad, high + pad],
        };
        scale
    }
}

/// The least, the median and the greatest of some distinct values. Charts that are given the same get the same scale.
#[derive(Clone, Default)]
pub(crate) struct Spread(pub(super) Vec<f64>);

impl FromIterator<f64> for Spread {
    fn from_iter<I: IntoIterator<Item = f64>>(values: I) -> Self {
        let mut values: Vec<f64> = values.into_iter().filter(|value| value.is_finite()).collect();
        values.sort_unstable_by(f64::total_cmp);
        values.dedup();
        Self(values.len().checked_sub(1).map_or(Vec::new(), |last| [0, last / 2, last].map(|at| values[at]).into()))
    }
}

/// Whether increasing values span a factor of ten, and their median is nearer the geometric mean of the ends than the
/// arithmetic.
fn is_geometric(values: &[f64]) -> bool {
    let &[low, .., high] = values else { return false };
    let median = values[(values.len() - 1) / 2];
    low > 0.0 && high >= 10.0 * low && median < ((low * high).sqrt() + (low + high) / 2.0) / 2.0
}

pub(super) struct Scale {
    label: String,
    pub log: bool,
    /// Whether ticks between integers would mean nothing.
    whole: bool,
    bare: bool,
    /// After [`Self::warp`].
    pub ends: [f64; 2],
    /// Where the ends are drawn.
    pub pixels: [f64; 2],
}

#[derive(Default)]
pub(super) struct Ticks {
    /// The axis's label, with the unit of the ticks if that is not 1.
    pub label: String,
    pub major: Vec<(f64, String)>,
    pub minor: Vec<f64>,
}

impl Scale {
    /// Whether it is logarithmic, but spans less than a factor of about 300.
    pub fn could_be_linear(&self) -> bool {
        self.log && self.ends[1] - self.ends[0] < 2.7
    }

    /// The value's logarithm on a logarithmic scale, and else the value itself.
    pub fn warp(&self, value: f64) -> f64 {
        if self.log { log10(value.max(0.0)) } else { value }
    }

    /// What lies beyond an end is drawn at that end.
    pub fn pixel_of_warped(&self, warped: f64) -> f64 {
        let share = ((warped - self.ends[0]) / (self.ends[1] - self.ends[0])).clamp(0.0, 1.0);
        self.pixels[0] + share * (self.pixels[1] - self.pixels[0])
    }

    /// Where a straight line from one value to another passes an end of the scale: the share of the way, and the pixel.
    pub fn crossings(&self, from: f64, to: f64) -> Vec<(f64, f64)> {
        let (from, to) = (self.warp(from), self.warp(to));
        let each = [0, 1].map(|end| ((self.ends[end] - from) / (to - from), self.pixels[end]));
        let mut crossings: Vec<_> = each.into_iter().filter(|(share, _)| 0.0 < *share && *share < 1.0).collect();
        crossings.sort_by(|one, other| one.0.total_cmp(&other.0));
        crossings
    }

    pub fn pixel(&self, value: f64) -> f64 {
        self.pixel_of_warped(self.warp(value))
    }

    pub fn holds(&self, value: f64) -> bool {
        !value.is_nan() && (self.ends[0]..=self.ends[1]).contains(&self.warp(value))
    }

    /// The most ticks whose labels keep apart, side by side or one above the other.
    pub fn ticks(&self, side_by_side: bool) -> Ticks {
        let apart = |ticks: &Ticks| {
            ticks.major.windows(2).all(|pair| {
                let room = (self.pixel(pair[1].0) - self.pixel(pair[0].0)).abs();
                let widths = width(&pair[0].1, FONT_SIZE) + width(&pair[1].1, FONT_SIZE);
                room >= if side_by_side { (widths / 2.0 + 10.0).max(26.0) } else { 19.0 }
            })
        };
        if self.bare {
            Ticks::default()
        } else if self.log {
            (0..700).map(|sparseness| self.log_ticks(sparseness)).find(apart).unwrap_or_default()
        } else {
            (0..12).map(|sparseness| self.linear_ticks(sparseness)).find(apart).unwrap_or_default()
        }
    }

    fn linear_ticks(&self, sparseness: i32) -> Ticks {
        let [low, high] = self.ends;
        let finest = log10((high - low) / 10.0).floor() as i32;
        let power = if self.whole { finest.max(0) } else { finest } + sparseness / 3;
        let step = [1.0, 2.0, 5.0][sparseness as usize % 3] * exp10(f64::from(power));
        let size = log10(low.abs().max(high.abs())).floor() as i32;
        let unit = if (-3..5).contains(&size) { 0 } else { size };
        let decimals = (unit - power).max(0) as usize;
        let values = (0..=100).map(|index| ((low / step).ceil() + f64::from(index)) * step + 0.0);
        let label = |value: f64| format!("{:.decimals$}", value / exp10(f64::from(unit))).replace('-', "−");
        let major = values.take_while(|&value| value <= high).map(|value| (value, label(value))).collect();
        let in_units = if unit == 0 { String::new() } else { format!(", in units of {}", power_of_ten(unit)) };
        Ticks { label: self.label.clone() + &in_units, major, minor: Vec::new() }
    }

    /// At 1, 2 and 5 of each decade, then at each decade, then at every second, and so on.
    fn log_ticks(&self, sparseness: i32) -> Ticks {
        let powers = self.ends[0].floor() as i32..=self.ends[1].floor() as i32;
        let plain = self.ends[0] > -4.0 && self.ends[1] < 4.5;
        let mut ticks = Ticks { label: self.label.clone(), ..Ticks::default() };
        for (power, digit) in powers.flat_map(|power| (1..10).map(move |digit| (power, digit))) {
            let value = f64::from(digit) * exp10(f64::from(power));
            if !self.holds(value) {
                continue;
            }
            if if sparseness == 0 { [1, 2, 5].contains(&digit) } else { digit == 1 && power % sparseness == 0 } {
                let label = match digit {
                    _ if plain => format!("{value:.*}", (-power).max(0) as usize),
                    1 => power_of_ten(power),
                    _ => format!("{digit}×{}", power_of_ten(power)),
                };
                ticks.major.push((value, label));
            } else if digit == 1 || self.ends[1] - self.ends[0] < 6.0 {
                ticks.minor.push(value);
            }
        }
        ticks
    }
}

fn power_of_ten(power: i32) -> String {
    format!("10{}", raised(power))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(values: &[f64]) -> String {
        let scale = Scale { pixels: [0.0, 290.0], ..ChartAxis::Fitted("x".into()).fit(values.to_vec(), []) };
        let ticks = scale.ticks(true);
        ticks.major.iter().fold(ticks.label + ":", |line, tick| format!("{line} {}", tick.1))
    }

    #[test]
    fn ticks_suit_the_values() {
        assert_eq!(labels(&[1.0, 2.0, 3.0]), "x: 1 2 3");
        assert_eq!(labels(&[-0.2, 0.0, 0.2]), "x: −0.2 −0.1 0.0 0.1 0.2");
        assert_eq!(labels(&[10.0, 150.0, 300.0]), "x: 0 50 100 150 200 250 300");
        assert_eq!(labels(&[100.0, 300.0, 1000.0]), "x: 100 200 500 1000");
        assert_eq!(labels(&[1e2, 1e4, 1e7]), "x: 10² 10³ 10⁴ 10⁵ 10⁶ 10⁷");
        assert_eq!(labels(&[1e10, 1.4e10]), "x, in units of 10¹⁰: 1.0 1.1 1.2 1.3 1.4");
        assert_eq!(labels(&[7.0]), "x: 6 7 8");
    }
}
