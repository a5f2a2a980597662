//! The weighted sets of one game, and the best free element by their scores.

use super::tournament::Tournament;
use super::weighted_sets::WeightedSets;
use crate::game::strategy::prelude::*;
use crate::math::rng::scramble;

/// The best element of each block is kept until a score in it changes. Blocks are short because a set may have one
/// element in each of many, as a column of a square has.
const BLOCK: usize = 8;

/// What makes an element good.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aim {
    /// The most weight, in all families together.
    Heaviest,
    /// The most weight in this seat's sets.
    HeaviestOf(Seat),
    /// The least weight, among those that complete no set if there are any.
    Lightest,
    /// The least score, in all families together.
    Lowest,
}

/// Compared in order: whether it is harmless, its score, a random number, and the element.
type Rank = (bool, f64, u64, u32);

pub(super) struct Scores {
    pub board: Board,
    /// By the seat whose sets they weigh.
    pub families: [Option<WeightedSets>; 2],
    free: Vec<bool>,
    salt: u64,
    aim: Aim,
    /// The best free element of each block that is not stale.
    leaders: Tournament<Rank>,
    stale: StaleBlocks,
}

/// The blocks that must be looked through again.
struct StaleBlocks {
    list: Vec<u32>,
    is_listed: Vec<bool>,
}

impl StaleBlocks {
    fn all(blocks: usize) -> Self {
        Self { list: (0..blocks as u32).collect(), is_listed: vec![true; blocks] }
    }

    #[inline]
    fn add_that_of(&mut self, point: u32) {
        let block = point as usize / BLOCK;
        if !self.is_listed[block] {
            self.is_listed[block] = true;
            self.list.push(block as u32);
        }
    }

    fn add_all(&mut self) {
        *self = Self::all(self.is_listed.len());
    }

    fn drain(&mut self) -> impl Iterator<Item = usize> {
        self.list.drain(..).map(|block| block as usize).inspect(|&block| self.is_listed[block] = false)
    }
}

fn best(ranks: impl Iterator<Item = Rank>) -> Option<Rank> {
    ranks.reduce(|best, rank| if rank > best { rank } else { best })
}

fn tie_break(salt: u64, point: u32) -> u64 {
    scramble(salt ^ u64::from(point))
}

fn ranking(families: &[Option<WeightedSets>; 2], aim: Aim, salt: u64) -> impl Fn(u32) -> Rank {
    let counted = Seat::BOTH.map(|seat| families[seat].as_ref().filter(|_| aim != Aim::HeaviestOf(seat.other())));
    let ln_unit = counted.iter().flatten().map(|sets| sets.ln_unit).fold(f64::MIN, f64::max);
    let scaled = counted.map(|sets| sets.map(|sets| (sets, libm::exp(sets.ln_unit - ln_unit))));
    move |point| {
        let score: f64 = scaled.iter().flatten().map(|(sets, scale)| scale * sets.score(point)).sum();
        let is_harmful = aim == Aim::Lightest && counted.iter().flatten().any(|sets| sets.is_decisive(point));
        let score = if matches!(aim, Aim::Lightest | Aim::Lowest) { -score } else { score };
        (!is_harmful, score, tie_break(salt, point), point)
    }
}

impl Scores {
    /// The memory of the leaders: for each block, two nodes of the tournament, a number and a flag.
    pub const BYTES_AN_ELEMENT: f64 = (2 * size_of::<Option<Rank>>() + 5) as f64 / BLOCK as f64;

    /// `salt` breaks ties.
    pub fn new(board: Board, families: [Option<WeightedSets>; 2], free: Vec<bool>, salt: u64) -> Self {
        let blocks = free.len().div_ceil(BLOCK);
        let (leaders, stale) = (Tournament::new(blocks), StaleBlocks::all(blocks));
        Self { board, families, free, salt, aim: Aim::Heaviest, leaders, stale }
    }

    /// Takes note of a claim, unless it has already.
    pub fn record(&mut self, seat: Seat, point: u32) {
        if !std::mem::take(&mut self.free[point as usize]) {
            return;
        }
        self.stale.add_that_of(point);
        for sets in self.families.iter_mut().flatten() {
            if sets.claim(seat, point, |member| self.stale.add_that_of(member)) {
                self.stale.add_all();
            }
        }
    }

    pub fn free(&self) -> impl Iterator<Item = u32> {
        (0..self.free.len() as u32).filter(|&point| self.free[point as usize])
    }

    /// A random order of the elements, fixed for the game.
    pub fn tie_break(&self, point: u32) -> u64 {
        tie_break(self.salt, point)
    }

    /// The best free one of `points`.
    pub fn best_of(&self, aim: Aim, points: impl Iterator<Item = u32>) -> Option<u32> {
        let ranking = ranking(&self.families, aim, self.salt);
        best(points.filter(|&point| self.free[point as usize]).map(ranking)).map(|rank| rank.3)
    }

    /// The best free element. While the aim stays the same, it costs only the scores that have changed.
    pub fn best(&mut self, aim: Aim) -> Option<u32> {
        if std::mem::replace(&mut self.aim, aim) != aim {
            self.stale.add_all();
        }
        let ranking = ranking(&self.families, aim, self.salt);
        for block in self.stale.drain() {
            let points = block * BLOCK..self.free.len().min((block + 1) * BLOCK);
            self.leaders.set(block, best(points.filter(|&point| self.free[point]).map(|point| ranking(point as u32))));
        }
        self.leaders.winner().map(|rank| rank.3)
    }
}

#[cfg(test)]
mod tests {
    use super::super::weights::Weights;
    use super::*;
    use crate::math::hypergraph::Hypergraph;
    use crate::math::rng::Rng;

    #[test]
    fn the_leaders_of_blocks_give_what_a_full_scan_does() {
        let (mut rng, free) = (Rng::seeded(1), vec![true; 900]);
        for aim in [Aim::Heaviest, Aim::HeaviestOf(Seat::Breaker), Aim::Lightest, Aim::Lowest] {
            let families = Seat::BOTH.map(|seat| {
                let sets = (0..200).map(|_| (0..900).filter(|_| rng.below(200) == 0).collect::<Vec<_>>());
                Some(WeightedSets::new(Arc::new(Hypergraph::new(900, sets)), &Weights::Power(9.0), [seat; 2], 1, &free))
            });
            let mut scores = Scores::new(Board::Set(900), families, free.clone(), 7);
            while let Some(point) = scores.best(aim) {
                assert_eq!(Some(point), scores.best_of(aim, 0..900));
                if rng.below(20) == 0 {
                    assert_eq!(scores.best(Aim::Heaviest), scores.best_of(Aim::Heaviest, 0..900));
                }
                scores.record(Seat::BOTH[rng.index(2)], point);
            }
            assert_eq!(scores.free().count(), 0);
        }
    }
}
