//! The values along which a threshold is sought.

use serde::{Deserialize, Serialize};

use crate::game::parameters::{Key, Value};

/// Neighbouring values of a geometric axis differ by this factor, so that with rounding they are less than 1% apart.
const RATIO: f64 = 1.009;
/// An evenly spaced axis of a variable has at least so many steps.
const LEAST_STEPS: f64 = 1e4;

/// The values of one key or variable, from the easiest for the player who builds the goal to the hardest. A place is
/// an index into them, from 0.
#[serde_with::skip_serializing_none]
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Axis {
    /// `None` for a variable.
    pub over: Option<Key>,
    /// The ends, as integers j. The value is j/`parts`, or j × `step`, or on a geometric axis 1.009^−j.
    easiest: i64,
    hardest: i64,
    /// Only a margin has more than one.
    parts: u64,
    step: Option<f64>,
    #[serde(rename = "course")]
    pub monotonicity: Monotonicity,
}

/// How monotone the probability is along an axis. This decides how far a search looks after it crosses the level.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Monotonicity {
    #[serde(rename = "monotone")]
    Full,
    #[serde(rename = "nearly-monotone")]
    Near,
    /// Other keys change along the axis too, so only trying both ends shows which end is the easier.
    EitherWay,
    /// Every value must be tried.
    #[serde(rename = "wild")]
    None,
}

impl Axis {
    /// For a probability, it takes the values of a fixed grid that lie between the ends, so that searches share their probes.
    pub fn new(over: Key, easiest: f64, hardest: f64) -> Self {
        match over {
            Key::P | Key::Keep => Self::geometric(Some(over), easiest, hardest),
            _ => Self::between(Some(over), easiest, hardest),
        }
    }

    fn between(over: Option<Key>, easiest: f64, hardest: f64) -> Self {
        let monotonicity = Monotonicity::Near;
        Self { over, easiest: easiest as i64, hardest: hardest as i64, parts: 1, step: None, monotonicity }
    }

    fn geometric(over: Option<Key>, most: f64, least: f64) -> Self {
        Self::between(over, exponent(most).ceil(), exponent(least).floor().max(exponent(most).ceil()))
    }

    /// The multiples of `step` from `most` down to `least`.
    pub fn of_multiples(over: Option<Key>, least: f64, most: f64, step: f64) -> Self {
        let least = (least / step - 1e-9).ceil();
        Self { step: Some(step), ..Self::between(over, (most / step + 1e-9).floor().max(least), least) }
    }

    /// The values of a variable, from `most` down to `least`. They are evenly spaced if that range is narrow, or has
    /// negative values.
    pub fn of_a_variable(least: f64, most: f64) -> Self {
        let least = if least == 0.0 { most * 1e-9 } else { least };
        if least > 0.0 && most >= 2.0 * least {
            return Self::geometric(None, most, least);
        }
        let span = (most - least).max(1e-6 * most.abs()).max(f64::MIN_POSITIVE * LEAST_STEPS);
        Self::of_multiples(None, least, most, libm::exp10(libm::log10(span / LEAST_STEPS).floor()))
    }

    /// The multiples of 1/`parts` between two margins.
    pub fn of_margins(least: f64, most: f64, parts: u64) -> Self {
        let least = (least * parts as f64 - 1e-9).ceil().max(1.0);
        Self { parts, ..Self::new(Key::Margin, least, (most * parts as f64 + 1e-9).floor().max(least)) }
    }

    pub fn reversed(self) -> Self {
        Self { easiest: self.hardest, hardest: self.easiest, ..self }
    }

    /// Whether there are always more values between two places.
    pub fn is_continuous(&self) -> bool {
        matches!(self.over, None | Some(Key::P | Key::Keep))
    }

    fn is_geometric(&self) -> bool {
        self.is_continuous() && self.step.is_none()
    }

    /// The hardest place.
    pub fn last(&self) -> u64 {
        self.easiest.abs_diff(self.hardest)
    }

    /// Whether the values grow with the places.
    pub fn rises(&self) -> bool {
        self.number(0) <= self.number(self.last())
    }

    /// Whether the integers j grow with the places.
    pub fn counts_upwards(&self) -> bool {
        self.easiest <= self.hardest
    }

    fn j(&self, place: u64) -> i64 {
        if self.counts_upwards() { self.easiest + place as i64 } else { self.easiest - place as i64 }
    }

    /// The value at `place`, in units of the distance between two places. The axis must not be continuous.
    pub fn integer(&self, place: u64) -> u64 {
        self.j(place) as u64
    }

    pub fn value(&self, place: u64) -> Value<'static> {
        let rounded = |real: f64, digits: usize| Value::Real(format!("{real:.digits$e}").parse().unwrap_or(real));
        match (self.over, self.step) {
            _ if self.is_geometric() => rounded(libm::pow(RATIO, -self.j(place) as f64), 4),
            (None, Some(step)) => rounded(self.j(place) as f64 * step, 13),
            (Some(Key::Margin), _) => Value::Real(self.integer(place) as f64 / self.parts as f64),
            _ => Value::Integer(self.integer(place) * self.step.map_or(1, |step| step as u64)),
        }
    }

    pub fn number(&self, place: u64) -> f64 {
        self.value(place).number().unwrap_or(f64::NAN)
    }

    /// The least value and the greatest.
    pub fn ends(&self) -> [f64; 2] {
        let [easiest, hardest] = [0, self.last()].map(|place| self.number(place));
        [easiest.min(hardest), easiest.max(hardest)]
    }

    /// The place whose value is nearest.
    pub fn place(&self, value: f64) -> u64 {
        let (least, most) = (self.easiest.min(self.hardest), self.easiest.max(self.hardest));
        let j =
            if self.is_geometric() { exponent(value) } else { value * self.parts as f64 / self.step.unwrap_or(1.0) };
        (j.round() as i64).clamp(least, most).abs_diff(self.easiest)
    }

    /// The harder or easier place whose value differs by `factor`, and at least one step away. Such a step must exist.
    /// The factor is at most 2, and for k 1.125, because a clique a little too large takes far longer to rule out.
    /// Where a variable is evenly spaced, a factor of 2 stands for half its range.
    pub fn stride(&self, place: u64, harder: bool, factor: f64) -> u64 {
        let stride = factor.min(if self.over == Some(Key::K) { 1.125 } else { 2.0 });
        let [less, more] = if self.is_continuous() && !self.is_geometric() {
            let places = (self.last() as f64 * (stride - 1.0) / 2.0) as u64;
            [place.saturating_sub(places), self.last().min(place + places)]
        } else {
            [1.0 / stride, stride].map(|factor| self.place(self.number(place) * factor))
        };
        if harder { less.max(more).max(place + 1) } else { less.min(more).min(place - 1) }
    }

    /// The bound on the threshold if `place` is too hard: the place before, or `place` itself on a continuous axis.
    pub fn bound_before(&self, place: u64) -> Option<u64> {
        place.checked_sub(1).map(|before| if self.is_continuous() { place } else { before })
    }

    /// How many more places a search tries after crossing the level: 5% of the value, and at least 4, or 1 for k. Where
    /// a variable is evenly spaced, it is 1% of its range.
    pub fn window(&self, place: u64) -> u64 {
        match self.over {
            _ if self.monotonicity == Monotonicity::Full => 0,
            _ if self.is_geometric() => 6,
            None => self.last() / 100,
            Some(Key::K) => self.integer(place).div_ceil(20),
            _ => self.integer(place).div_ceil(20).max(4),
        }
    }
}

fn exponent(value: f64) -> f64 {
    -libm::log(value.max(1e-30)) / libm::log(RATIO)
}
