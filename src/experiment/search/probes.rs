//! The probes of one search, and the questions about them that every search asks.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::outcome::{Status, Tally};
use crate::experiment::plan::{Axis, Monotonicity};

/// The parts into which probes usually cut a window next to a crossing.
pub(super) const WINDOW_PARTS: u64 = 8;

#[derive(Clone, Copy, Debug)]
pub(super) struct Probe {
    pub tally: Tally,
    /// Whether the rate reaches the level.
    pub built: bool,
    /// Whether the probability is shown to lie on the same side of the level as the rate.
    pub shown: bool,
    /// Whether more trials are no use or not allowed.
    pub settled: bool,
    /// The most trials that it may have.
    pub most: u64,
}

/// Picks out the places that are shown to lie on the `built` side.
pub(super) fn shown_as(built: bool) -> impl Fn((&u64, &Probe)) -> Option<u64> + Copy {
    move |(&place, probe)| (probe.shown && probe.built == built).then_some(place)
}

pub(super) struct Probes {
    /// If `reversed`, this is the reverse of the caller's axis, and places are mirrored on the way in and out.
    pub axis: Axis,
    reversed: bool,
    pub level: f64,
    pub at: BTreeMap<u64, Probe>,
}

impl Probes {
    pub fn new(axis: Axis, level: f64) -> Self {
        Self { axis, reversed: false, level, at: BTreeMap::new() }
    }

    pub fn mirror(&self, place: u64) -> u64 {
        if self.reversed { self.axis.last() - place } else { place }
    }

    /// Reverses the axis if its hard end has turned out to be the easy one.
    pub fn orient(&mut self) {
        let ends =
            [0, self.axis.last()].map(|end| self.at.get(&end).filter(|probe| probe.settled).map(|probe| probe.built));
        if self.axis.monotonicity == Monotonicity::EitherWay && !self.reversed && ends == [Some(false), Some(true)] {
            (self.axis, self.reversed) = (self.axis.reversed(), true);
            self.at = self.at.iter().map(|(&place, &probe)| (self.mirror(place), probe)).collect();
        }
    }

    /// See [`super::Search::allow`].
    pub fn allow(&mut self, most: u64) {
        self.at.values_mut().for_each(|probe| (probe.most, probe.settled) = (most, probe.shown));
    }

    /// Whether the easiest place is shown to be a failure.
    pub fn begins_with_a_failure(&self) -> bool {
        self.at.get(&0).is_some_and(|probe| probe.shown && !probe.built)
    }

    /// Whether the place has not been probed, or needs more games.
    pub fn is_open(&self, place: u64) -> bool {
        self.at.get(&place).is_none_or(|probe| !probe.settled)
    }

    /// The places that are played until they are settled, whatever the others show.
    pub fn first_places(&self) -> Vec<u64> {
        let places: Vec<u64> = match self.axis.monotonicity {
            Monotonicity::None => (0..=self.axis.last()).collect(),
            Monotonicity::EitherWay => [0, self.axis.last()].into_iter().dedup().collect(),
            _ => Vec::new(),
        };
        places.into_iter().filter(|&place| self.is_open(place)).collect()
    }

    /// Played outcomes are not quite monotone, so the window past a crossing is searched for further successes,
    /// until no gap is wider than one of its `parts`.
    pub fn gaps_past(&self, crossing: u64, parts: u64) -> Vec<u64> {
        let window = self.axis.window(crossing);
        let (end, widest) = ((crossing + window).min(self.axis.last()), window.div_ceil(parts));
        // At the very end it looks back instead, or a goal that needs an even n could pass for always built.
        let back = (crossing.saturating_sub(window.min(4))..crossing).filter(|_| crossing == self.axis.last());
        let (mut places, mut place): (Vec<u64>, _) =
            (back.filter(|place| !self.at.contains_key(place)).collect(), crossing);
        while place < end {
            let furthest = (place + widest).min(self.axis.last());
            place = self.at.range(place + 1..=furthest).next_back().map_or(furthest, |(&probed, _)| probed);
            places.extend((!self.at.contains_key(&place)).then_some(place));
        }
        places
    }

    /// The same for the window before it.
    pub fn gaps_before(&self, crossing: u64) -> Vec<u64> {
        let (window, mut places, mut place) = (self.axis.window(crossing), Vec::new(), crossing);
        while place > crossing.saturating_sub(window) {
            let furthest = place.saturating_sub(window.div_ceil(WINDOW_PARTS));
            place = self.at.range(furthest..place).next().map_or(furthest, |(&probed, _)| probed);
            places.extend((!self.at.contains_key(&place)).then_some(place));
        }
        places
    }

    /// The status of a threshold at `crossing`. `has_failed` says whether there is a failure before it.
    pub fn status(&self, crossing: Option<u64>, has_failed: bool) -> Status {
        let mut beyond = self.at.range(crossing.map_or(0, |place| place + 1)..);
        match crossing {
            _ if beyond.any(|(_, probe)| probe.tally.leaves_open(self.level)) => Status::Undecided,
            None => Status::NeverBuilt,
            Some(place) if place == self.axis.last() && !has_failed => Status::AlwaysBuilt,
            Some(_) => Status::Found,
        }
    }
}
