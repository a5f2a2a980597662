//! Curves and guides, placed on two scales.

use maud::{Markup, html};

use super::curve::{Curve, Guide, Point, Style};
use super::marks::{Pen, stroke, through};
use super::scale::{Scale, Ticks};
use super::text::{FONT_SIZE, centred, width};
use super::units::{MARGIN, WIDTH, snap};

pub(super) const TOP: f64 = 8.0;
pub(super) const BOTTOM: f64 = 208.0;
/// More points than this could not be told apart on paper.
pub(super) const MOST_POINTS: usize = 600;
/// More markers than this would hide the line.
const MOST_MARKERS: usize = 25;

/// The two scales of a chart, with their pixel ranges.
pub(super) struct Plot {
    pub x: Scale,
    pub y: Scale,
    /// Whether lines need a white edge, to show on any colour.
    pub on_colour: bool,
}

impl Plot {
    /// NaN for a point that is not there. Only a heat map can leave one outside.
    pub fn pixel(&self, x: f64, y: f64) -> (f64, f64) {
        let outside = x.is_nan() || y.is_nan() || (self.on_colour && !(self.x.holds(x) && self.y.holds(y)));
        if outside { (f64::NAN, f64::NAN) } else { (self.x.pixel(x), self.y.pixel(y)) }
    }

    /// The pixels of the line through one number of each point.
    fn trace(&self, curve: &Curve, number: impl Fn(&Point) -> f64) -> Vec<(f64, f64)> {
        let pixels: Vec<_> = curve.points.iter().map(|point| self.pixel(point.x, number(point))).collect();
        if curve.style != Style::Steps {
            return pixels;
        }
        let next = pixels.iter().skip(1).map(|pixel| pixel.0).chain([self.x.pixels[1]]);
        pixels.iter().zip(next).flat_map(|(&(x, y), next)| [(x, y), (next, y)]).collect()
    }

    /// Bands are opaque, so their edges go on top of them all, where none can be hidden.
    pub fn band(&self, curve: &Curve, pen: Pen, filled: bool) -> Markup {
        if curve.style.has_bars() || curve.points.is_empty() {
            return html! {};
        }
        strip(self.trace(curve, |point| point.low), self.trace(curve, |point| point.high), pen, filled)
    }

    /// A band with no curve in it, cut off at the frame. A single point's band is 21 pixels wide.
    pub fn shade(&self, points: &[Point], pen: Pen, filled: bool) -> Markup {
        let edge = |number: fn(&Point) -> f64| {
            let corners = points.iter().step_by(points.len().div_ceil(MOST_POINTS));
            let corners = match corners.map(|point| (self.x.pixel(point.x), number(point))).collect::<Vec<_>>() {
                corners if let [(x, y)] = corners[..] => vec![(x - 10.5, y), (x + 10.5, y)],
                corners => corners,
            };
            self.clipped(&corners, filled)
        };
        strip(edge(|point| point.low), edge(|point| point.high), pen, filled)
    }

    /// The pixels of a line through some values of y, each at a pixel of x. It keeps its slope up to the frame. What
    /// lies beyond runs along the frame if it bounds a `filled` area, and else is left out.
    fn clipped(&self, corners: &[(f64, f64)], filled: bool) -> Vec<(f64, f64)> {
        let mut pixels = Vec::new();
        for (place, &(x, y)) in corners.iter().enumerate() {
            pixels.push((x, if filled || self.y.holds(y) { self.y.pixel(y) } else { f64::NAN }));
            if let Some(&(next_x, next_y)) = corners.get(place + 1) {
                pixels.extend(self.y.crossings(y, next_y).into_iter().map(|(share, y)| (x + share * (next_x - x), y)));
            }
        }
        pixels
    }

    fn line(&self, path: &str, colour: &str, width: f64, dashes: Option<&str>) -> Markup {
        html! { @if self.on_colour { (stroke(path, "#fff", width + 1.8, None)) } (stroke(path, colour, width, dashes)) }
    }

    /// `turn`, from 0 to 1, shifts the markers along the curve by that share of the gap between two.
    pub fn curve(&self, curve: &Curve, pen: Pen, turn: f64) -> Markup {
        let shown =
            || curve.points.iter().map(|point| (point, self.pixel(point.x, point.y))).filter(|pair| !pair.1.0.is_nan());
        let mut bars = String::new();
        for (point, (x, _)) in shown().filter(|(point, _)| curve.style.has_bars() && point.low < point.high) {
            bars += &through([(x, self.y.pixel(point.low)), (x, self.y.pixel(point.high))]);
            for end in [point.low, point.high].into_iter().filter(|&end| self.y.holds(end)) {
                bars += &through([(x - 2.5, self.y.pixel(end)), (x + 2.5, self.y.pixel(end))]);
            }
        }
        // Curves take turns with their markers, so that two which coincide both show.
        let stride = match curve.points.len() {
            points if points > MOST_MARKERS && curve.style != Style::Scatter => points.div_ceil(8),
            _ => 1,
        };
        let skipped = ((turn * stride as f64) as usize).max(usize::from(curve.style == Style::Steps));
        let centres = shown().map(|pair| pair.1).skip(skipped).step_by(stride);
        html! {
            (self.line(&bars, pen.colour, 0.9, None))
            @if curve.style != Style::Scatter { (self.line(&through(self.trace(curve, |point| point.y)), pen.colour, 1.4, None)) }
            (pen.markers(centres))
        }
    }

    pub fn guide(&self, guide: &Guide, dashes: &str) -> Markup {
        let paths = guide.lines.iter().map(|line| match line[..] {
            [(x, y)] => {
                let (x, y) = self.pixel(x, y);
                through([(x - 10.5, y), (x + 10.5, y)])
            }
            _ => through(line.iter().step_by(line.len().div_ceil(MOST_POINTS)).map(|&(x, y)| self.pixel(x, y))),
        });
        self.line(&paths.collect::<String>(), "#000", 1.0, Some(dashes))
    }

    pub fn grid(&self, across: &Ticks, up: &Ticks) -> Markup {
        let upright = across.major.iter().map(|tick| through(self.y.pixels.map(|y| (self.x.pixel(tick.0), y))));
        let level = up.major.iter().map(|tick| through(self.x.pixels.map(|x| (x, self.y.pixel(tick.0)))));
        stroke(&upright.chain(level).collect::<String>(), "#e6e6e6", 0.6, None)
    }

    pub fn frame(&self, across: &Ticks, up: &Ticks) -> Markup {
        let [left, right] = self.x.pixels;
        let lengths = |ticks: &Ticks| -> Vec<(f64, f64)> {
            ticks.major.iter().map(|tick| (tick.0, 4.0)).chain(ticks.minor.iter().map(|&value| (value, 2.0))).collect()
        };
        let mut path = format!("M{left} {TOP}H{right}V{BOTTOM}H{left}z");
        for (value, length) in lengths(across) {
            path += &through([BOTTOM, BOTTOM + length].map(|y| (self.x.pixel(value), y)));
        }
        for (value, length) in lengths(up) {
            path += &through([left, left - length].map(|x| (x, self.y.pixel(value))));
        }
        let inside = |x: f64, label: &str| x.min(WIDTH - 1.0 - width(label, FONT_SIZE) / 2.0);
        html! {
            (stroke(&path, "#000", 0.8, None))
            g text-anchor="middle" {
                @for (value, label) in &across.major { text x=(snap(inside(self.x.pixel(*value), label))) y=(BOTTOM + 16.0) { (label) } }
            }
            g text-anchor="end" {
                @for (value, label) in &up.major { text x=(left - 6.0) y=(snap(self.y.pixel(*value) + 4.0)) { (label) } }
            }
            @if !across.label.is_empty() { (centred(&across.label, left.midpoint(right), BOTTOM + 32.0, right - left, false)) }
            (centred(&up.label, MARGIN + 9.0, TOP.midpoint(BOTTOM), BOTTOM - TOP, true))
        }
    }
}

/// What lies between two lines of pixels, or else those lines.
pub(super) fn strip(low: Vec<(f64, f64)>, high: Vec<(f64, f64)>, pen: Pen, filled: bool) -> Markup {
    if filled {
        html! { path.tint d={ (through(low.into_iter().chain(high.into_iter().rev()))) "z" } fill=(pen.tint) {} }
    } else {
        stroke(&(through(low) + &through(high)), pen.colour, 0.25, None)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::experiment::report::draw::ChartAxis;

    #[test]
    fn a_shade_keeps_its_slope_and_has_no_edge_along_the_frame() {
        let scale = |pixels| {
            let mut scale = ChartAxis::Linear(String::new()).fit(Vec::new(), []);
            (scale.ends, scale.pixels) = ([0.0, 10.0], pixels);
            scale
        };
        let plot = Plot { x: scale([0.0, 100.0]), y: scale([100.0, 0.0]), on_colour: false };
        let points = [(0.0, 2.0, 5.0), (10.0, 4.0, 25.0)].map(|(x, low, high)| Point { x, y: 0.0, low, high });
        let drawn = |filled| plot.shade(&points, super::super::marks::GREY, filled).into_string();
        assert!(drawn(true).contains(r#"d="M0 80L100 60L100 0L25 0L0 50z""#), "{}", drawn(true));
        assert!(drawn(false).contains(r#"d="M0 80L100 60M0 50L25 0""#), "{}", drawn(false));
    }
}
