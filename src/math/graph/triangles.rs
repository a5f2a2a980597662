//! Counting triangles.

use multiversion::multiversion;

use super::prelude::*;

/// The triangles of the graph on `n` vertices with these `edges`, of which parallel ones count once.
///
/// A dense graph is kept as rows of bits, in O(mn/64). A sparse one takes O(m^1.5) (Chiba and Nishizeki 1985).
pub(crate) fn count_triangles(
    n: u32,
    edges: impl ExactSizeIterator<Item = Edge> + Clone,
    work: &StepBudget,
) -> Result<u64> {
    let width = n.div_ceil(64) as usize;
    if width > 1 && n as usize * width > 2 * edges.len() {
        return in_lists(&Adjacency::new(n, edges), work);
    }
    let mut lower = vec![0u64; n as usize * width];
    edges.for_each(|Edge { low, high }| lower[high.index() * width + low.index() / 64] |= 1 << (low.0 % 64));
    (0..n as usize).try_fold(0, |sum, v| work.check_interrupt().map(|()| sum + with_highest_vertex(v, &lower, width)))
}

/// `lower` has a row of `width` words for each vertex, with its neighbours of lower number.
#[multiversion(targets("x86_64+popcnt"))]
fn with_highest_vertex(v: usize, lower: &[u64], width: usize) -> u64 {
    let (row, mut count) = (&lower[v * width..][..width], 0);
    for (index, mut word) in row.iter().copied().enumerate() {
        while word != 0 {
            let middle = 64 * index + word.trailing_zeros() as usize;
            for (own, other) in row.iter().zip(&lower[middle * width..][..=index]) {
                count += u64::from((own & other).count_ones());
            }
            word &= word - 1;
        }
    }
    count
}

fn in_lists(graph: &Adjacency, work: &StepBudget) -> Result<u64> {
    let (later, mut count) = (graph.towards_higher_degree(), 0);
    let mut marks = vec![Vertex(u32::MAX); graph.n() as usize];
    for v in graph.vertices() {
        work.check_interrupt()?;
        later.of(v).iter().for_each(|&w| marks[w] = v);
        count += later.of(v).iter().flat_map(|&w| later.of(w)).filter(|&&x| marks[x] == v).count() as u64;
    }
    Ok(count)
}
