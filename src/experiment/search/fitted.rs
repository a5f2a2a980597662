//! The search among noisy games, whose threshold is where a curve through the rates crosses the level.

use std::collections::{BTreeMap, HashSet};

use itertools::{Either, Itertools};

use super::curve::Curve;
use super::outcome::{Next, Search, Tally};
use super::probes::{Probe, Probes, WINDOW_PARTS};
use super::side_test::{SideTest, Verdict};
use super::stretch::Stretch;
use crate::experiment::plan::Axis;
use crate::math::stats::TAIL;

/// The games that a place gets before it is tested, where only its own games speak for it.
const SCOUTING: u64 = 3;
/// So many widths from its crossing, games say most about a logistic curve (Abdelbasit and Plackett 1983).
const MOST_INFORMATIVE: f64 = 1.5;
/// So many widths from the crossing, the fewest games that could show a side usually do. At level 1/2 they are 97% wins.
const SAFE_DISTANCE: f64 = 3.6;
/// So many games, times the square of the places in a width, find a crossing to about a sixth of a place.
const PINNING: f64 = 160.0;
/// The interval is narrowed while the search has played fewer than so many times `trials` games.
const NARROWING: f64 = 2.5;

/// Places, each with the total of trials that it needs.
type Round = Vec<(u64, u64)>;

/// Finds the crossing with one game a place, fits a curve around it, and tests the ends of the interval where the curve
/// says that few games will do. The curve only chooses the places, so the interval does not depend on its being right.
///
/// A test for one side of the level may err with probability 0.025/((j + 1)(j + 2)), where j earlier tests for that
/// side have not succeeded. Until the first error, a test of something false never succeeds, so the j-th of those gets
/// at most that. These sum to 0.025, so with probability 95% all that a search shows is true. This takes the games at
/// different places to be independent. Where they share a trial's board, it is only tested.
pub(super) struct Fitted {
    probes: Probes,
    start: u64,
    /// The most trials of the latest probe, which stands for those that are yet to be made.
    most: u64,
    /// The tests that are under way, and the places and sides of those that failed. These places are the caller's.
    tests: BTreeMap<u64, SideTest>,
    failed: HashSet<(u64, bool)>,
    /// How many tests have failed: of those for the hard side, and of those for the easy one.
    failures: [u32; 2],
    /// The games that were played for the curve.
    curve_games: u64,
    /// What it has asked for and not yet been told.
    round: Round,
}

impl Search for Fitted {
    fn next(&mut self) -> Next {
        if self.round.is_empty() {
            self.probes.orient();
            self.round =
                self.tests.iter().filter_map(|(&place, test)| self.need_of(self.probes.mirror(place), test)).collect();
        }
        if self.round.is_empty() {
            let stretch = Stretch::of(&self.probes);
            let stages: [fn(&mut Self, &Stretch) -> Round; 7] = [
                |search, _| search.confirm(search.probes.first_places()),
                Self::bracket,
                Self::follow_the_curve,
                Self::find_the_ends,
                Self::narrow_the_interval,
                Self::settle_contradictions,
                Self::look_past,
            ];
            match stages.into_iter().map(|stage| stage(self, &stretch)).find(|round| !round.is_empty()) {
                Some(round) => self.round = round,
                None => return Next::Done(stretch.estimate(&self.probes)),
            }
        }
        Next::Need(self.round.iter().map(|&(place, trials)| (self.probes.mirror(place), trials)).collect())
    }

    fn record(&mut self, asked: u64, tally: Tally, most: u64) {
        let (mut built, mut shown) = (tally.rate() >= self.probes.level, false);
        if let Some(test) = self.tests.remove(&asked) {
            match test.verdict(tally, most) {
                Verdict::Shown => (built, shown) = (test.built, true),
                Verdict::Failed => {
                    self.failed.insert((asked, test.built));
                    self.failures[usize::from(test.built)] += 1;
                }
                Verdict::Needs(_) => _ = self.tests.insert(asked, test),
            }
        }
        let settled = shown || tally.trials >= most || self.failed.contains(&(asked, built));
        self.probes.at.insert(self.probes.mirror(asked), Probe { tally, built, shown, settled, most });
        self.most = most;
        self.round.clear();
    }

    fn allow(&mut self, most: u64) {
        self.probes.allow(most);
        self.failed.clear();
        self.most = most;
    }

    fn probes(&self) -> Vec<(u64, Tally)> {
        self.probes.at.iter().map(|(&place, probe)| (self.probes.mirror(place), probe.tally)).collect()
    }
}

impl Fitted {
    pub fn new(axis: Axis, level: f64, start: u64) -> Self {
        let (tests, failed, round) = Default::default();
        Self {
            probes: Probes::new(axis, level),
            start,
            most: 1,
            tests,
            failed,
            failures: [0; 2],
            curve_games: 0,
            round,
        }
    }

    /// The games at `place`, and the most that it may have.
    fn games_at(&self, place: u64) -> (Tally, u64) {
        self.probes.at.get(&place).map_or((Tally::default(), self.most), |probe| (probe.tally, probe.most))
    }

    /// The next test of `place` for the `built` side.
    fn test(&self, place: u64, built: bool) -> SideTest {
        let j = self.failures(built) + self.tests.values().filter(|test| test.built == built).count() as f64;
        SideTest {
            built,
            level: self.probes.level,
            risk: TAIL / ((j + 1.0) * (j + 2.0)),
            earlier: self.games_at(place).0,
        }
    }

    fn failures(&self, built: bool) -> f64 {
        self.failures[usize::from(built)].into()
    }

    fn need_of(&self, place: u64, test: &SideTest) -> Option<(u64, u64)> {
        let (tally, most) = self.games_at(place);
        if let Verdict::Needs(trials) = test.verdict(tally, most) { Some((place, trials)) } else { None }
    }

    /// Begins a test, unless the place has one, has failed it, or has too few games left for it.
    fn begin_test(&mut self, place: u64, built: bool) -> Option<(u64, u64)> {
        let (test, asked) = (self.test(place, built), self.probes.mirror(place));
        let is_new = !self.tests.contains_key(&asked) && !self.failed.contains(&(asked, built));
        self.need_of(place, &test).filter(|_| is_new).inspect(|_| _ = self.tests.insert(asked, test))
    }

    /// More games for those of `places` that are not settled: a few at first, and then a test for the side that those
    /// are on, or else all their games.
    fn confirm(&mut self, places: impl IntoIterator<Item = u64>) -> Round {
        let need = |place| match self.probes.at.get(&place) {
            Some(probe) if probe.settled => None,
            Some(&Probe { tally, built, most, .. }) if tally.trials >= SCOUTING => {
                self.begin_test(place, built).or(Some((place, most)))
            }
            _ => Some((place, SCOUTING)),
        };
        places.into_iter().filter_map(need).collect()
    }

    /// While every win comes before every loss, brings the two together and confirms them. The steps away from the start
    /// begin at 1% and quadruple, because the threshold of random play is often that near.
    fn bracket(&mut self, stretch: &Stretch) -> Round {
        let (axis, steps) = (self.probes.axis, stretch.probes.len().clamp(1, 5) as u32 - 1);
        let factor = 1.0 + 0.01 * f64::from(4u32.pow(steps));
        let place = match (stretch.last_win, stretch.first_loss) {
            _ if stretch.curve.is_some() => return Vec::new(),
            (None, None) => self.start,
            (None, Some(loss)) if loss > 0 => axis.stride(loss, false, factor),
            (Some(win), None) if win < axis.last() => axis.stride(win, true, factor),
            (Some(win), Some(loss)) if loss > win + 1 => win.midpoint(loss),
            (win, loss) => return self.confirm(win.into_iter().chain(loss)),
        };
        vec![(place, 1)]
    }

    /// Plays up to `trials` games on both sides of the crossing, in rounds that grow. It leaves half of a place's games for
    /// a test.
    fn follow_the_curve(&mut self, stretch: &Stretch) -> Round {
        let enough = |curve: &Curve| (PINNING * curve.places_a_width().powi(2)).max(16.0).min(self.most as f64);
        let Some(curve) = stretch.curve.filter(|curve| (self.curve_games as f64) < enough(curve)) else {
            return Vec::new();
        };
        // The games close in on the crossing, so that the shape of the true curve matters less and less.
        let (widths, each) =
            (MOST_INFORMATIVE / (1.0 + self.curve_games as f64 / 16.0).sqrt(), (self.curve_games / 8).max(1));
        let need = |place| {
            let (Tally { trials, .. }, most) = self.games_at(place);
            let is_shown = self.probes.at.get(&place).is_some_and(|probe| probe.shown);
            Some((place, (trials + each).min(most.div_ceil(2)))).filter(|need| need.1 > trials && !is_shown)
        };
        // A probe nearby is better than a new one: a trial's board is the same at many places, so only later trials are news.
        let on_side = |widths: f64| {
            let [first, last] = [-0.5, 0.5].map(|spread| curve.nearest(widths + spread * widths.abs()));
            let nearby = self.probes.at.range(first..=last).filter_map(|(&place, _)| need(place));
            nearby.max_by_key(|need| need.1).or_else(|| need(curve.nearest(widths)))
        };
        let round = [-widths, widths].into_iter().filter_map(on_side).dedup().collect_vec();
        self.curve_games += each * round.len() as u64;
        round
    }

    /// How far from the crossing a test for the `built` side can be expected to succeed.
    fn widths_to_test(&self, built: bool) -> f64 {
        let games = SideTest { earlier: Tally::default(), ..self.test(0, built) }.first_games(self.most);
        SAFE_DISTANCE * (2.0 * games as f64 / self.most as f64).sqrt().min(1.0)
    }

    /// Tests a place for each end that is missing: as near as its games allow, and further out after each failure.
    fn find_the_ends(&mut self, stretch: &Stretch) -> Round {
        let (last, most, crossing) = (self.probes.axis.last(), self.most, stretch.crossing(&self.probes));
        let begin = |(built, end): (bool, Option<u64>)| {
            let fresh = SideTest { earlier: Tally::default(), ..self.test(0, built) };
            if end.is_some() || !fresh.has_a_chance(most) {
                return None;
            }
            let growth = libm::pow(1.6, self.failures(built));
            let widths = growth * self.widths_to_test(built);
            let (curve, steps) = (stretch.curve, (growth / 2.0) as u64);
            let mut outwards = if built {
                let nearest = curve.map_or(crossing?.saturating_sub(steps), |curve| curve.before(-widths).unwrap_or(0));
                Either::Left((0..=nearest.min(crossing?)).rev())
            } else {
                let beyond = crossing.map_or(0, |place| place + 1);
                let nearest = curve.map_or(beyond.saturating_add(steps), |curve| curve.after(widths));
                Either::Right(nearest.min(last).max(beyond)..=last)
            };
            let is_shown = |search: &Self, place| search.probes.at.get(&place).is_some_and(|probe| probe.shown);
            outwards.find_map(|place| if is_shown(self, place) { None } else { self.begin_test(place, built) })
        };
        [(true, stretch.easy_end), (false, stretch.hard_end)].into_iter().filter_map(begin).collect()
    }

    /// Tests the places half way from each end to the crossing, or to the nearest test that failed. After many games it
    /// goes on only with an end that is twice as far out as it should be.
    fn narrow_the_interval(&mut self, stretch: &Stretch) -> Round {
        if let Some(place) = stretch.last_doubt() {
            // It is tested again and again, for as long as its games last.
            let asked = self.probes.mirror(place);
            self.failed.retain(|failed| failed.0 != asked);
            self.probes.at.entry(place).and_modify(|probe| probe.settled = probe.tally.trials >= probe.most);
            return self.confirm([place]);
        }
        let games: u64 = self.probes.at.values().map(|probe| probe.tally.trials).sum();
        let is_cheap = (games as f64) < NARROWING * self.most as f64;
        let crossing = stretch.crossing(&self.probes);
        let begin = |(built, end): (bool, Option<u64>)| {
            let (end, beyond) = (end?, if built { crossing? + 1 } else { crossing? });
            let far = |curve: Curve| {
                let widths = 2.0 * self.widths_to_test(built);
                if built { Some(end) < curve.before(-widths) } else { end > curve.after(widths) }
            };
            if !is_cheap && !stretch.curve.is_some_and(far) {
                return None;
            }
            let failed =
                self.failed.iter().filter(|failed| failed.1 == built).map(|failed| self.probes.mirror(failed.0));
            let limit = failed
                .filter(|&place| (place > end) == built)
                .chain([beyond])
                .min_by_key(|place| place.abs_diff(end))?;
            (limit.abs_diff(end) > 1).then(|| self.begin_test(end.midpoint(limit), built))?
        };
        [(true, stretch.easy_end), (false, stretch.hard_end)].into_iter().filter_map(begin).collect()
    }

    /// A failure before the interval or a success past it is more often noise than not, so it gets more games. So does a
    /// single game that is undecided.
    fn settle_contradictions(&mut self, stretch: &Stretch) -> Round {
        let is_odd = |place, Probe { built, tally, .. }: Probe| match built {
            true => stretch.hard_end.is_some_and(|end| place > end),
            false => stretch.easy_end.is_some_and(|end| place < end) || (tally.trials == 1 && tally.undecided == 1),
        };
        let odd = self.probes.at.iter().filter(|&(&place, &probe)| is_odd(place, probe));
        self.confirm(odd.map(|(&place, _)| place).collect_vec())
    }

    fn look_past(&mut self, stretch: &Stretch) -> Round {
        let crossing = stretch.crossing(&self.probes);
        // A soft crossing has a soft tail, so there fewer places are enough.
        let parts = if stretch.curve.is_some() { WINDOW_PARTS / 2 } else { WINDOW_PARTS };
        let mut places = crossing.map(|crossing| self.probes.gaps_past(crossing, parts)).unwrap_or_default();
        // A lucky win there would move the fit unless an end is shown, so then it looks back as well.
        if let Some(crossing) = crossing.filter(|_| stretch.hard_end.is_none()) {
            places.extend(self.probes.gaps_before(crossing));
        }
        // Inside a stretch of mixed games, one more win would be no news.
        let is_news = |&place: &u64| stretch.curve.is_none() || stretch.hard_end.is_some_and(|end| place > end);
        places.into_iter().unique().filter(is_news).map(|place| (place, 1)).collect()
    }
}
