//! What a chart shows: measured curves, and guide lines to compare them with.

/// An estimate with its interval. A NaN for `y` leaves a gap, and an infinite end runs to the frame.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Point {
    pub x: f64,
    pub y: f64,
    pub low: f64,
    pub high: f64,
}

impl Point {
    pub fn exact(x: f64, y: f64) -> Self {
        Self { x, y, low: y, high: y }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Style {
    Band,
    Bars,
    /// With bars, and not joined.
    Scatter,
    /// In a band. Each value holds up to the next point.
    Steps,
}

impl Style {
    pub(super) fn has_bars(self) -> bool {
        matches!(self, Self::Bars | Self::Scatter)
    }
}

pub(crate) struct Curve {
    /// Empty if it needs no entry in the legend.
    pub label: String,
    pub points: Vec<Point>,
    pub style: Style,
}

/// Something that was not measured, in black dashes.
pub(crate) struct Guide {
    pub(super) label: String,
    pub(super) lines: Vec<Vec<(f64, f64)>>,
}

impl Guide {
    pub fn curves(label: String, lines: Vec<Vec<(f64, f64)>>) -> Self {
        Self { label, lines }
    }

    pub fn level(label: String, y: f64) -> Self {
        Self::curves(label, vec![vec![(f64::NEG_INFINITY, y), (f64::INFINITY, y)]])
    }

    pub fn upright(label: String, x: f64) -> Self {
        Self::curves(label, vec![vec![(x, f64::NEG_INFINITY), (x, f64::INFINITY)]])
    }
}
