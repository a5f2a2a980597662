//! The values along which a threshold is sought.

use serde::{Deserialize, Serialize};

use crate::game::parameters::{Key, Value};

/// Neighbouring values of p differ by this factor, so that with rounding they are less than 1% apart.
const P_RATIO: f64 = 1.009;

/// The values of one key, from the easiest for the player who builds the goal to the hardest. A place is an index
/// into them, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Axis {
    pub over: Key,
    /// The values at the ends. For p, the j in 1.009^−j.
    easiest: u64,
    hardest: u64,
    /// How many places there are from one integer to the next. Only a margin has more than one.
    parts: u64,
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
    /// For p, it takes the values of a fixed grid that lie between the ends, so that searches share their probes.
    pub fn new(over: Key, easiest: f64, hardest: f64) -> Self {
        let (easiest, hardest) = match over {
            Key::P => (exponent(easiest).ceil(), exponent(hardest).floor().max(exponent(easiest).ceil())),
            _ => (easiest, hardest),
        };
        Self { over, easiest: easiest as u64, hardest: hardest as u64, parts: 1, monotonicity: Monotonicity::Near }
    }

    /// The multiples of 1/`parts` between two margins.
    pub fn of_margins(least: f64, most: f64, parts: u64) -> Self {
        let least = (least * parts as f64 - 1e-9).ceil().max(1.0);
        Self { parts, ..Self::new(Key::Margin, least, (most * parts as f64 + 1e-9).floor().max(least)) }
    }

    pub fn reversed(self) -> Self {
        Self { easiest: self.hardest, hardest: self.easiest, ..self }
    }

    /// The hardest place.
    pub fn last(&self) -> u64 {
        self.easiest.abs_diff(self.hardest)
    }

    /// Whether the values grow with the places.
    pub fn rises(&self) -> bool {
        self.number(0) <= self.number(self.last())
    }

    /// The value at `place`, unless the axis is that of p or of a margin.
    pub fn integer(&self, place: u64) -> u64 {
        if self.easiest <= self.hardest { self.easiest + place } else { self.easiest - place }
    }

    pub fn value(&self, place: u64) -> Value<'static> {
        match self.over {
            Key::P => {
                let p = libm::pow(P_RATIO, -(self.integer(place) as f64));
                Value::Real(format!("{p:.4e}").parse().unwrap_or(p))
            }
            Key::Margin => Value::Real(self.integer(place) as f64 / self.parts as f64),
            _ => Value::Integer(self.integer(place)),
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
        let integer = if self.over == Key::P { exponent(value) } else { value * self.parts as f64 };
        (integer.round() as u64).clamp(least, most).abs_diff(self.easiest)
    }

    /// The harder or easier place whose value differs by `factor`, and at least one step away. Such a step must exist.
    /// The factor is at most 2, and for k 1.125, because a clique a little too large takes far longer to rule out.
    pub fn stride(&self, place: u64, harder: bool, factor: f64) -> u64 {
        let stride = factor.min(if self.over == Key::K { 1.125 } else { 2.0 });
        let [less, more] = [1.0 / stride, stride].map(|factor| self.place(self.number(place) * factor));
        if harder { less.max(more).max(place + 1) } else { less.min(more).min(place - 1) }
    }

    /// The bound on the threshold if `place` is too hard: the place before, or `place` itself for the continuous p.
    pub fn bound_before(&self, place: u64) -> Option<u64> {
        place.checked_sub(1).map(|before| if self.over == Key::P { place } else { before })
    }

    /// How many more places a search tries after crossing the level: 5% of the value, and at least 4, or 1 for k.
    pub fn window(&self, place: u64) -> u64 {
        match self.over {
            _ if self.monotonicity == Monotonicity::Full => 0,
            Key::P => 6,
            Key::K => self.integer(place).div_ceil(20),
            _ => self.integer(place).div_ceil(20).max(4),
        }
    }
}

fn exponent(p: f64) -> f64 {
    -libm::log(p.max(1e-30)) / libm::log(P_RATIO)
}
