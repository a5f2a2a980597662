//! A grid of coloured tiles, and its colour bar.

use std::fmt::Write;

use maud::{Markup, html};

use super::curve::Point;
use super::marks::{stroke, through};
use super::scale::{ChartAxis, Scale};
use super::text::centred;
use super::units::snap;

/// The room that the colour bar takes, to the right of the plot.
pub(super) const BAR_WIDTH: f64 = 52.0;

/// Viridis at 0, 0.05, …, 1. It grows lighter all the way, so it reads the same in grey.
const COLOURS: [&str; 21] = [
    "#440154", "#471365", "#482475", "#463480", "#414487", "#3b528b", "#355f8d", "#2f6c8e", "#2a788e", "#25848e",
    "#21918c", "#1e9c89", "#22a884", "#2fb47c", "#44bf70", "#5ec962", "#7ad151", "#9bd93c", "#bddf26", "#dfe318",
    "#fde725",
];
const STEPS: f64 = (COLOURS.len() - 1) as f64;

pub(crate) struct Heat {
    pub label: String,
    /// Each x with its tiles, all in increasing order. A tile is a probability against the map's y. Columns need not
    /// have the same y.
    pub columns: Vec<(f64, Vec<Point>)>,
}

/// The borders of tiles around increasing values: halfway between neighbours, and as far again at the ends.
fn borders(scale: &Scale, values: impl Iterator<Item = f64>) -> Vec<f64> {
    let lone = (scale.ends[1] - scale.ends[0]) / 40.0;
    let centres: Vec<f64> = values.map(|value| scale.warp(value)).collect();
    let inner: Vec<f64> = centres.windows(2).map(|pair| pair[0].midpoint(pair[1])).collect();
    let (first, last) = (centres[0], centres[centres.len() - 1]);
    let before = inner.first().map_or(first - lone, |border| 2.0 * first - border);
    let after = inner.last().map_or(last + lone, |border| 2.0 * last - border);
    [vec![before], inner, vec![after]].concat()
}

impl Heat {
    /// The borders of the columns, and those of the tiles in each.
    fn borders(&self, x: &Scale, y: &Scale) -> (Vec<f64>, Vec<Vec<f64>>) {
        let up = self.columns.iter().map(|(_, tiles)| borders(y, tiles.iter().map(|tile| tile.x)));
        (borders(x, self.columns.iter().map(|column| column.0)), up.collect())
    }

    /// Scales that end where the tiles do.
    pub(super) fn scales(&self, x: &ChartAxis, y: &ChartAxis) -> (Scale, Scale) {
        let mut x = x.fit(self.columns.iter().map(|column| column.0).collect(), []);
        let mut y = y.fit(self.columns.iter().flat_map(|column| &column.1).map(|tile| tile.x).collect(), []);
        let (across, up) = self.borders(&x, &y);
        x.ends = [across[0], across[across.len() - 1]];
        let widen = |[low, high]: [f64; 2], &at: &f64| [low.min(at), high.max(at)];
        y.ends = up.iter().flatten().fold([f64::INFINITY, f64::NEG_INFINITY], widen);
        (x, y)
    }

    /// Tiles of one colour are one path, and neighbours in a column one rectangle, so a large grid is a small file.
    pub(super) fn tiles(&self, x: &Scale, y: &Scale) -> Markup {
        let (across, up) = self.borders(x, y);
        let mut paths = vec![String::new(); COLOURS.len()];
        let shade = |tile: &Point| (tile.y * STEPS).round() as usize;
        for (((_, tiles), sides), up) in self.columns.iter().zip(across.windows(2)).zip(&up) {
            let ([left, right], mut below) = ([sides[0], sides[1]].map(|side| snap(x.pixel_of_warped(side))), 0);
            for run in tiles.chunk_by(|one, other| shade(one) == shade(other)) {
                let [bottom, top] = [below, below + run.len()].map(|border| snap(y.pixel_of_warped(up[border])));
                _ = write!(paths[shade(&run[0])], "M{left} {bottom}H{right}V{top}H{left}z");
                below += run.len();
            }
        }
        painted(&paths)
    }

    pub(super) fn bar(&self, left: f64, [bottom, top]: [f64; 2]) -> Markup {
        let (left, right) = (left + 8.0, left + 18.0);
        let height = |share: f64| snap(bottom + share.clamp(0.0, 1.0) * (top - bottom));
        let block = |low: f64, high: f64| format!("M{left} {}H{right}V{}H{left}z", height(low), height(high));
        let blocks: Vec<String> =
            (0..COLOURS.len()).map(|shade| block((shade as f64 - 0.5) / STEPS, (shade as f64 + 0.5) / STEPS)).collect();
        html! {
            (painted(&blocks))
            (stroke(&block(0.0, 1.0), "#000", 0.8, None))
            @for share in [0.0, 0.5, 1.0] {
                (stroke(&through([(right, height(share)), (right + 3.0, height(share))]), "#000", 0.8, None))
                text x=(right + 5.0) y=(snap(height(share) + 4.0)) { (share) }
            }
            (centred(&self.label, right + 36.0, bottom.midpoint(top), bottom - top, true))
        }
    }
}

/// A thin stroke closes the hairlines that smoothing leaves between tiles.
fn painted(paths: &[String]) -> Markup {
    html! {
        @for (path, colour) in paths.iter().zip(COLOURS).filter(|pair| !pair.0.is_empty()) {
            path d=(path) fill=(colour) stroke=(colour) stroke-width="0.5" {}
        }
    }
}
