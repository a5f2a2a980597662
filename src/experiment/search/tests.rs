use std::collections::HashMap;

use itertools::iproduct;

use super::*;
use crate::experiment::plan::{Axis, Monotonicity};
use crate::game::parameters::Key;
use crate::math::binomial;
use crate::math::rng::Rng;
use crate::testing::assert_frequency;

/// A search over b, among coins of known bias.
#[derive(Clone, Copy)]
struct Coins {
    version: u32,
    last: f64,
    monotonicity: Monotonicity,
    level: f64,
    most: u64,
    seed: u64,
    /// Whether a trial has the same luck at every place, as if its board decided it.
    is_coupled: bool,
    precision: Option<f64>,
}

const FITTED: Coins = Coins {
    version: 3,
    last: 1e6,
    monotonicity: Monotonicity::Near,
    level: 0.5,
    most: 50,
    seed: 1,
    is_coupled: false,
    precision: None,
};
const BOTH: [Coins; 2] = [Coins { version: 2, ..FITTED }, FITTED];

impl Coins {
    /// A chance of NaN gives undecided games. It also counts the games.
    fn search_counting(self, chance: impl Fn(u64) -> f64) -> (Estimate, u64) {
        let Self { version, last, monotonicity, level, most, seed, is_coupled, precision } = self;
        let (mut axis, dependents, constants) = (Axis::new(Key::B, 0.0, last), Vec::new(), Vec::new());
        axis.monotonicity = monotonicity;
        let mut search = start(
            &Threshold {
                axis,
                level,
                start: 140,
                dependents,
                constants,
                version,
                scan: None,
                variable: None,
                calls: Vec::new(),
            },
            false,
            precision,
        );
        let (mut tallies, mut rng) = (HashMap::<u64, Tally>::new(), Rng::seeded(seed));
        loop {
            let needs = match search.next() {
                Next::Done(estimate) => return (estimate, search.probes().iter().map(|(_, tally)| tally.trials).sum()),
                Next::Need(needs) => needs,
            };
            for (place, trials) in needs {
                let tally = tallies.entry(place).or_default();
                let new = trials.min(most) - tally.trials;
                assert!(new > 0 && place <= axis.last(), "asked again for what it has, or beyond the axis");
                match chance(place) {
                    p if p.is_nan() => tally.undecided += new,
                    p if is_coupled => {
                        let trials = tally.trials..tally.trials + new;
                        tally.wins +=
                            trials.filter(|trial| Rng::seeded((seed << 32) + trial).unit() < p).count() as u64;
                    }
                    p => tally.wins += binomial::sample(new, p, &mut rng),
                }
                tally.trials += new;
                search.record(place, *tally, most);
            }
        }
    }

    fn search(self, chance: impl Fn(u64) -> f64) -> Estimate {
        self.search_counting(chance).0
    }

    fn along(self, monotonicity: Monotonicity, chance: impl Fn(u64) -> f64) -> Estimate {
        Self { last: 500.0, monotonicity, ..self }.search(chance)
    }
}

fn step(threshold: u64) -> impl Fn(u64) -> f64 {
    move |b| f64::from(b <= threshold)
}

#[test]
fn a_sharp_threshold_is_found_exactly_and_cheaply() {
    for (coins, threshold) in iproduct!(BOTH, [0, 1, 77, 139, 140, 141, 498, 999_999]) {
        let (estimate, games) = Coins { most: 1000, ..coins }.search_counting(step(threshold));
        let there = Some(threshold);
        let expected = Estimate {
            axis: estimate.axis,
            status: Status::Found,
            hardest_built: there,
            before_first_failure: there,
            is_monotone: true,
            easy_end: there,
            hard_end: there,
            is_complete: false,
            is_shown_never_built: false,
        };
        assert_eq!(estimate, expected);
        assert!(games <= if coins.version == 3 { 60 } else { 200 }, "{games} games for {threshold}");
    }
}

#[test]
fn a_search_plays_a_few_times_its_trials_however_soft_the_crossing() {
    for (width, most) in iproduct!([0.3, 3.0, 15.0], [16, 200]) {
        let chance = |b: u64| 1.0 / (1.0 + ((b as f64 - 150.3) / width).exp());
        let games: u64 = (0..100).map(|seed| Coins { seed, most, ..FITTED }.search_counting(chance).1).sum();
        assert!(games / 100 < 4 * most, "{games} games in 100 searches at width {width}");
    }
}

/// Few values and many trials: a rate of 0.56 is told from 0.5.
#[test]
fn a_value_next_to_the_level_gets_the_games_to_decide_it() {
    for (seed, (rate, truth)) in iproduct!(0..20, [(0.56, 3), (0.44, 2)]) {
        let found =
            Coins { seed, most: 10_000, ..FITTED }.search(|b| [1.0, 1.0, 0.9, rate, 0.3, 0.0][b.min(5) as usize]);
        assert_eq!([found.easy_end, found.hardest_built, found.hard_end], [Some(truth); 3], "seed {seed}");
    }
}

#[test]
fn the_ends_of_the_axis_are_reported_as_such() {
    for (coins, level) in iproduct!(BOTH, [0.5, 1.0]) {
        assert_eq!(Coins { level, ..coins }.search(|_| 0.0).status, Status::NeverBuilt);
        assert_eq!(Coins { level, ..coins }.search(|_| 1.0).status, Status::AlwaysBuilt);
        assert_eq!(Coins { level, ..coins }.search(step(77)).hardest_built, Some(77));
    }
}

#[test]
fn wins_past_the_first_crossing_are_found() {
    for coins in BOTH {
        let estimate = coins.search(|b| f64::from(matches!(b, 0..=296 | 300..=302 | 306..=308)));
        assert_eq!(estimate.hardest_built, Some(308));
        assert!(estimate.before_first_failure < Some(308) && !estimate.is_monotone);
    }
}

#[test]
fn a_scan_finds_the_first_failure_and_the_last_success() {
    let estimate = FITTED.along(Monotonicity::None, |b| f64::from(b <= 20 || b == 433));
    assert_eq!(
        [estimate.before_first_failure, estimate.hardest_built, estimate.easy_end, estimate.hard_end],
        [20, 433, 433, 433].map(Some)
    );
}

#[test]
fn an_axis_of_unknown_direction_is_tried_at_both_ends() {
    for (coins, chance) in iproduct!(BOTH, [|b| f64::from(b <= 77), |b| f64::from(b >= 77)]) {
        let estimate = coins.along(Monotonicity::EitherWay, chance);
        assert_eq!((estimate.status, estimate.axis.number(estimate.hardest_built.unwrap())), (Status::Found, 77.0));
    }
}

#[test]
fn a_goal_that_needs_even_values_is_not_always_built() {
    for (coins, most) in iproduct!(BOTH, [1, 4, 50]) {
        let estimate = Coins { most, ..coins }.along(Monotonicity::Near, |b| f64::from(b % 2 == 0));
        assert!(estimate.status == Status::Found && !estimate.is_monotone);
    }
}

#[test]
fn too_few_trials_give_a_threshold_without_an_interval() {
    for (coins, most) in iproduct!(BOTH, [1, 2, 6]) {
        let estimate = Coins { most, ..coins }.search(step(77));
        assert_eq!((estimate.hardest_built, estimate.easy_end, estimate.hard_end), (Some(77), None, None));
    }
}

#[test]
fn undecided_games_widen_the_interval() {
    for coins in BOTH {
        let estimate = coins.search(|b| if (70..90).contains(&b) { f64::NAN } else { f64::from(b < 70) });
        assert_eq!((estimate.status, estimate.easy_end), (Status::Undecided, Some(69)));
        assert!(estimate.hard_end >= Some(89));
    }
}

#[test]
fn any_curve_ends_with_the_estimate_inside_its_interval() {
    for (seed, level, most) in iproduct!(0..40, [0.1, 0.5, 0.9], [1, 2, 5, 10, 16, 50]) {
        let chance = |b| [0.0, 0.1, 0.5, 0.9, 1.0, f64::NAN][Rng::seeded((seed << 32) + b / (1 + seed)).index(6)];
        for monotonicity in [Monotonicity::Full, Monotonicity::Near, Monotonicity::EitherWay] {
            let found = Coins { seed, level, most, ..FITTED }.along(monotonicity, chance);
            assert!(
                found.easy_end <= found.hardest_built
                    && found.hard_end.is_none_or(|end| found.hardest_built <= Some(end))
            );
        }
    }
}

/// The estimates of 400 searches on logistic curves, each with its true threshold.
fn on_curves(coins: Coins, width: f64) -> Vec<(Estimate, u64)> {
    let run = |seed| {
        let middle = 120.0 + 60.0 * Rng::seeded(1000 + seed).unit();
        let chance = |b: u64| 1.0 / (1.0 + ((b as f64 - middle) / width).exp());
        (Coins { seed, ..coins }.search(chance), (0..1000).rfind(|&b| chance(b) >= coins.level).unwrap())
    };
    (0..400).map(run).collect()
}

const CURVES: [(f64, u64, f64); 7] = [
    (0.5, 16, 0.3),
    (0.5, 16, 3.0),
    (0.5, 30, 3.0),
    (0.5, 50, 10.0),
    (0.5, 400, 20.0),
    (0.9, 200, 5.0),
    (0.1, 200, 5.0),
];

#[test]
fn intervals_cover_sharp_and_soft_thresholds_and_are_not_idle() {
    for (coins, (level, most, width)) in
        iproduct!(BOTH, CURVES).filter(|(coins, curve)| coins.version == 3 || curve.1 > 16)
    {
        let runs = on_curves(Coins { level, most, ..coins }, width);
        let ends = runs.iter().map(|(found, truth)| (found.easy_end.unwrap()..found.hard_end.unwrap() + 1, truth));
        let covered = ends.clone().filter(|(ends, truth)| ends.contains(truth)).count();
        assert!(covered >= 380, "{covered} of 400 at level {level}");
        let mean_width = ends.map(|(ends, _)| ends.end - 1 - ends.start).sum::<u64>() as f64 / 400.0;
        assert!(
            mean_width < if most > 16 { 6.0 } else { 10.0 } * width,
            "{mean_width} at level {level} and width {width}"
        );
    }
}

#[test]
fn so_they_do_where_the_places_share_their_luck() {
    for (level, most, width) in [CURVES[1], CURVES[3], CURVES[5]] {
        let runs = on_curves(Coins { level, most, is_coupled: true, ..FITTED }, width);
        let covers = |(found, truth): &&(Estimate, u64)| (found.easy_end..=found.hard_end).contains(&Some(*truth));
        assert!(runs.iter().filter(covers).count() >= 380, "at level {level} and width {width}");
        let count =
            |side| runs.iter().filter(|(found, truth)| found.hardest_built.cmp(&Some(*truth)) == side).count() as u64;
        let [above, below] = [std::cmp::Ordering::Greater, std::cmp::Ordering::Less].map(count);
        assert_frequency(above, above + below, 0.5);
    }
}

/// The axis of m on a billion vertices has more places than a double can tell apart.
#[test]
fn a_soft_crossing_is_found_far_along_a_huge_axis() {
    for (last, middle) in [(5e17, 4e9), (5e17, 3e17)] {
        let (mut search, mut tallies) = (
            Fitted::new(Axis::new(Key::B, last, 0.0), 0.5, (last - 1.1 * middle) as u64),
            HashMap::<u64, Tally>::new(),
        );
        let (value, mut rng) = (|place: u64| (last as u64 - place) as f64, Rng::seeded(1));
        let found = loop {
            match search.next() {
                Next::Done(found) => break found,
                Next::Need(needs) => needs.into_iter().for_each(|(place, trials)| {
                    let (tally, chance) =
                        (tallies.entry(place).or_default(), 1.0 / (1.0 + (middle / value(place)).powi(50)));
                    tally.wins += binomial::sample(trials - tally.trials, chance, &mut rng);
                    tally.trials = trials;
                    search.record(place, *tally, 50);
                }),
            }
        };
        assert!(
            (value(found.hardest_built.unwrap()) / middle - 1.0).abs() < 0.02
                && found.easy_end.and(found.hard_end).is_some()
        );
    }
}

#[test]
fn the_estimate_is_too_high_about_as_often_as_too_low() {
    let misses = |coins, width| {
        let runs = on_curves(coins, width);
        let count =
            |side| runs.iter().filter(|(found, truth)| found.hardest_built.unwrap().cmp(truth) == side).count() as u64;
        [std::cmp::Ordering::Greater, std::cmp::Ordering::Less].map(count)
    };
    for (level, most, width) in CURVES.into_iter().chain([(0.5, 1, 3.0), (0.5, 4, 3.0)]) {
        let [above, below] = misses(Coins { level, most, ..FITTED }, width);
        assert_frequency(above, above + below, 0.5);
    }
    // A curve with a heavy tail, far from logistic in b.
    let estimates = (0..400).map(|seed| Coins { seed, ..FITTED }.search(|b| 1.0 / (1.0 + (b as f64 / 200.5).powi(2))));
    assert_frequency(estimates.filter(|found| found.hardest_built > Some(200)).count() as u64, 400, 0.5);
    // The last success does lean, so this test can tell.
    let [above, below] = misses(BOTH[0], 10.0);
    assert!(above > 2 * below, "{above} above and {below} below");
}

/// The searches of fixed size that it is set against have the fewest `trials`, among powers of 2, that are as narrow on average.
#[test]
fn a_search_stops_at_its_precision_and_its_interval_holds() {
    let crossing = 1500.3;
    for (coins, width, precision) in iproduct!(BOTH, [15.0, 150.0], [0.05, 0.02]) {
        let chance = |b: u64| 1.0 / (1.0 + ((b as f64 - crossing) / width).exp());
        let runs = |coins: Coins| (0..100).map(move |seed| Coins { seed, ..coins }.search_counting(chance));
        let (mut misses, mut games, mut widths) = (0, 0, 0.0);
        for (estimate, played) in runs(Coins { most: 1 << 30, precision: Some(precision), ..coins }) {
            assert!(estimate.relative_half_width() <= precision);
            misses += u64::from(!(estimate.easy_end..=estimate.hard_end).contains(&Some(crossing as u64)));
            (games, widths) = (games + played, widths + estimate.relative_half_width());
        }
        let fixed = (4..).map(|power| runs(Coins { most: 1 << power, ..coins }).collect::<Vec<_>>());
        let mut as_narrow =
            fixed.filter(|runs| runs.iter().map(|run| run.0.relative_half_width()).sum::<f64>() <= widths);
        let enough: u64 = as_narrow.next().unwrap().iter().map(|run| run.1).sum();
        assert!(
            misses <= 5 && games <= 4 * enough,
            "{misses} misses, {games} games for {enough} at {width}, {precision}"
        );
    }
}

#[test]
fn a_search_with_a_precision_stops_early_where_there_is_no_threshold() {
    for (coins, (chance, status)) in iproduct!(BOTH, [(0.1, Status::NeverBuilt), (0.9, Status::AlwaysBuilt)]) {
        let (estimate, games) = Coins { most: 1 << 30, precision: Some(0.01), ..coins }.search_counting(|_| chance);
        assert!(estimate.status == status && games < 2000, "{estimate:?} after {games} games");
    }
}
