//! A test of whether the probability at one place lies on a given side of the level.

use super::outcome::Tally;
use crate::math::stats::partition_point;

/// The games after which a test first looks whether it can still succeed.
const FIRST_LOOK: u64 = 3;
/// The part of the error probability that goes to the first binomial test. The later ones share the rest evenly.
const FIRST_SHARE: f64 = 2.0 / 3.0;

/// Exact binomial tests: at the fewest games that could show the side, and whenever the games have doubled.
#[derive(Clone, Copy, Debug)]
pub(super) struct SideTest {
    /// Whether it is to show that the probability reaches the level, or that it does not.
    pub built: bool,
    pub level: f64,
    /// The probability with which it may show that, although it is false.
    pub risk: f64,
    /// The games that the place had before. They went into choosing it, so they do not count.
    pub earlier: Tally,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Verdict {
    Shown,
    Failed,
    /// The total of trials that the place needs next.
    Needs(u64),
}

impl SideTest {
    fn passes(&self, agreeing: u64, games: u64, risk: f64) -> bool {
        let wins = if self.built { agreeing } else { games - agreeing };
        games > 0 && Tally { trials: games, wins, ..Tally::default() }.shows(self.built, self.level, risk)
    }

    /// The games of the first binomial test, if the place may have `most` in all.
    pub fn first_games(&self, most: u64) -> u64 {
        let room = most.saturating_sub(self.earlier.trials);
        partition_point(1, room, |games| self.passes(games, games, FIRST_SHARE * self.risk)).min(room)
    }

    /// Whether any games could show the side.
    pub fn has_a_chance(&self, most: u64) -> bool {
        self.verdict(self.earlier, most) != Verdict::Failed
    }

    /// What follows from the place's `tally`, which has the trials that the last verdict asked for.
    pub fn verdict(&self, tally: Tally, most: u64) -> Verdict {
        let (first, room) = (self.first_games(most), most.saturating_sub(self.earlier.trials));
        let (games, wins) = (tally.trials - self.earlier.trials, tally.wins - self.earlier.wins);
        let agreeing = if self.built { wins } else { games - wins - (tally.undecided - self.earlier.undecided) };
        let later_tests = room.div_ceil(first.max(1)).next_power_of_two().ilog2();
        let risk = |games| match later_tests {
            0 => self.risk,
            _ if games == first => FIRST_SHARE * self.risk,
            _ => (1.0 - FIRST_SHARE) * self.risk / f64::from(later_tests),
        };
        if games >= first && self.passes(agreeing, games, risk(games)) {
            return Verdict::Shown;
        }
        // Giving up early can add no error, and leaves games for a test of the other side.
        if (Self { built: !self.built, ..*self }).passes(games - agreeing, games, self.risk) {
            return Verdict::Failed;
        }
        let could_pass = |later: u64| later > games && self.passes(agreeing + later - games, later, risk(later));
        let next = if games == 0 {
            FIRST_LOOK.min(first)
        } else if games < first {
            first
        } else {
            room.min(2 * games)
        };
        if could_pass(first) || could_pass(room) { Verdict::Needs(self.earlier.trials + next) } else { Verdict::Failed }
    }
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;

    use super::*;
    use crate::math::binomial::ln_mass;

    /// The probability that `test` goes on from `tally` to show its side, summed over all outcomes.
    fn power(test: SideTest, tally: Tally, most: u64, p: f64) -> f64 {
        match test.verdict(tally, most) {
            Verdict::Needs(trials) => (0..=trials - tally.trials)
                .map(|wins| {
                    let next = Tally { trials, wins: tally.wins + wins, ..tally };
                    ln_mass(trials - tally.trials, p, wins).exp() * power(test, next, most, p)
                })
                .sum(),
            verdict => f64::from(verdict == Verdict::Shown),
        }
    }

    #[test]
    fn it_errs_within_its_risk_and_uses_much_of_that() {
        let earlier = Tally { trials: 3, wins: 3, ..Tally::default() };
        for (built, level, most) in iproduct!([true, false], [0.3, 0.5, 0.7], [3, 4, 10, 16, 40]) {
            let test = SideTest { built, level, risk: 0.0125, earlier };
            let error = power(test, earlier, most, level);
            assert!(
                error <= test.risk && (error > test.risk / 10.0) == test.has_a_chance(most),
                "{error} for {test:?}"
            );
        }
    }
}
