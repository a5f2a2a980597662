use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::*;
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
    let mut read = Vec::new();
    store.read(source, trials.clone(), |piece| read.extend_from_slice(piece)).unwrap();
    assert!(read == outcomes(source, trials));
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
    let mut store = Store::open(folder.path()).unwrap();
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
    let mut store = Store::open(folder.path()).unwrap();
    for source in &sources {
        assert_eq!(store.missing(source, 10..50_000), std::slice::from_ref(&(40_000..50_000)));
        assert_holds(&mut store, source, 0..40_000);
    }
}

fn two_parts(path: &Path, source: &Source) -> Store {
    let mut store = Store::open(path).unwrap();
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
    assert_holds(&mut Store::open(folder.path()).unwrap(), &source, 0..30);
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
    let mut store = Store::open(folder.path()).unwrap();
    assert!(matches!(
        store.missing(&source, 0..30)[..],
        [Range { start: 0, end: 10 }] | [Range { start: 10, end: 30 }]
    ));
    assert!(store.take_warnings()[0].contains(victim.to_str().unwrap()));
    assert_eq!(fs::read_dir(folder.path().join("damaged")).unwrap().count(), 1);
}
