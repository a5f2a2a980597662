//! The search for a threshold among played games.
//!
//! A *place* is the index of a value on the axis, from the easiest for the builder, the player who wants the goal
//! built. A *probe* is the games at one place. It is a *success* if its rate reaches the level, and else a *failure*.
//!
//! A search is run again from stored rows to write the summaries, so a change to what it asks for needs a new version,
//! beside the old ones. Version 2 adds the scan, which plays every place, and version 3 the fit.

mod curve;
mod fitted;
mod last_success;
mod outcome;
mod probes;
mod side_test;
mod stretch;
#[cfg(test)]
mod tests;
mod to_precision;

use fitted::Fitted;
use last_success::LastSuccess;
pub(crate) use outcome::{Estimate, Next, Search, Status, Tally};
use to_precision::ToPrecision;

use super::plan::Threshold;

/// `exact` says whether one game settles a probe, as between perfect players on a fixed board.
pub(crate) fn start(threshold: &Threshold, exact: bool, precision: Option<f64>) -> Box<dyn Search> {
    let Threshold { axis, level, start, version, .. } = *threshold;
    let ceiling = if precision.is_some() { 1 << 40 } else { 0 };
    // Beyond these levels, a fit would rest on the tails of its curve and not on games.
    let search: Box<dyn Search> =
        match version < 3 || exact || threshold.plays_every_value() || !(0.01..=0.99).contains(&level) {
            true => Box::new(LastSuccess::new(axis, level, start, exact, threshold.scans()).growing_to(ceiling)),
            false => Box::new(Fitted::new(axis, level, start)),
        };
    if let Some(precision) = precision { Box::new(ToPrecision::new(search, precision)) } else { search }
}
