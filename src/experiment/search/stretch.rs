//! The probes that decide a fitted threshold, and the threshold that they give.

use itertools::Itertools;

use super::curve::Curve;
use super::outcome::{Estimate, Tally};
use super::probes::{Probe, Probes, shown_as};

/// The probes from the hardest place that is shown to be a success, up to the next that is shown to be a failure.
pub(super) struct Stretch {
    pub easy_end: Option<u64>,
    pub hard_end: Option<u64>,
    pub probes: Vec<(u64, Tally)>,
    pub last_win: Option<u64>,
    pub first_loss: Option<u64>,
    /// There is none while every win comes before every loss.
    pub curve: Option<Curve>,
}

impl Stretch {
    pub fn of(all: &Probes) -> Self {
        let Probes { axis, level, ref at, .. } = *all;
        let easy_end = at.iter().rev().find_map(shown_as(true));
        let hard_end = at.range(easy_end.unwrap_or(0)..).find_map(shown_as(false));
        let probes = at.range(easy_end.unwrap_or(0)..=hard_end.unwrap_or(u64::MAX));
        let probes = probes.map(|(&place, probe)| (place, probe.tally)).collect_vec();
        let last_win = probes.iter().rfind(|(_, tally)| tally.wins > 0).map(|probe| probe.0);
        let first_loss = probes.iter().find(|(_, tally)| tally.wins < tally.trials).map(|probe| probe.0);
        let curve = (first_loss.is_some() && first_loss <= last_win).then(|| Curve::fit(axis, level, &probes));
        Self { easy_end, hard_end, probes, last_win, first_loss, curve }
    }

    /// The place between the ends, if there is only one. Its own games then decide it, and no curve.
    pub fn last_doubt(&self) -> Option<u64> {
        self.easy_end.map(|end| end + 1).filter(|&place| self.hard_end == Some(place + 1))
    }

    /// The last place on the easy side of the crossing.
    pub fn crossing(&self, Probes { at, .. }: &Probes) -> Option<u64> {
        if let Some((&place, probe)) = self.last_doubt().and_then(|place| at.get_key_value(&place)) {
            return Some(place - u64::from(!probe.built));
        }
        let Some(curve) = self.curve else { return self.last_win };
        let place = curve.before(0.0).max(self.easy_end);
        self.hard_end.map_or(place, |end| place.min(end.checked_sub(1)))
    }

    pub fn estimate(&self, all: &Probes) -> Estimate {
        let Probes { axis, ref at, .. } = *all;
        let crossing = self.crossing(all);
        // Where nothing is shown, a probe counts if its games agree.
        let shows_nothing = self.easy_end.or(self.hard_end).is_none();
        let is_clear = |Probe { tally, shown, .. }: &Probe| *shown || (shows_nothing && tally.wins % tally.trials == 0);
        let failure = at.range(..crossing.unwrap_or(0)).find(|(_, probe)| !probe.built && is_clear(probe));
        let success_before =
            |(&failure, _)| at.range(..failure).rfind(|(_, probe)| probe.built).map(|(&place, _)| place);
        let mut later = at.range(crossing.map_or(0, |place| place + 1)..);
        Estimate {
            axis,
            status: all.status(crossing, failure.is_some()),
            hardest_built: crossing,
            before_first_failure: failure.map_or(crossing, success_before),
            is_monotone: failure.is_none() && !later.any(|(_, probe)| probe.built && is_clear(probe)),
            easy_end: self.easy_end,
            hard_end: self.hard_end.and_then(|place| axis.bound_before(place)),
            is_complete: false,
            is_shown_never_built: all.begins_with_a_failure(),
        }
    }
}
