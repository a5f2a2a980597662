//! Counting the trials in which two times of one process are equal.

use std::ops::Range;

use itertools::Itertools;

use crate::error::Result;
use crate::experiment::plan::{RawKind, SourceKey};
use crate::experiment::store::{Agreement, Store, batches};
use crate::game::cell::CellId;
use crate::game::rules::{Ending, Outcome};

/// About what a time takes while it is read, and what it takes to ask for a stretch of them.
const TIME_BYTES: usize = 24;
const REQUEST_BYTES: usize = 200;
/// The pairs of times that a thread compares in one go.
const STRETCH: usize = 1 << 18;

/// In place of a time.
const NEVER: u64 = u64::MAX;
const UNDECIDED: u64 = u64::MAX - 1;

/// The times of one process that are compared.
pub(crate) struct ComparedTimes {
    /// Each source, with how many of its trials count.
    pub sources: Vec<(CellId, u64)>,
    /// Indices into those. A pair is compared on the trials that both have.
    pub pairs: Vec<[usize; 2]>,
}

/// The agreement of each pair of each process. It reads only the trials that earlier summaries have not compared.
pub(crate) fn agreements(store: &mut Store, processes: &[ComparedTimes]) -> Result<Vec<Vec<Agreement>>> {
    let known = |process: &ComparedTimes| {
        process.pairs.iter().map(|&pair| store.kept_agreement(process.ids(pair), process.trials(pair))).collect_vec()
    };
    let mut all = processes.iter().map(known).collect_vec();
    let most_bytes = store.allowance().batch_bytes();
    let new = processes.iter().zip(&all).map(|(process, known)| process.new_trials(known)).collect_vec();
    let chunks = new.into_iter().enumerate().flat_map(|(index, trials)| {
        let length = (most_bytes / 2 / TIME_BYTES / processes[index].sources.len()).max(1);
        trials.clone().step_by(length).map(move |start| (index, start..trials.end.min(start + length as u64)))
    });
    let weight = |(index, trials): &(usize, Range<u64>)| {
        processes[*index].sources.len() * (REQUEST_BYTES + TIME_BYTES * trials.clone().count())
    };
    for batch in batches(chunks, most_bytes / 2, weight) {
        let requests = batch.iter().flat_map(|(index, trials)| processes[*index].requests(trials)).collect_vec();
        let mut times = &store.read_many(&requests, time)?[..];
        for (index, trials) in batch {
            let process = &processes[index];
            let own = times.split_off(..process.sources.len()).expect("each source was asked for");
            let mut pairs = process.pairs.iter().zip(&mut all[index]).collect_vec();
            let stretches = pairs.chunks_mut(STRETCH.div_ceil(trials.clone().count())).collect();
            store.allowance().in_parallel(stretches, |pairs| {
                for ([one, other], agreement) in pairs {
                    let compared = agreement.trials.saturating_sub(trials.start) as usize;
                    own[*one].iter().zip(&own[*other]).skip(compared).for_each(|times| add(agreement, times));
                }
                Ok(())
            })?;
        }
    }
    for (process, found) in processes.iter().zip(&all) {
        process
            .pairs
            .iter()
            .zip(found)
            .for_each(|(&pair, &agreement)| store.keep_agreement(process.ids(pair), agreement));
    }
    Ok(all)
}

impl ComparedTimes {
    fn ids(&self, pair: [usize; 2]) -> [CellId; 2] {
        pair.map(|index| self.sources[index].0)
    }

    fn trials(&self, [one, other]: [usize; 2]) -> u64 {
        self.sources[one].1.min(self.sources[other].1)
    }

    /// The trials on which some pair has yet to be compared.
    fn new_trials(&self, known: &[Agreement]) -> Range<u64> {
        let each = self.pairs.iter().zip(known).map(|(&pair, known)| known.trials..self.trials(pair));
        let all =
            each.filter(|new| !new.is_empty()).reduce(|one, other| one.start.min(other.start)..one.end.max(other.end));
        all.unwrap_or_default()
    }

    /// For each source, those of `trials` that count.
    fn requests(&self, trials: &Range<u64>) -> impl Iterator<Item = (SourceKey, Range<u64>)> {
        self.sources.iter().map(|&(id, most)| ((RawKind::Hits, id), trials.start.min(most)..trials.end.min(most)))
    }
}

fn time(outcome: &Outcome) -> u64 {
    if outcome.ending == Ending::Undecided { UNDECIDED } else { outcome.time().unwrap_or(NEVER) }
}

fn add(agreement: &mut Agreement, (&one, &other): (&u64, &u64)) {
    let is_undecided = one == UNDECIDED || other == UNDECIDED;
    agreement.trials += 1;
    agreement.undecided += u64::from(is_undecided);
    agreement.equal += u64::from(one == other && !is_undecided);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::experiment::plan::Source;
    use crate::experiment::store::Allowance;
    use crate::game::cell::Cell;
    use crate::math::rng::Rng;

    #[test]
    fn pairs_that_are_compared_bit_by_bit_agree_as_in_a_plain_count() {
        let (mut store, mut rng) = (Store::in_memory(), Rng::seeded(1));
        let sources = [0, 1, 2].map(|seed| Source::new(RawKind::Hits, Cell { seed, ..Cell::default() }));
        let mut draw = |_| {
            let ending = Ending::ALL[rng.below(3) as usize];
            Outcome {
                board_size: 1,
                ending,
                moves: None,
                claims: matches!(ending, Ending::Built(_)).then(|| rng.below(2)),
            }
        };
        let rows = [(); 3].map(|()| (0..900).map(&mut draw).collect_vec());
        sources.iter().zip(&rows).for_each(|(source, rows)| store.add(source, 0, rows.clone()));
        store.begin_summaries(Allowance::default().with_share(10_000));
        for trials in [[100, 300, 200], [900, 301, 200], [50, 900, 800], [900; 3]] {
            let (ids, pairs) = (sources.iter().map(|source| source.id), vec![[0, 1], [0, 2], [1, 2]]);
            let process = ComparedTimes { sources: ids.zip(trials).collect(), pairs: pairs.clone() };
            for ([one, other], found) in pairs.into_iter().zip(&agreements(&mut store, &[process]).unwrap()[0]) {
                let trials = trials[one].min(trials[other]);
                let both = rows[one].iter().zip(&rows[other]).take(trials as usize);
                let decided = both.filter(|(one, other)| ![one.ending, other.ending].contains(&Ending::Undecided));
                let equal = decided.clone().filter(|(one, other)| one.claims == other.claims).count() as u64;
                assert_eq!(*found, Agreement { trials, equal, undecided: trials - decided.count() as u64 });
            }
        }
    }
}
