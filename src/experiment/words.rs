//! Numbers and cells in words.

use itertools::Itertools;

use crate::experiment::plan::Job;
use crate::game::cell::CellId;
use crate::game::parameters::Value;
use crate::game::rules;

/// What `weak_seat` means.
pub(crate) const WEAK_PLAYER: &str = "Where a weak player is named, the threshold lies outside the range that is proved for \
    perfect play. It is then not the game's own, and a better strategy in that role would move it.";

/// What `verified: false` means.
pub(crate) const UNVERIFIED: &str = "Where a threshold is not verified, no theorem makes the game monotone and not every \
    value was decided, so the goal may be built again at some value beyond it. A narrower `within` helps if there were \
    too many values to play, or if only some were too hard to decide.";

/// With separators, as 1,000,000.
pub(crate) fn count(value: u64) -> String {
    indicatif::HumanCount(value).to_string()
}

pub(crate) fn amount(value: u64, one: &str, many: &str) -> String {
    format!("{} {}", count(value), if value == 1 { one } else { many })
}

/// To four significant digits, or to the unit. What falls just short of 1 shows two digits of the shortfall, so that
/// no rate is rounded to certainty.
pub(crate) fn rounded(value: f64) -> String {
    Value::Real(round(value, 0)).to_string()
}

/// As [`rounded`], with `extra` more digits.
fn round(value: f64, extra: usize) -> f64 {
    let usual = match value.abs() {
        size @ 1000.0.. => libm::log10(size) as usize,
        _ if (0.9995..1.0).contains(&value) => -libm::log10(1.0 - value).floor() as usize,
        _ => 3,
    };
    format!("{value:.*e}", usual.min(17) + extra).parse().unwrap_or(value)
}

/// As [`rounded`], with separators.
pub(crate) fn number(value: f64) -> String {
    grouped(rounded(value))
}

/// Writes `units`, divided by ten to the power of `decimals`, with just so many decimals.
pub(crate) fn write_fixed(text: &mut String, units: i64, decimals: usize) {
    let (mut digits, mut rest, mut length) = ([0; 20], units.unsigned_abs(), 0);
    while rest > 0 {
        (digits[length], rest, length) = ((rest % 10) as u8, rest / 10, length + 1);
    }
    text.extend((units < 0).then_some('-'));
    for place in (0..length.max(decimals + 1)).rev() {
        text.extend((place + 1 == decimals).then_some('.'));
        text.push(char::from(b'0' + digits.get(place).unwrap_or(&0)));
    }
}

/// A number's text, with separators between the thousands.
pub(crate) fn grouped(mut text: String) -> String {
    let (start, end) = (usize::from(text.starts_with('-')), text.find(['.', 'e']).unwrap_or(text.len()));
    (start + 1..end.saturating_sub(2)).rev().step_by(3).for_each(|place| text.insert(place, ','));
    text
}

/// Some numbers as [`rounded`] gives them, but with more digits if it takes those to tell any two apart.
pub(crate) fn told_apart(values: &[f64]) -> Vec<String> {
    let distinct = |extra| values.iter().map(|&value| round(value, extra).to_bits()).unique().count();
    let extra = (0..17).find(|&extra| distinct(extra) == distinct(17)).unwrap_or(17);
    values.iter().map(|&value| Value::Real(round(value, extra)).to_string()).collect()
}

/// An estimate and the ends of its interval. An interval that has a width never looks as if it had none.
pub(crate) fn with_interval(estimate: f64, (low, high): (f64, f64)) -> [String; 3] {
    let extra = (0..17).find(|&extra| low == high || round(low, extra) != round(high, extra)).unwrap_or(17);
    [estimate, low, high].map(|value| Value::Real(round(value, extra)).to_string())
}

/// A value that the user chose, so with enough digits to tell it from its neighbours.
pub(crate) fn setting(value: Value) -> String {
    match value {
        Value::Integer(value) => grouped(value.to_string()),
        Value::Real(whole @ 0.0..1e15) if whole.fract() == 0.0 => setting(Value::Integer(whole as u64)),
        Value::Real(real) => grouped(Value::Real(round(real, 3)).to_string()),
        other => abridged(other),
    }
}

/// A long list of edges or sizes is cut short. Its length and the start of its hash tell it from others.
pub(crate) fn abridged(value: Value) -> String {
    match value {
        Value::Text(list) if list.len() > 60 && list.chars().all(|c| c.is_ascii_digit() || " ->".contains(c)) => {
            let (start, length) = (list.split(' ').take(3).join(" "), list.split(' ').count());
            format!("{start} … ({length} in all, hash {:.4})", CellId::of(list).to_string())
        }
        other => other.to_string(),
    }
}

/// Each part of `maker-breaker` with a capital. A letter before another role leaves that its own, as in OMaker.
pub(crate) fn capitalised(name: &str) -> String {
    let capital = |part: &str| {
        let capitals = if part.get(1..).and_then(rules::seat_named).is_some() { 2 } else { 1 };
        part.chars().take(capitals).flat_map(char::to_uppercase).chain(part.chars().skip(capitals)).collect()
    };
    name.split('-').map(capital).collect::<Vec<String>>().join("-")
}

/// The items as a phrase: "a, b and c".
pub(crate) fn listed(items: &[impl AsRef<str>], conjunction: &str) -> String {
    match items {
        [] => String::new(),
        [only] => only.as_ref().into(),
        [most @ .., last] => format!("{} {conjunction} {}", most.iter().map(AsRef::as_ref).join(", "), last.as_ref()),
    }
}

/// The items with commas between them. Of more than `most`, the middle ones are only counted.
pub(crate) fn first_and_last(items: &[String], most: usize) -> String {
    let separator = if items.iter().any(|item| item.contains(',')) { "; " } else { ", " };
    match items {
        [.., last] if items.len() > most => {
            let shown = items[..most / 2].iter().map(String::as_str).chain(["…", last]).join(separator);
            format!("{shown} ({} values)", count(items.len() as u64))
        }
        _ => items.join(separator),
    }
}

/// The role, such as Maker, whose wins are counted in rates and thresholds.
pub(crate) fn counted(job: &Job) -> String {
    job.cell.rules.map_or(String::new(), |rules| capitalised(rules.counted_role()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_is_rounded_to_certainty_or_to_no_width() {
        let values = [0.99997, 0.999_993_81, 1.0 - 1e-12, 1.0, 0.9994, 3e-5, 1234.5678, 999.96, -0.123_456];
        let expected = ["0.99997", "0.9999938", "0.999999999999", "1", "0.9994", "0.00003", "1235", "1000", "-0.1235"];
        assert_eq!(values.map(rounded), expected);
        assert_eq!(with_interval(2.00031, (2.00012, 2.00049)), ["2.0003", "2.0001", "2.0005"]);
        assert_eq!(with_interval(12345.3, (12345.1, 12345.4)), ["12345.3", "12345.1", "12345.4"]);
        assert_eq!(with_interval(1.0, (1.0, 1.0)), ["1"; 3]);
        assert_eq!([999.0, 3722.0, -123_456.7, 1e20].map(number), ["999", "3,722", "-123,457", "1e20"]);
        assert_eq!(told_apart(&[0.3, 0.1 + 0.2, 0.3]), ["0.3", "0.30000000000000004", "0.3"]);
    }
}
