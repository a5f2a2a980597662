//! How long the work of a run will take.
//!
//! Work is counted in the seconds of [`Cost`], which can be wrong by orders of magnitude, but by about the same factor
//! for all cells of one *family*: those of one game between the same players. The pilot times the heaviest work of each
//! family to find that factor, and the blocks that have run correct it.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::pilot::{Finding, Pilot, Sample};
use super::prelude::*;
use crate::game::cell::Cell;

/// The families that the pilot is offered.
const MOST_SAMPLES: usize = 500;

#[derive(Default)]
pub(super) struct Forecast {
    families: Vec<Family>,
    /// The index of each family, by a hash of what its cells share.
    indices: HashMap<u64, usize>,
    /// In real seconds of one thread.
    pub seconds_left: f64,
    /// Whether some work that is left has no timing: a user's own code, or a trial that was too long for the pilot.
    pub has_untimed_work: bool,
}

#[derive(Default)]
struct Family {
    work_left: f64,
    /// Its heaviest work, and how much that is.
    sample: Option<(Sample, f64)>,
    /// Some work and the real seconds that it took.
    timed: (f64, f64),
}

impl Family {
    fn timed_seconds(&self, work: f64) -> Option<f64> {
        (self.timed.0 > 0.0).then(|| work * self.timed.1 / self.timed.0)
    }

    fn seconds_for(&self, work: f64) -> f64 {
        self.timed_seconds(work).unwrap_or(work)
    }
}

impl Forecast {
    /// The index of the family of some cells that share their trials.
    pub fn family<'c>(&mut self, cells: impl IntoIterator<Item = (RawKind, &'c Cell)>, is_search: bool) -> usize {
        let mut hasher = DefaultHasher::new();
        for (table, cell) in cells {
            let (rules, small_k) = (cell.rules.map(|rules| rules.name), cell.k.map(|k| k.min(9)));
            // The first probe of a search says little of how the others grow with n.
            let size_of_search = is_search.then(|| cell.n.map(u64::ilog2));
            (table, size_of_search, cell.method, rules, small_k).hash(&mut hasher);
            (&cell.game, &cell.board, &cell.score, &cell.h, &cell.file, &cell.maker, &cell.breaker).hash(&mut hasher);
        }
        let index = *self.indices.entry(hasher.finish()).or_insert(self.families.len());
        self.families.resize_with(self.families.len().max(index + 1), Family::default);
        index
    }

    /// Adds `work` to what is left, or takes it off if it is negative.
    pub fn add(&mut self, family: usize, work: f64) {
        self.families[family].work_left += work;
        self.seconds_left += self.families[family].seconds_for(work);
    }

    /// The real seconds that some `work` of the family takes, if any of it has been timed.
    pub fn timed_seconds(&self, family: usize, work: f64) -> Option<f64> {
        self.families[family].timed_seconds(work)
    }

    /// Lets the pilot time this `work`, unless the family has more that is heavier.
    pub fn offer(&mut self, family: usize, work: f64, sample: impl FnOnce() -> Sample) {
        let heaviest = &mut self.families[family].sample;
        if heaviest.as_ref().is_none_or(|(_, most)| work > *most) {
            *heaviest = Some((sample(), work));
        }
    }

    /// Takes note that some `work` of the family takes so many real `seconds`.
    pub fn learn(&mut self, family: usize, work: f64, seconds: f64) {
        let family = &mut self.families[family];
        self.seconds_left -= family.seconds_for(family.work_left);
        family.timed = (family.timed.0 + work, family.timed.1 + seconds);
        self.seconds_left += family.seconds_for(family.work_left);
    }

    /// The longest that one thread will spend on a single trial, or on a search. A search plays about two games at a time.
    pub fn longest_task(&self) -> f64 {
        let longest = |family: &Family| {
            let (sample, work) = family.sample.as_ref()?;
            Some(family.seconds_for(*work) / if sample.search.is_some() { 2.0 } else { sample.trials as f64 })
        };
        self.families.iter().filter_map(longest).fold(0.0, f64::max)
    }

    /// A pilot for the heaviest families, and their indices. It never calls a user's own code, which may have effects.
    pub fn pilot(&mut self, registry: &Registry, memory: u64) -> (Pilot, Vec<usize>) {
        let sampled =
            self.families.iter().enumerate().filter_map(|(index, it)| Some((index, it.work_left, it.sample.as_ref()?)));
        let is_built_in = |sample: &Sample| sample.sources.iter().all(|source| source.is_all_built_in(registry));
        let (mut timeable, own): (Vec<_>, Vec<_>) = sampled.partition(|(.., (sample, _))| is_built_in(sample));
        timeable.sort_unstable_by(|one, other| other.1.total_cmp(&one.1));
        self.has_untimed_work = !own.is_empty();
        let chosen = timeable.into_iter().take(MOST_SAMPLES);
        let (samples, indices) =
            chosen.map(|(index, left, (sample, work))| ((sample.clone(), left / work), index)).unzip();
        (Pilot::new(registry, memory, samples), indices)
    }

    /// Takes note of what the pilot found for the families with these `indices`.
    pub fn learn_from_pilot(&mut self, indices: &[usize], findings: &[Finding]) {
        for (&index, finding) in indices.iter().zip(findings) {
            let Some((Sample { trials, .. }, work)) = self.families[index].sample else { continue };
            let seconds = match *finding {
                Finding::Seconds(seconds) => seconds,
                Finding::MoreThan(seconds) => work.max(2.0 * seconds),
                Finding::NotTried => continue,
            };
            self.has_untimed_work |= matches!(finding, Finding::MoreThan(_));
            // It counts as a few trials, so that real blocks soon outweigh it.
            let weight = (4.0 / trials as f64).clamp(0.02, 1.0);
            self.learn(index, weight * work, weight * seconds);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::cell;

    #[test]
    fn a_timing_rescales_its_own_family_alone_and_real_blocks_outweigh_the_pilot() {
        let mut forecast = Forecast::default();
        let families = [("box", 10), ("hex", 5), ("box", 1000)].map(|(game, n)| {
            let cell = cell! { game: game.into(), n: Some(n), ..Cell::default() };
            let family = forecast.family([(RawKind::Games, &cell)], false);
            let sources = vec![Source::new(RawKind::Games, cell)];
            forecast.add(family, n as f64);
            forecast.offer(family, n as f64, || Sample { sources, trials: 1000, search: None });
            family
        });
        assert_eq!((families, forecast.seconds_left), ([0, 1, 0], 1015.0));
        let (pilot, indices) = forecast.pilot(&Registry::default(), u64::MAX);
        assert_eq!((pilot.samples[0].0.sources[0].cell.n, &indices[..]), (Some(1000), &[0, 1][..]));
        forecast.learn_from_pilot(&indices, &[Finding::Seconds(3000.0), Finding::NotTried]);
        assert_eq!((forecast.seconds_left, forecast.longest_task()), (3035.0, 3.0));
        forecast.add(0, -500.0);
        forecast.learn(0, 500.0, 5000.0);
        assert!((4900.0..5105.0).contains(&forecast.seconds_left) && !forecast.has_untimed_work);
    }
}
