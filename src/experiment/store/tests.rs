use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::*;
use crate::experiment::memory::MemoryBudget;
use crate::experiment::plan::{RawKind, Source};
use crate::game::cell::Cell;
use crate::game::rules::{Ending, Outcome, RuleSet};
use crate::math::rng::Rng;

fn source(seed: u64, rules: Option<&'static RuleSet>) -> Source {
    let cell = Cell { seed, rules, game: "box".into(), ..Cell::default() };
    Source::new(if rules.is_some() { RawKind::Games } else { RawKind::Hits }, cell)
}

fn outcomes(source: &Source, trials: Range<u64>) -> Vec<Outcome> {
    let kinds = if source.cell.rules.is_some_and(|rules| rules.payoff.has_draws) { 4 } else { 3 };
    let outcome = |trial: u64| {
        let ending = Ending::ALL[(trial + source.cell.seed) as usize % kinds];
        let claims = matches!(ending, Ending::Built(_)).then_some(trial << 40 | source.cell.seed);
        Outcome { board_size: trial + 1, ending, moves: claims.and(source.cell.rules).map(|_| trial), claims }
    };
    trials.map(outcome).collect()
}

fn assert_holds(store: &mut Store, source: &Source, trials: Range<u64>) {
    assert!(store.read(source, trials.clone()).unwrap() == outcomes(source, trials));
}

fn open(path: &Path) -> Store {
    Store::open(path, Allowance::new(3, MemoryBudget::new(1 << 30))).unwrap()
}

fn parts(path: &Path) -> Vec<PathBuf> {
    fs::read_dir(path.join("hits")).unwrap().map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn rows_added_in_any_order_come_back_through_saves_merges_and_reopening() {
    let (folder, mut rng) = (tempfile::tempdir().unwrap(), Rng::seeded(1));
    let sources: Vec<_> = (0..)
        .zip(crate::game::rules::NAMED[..8].iter().copied().map(Some).chain([None, None]))
        .map(|(seed, rules)| source(seed, rules))
        .collect();
    let mut pieces: Vec<_> = sources
        .iter()
        .flat_map(|source| (0..20).map(move |piece| (source, piece * 2000..(piece + 1) * 2000)))
        .collect();
    rng.shuffle(&mut pieces);
    let mut store = open(folder.path());
    for (source, trials) in pieces {
        assert_eq!(store.missing(source, trials.clone()), std::slice::from_ref(&trials));
        store.add(source, trials.start, outcomes(source, trials.clone()));
        if rng.below(2) == 0 {
            store.save().unwrap();
        }
        assert_holds(&mut store, source, trials.start + 3..trials.end - 5);
    }
    store.finish().unwrap();
    drop(store);
    assert_eq!(parts(folder.path()).len(), 1);
    let mut store = open(folder.path());
    for source in &sources {
        assert_eq!(store.missing(source, 10..50_000), std::slice::from_ref(&(40_000..50_000)));
        assert_holds(&mut store, source, 0..40_000);
    }
}

fn two_parts(path: &Path, source: &Source) -> Store {
    let mut store = open(path);
    for trials in [0..10, 10..30] {
        store.add(source, trials.start, outcomes(source, trials));
        store.save().unwrap();
    }
    store
}

#[test]
fn a_merge_that_was_cut_short_is_finished() {
    let (folder, source) = (tempfile::tempdir().unwrap(), source(1, None));
    let mut store = two_parts(folder.path(), &source);
    let before: Vec<_> = parts(folder.path()).into_iter().map(|path| (fs::read(&path).unwrap(), path)).collect();
    store.finish().unwrap();
    drop(store);
    before.iter().for_each(|(bytes, path)| fs::write(path, bytes).unwrap());
    assert_eq!(parts(folder.path()).len(), 3);
    assert_holds(&mut open(folder.path()), &source, 0..30);
    assert_eq!(parts(folder.path()).len(), 1);
}

#[test]
fn a_flipped_bit_costs_one_part_and_is_reported() {
    let (folder, source) = (tempfile::tempdir().unwrap(), source(1, None));
    drop(two_parts(folder.path(), &source));
    let victim = parts(folder.path()).remove(0);
    let mut bytes = fs::read(&victim).unwrap();
    bytes[100] ^= 1;
    fs::write(&victim, bytes).unwrap();
    let mut store = open(folder.path());
    assert!(matches!(
        store.missing(&source, 0..30)[..],
        [Range { start: 0, end: 10 }] | [Range { start: 10, end: 30 }]
    ));
    assert!(store.take_warnings()[0].contains(victim.to_str().unwrap()));
    assert_eq!(fs::read_dir(folder.path().join("damaged")).unwrap().count(), 1);
}

/// The bins and the totals, from the rows one by one.
#[track_caller]
fn assert_counts(store: &mut Store, source: &Source, outcomes: &[Outcome]) {
    let counts = store.counts(source, outcomes.len() as u64).unwrap();
    let times = outcomes.iter().filter_map(|row| Some((row.claims?, row.board_size))).counts();
    let bins = counts.histogram.bins().map(|bin| (bin.key(), bin.count as usize));
    assert!(bins.eq(times.into_iter().sorted()));
    let ending = |ending| outcomes.iter().filter(|row| row.ending == ending).count() as u64;
    let Totals { tally, total_time, .. } = counts.totals;
    assert_eq!([tally.wins, tally.draws, tally.undecided], [0, 1, 2].map(|index| ending(Ending::ALL[index])));
    assert_eq!(total_time, outcomes.iter().filter_map(|row| row.claims).map(u128::from).sum::<u128>());
}

/// Small and large parts, so that merging both copies row groups and joins them.
#[test]
fn counts_are_those_of_the_rows_however_they_were_made_and_kept() {
    let (folder, mut rng) = (tempfile::tempdir().unwrap(), Rng::seeded(1));
    let (sources, mut rows) = ([1, 2, 3].map(|seed| source(seed, None)), [const { Vec::new() }; 3]);
    for (round, size) in [40_000, 300, 70_000, 1, 500].into_iter().enumerate() {
        let mut store = open(folder.path());
        for (source, rows) in sources.iter().zip(&mut rows) {
            let draw = |_| {
                let ending = Ending::ALL[rng.below(3) as usize];
                let claims = matches!(ending, Ending::Built(_)).then(|| rng.below(5000));
                Outcome { board_size: 1 << rng.below(2), ending, moves: None, claims }
            };
            let new = (0..size).map(draw).collect_vec();
            store.add(source, rows.len() as u64, new.clone());
            rows.extend(new);
            store.save().unwrap();
        }
        store.finish().unwrap();
        store.begin_summaries(store.allowance().with_share([1 << 30, 400_000][round % 2]));
        store.count_ahead(sources[..2].iter().map(|source| (source.key(), u64::MAX))).unwrap();
        for (source, rows) in sources.iter().zip(&rows) {
            assert!(store.read(source, 0..rows.len() as u64).unwrap() == *rows);
            [rows.len(), rows.len() / 2]
                .into_iter()
                .for_each(|count| assert_counts(&mut store, source, &rows[..count]));
        }
        store.end_summaries().unwrap();
    }
}

/// A user's strategy can change and keep its `revision`. Removing its rows must then remove their counts.
#[test]
fn counts_go_when_their_rows_do() {
    let (folder, source) = (tempfile::tempdir().unwrap(), source(1, None));
    for rows in [outcomes(&source, 0..30), outcomes(&source, 50..80)] {
        let mut store = open(folder.path());
        store.add(&source, 0, rows.clone());
        store.finish().unwrap();
        store.begin_summaries(store.allowance());
        assert_counts(&mut store, &source, &rows);
        store.end_summaries().unwrap();
        fs::remove_dir_all(folder.path().join("hits")).unwrap();
    }
}

/// Each takes several batches, so the first is done, and has replaced what was kept, before the last begins.
#[test]
fn several_counts_of_one_source_extend_the_same_kept_one() {
    let (folder, source) = (tempfile::tempdir().unwrap(), source(1, None));
    let rows = outcomes(&source, 0..10).repeat(30_000);
    for wanted in [&[1000][..], &[100_000, 200_000, 300_000]] {
        let mut store = open(folder.path());
        store.missing(&source, 0..300_000).into_iter().for_each(|_| store.add(&source, 0, rows.clone()));
        store.finish().unwrap();
        store.begin_summaries(store.allowance().with_share(100_000));
        store.count_ahead(wanted.iter().map(|&trials| (source.key(), trials))).unwrap();
        wanted.iter().for_each(|&trials| assert_counts(&mut store, &source, &rows[..trials as usize]));
        store.end_summaries().unwrap();
    }
}
