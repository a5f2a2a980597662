//! Lengths in a figure, in CSS pixels.

use crate::experiment::words::write_fixed;

/// The width of a panel.
pub(super) const WIDTH: f64 = 360.0;
/// That of a bare panel in millimetres, which is a journal's column. Its text then has 7.4 points.
pub(super) const COLUMN: f64 = 86.0;
pub(super) const MARGIN: f64 = 8.0;

/// Writes a [`snap`]ped coordinate, several times faster than a float is written. A large figure has millions.
pub(super) fn write_coordinate(text: &mut String, value: f64) {
    write_fixed(text, (value * 10.0).round() as i64, 1);
    if text.ends_with(".0") {
        text.truncate(text.len() - 2);
    }
}

/// A coordinate, to a tenth of a pixel.
pub(crate) fn snap(value: f64) -> f64 {
    (value * 10.0).round() / 10.0 + 0.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_coordinate_is_written_as_its_float_is() {
        for value in (-3000..30_000).map(|step| f64::from(step) * 0.0173) {
            let mut text = String::new();
            write_coordinate(&mut text, value);
            assert_eq!(text, snap(value).to_string());
        }
    }
}
