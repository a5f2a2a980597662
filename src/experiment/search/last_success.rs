//! The search whose threshold is the hardest success, which it calls the *crossing*. That is right where one game
//! settles a place, where every place is played, and at a level too extreme for a curve. Stored searches of
//! versions 1 and 2 all use it.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::outcome::{Estimate, Next, Search, Tally};
use super::probes::{Probe, Probes, WINDOW_PARTS, shown_as};
use crate::experiment::plan::{Axis, Monotonicity};
use crate::math::stats::TAIL;

/// The games that a new probe gets. Each later round doubles its total.
const FIRST_ROUND: u64 = 4;

/// Gallops and bisects to a crossing with few games a value, and only then spends games on the values next to it.
///
/// The j-th value probed, from 0, may be misjudged with probability 0.05 × 16/((j + 16)(j + 17)), shared evenly
/// among its rounds. These sum to 0.05, so with probability 95% all that a search shows is true, however it stops.
pub(super) struct LastSuccess {
    probes: Probes,
    /// Whether one game settles a probe.
    exact: bool,
    start: u64,
    /// The most trials that [`Search::allow`] may come to give a place.
    ceiling: u64,
    /// For each of the caller's places, the error probability allowed to each test of it.
    risks: BTreeMap<u64, f64>,
    /// Whether it goes on to play every place, once it has a threshold.
    scans: bool,
    /// Whether the present round is the scan's.
    is_scanning: bool,
    /// The places that the scan could not decide. They end the scan, and do not affect the threshold.
    abandoned: BTreeMap<u64, Tally>,
}

impl Search for LastSuccess {
    fn next(&mut self) -> Next {
        self.probes.orient();
        let crossing = self.probes.at.iter().rev().find(|(_, probe)| probe.built).map(|(&place, _)| place);
        let stages: [&dyn Fn() -> Vec<u64>; 6] = [
            &|| self.probes.first_places(),
            &|| self.contradictions(crossing),
            &|| self.bracket(crossing).into_iter().collect(),
            &|| self.unsettled(crossing.into_iter().chain([crossing.map_or(0, |place| place + 1)])),
            &|| crossing.map_or(Vec::new(), |place| self.probes.gaps_past(place, WINDOW_PARTS)),
            &|| [true, false].into_iter().filter_map(|built| self.towards_an_end(crossing, built)).collect(),
        ];
        let searched = stages.iter().map(|stage| stage()).find(|places| !places.is_empty());
        self.is_scanning = searched.is_none();
        let round = |place| {
            (self.probes.mirror(place), self.probes.at.get(&place).map_or(FIRST_ROUND, |probe| 2 * probe.tally.trials))
        };
        match searched.unwrap_or_else(|| self.scan()) {
            places if places.is_empty() => Next::Done(self.estimate(crossing)),
            places => Next::Need(places.into_iter().map(round).collect()),
        }
    }

    fn record(&mut self, asked: u64, tally: Tally, most: u64) {
        let place = self.probes.mirror(asked);
        if self.is_scanning && tally.leaves_open(self.probes.level) {
            self.probes.at.remove(&place);
            self.risks.remove(&asked);
            self.abandoned.insert(place, tally);
            return;
        }
        let risk = *self.risks.entry(asked).or_insert_with(|| {
            let j = (self.probes.at.len() + self.abandoned.len()) as f64;
            let rounds = most.max(self.ceiling).div_ceil(FIRST_ROUND).next_power_of_two().ilog2() + 1;
            2.0 * TAIL * 16.0 / ((j + 16.0) * (j + 17.0)) / f64::from(rounds)
        });
        let built = tally.rate() >= self.probes.level;
        let shown = self.shows(built, tally, risk);
        self.probes.at.insert(place, Probe { tally, built, shown, settled: shown || tally.trials >= most, most });
    }

    fn allow(&mut self, most: u64) {
        self.probes.allow(most);
    }

    fn probes(&self) -> Vec<(u64, Tally)> {
        let abandoned = self.abandoned.iter().filter(|(place, _)| !self.probes.at.contains_key(place));
        let probes = self.probes.at.iter().map(|(place, probe)| (place, &probe.tally));
        let all = probes.merge_by(abandoned, |one, other| one.0 < other.0);
        all.map(|(&place, &tally)| (self.probes.mirror(place), tally)).collect()
    }
}

impl LastSuccess {
    pub fn new(axis: Axis, level: f64, start: u64, exact: bool, scans: bool) -> Self {
        let (risks, abandoned) = Default::default();
        Self { probes: Probes::new(axis, level), exact, start, ceiling: 0, risks, scans, is_scanning: false, abandoned }
    }

    /// The same search, if its places may later be allowed up to so many trials.
    pub fn growing_to(self, ceiling: u64) -> Self {
        Self { ceiling, ..self }
    }

    fn shows(&self, built: bool, tally: Tally, risk: f64) -> bool {
        if self.exact { tally.undecided == 0 } else { tally.shows(built, self.probes.level, risk) }
    }

    /// The next few places that are not settled. The least values go first, and the rounds grow slowly, so that little
    /// is lost when the boards become too large to solve.
    fn scan(&self) -> Vec<u64> {
        if !self.scans || !self.is_decided() {
            return Vec::new();
        }
        let (last, rises) = (self.probes.axis.last(), self.probes.axis.rises());
        let places = (0..=last).map(|step| if rises { step } else { last - step });
        places.filter(|&place| self.probes.is_open(place)).take(1 + self.probes.at.len() / 16).collect()
    }

    fn is_decided(&self) -> bool {
        self.abandoned.is_empty() && !self.probes.at.values().any(|probe| probe.tally.leaves_open(self.probes.level))
    }

    fn is_complete(&self) -> bool {
        self.probes.at.values().filter(|probe| probe.settled).count() as u64 > self.probes.axis.last()
            && self.is_decided()
    }

    fn unsettled(&self, places: impl Iterator<Item = u64>) -> Vec<u64> {
        places.filter(|place| self.probes.at.get(place).is_some_and(|probe| !probe.settled)).collect()
    }

    /// A failure before a success is more often noise than not, so both get more games first.
    fn contradictions(&self, crossing: Option<u64>) -> Vec<u64> {
        let earlier = self.probes.at.range(..crossing.unwrap_or(0));
        let failures: Vec<u64> = earlier.filter(|(_, probe)| !probe.built).map(|(&place, _)| place).collect();
        if failures.is_empty() { failures } else { self.unsettled(failures.into_iter().chain(crossing)) }
    }

    /// The next place to try, until the last success has a failure or the end of the axis right after it.
    fn bracket(&self, crossing: Option<u64>) -> Option<u64> {
        let Some(built) = crossing else {
            let Some(&easiest) = self.probes.at.keys().next() else { return Some(self.start) };
            return (easiest > 0).then(|| self.probes.axis.stride(easiest, false, 2.0));
        };
        match self.probes.at.range(built + 1..).next() {
            Some((&failed, _)) => (failed > built + 1).then(|| built.midpoint(failed)),
            None => (built < self.probes.axis.last()).then(|| self.probes.axis.stride(built, true, 2.0)),
        }
    }

    /// The nearest place that is shown to lie on the `built` side of the crossing.
    fn shown_end(&self, crossing: Option<u64>, built: bool) -> Option<u64> {
        let shown = shown_as(built);
        match built {
            true => self.probes.at.iter().rev().find_map(shown),
            // Without monotonicity a failure says nothing of later places, so they must all be shown to fail.
            false if self.probes.axis.monotonicity == Monotonicity::None || (self.scans && self.is_complete()) => {
                self.probes.at.iter().rev().map_while(shown).last()
            }
            false => self.probes.at.range(crossing.map_or(0, |place| place + 1)..).find_map(shown),
        }
    }

    /// Walks away from the crossing in doubling steps, until a place is shown to lie on that side.
    fn towards_an_end(&self, crossing: Option<u64>, built: bool) -> Option<u64> {
        let origin = if built { crossing? } else { crossing.map_or(0, |place| place + 1) };
        let near = self.probes.at.get(&origin)?;
        let unanimous = Tally { trials: near.most, wins: if built { near.most } else { 0 }, ..Tally::default() };
        if !self.shows(built, unanimous, self.risks[&self.probes.mirror(origin)]) {
            return None;
        }
        let reach = if built { origin } else { self.probes.axis.last() - origin };
        let known = self.shown_end(crossing, built).map_or(u64::MAX, |place| place.abs_diff(origin));
        let steps = (0..63).map(|power| (1 << power).min(reach)).take_while(|&step| step < known);
        let mut places = steps.map(|step| if built { origin - step } else { origin + step });
        places.find(|&place| self.probes.is_open(place))
    }

    fn estimate(&self, crossing: Option<u64>) -> Estimate {
        let Probes { axis, ref at, .. } = self.probes;
        let before_first_failure = at.iter().take_while(|(_, probe)| probe.built).last().map(|(&place, _)| place);
        let is_monotone = before_first_failure == crossing;
        Estimate {
            axis,
            status: self.probes.status(crossing, !is_monotone),
            hardest_built: crossing,
            before_first_failure,
            is_monotone,
            easy_end: self.shown_end(crossing, true),
            hard_end: self.shown_end(crossing, false).and_then(|place| axis.bound_before(place)),
            is_complete: self.is_complete(),
            is_shown_never_built: self.probes.begins_with_a_failure(),
        }
    }
}
