//! Lines, bands and markers.

use maud::{Markup, html};

use super::units::write_coordinate;

/// How one curve looks.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Pen {
    pub colour: &'static str,
    /// For bands.
    pub tint: &'static str,
    /// A path that starts at the marker's centre.
    shape: &'static str,
    hollow: bool,
}

const CIRCLE: &str = "m-2.8 0a2.8 2.8 0 1 0 5.6 0a2.8 2.8 0 1 0-5.6 0z";
const SQUARE: &str = "m-2.6-2.6h5.2v5.2h-5.2z";
const TRIANGLE: &str = "m0-3.6l3.2 5.6h-6.4z";
const DIAMOND: &str = "m0-3.7l3.3 3.7-3.3 3.7-3.3-3.7z";
const NABLA: &str = "m0 3.6l3.2-5.6h-6.4z";

/// Okabe and Ito's colours, which colour-blind readers can tell apart. In greyscale, the markers differ.
pub(super) const PENS: [Pen; 6] = [
    Pen { colour: "#0072b2", tint: "#d1e6f1", shape: CIRCLE, hollow: false },
    Pen { colour: "#d55e00", tint: "#f7e2d1", shape: SQUARE, hollow: true },
    Pen { colour: "#009e73", tint: "#d1eee6", shape: TRIANGLE, hollow: false },
    Pen { colour: "#cc79a7", tint: "#f6e7ef", shape: DIAMOND, hollow: true },
    Pen { colour: "#e69f00", tint: "#fbeed1", shape: NABLA, hollow: false },
    Pen { colour: "#56b4e9", tint: "#e1f2fb", shape: CIRCLE, hollow: true },
];

pub(super) const GREY: Pen = Pen { colour: "#777", tint: "#e8e8e8", ..PENS[0] };

pub(crate) const MOST_CURVES: usize = PENS.len();

pub(super) const DASHES: [&str; 3] = ["5 3", "1.5 2.5", "7 2.5 1.5 2.5"];

impl Pen {
    pub fn in_black(self) -> Self {
        Self { colour: "#000", ..self }
    }

    pub fn markers(self, centres: impl Iterator<Item = (f64, f64)>) -> Markup {
        let mut path = String::new();
        for (x, y) in centres {
            write_point(&mut path, 'M', x, y);
            path += self.shape;
        }
        html! {
            @if !path.is_empty() {
                path d=(path) fill=(if self.hollow { "none" } else { self.colour }) stroke=(self.colour) {}
            }
        }
    }
}

fn write_point(path: &mut String, command: char, x: f64, y: f64) {
    for (before, value) in [(command, x), (' ', y)] {
        path.push(before);
        write_coordinate(path, value);
    }
}

/// The path through some pixels, broken wherever one is NaN.
pub(super) fn through(pixels: impl IntoIterator<Item = (f64, f64)>) -> String {
    let (mut path, mut command) = (String::new(), 'M');
    for (x, y) in pixels {
        if x.is_nan() || y.is_nan() {
            command = 'M';
        } else {
            write_point(&mut path, std::mem::replace(&mut command, 'L'), x, y);
        }
    }
    path
}

pub(super) fn stroke(path: &str, colour: &str, width: f64, dashes: Option<&str>) -> Markup {
    html! {
        @if !path.is_empty() { path d=(path) fill="none" stroke=(colour) stroke-width=(width) stroke-dasharray=[dashes] {} }
    }
}
