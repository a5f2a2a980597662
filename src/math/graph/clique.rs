//! Cliques of a given size.
//!
//! To find a clique with one vertex in each of k classes, leave out the edges inside the classes, and search for any
//! k-clique.

use std::cmp::Reverse;

use super::growing_graph::{GrowingGraph, Marks};
use super::prelude::*;
use crate::math::memory::refill;

const NONE: u32 = u32::MAX;

/// A clique on `k` vertices, verified.
///
/// Searches each vertex's neighbours of higher degree (Chiba and Nishizeki 1985), so a triangle costs O(m^1.5).
/// Exponential in k at worst.
pub(crate) fn find_clique(graph: &Adjacency, k: u32, work: &mut StepBudget) -> Result<CopyAnswer> {
    find_clique_within(graph, k, &mut BudgetShare::whole(work))
}

pub(super) fn find_clique_within(graph: &Adjacency, k: u32, share: &mut BudgetShare) -> Result<CopyAnswer> {
    if k == 0 {
        return Ok(Answer::Yes(Vec::new()));
    }
    if pairs(k.into()) > graph.m() as u64 {
        return Ok(Answer::No(Exhausted));
    }
    let later = graph.towards_higher_degree();
    let mut search = CliqueSearch::new(graph.n());
    for v in graph.vertices() {
        match search.among(later.of(v), k as usize - 1, |w| later.of(w), |_, _| true, share)? {
            Answer::No(_) => {}
            answer => return completed(answer, &[v], k, |u, w| graph.adjacent(u, w)),
        }
    }
    Ok(Answer::No(Exhausted))
}

/// Watches a growing graph for cliques on k ≥ 2 vertices.
#[derive(Clone, Debug, Default)]
pub(crate) struct CliqueDetector {
    k: u32,
    graph: GrowingGraph,
    marks: Marks,
    common: Vec<Vertex>,
    search: CliqueSearch,
}

impl CliqueDetector {
    /// # Panics
    /// If k < 2: no edge completes such a clique.
    pub fn new(n: u32, k: u32) -> Self {
        assert!(k >= 2, "a clique to watch for has an edge");
        Self { k, graph: GrowingGraph::new(n), search: CliqueSearch::new(n), ..Self::default() }
    }

    /// Removes all edges, and keeps the buffers.
    pub fn clear(&mut self) {
        self.graph.clear();
        self.marks.clear();
    }

    /// Adds an edge, and looks among its ends' common neighbours for a clique that it completes. Verified.
    pub fn add(&mut self, edge: Edge, work: &mut StepBudget) -> Result<CopyAnswer> {
        if !self.graph.insert(edge) {
            return Ok(Answer::No(Exhausted));
        }
        let (graph, share) = (&self.graph, &mut BudgetShare::whole(work));
        if !share.spend(self.marks.common(graph, edge, &mut self.common))? {
            return Ok(Answer::Undecided);
        }
        let answer =
            self.search.among(&self.common, self.k as usize - 2, |w| graph.neighbours(w), |u, w| u < w, share)?;
        completed(answer, &edge.ends(), self.k, |u, w| graph.adjacent(u, w))
    }
}

fn completed(
    mut answer: CopyAnswer,
    rest: &[Vertex],
    k: u32,
    adjacent: impl Fn(Vertex, Vertex) -> bool,
) -> Result<CopyAnswer> {
    if let Answer::Yes(clique) = &mut answer {
        clique.extend(rest);
        let is_clique = clique.iter().enumerate().all(|(i, &u)| clique[..i].iter().all(|&w| adjacent(u, w)));
        if !is_clique || clique.len() != k as usize {
            return Err(Error::failure("bug: a false clique"));
        }
    }
    Ok(answer)
}

/// Branch and bound on a bit matrix, with greedy colouring as the bound (Tomita and Seki 2003; San Segundo,
/// Rodríguez-Losada and Jiménez 2011).
#[derive(Clone, Debug, Default)]
struct CliqueSearch {
    /// Each candidate's number, and `NONE` for other vertices.
    number: Vec<u32>,
    /// The edges among the candidates, by number.
    edges: Vec<[u32; 2]>,
    degree: Vec<u32>,
    /// The candidate of each row of the matrix, and the row of each candidate.
    candidate: Vec<u32>,
    row: Vec<u32>,
    words: usize,
    matrix: Vec<u64>,
    /// For each depth, the rows adjacent to all that are chosen.
    pools: Vec<u64>,
    uncoloured: Vec<u64>,
    colourable: Vec<u64>,
    /// Rows still to try, each with its depth.
    branches: Vec<(usize, usize)>,
    chosen: Vec<usize>,
}

impl CliqueSearch {
    fn new(n: u32) -> Self {
        Self { number: vec![NONE; n as usize], ..Self::default() }
    }

    /// A clique of `size` among `candidates`. `counts(u, w)` must hold for exactly one entry of each edge in `lists`.
    fn among<'a>(
        &mut self,
        candidates: &[Vertex],
        size: usize,
        lists: impl Fn(Vertex) -> &'a [Vertex],
        counts: impl Fn(Vertex, Vertex) -> bool,
        share: &mut BudgetShare,
    ) -> Result<CopyAnswer> {
        if candidates.len() < size || size < 2 {
            return Ok(candidates.get(..size).map_or(Answer::No(Exhausted), |clique| Answer::Yes(clique.to_vec())));
        }
        if !share.spend(candidates.iter().map(|&v| 1 + lists(v).len() as u64).sum())? {
            return Ok(Answer::Undecided);
        }
        candidates.iter().zip(0..).for_each(|(&v, number)| self.number[v] = number);
        let mut kept = 0;
        for (&v, number) in candidates.iter().zip(0..) {
            let list = lists(v);
            self.edges.resize(self.edges.len().max(kept + list.len()), [0; 2]);
            for &w in list {
                self.edges[kept] = [number, self.number[w]];
                kept += usize::from((self.number[w] != NONE) & counts(v, w));
            }
        }
        candidates.iter().for_each(|&v| self.number[v] = NONE);
        self.edges.truncate(kept);
        if (kept as u64) < pairs(size as u64) {
            return Ok(Answer::No(Exhausted));
        }
        self.fill_matrix(candidates.len(), size);
        self.branch(candidates, size, share)
    }

    /// Rows go to the candidates with enough neighbours, highest degree first, which makes the colourings tight.
    fn fill_matrix(&mut self, candidates: usize, size: usize) {
        refill(&mut self.degree, candidates, 0);
        self.edges.iter().flatten().for_each(|&end| self.degree[end as usize] += 1);
        self.candidate.clear();
        self.candidate.extend((0..candidates as u32).filter(|&c| self.degree[c as usize] as usize + 1 >= size));
        self.candidate.sort_unstable_by_key(|&c| (Reverse(self.degree[c as usize]), c));
        refill(&mut self.row, candidates, NONE);
        self.candidate.iter().zip(0..).for_each(|(&c, row)| self.row[c as usize] = row);
        self.words = self.candidate.len().div_ceil(64);
        refill(&mut self.matrix, self.candidate.len() * self.words, 0);
        let rows = self.edges.iter().map(|ends| ends.map(|end| self.row[end as usize]));
        for [u, v] in rows.filter(|rows| !rows.contains(&NONE)).map(|rows| rows.map(|row| row as usize)) {
            self.matrix[u * self.words + v / 64] |= 1 << (v % 64);
            self.matrix[v * self.words + u / 64] |= 1 << (u % 64);
        }
    }

    fn branch(&mut self, candidates: &[Vertex], size: usize, share: &mut BudgetShare) -> Result<CopyAnswer> {
        let words = self.words;
        refill(&mut self.pools, size * words, 0);
        (0..self.candidate.len()).for_each(|row| self.pools[row / 64] |= 1 << (row % 64));
        self.branches.clear();
        let mut steps = self.colour(0, size) + 2 * self.edges.len() as u64;
        while share.spend(steps)? {
            let Some((row, depth)) = self.branches.pop() else { return Ok(Answer::No(Exhausted)) };
            self.chosen.truncate(depth);
            self.chosen.push(row);
            if depth + 1 == size {
                let clique = self.chosen.iter().map(|&row| candidates[self.candidate[row] as usize]);
                return Ok(Answer::Yes(clique.collect()));
            }
            let (pool, next) = self.pools[depth * words..].split_at_mut(words);
            pool[row / 64] &= !(1 << (row % 64));
            for ((next, pool), adjacent) in next.iter_mut().zip(pool).zip(&self.matrix[row * words..]) {
                *next = *pool & adjacent;
            }
            steps = self.colour(depth + 1, size - depth - 1);
        }
        Ok(Answer::Undecided)
    }

    /// Colours the candidates at `depth` greedily. A clique of `size` needs a colour beyond the first `size` − 1, so
    /// only vertices of those later colours become branches. Returns the steps taken.
    fn colour(&mut self, depth: usize, size: usize) -> u64 {
        let words = self.words;
        self.uncoloured.clear();
        self.uncoloured.extend(&self.pools[depth * words..][..words]);
        let rows: u32 = self.uncoloured.iter().map(|word| word.count_ones()).sum();
        let (mut left, mut colour) = (if rows as usize >= size { rows } else { 0 }, 0);
        while left > 0 {
            colour += 1;
            self.colourable.clone_from(&self.uncoloured);
            for word in 0..words {
                while self.colourable[word] != 0 {
                    let bit = self.colourable[word].trailing_zeros() as usize;
                    let row = 64 * word + bit;
                    self.uncoloured[word] ^= 1 << bit;
                    self.colourable[word] ^= 1 << bit;
                    for (free, adjacent) in self.colourable.iter_mut().zip(&self.matrix[row * words..]) {
                        *free &= !adjacent;
                    }
                    left -= 1;
                    if colour >= size {
                        self.branches.push((row, depth));
                    }
                }
            }
        }
        (u64::from(rows) + 4) * (words as u64 + 2)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::super::specimens::{Specimen, small_graphs};
    use super::*;

    fn has_clique(specimen: &Specimen, k: u32) -> Verdict {
        find_clique(&specimen.adjacency(), k, &mut StepBudget::unlimited()).unwrap().verdict()
    }

    #[test]
    fn agrees_with_trying_every_map() {
        for specimen in small_graphs(600, 10) {
            for k in 0..8 {
                assert_eq!(has_clique(&specimen, k), specimen.contains(&Specimen::complete(k)).into(), "{specimen:?}");
            }
        }
    }

    #[test]
    fn the_detector_stops_at_the_first_clique() {
        let mut rng = Rng::seeded(1);
        for (n, k) in [(6, 2), (9, 3), (9, 6), (300, 4), (40, 8), (150, 14), (80, 75)] {
            let mut detector = CliqueDetector::new(n, k);
            for _ in 0..2 {
                let mut graph = Specimen::complete(n);
                rng.shuffle(&mut graph.edges);
                detector.clear();
                let completes =
                    |edge| detector.add(edge, &mut StepBudget::unlimited()).unwrap().verdict() == Verdict::Yes;
                let time = graph.iter().position(completes).unwrap();
                graph.edges.truncate(time + 1);
                assert_eq!(has_clique(&graph, k), Verdict::Yes);
                graph.edges.pop();
                assert_eq!(has_clique(&graph, k), Verdict::No);
            }
        }
    }

    #[test]
    fn a_small_budget_leaves_it_undecided() {
        let graph = Specimen::random(100, 3000, &mut Rng::seeded(2)).adjacency();
        assert_eq!(find_clique(&graph, 12, &mut StepBudget::new(1000, Arc::default())).unwrap(), Answer::Undecided);
    }
}
