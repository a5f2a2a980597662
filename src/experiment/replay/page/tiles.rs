//! Drawing the boards whose points lie in the plane: each is a tile.

use super::drawing::{Drawing, Ownership};
use crate::experiment::replay::prelude::*;

/// From one tile to the next.
const PITCH: f64 = 40.0;
/// Room for the numbers of rows and columns.
const MARGIN: f64 = 26.0;

fn square(x: f64, y: f64) -> Markup {
    let side = PITCH - 4.0;
    html! { path d={ "M" (snap(x + 2.0)) " " (snap(y + 2.0)) "h" (side) "v" (side) "h-" (side) "z" } {} }
}

fn number(x: f64, y: f64, index: u64) -> Markup {
    html! { text.axis x=(snap(x)) y=(snap(y)) text-anchor="middle" { (index + 1) } }
}

/// Layers are squares, set out across and down by turns, with wider gaps for each further pair of dimensions.
pub(super) fn cube(owners: &Ownership, n: u64, d: u32) -> Drawing {
    let offset = |index: u64, direction: u32| {
        let (mut stride, mut offset) = (PITCH, MARGIN);
        for axis in (direction..d).step_by(2) {
            offset += (index / n.pow(axis) % n) as f64 * stride;
            stride = stride * n as f64 + PITCH / 2.0;
        }
        offset
    };
    let shapes = html! {
        @for place in 0..n {
            (number(offset(place, 0) + PITCH / 2.0, MARGIN / 2.0, place))
            @if d > 1 { (number(MARGIN / 2.0, offset(place * n, 1) + PITCH / 2.0, place)) }
        }
        @for index in 0..n.pow(d) { (owners.mark(Element(index), square(offset(index, 0), offset(index, 1)))) }
    };
    let [width, height] = [0, 1].map(|direction| offset(n.pow(d) - 1, direction) + PITCH + 2.0);
    let caption = match d {
        1 => "The cells are numbered from the left.",
        2 => "A cell is (row, column).",
        3 => "A cell is (layer, row, column), and the layers stand from left to right.",
        _ => "The last two coordinates are a cell's row and column. Those before them run across and down by turns.",
    };
    Drawing::of_shapes("tiles", [width, height], shapes, caption.into())
}

pub(super) fn hex(owners: &Ownership, n: u64) -> Drawing {
    let (rise, last, border) = (PITCH * 0.866, (n - 1) as f64, 62.0);
    let centre = |row: f64, column: f64| [border + PITCH * (column + row / 2.0), border + rise * row];
    let corner = |row, column| centre(row, column).map(snap).iter().join(" ");
    let (near, far) = (-0.85, last + 0.85);
    let down = format!("M{}L{}M{}L{}", corner(near, 0.0), corner(near, far), corner(far, near), corner(far, last));
    let across = format!("M{}L{}M{}L{}", corner(0.0, near), corner(far, near), corner(near, far), corner(last, far));
    let race = owners.replay.record.game.rules.payoff.has_draws;
    let shapes = html! {
        path.side.maker d=(down) {}
        @if race { path.side.breaker d=(across) {} }
        @for place in 0..n {
            @for [x, y] in [centre(-1.3, place as f64 + 0.4), centre(place as f64, -1.25)] { (number(x, y, place)) }
        }
        @for index in 0..n * n {
            @let start = corner((index / n) as f64, (index % n) as f64);
            (owners.mark(Element(index), html! { path d={ "M" (start) "m0-21.4l18.5 10.7v21.4l-18.5 10.7l-18.5-10.7v-21.4z" } {} }))
        }
    };
    let [width, height] = centre(far, far).map(|edge| edge + 6.0);
    let rival =
        if race { format!(", and {}'s from left to right", owners.replay.role(Seat::Breaker)) } else { String::new() };
    let builder = owners.replay.role(Seat::Maker);
    let caption = format!("A cell is (row, column). The paths of {builder} run from top to bottom{rival}.");
    Drawing::of_shapes("tiles", [width, height], shapes, caption)
}
