//! Charts into SVG, and that into PDF and PNG.
//!
//! Nothing is translucent and there is one font. Journals ask for opaque figures. The PDF converter keeps
//! opacities and fonts in hash tables, so with one of each its bytes are the same every time.

mod chart;
mod curve;
mod export;
mod heat;
mod legend;
mod marks;
mod plot;
mod readings;
mod scale;
mod sheet;
mod text;
mod units;

pub(super) use chart::Chart;
pub(super) use curve::{Curve, Guide, Point, Style};
pub(crate) use export::FigureFormat;
pub(super) use heat::Heat;
pub(super) use marks::MOST_CURVES;
pub(super) use scale::{ChartAxis, Spread};
pub(super) use sheet::Sheet;
pub(super) use text::writable;
pub(crate) use units::snap;
