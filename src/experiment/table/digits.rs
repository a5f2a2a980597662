//! The entries of a table, with as many digits as their intervals justify.

use std::fmt;

use crate::experiment::analysis::MOST_BIAS;
use crate::experiment::words::{grouped, number, setting, write_fixed};
use crate::game::parameters::Value;

/// Numbers are text as [`number`] writes it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Entry {
    Empty,
    Text(String),
    Number(String),
    Between(String, String),
    AtLeast(String),
    AtMost(String),
}

impl Entry {
    /// What stands between a heading and it in a sentence.
    pub fn sign(&self) -> &'static str {
        if matches!(self, Self::Number(_)) { " = " } else { ": " }
    }

    pub(super) fn range(low: Option<String>, high: Option<String>) -> Self {
        match (low, high) {
            (Some(low), Some(high)) => Self::Between(low, high),
            (low, high) => low.map(Self::AtLeast).or(high.map(Self::AtMost)).unwrap_or(Self::Empty),
        }
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => Ok(()),
            Self::Text(text) | Self::Number(text) => f.write_str(text),
            Self::Between(low, high) => write!(f, "{low} to {high}"),
            Self::AtLeast(low) => write!(f, "at least {low}"),
            Self::AtMost(high) => write!(f, "at most {high}"),
        }
    }
}

/// Where theorems put the threshold of perfect play.
pub(crate) fn proved_range(low: Option<f64>, high: Option<f64>) -> Entry {
    match low {
        Some(low) if low >= MOST_BIAS as f64 => Entry::Text("infinite".into()),
        Some(low) if Some(low) == high => Entry::Number(number(low)),
        _ => Entry::range(low.map(number), high.map(number)),
    }
}

/// The text of an estimate, and its interval as an entry.
pub(crate) fn estimate_with_interval(estimate: f64, (low, high): (Option<f64>, Option<f64>)) -> (String, Entry) {
    let [estimate, low, high] = to_the_interval([Some(estimate), low, high]);
    (estimate.unwrap_or_default(), Entry::range(low, high))
}

/// An estimate and the ends of its interval, rounded at the second digit of half the interval's width, or at the units.
/// The ends are rounded outwards, so that the interval loses nothing, and an estimated share is never rounded to 0 or 1.
pub(super) fn to_the_interval(values @ [estimate, low, high]: [Option<f64>; 3]) -> [Option<String>; 3] {
    let Some((low, high)) = low.zip(high) else { return values.map(|value| value.map(number)) };
    // A threshold is one of the values that a search can try, such as a whole bias or a margin in thirds.
    let is_multiple =
        |parts: f64| values.iter().flatten().all(|it| (it * parts - (it * parts).round()).abs() <= 1e-14 * it.abs());
    if low >= high || (1..=12).map(f64::from).any(is_multiple) {
        return values.map(|value| value.map(|value| setting(Value::Real(value))));
    }
    let in_units = |value: f64, decimals: i32| value * libm::exp10(decimals.into());
    let hides_a_gap = |decimals| {
        estimate.is_some_and(|it| [it, it - 1.0].iter().any(|&gap| gap != 0.0 && in_units(gap.abs(), decimals) <= 0.5))
    };
    let least = (1.0 - libm::log10((high - low) / 2.0).floor()).max(0.0) as i32;
    let is_a_share = low >= 0.0 && high <= 1.0;
    let decimals = (least..least + 17).find(|&decimals| !is_a_share || !hides_a_gap(decimals)).unwrap_or(least);
    // The slack keeps 0.29, which is 28.999… hundredths, from falling to 0.28.
    let ends = [(in_units(low, decimals) + 1e-6).floor(), (in_units(high, decimals) - 1e-6).ceil()];
    let units = [estimate.map(|it| in_units(it, decimals).round()), Some(ends[0]), Some(ends[1])];
    let is_tiny = low.abs().max(high.abs()) < 1e-4;
    std::array::from_fn(|place| match (values[place]?, units[place]? + 0.0) {
        (certain @ (0.0 | 1.0), _) if is_a_share => Some(certain.abs().to_string()),
        (_, 0.0) if is_a_share => Some("0".into()),
        (_, units) if is_tiny && units != 0.0 => {
            Some(format!("{:.*e}", libm::log10(units.abs()) as usize, in_units(units, -decimals)))
        }
        (_, units) if units.abs() < 1e18 => {
            let mut text = String::new();
            write_fixed(&mut text, units as i64, decimals as usize);
            Some(grouped(text))
        }
        (_, units) => Some(grouped(format!("{:.*}", decimals as usize, in_units(units, -decimals)))),
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn shown(values: [f64; 3]) -> String {
        to_the_interval(values.map(Some)).map(Option::unwrap).join(" ")
    }

    #[test]
    fn digits_follow_the_interval() {
        assert_eq!(shown([0.51234, 0.4123, 0.6111]), "0.512 0.412 0.612");
        assert_eq!(shown([0.5, 0.29, 0.71]), "0.50 0.29 0.71");
        assert_eq!(shown([0.512_345, 0.512_301, 0.512_389]), "0.512345 0.512301 0.512389");
        assert_eq!(shown([12_345.678, 12_300.2, 12_391.1]), "12,346 12,300 12,392");
        assert_eq!(shown([-0.001, -0.52, 0.5]), "0.00 -0.52 0.50");
        assert_eq!(shown([3722.0, 3621.0, 3800.0]), "3,722 3,621 3,800");
        assert_eq!(shown([23.5, 14.5, 38.0]), "23.5 14.5 38");
        assert_eq!(shown([1.0, 0.963_78, 1.0]), "1 0.963 1");
        assert_eq!(shown([0.0001, 0.0, 0.61]), "0.0001 0 0.6100");
        assert_eq!(shown([1.234_56e-8, 1.2e-8, 1.27e-8]), "1.235e-8 1.200e-8 1.270e-8");
        assert_eq!(shown([7.0 / 3.0; 3]), "2.333333 2.333333 2.333333");
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn the_interval_shown_holds_the_true_one_and_little_more(
            estimate in -9.0..9.0, below in 1e-6..1.0, above in 1e-6..1.0, power in -12..12_i32
        ) {
            let values = [estimate, estimate - below, estimate + above].map(|it: f64| it * libm::exp10(power.into()));
            let [_, low, high] = values;
            let read = to_the_interval(values.map(Some)).map(|text| text.unwrap().replace(',', "").parse::<f64>().unwrap());
            let step = (high - low) / 20.0;
            prop_assert!((read[0] - values[0]).abs() <= step);
            prop_assert!([low - read[1], read[2] - high].iter().all(|gap| (-1e-5 * step..=step).contains(gap)));
        }
    }
}
