//! Lengths in a figure, in CSS pixels.

/// The width of a panel.
pub(super) const WIDTH: f64 = 360.0;
/// That of a bare panel in millimetres, which is a journal's column. Its text then has 7.4 points.
pub(super) const COLUMN: f64 = 86.0;
pub(super) const MARGIN: f64 = 8.0;

/// A coordinate, to a tenth of a pixel.
pub(crate) fn snap(value: f64) -> f64 {
    (value * 10.0).round() / 10.0 + 0.0
}
