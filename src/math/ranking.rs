//! Finds the vertex of highest score, with ties broken uniformly, while scores change one at a time or all at once.

use std::ops::Range;

use multiversion::multiversion;

use super::graph::Vertex;
use super::rng::Rng;
use super::vertex_set::VertexSet;

/// The number of children of a node, which fill a few vector registers.
const WIDTH: usize = 64;

/// The integer type of scores. `i32` scans twice as fast but ignores the weight; `i64` applies it.
pub(crate) trait Score: Copy + Ord + Default + From<i8> {
    /// The base of a vertex outside the ranking: so low that no load lifts it to a member's score.
    const ABSENT: Self;

    fn of(base: Self, weight: Self, load: u32) -> Self;

    /// The least score above this one.
    fn next(self) -> Self {
        Self::of(self, Self::from(1), 1)
    }
}

impl Score for i32 {
    const ABSENT: Self = Self::MIN;

    #[inline]
    fn of(base: Self, _: Self, load: u32) -> Self {
        base + load as Self
    }
}

impl Score for i64 {
    const ABSENT: Self = Self::MIN;

    #[inline]
    fn of(base: Self, weight: Self, load: u32) -> Self {
        base + weight * Self::from(load)
    }
}

/// A wide tournament tree over scores of the form base + weight × load.
///
/// Changing one vertex costs O(log n). Reloading all of them is one vectorised pass, which is cheaper as soon as
/// a few loads in a hundred have changed. Either way gives the same picks.
#[derive(Clone, Debug, Default)]
pub(crate) struct Ranking<S> {
    members: VertexSet,
    base: Vec<S>,
    weight: S,
    /// From the vertices up to a single root, each padded to whole nodes.
    levels: Vec<TreeLevel<S>>,
}

#[derive(Clone, Debug)]
struct TreeLevel<S> {
    best: Vec<S>,
    /// How many vertices below have that best score.
    ties: Vec<u32>,
}

impl<S: Score> Ranking<S> {
    /// Ranks every vertex, each with its base and no load.
    pub fn new(base: Vec<S>, weight: S) -> Self {
        let n = base.len();
        let widths = std::iter::successors(Some(n.max(2)), |&len| (len > 1).then(|| len.div_ceil(WIDTH)));
        let padded = widths.map(|len| len.next_multiple_of(WIDTH));
        let levels = padded.map(|len| TreeLevel { best: vec![S::ABSENT; len], ties: vec![1; len] }).collect();
        let mut ranking = Self { members: VertexSet::full(n as u32), base, weight, levels };
        ranking.reload(&vec![0; n]);
        ranking
    }

    pub fn members(&self) -> &VertexSet {
        &self.members
    }

    /// A default ranking has room for no vertex, and contains none.
    pub fn contains(&self, v: Vertex) -> bool {
        self.members.len() > 0 && self.members.contains(v)
    }

    pub fn score(&self, v: Vertex) -> S {
        self.levels[0].best[v]
    }

    pub fn base(&self, v: Vertex) -> S {
        self.base[v]
    }

    /// Adds `v`, or changes its base.
    pub fn insert(&mut self, v: Vertex, base: S, load: u32) {
        self.members.insert(v);
        self.base[v] = base;
        self.set_load(v, load);
    }

    pub fn remove(&mut self, v: Vertex) {
        if self.contains(v) {
            self.members.remove(v);
            self.base[v] = S::ABSENT;
            self.set_score(v, S::ABSENT);
        }
    }

    pub fn set_load(&mut self, v: Vertex, load: u32) {
        if self.contains(v) {
            self.set_score(v, S::of(self.base[v], self.weight, load));
        }
    }

    /// Sets every vertex's load.
    pub fn reload(&mut self, loads: &[u32]) {
        self.reload_among(0..loads.len() as u32, loads);
    }

    /// Sets the loads of `vertices`, of which there must be some. `loads` has those of all vertices.
    pub fn reload_among(&mut self, vertices: Range<u32>, loads: &[u32]) {
        if self.members.len() > 0 {
            rescore(&mut self.levels, &self.base, self.weight, loads, vertices.start as usize..vertices.end as usize);
        }
    }

    /// Calls `visit` on the members that score at least `floor`, in order. It returns the floor for those after them.
    /// Where `is_wanted` refuses a range of vertices, they may be passed over.
    pub fn scan(&self, mut floor: S, is_wanted: impl Fn(Range<u32>) -> bool, mut visit: impl FnMut(Vertex) -> S) {
        if self.members.len() > 0 {
            self.scan_below(self.levels.len() - 1, 0, &mut floor, &is_wanted, &mut visit);
        }
    }

    fn scan_below(
        &self,
        height: usize,
        node: usize,
        floor: &mut S,
        is_wanted: &impl Fn(Range<u32>) -> bool,
        visit: &mut impl FnMut(Vertex) -> S,
    ) {
        let [start, end] = [node, node + 1].map(|node| (node * WIDTH.pow(height as u32)).min(self.base.len()) as u32);
        if start == end || !is_wanted(start..end) {
            return;
        }
        if height == 1 {
            for v in self.members.within(start..end) {
                if self.score(v) >= *floor {
                    *floor = visit(v);
                }
            }
            return;
        }
        for child in node * WIDTH..(node + 1) * WIDTH {
            if self.levels[height - 1].best[child] >= *floor {
                self.scan_below(height - 1, child, floor, is_wanted, visit);
            }
        }
    }

    fn set_score(&mut self, v: Vertex, score: S) {
        let old = std::mem::replace(&mut self.levels[0].best[v], score);
        update_ancestors(&mut self.levels, v.index(), old);
    }

    /// A uniformly random member of highest score.
    pub fn pick(&self, rng: &mut Rng) -> Option<Vertex> {
        let (root, levels) = self.levels.split_last().filter(|_| self.members.len() > 0)?;
        let mut rank = rng.below(root.ties[0].into()) as u32;
        let mut node = 0;
        for level in levels.iter().rev() {
            node *= WIDTH;
            for (best, ties) in level.best[node..].as_chunks::<8>().0.iter().zip(level.ties[node..].as_chunks::<8>().0)
            {
                let ties: u32 = (0..8).map(|child| ties[child] * u32::from(best[child] == root.best[0])).sum();
                if rank < ties {
                    break;
                }
                (rank, node) = (rank - ties, node + 8);
            }
            loop {
                let ties = if level.best[node] == root.best[0] { level.ties[node] } else { 0 };
                if rank < ties {
                    break;
                }
                rank -= ties;
                node += 1;
            }
        }
        Some(Vertex(node as u32))
    }
}

#[inline(always)]
fn best_with_ties<S: Score>(best: &[S; WIDTH], ties: &[u32; WIDTH]) -> (S, u32) {
    let top = best.iter().fold(S::ABSENT, |top, &score| top.max(score));
    (top, best.iter().zip(ties).map(|(&score, &count)| if score == top { count } else { 0 }).sum())
}

#[multiversion(targets("x86_64+avx512f+avx512vl+avx512dq", "x86_64+avx2"))]
fn rescore<S: Score>(levels: &mut [TreeLevel<S>], base: &[S], weight: S, loads: &[u32], mut nodes: Range<usize>) {
    let scores = &mut levels[0].best[nodes.clone()];
    for ((score, &base), &load) in scores.iter_mut().zip(&base[nodes.clone()]).zip(&loads[nodes.clone()]) {
        *score = S::of(base, weight, load);
    }
    for height in 1..levels.len() {
        nodes = nodes.start / WIDTH..nodes.end.div_ceil(WIDTH);
        let (lower, upper) = levels.split_at_mut(height);
        let (children, parents) = (&lower[height - 1], &mut upper[0]);
        let mut has_changed = false;
        for node in nodes.clone() {
            let ties = if height == 1 { &[1; WIDTH] } else { &children.ties.as_chunks().0[node] };
            let new = best_with_ties(&children.best.as_chunks().0[node], ties);
            has_changed |= new != (parents.best[node], parents.ties[node]);
            (parents.best[node], parents.ties[node]) = new;
        }
        if !has_changed {
            return;
        }
    }
}

/// After the score of the vertex `node` has changed from `old`. It looks at a node's children only if its best is gone.
#[multiversion(targets("x86_64+avx512f+avx512vl+avx512dq", "x86_64+avx2"))]
fn update_ancestors<S: Score>(levels: &mut [TreeLevel<S>], mut node: usize, old: S) {
    let (mut old, mut new) = ((old, 1), (levels[0].best[node], 1));
    for height in 1..levels.len() {
        node /= WIDTH;
        let (best, ties) = (levels[height].best[node], levels[height].ties[node]);
        if old.0.max(new.0) < best {
            return;
        }
        let tied = |(score, count): (S, u32)| if score == best { count } else { 0 };
        let children = &levels[height - 1];
        new = match ties - tied(old) + tied(new) {
            _ if new.0 > best => new,
            0 => best_with_ties(&children.best.as_chunks().0[node], &children.ties.as_chunks().0[node]),
            ties => (best, ties),
        };
        old = (best, ties);
        (levels[height].best[node], levels[height].ties[node]) = new;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn picks_what_a_plain_scan_picks() {
        let mut rng = Rng::seeded(1);
        for n in [1, 2, 64, 65, 300, 4200] {
            let mut base: Vec<Option<i64>> = (0..n).map(|_| Some(-(rng.below(3) as i64))).collect();
            let mut loads = vec![0; n];
            let mut ranking = Ranking::new(base.iter().flatten().copied().collect(), 2);
            for round in 0..400 {
                let v = Vertex(rng.index(n) as u32);
                match rng.below(4) {
                    0 => {
                        loads.iter_mut().for_each(|load| *load += u32::from(rng.below(50) == 0));
                        ranking.reload(&loads);
                    }
                    1 => {
                        loads[v] += 1;
                        ranking.set_load(v, loads[v]);
                        let vertices = v.0..(n as u32).min(v.0 + 1 + rng.below(150) as u32);
                        vertices.clone().for_each(|w| loads[w as usize] += rng.below(2) as u32);
                        ranking.reload_among(vertices, &loads);
                    }
                    2 => {
                        base[v] = Some(-1);
                        ranking.insert(v, -1, loads[v]);
                    }
                    _ => {
                        let top = ranking.pick(&mut rng).unwrap_or(v);
                        base[top] = None;
                        ranking.remove(top);
                    }
                }
                let score = |v: Vertex| base[v].map(|base| base + 2 * i64::from(loads[v]));
                let top = Vertex::all(n as u32).filter_map(score).max();
                let tied: Vec<_> = Vertex::all(n as u32).filter(|&v| top.is_some() && score(v) == top).collect();
                assert_eq!(ranking.pick(&mut Rng::seeded(round)), Rng::seeded(round).pick(&tied));

                let (mut floor, mut scanned) = (i64::ABSENT, Vec::new());
                ranking.scan(
                    floor,
                    |vertices| vertices.end > 128,
                    |v| {
                        scanned.push(v);
                        ranking.score(v)
                    },
                );
                let members = Vertex::all(n as u32).filter(|&v| v.0 >= 128 && base[v].is_some());
                let records = members.filter(|&v| {
                    floor = floor.max(ranking.score(v));
                    ranking.score(v) == floor
                });
                assert!(records.eq(scanned));
            }
        }
    }
}
