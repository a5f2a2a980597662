//! The values of a chart as text, for a page to show under the pointer.

use std::fmt::Write;

use serde::Serialize;

use super::curve::Point;
use super::text::legible;
use super::units::write_coordinate;
use crate::experiment::table::{Entry, estimate_with_interval};
use crate::experiment::words::{number, setting};
use crate::game::parameters::Value;

/// Those of one curve, or of one column of a heat map.
#[derive(Serialize)]
pub(crate) struct Readings {
    label: String,
    /// What a point's two numbers are.
    axes: [String; 2],
    /// For each point, its two pixels, its x, its y and any interval. A `|` ends a value, and a `;` a point.
    points: Box<str>,
}

impl Readings {
    /// `pixel` is NaN for a point that is not drawn.
    pub(super) fn new(label: &str, axes: [&str; 2], points: &[Point], pixel: impl Fn(&Point) -> (f64, f64)) -> Self {
        let mut text = String::new();
        for (point, (across, down)) in points.iter().map(|point| (point, pixel(point))).filter(|it| !it.1.0.is_nan()) {
            let end = |end: f64| end.is_finite().then_some(end);
            let (value, interval) = estimate_with_interval(point.y, (end(point.low), end(point.high)));
            let (value, interval) =
                if point.low < point.high { (value, interval) } else { (number(point.y), Entry::Empty) };
            for pixel in [across, down] {
                write_coordinate(&mut text, pixel);
                text.push('|');
            }
            _ = write!(text, "{}|{value}|{interval};", setting(Value::Real(point.x)));
        }
        Self { label: legible(label), axes: axes.map(legible), points: text.into() }
    }
}
