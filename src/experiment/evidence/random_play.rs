//! Games between two random players, decided from stored hitting times without being played.
//!
//! Maker's elements come in a random order, so he wins if the hitting time is at most his share of the board.

use itertools::Itertools;

use super::{Sample, Sorted};
use crate::error::Result;
use crate::experiment::plan::Source;
use crate::experiment::search::Tally;
use crate::experiment::store::{Bin, Store};
use crate::game::board::Seat;
use crate::game::cell::Cell;

/// The distinct times that are in memory at once.
const CHUNK: usize = 1 << 16;

/// A tally for each of `cells`, in which each of the first `trials` hitting times of `source` decides one game.
pub(crate) fn random_play(store: &mut Store, source: &Source, trials: u64, cells: &[&Cell]) -> Result<Vec<Tally>> {
    let mut sample = Sample::read(store, source, trials)?;
    let totals = sample.totals();
    let mut tallies = vec![Tally { trials, undecided: totals.tally.undecided, ..Tally::default() }; cells.len()];
    let by_bias = (0..cells.len()).into_group_map_by(|&index| cells[index].bias().a);
    let mut add = |bins: &[Bin]| {
        for (&a, indices) in &by_bias {
            match totals.common_size() {
                Some(size) => {
                    let shares = indices.iter().map(|&index| (share(cells[index], size), index));
                    add_in_order(bins, a, shares, &mut tallies);
                }
                None => indices.iter().for_each(|&index| {
                    let won = bins.iter().filter(|bin| bin.number <= share(cells[index], bin.board_size));
                    tallies[index] += wins(won, a);
                }),
            }
        }
    };
    let mut bins = Vec::new();
    sample.each(|bin| {
        bins.push(bin);
        if bins.len() == CHUNK {
            add(&bins);
            bins.clear();
        }
    })?;
    add(&bins);
    Ok(tallies)
}

/// The elements that the `maker` seat gets of a board of this `size`.
fn share(cell: &Cell, size: u64) -> u64 {
    cell.bias().share(size, cell.first.unwrap_or(Seat::Maker))
}

/// On boards of one size, a larger share wins the same games and some more. Each share comes with its tally's index.
fn add_in_order(mut bins: &[Bin], a: u64, shares: impl Iterator<Item = (u64, usize)>, tallies: &mut [Tally]) {
    let mut won = Tally::default();
    for (share, index) in shares.sorted_unstable() {
        let (more, rest) = bins.split_at(bins.partition_point(|bin| bin.number <= share));
        won += wins(more.iter(), a);
        tallies[index] += won;
        bins = rest;
    }
}

/// The games that a Maker of bias `a` wins at these times.
fn wins<'a>(times: impl Iterator<Item = &'a Bin>, a: u64) -> Tally {
    times.fold(Tally::default(), |tally, &Bin { number: time, count, .. }| Tally {
        wins: tally.wins + count,
        total_moves: tally.total_moves + u128::from(count) * u128::from(time.div_ceil(a)),
        max_moves: tally.max_moves.max(Some(time.div_ceil(a))),
        ..tally
    })
}
