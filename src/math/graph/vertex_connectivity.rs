//! Whether a graph is k-connected.

use super::inseparable_set::InseparableSet;
use super::prelude::*;
use super::traversal::{eccentricity, is_biconnected};

/// Whether n > k, and no fewer than k vertices disconnect the graph.
///
/// Linear for k ≤ 2. Above that, by Even (1975): k vertices are pairwise k-connected, and each further one has a
/// k-fan to those before it. O(k (n + k²) m) at worst, and nearly linear on expanders.
pub(crate) fn is_vertex_connected(graph: &Adjacency, k: u32, work: &StepBudget) -> Result<bool> {
    if graph.n() <= k || graph.vertices().any(|v| graph.degree(v) < k) {
        return Ok(false);
    }
    match k {
        0 => return Ok(true),
        1 => return Ok(eccentricity(graph, Vertex(0), work)?.is_some()),
        2 => return is_biconnected(graph, work),
        _ => {}
    }
    let mut fans = Fans::new(graph);
    for t in Vertex::all(k) {
        for s in Vertex::all(t.0).filter(|&s| !graph.adjacent(s, t)) {
            if !fans.exists(s, k, |v| graph.adjacent(t, v), work)? {
                return Ok(false);
            }
        }
    }
    let mut connected = InseparableSet::new(graph.n(), k);
    for v in Vertex::all(k) {
        connected.insert(v, graph.lists(), |&w| w, work)?;
    }
    while let Some(v) = connected.next_outside(fans.steps) {
        if !fans.exists(v, k, |w| connected.contains(w), work)? {
            return Ok(false);
        }
        connected.insert(v, graph.lists(), |&w| w, work)?;
    }
    Ok(true)
}

/// Augmenting paths for vertex-disjoint paths, with each vertex implicitly split into an entrance and an exit.
struct Fans<'a> {
    graph: &'a Adjacency,
    /// The vertex before each one that lies on a path of the fan.
    before: Vec<Option<Vertex>>,
    used: Vec<Vertex>,
    entered: Vec<bool>,
    queue: Vec<FanStep>,
    steps: usize,
}

/// The search came to the exit of `exit` through the entrance of `entrance`, from the step numbered `parent`.
#[derive(Clone, Copy)]
struct FanStep {
    entrance: Vertex,
    exit: Vertex,
    parent: u32,
}

impl<'a> Fans<'a> {
    fn new(graph: &'a Adjacency) -> Self {
        let n = graph.n() as usize;
        Self { graph, before: vec![None; n], used: Vec::new(), entered: vec![false; n], queue: Vec::new(), steps: 0 }
    }

    /// Whether `k` paths that share only `source`, which is no target, lead to targets.
    fn exists(
        &mut self,
        source: Vertex,
        k: u32,
        is_target: impl Fn(Vertex) -> bool,
        work: &StepBudget,
    ) -> Result<bool> {
        self.used.drain(..).for_each(|v| self.before[v] = None);
        self.used.extend(self.graph.neighbours(source).iter().filter(|&&v| is_target(v)));
        self.used.iter().for_each(|&v| self.before[v] = Some(source));
        let lacking = (k as usize).saturating_sub(self.used.len());
        for _ in self.add_paths_of_length_2(source, lacking, &is_target)..lacking {
            if !self.augment(source, &is_target, work)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Adds up to `most` paths greedily, and says how many. In a dense graph that leaves few to augment.
    ///
    /// Each look for a target goes on from where the last one ended, so as not to pass the same used targets each time.
    fn add_paths_of_length_2(&mut self, source: Vertex, most: usize, is_target: impl Fn(Vertex) -> bool) -> usize {
        let (mut added, mut start) = (0, 0);
        for &middle in self.graph.neighbours(source) {
            if added == most {
                break;
            }
            if self.before[middle].is_some() {
                continue;
            }
            self.steps += 1;
            let ends = self.graph.neighbours(middle);
            let mut places = (start..ends.len()).chain(0..start.min(ends.len()));
            if let Some(place) = places.find(|&place| self.before[ends[place]].is_none() && is_target(ends[place])) {
                (self.before[middle], self.before[ends[place]]) = (Some(source), Some(middle));
                self.used.extend([middle, ends[place]]);
                (added, start) = (added + 1, place);
            }
        }
        added
    }

    fn augment(&mut self, source: Vertex, is_target: impl Fn(Vertex) -> bool, work: &StepBudget) -> Result<bool> {
        self.queue.drain(..).for_each(|step| self.entered[step.entrance] = false);
        self.entered[source] = true;
        self.queue.push(FanStep { entrance: source, exit: source, parent: 0 });
        let mut parent = 0;
        while let Some(&FanStep { exit: v, .. }) = self.queue.get(parent as usize) {
            work.check_interrupt()?;
            self.graph.lists().read_ahead(&self.queue, parent as usize, |step| step.exit);
            self.steps += 1;
            let backwards = self.before[v].map(|_| v);
            for entrance in self.graph.neighbours(v).iter().copied().chain(backwards) {
                if self.entered[entrance] || self.before[entrance] == Some(source) {
                    continue;
                }
                let step = FanStep { entrance, exit: self.before[entrance].unwrap_or(entrance), parent };
                if step.exit == entrance && is_target(entrance) {
                    self.reroute(step, source);
                    return Ok(true);
                }
                self.entered[entrance] = true;
                self.queue.push(step);
            }
            parent += 1;
        }
        Ok(false)
    }

    fn reroute(&mut self, mut step: FanStep, source: Vertex) {
        while step.entrance != source {
            let previous = self.queue[step.parent as usize];
            self.before[step.entrance] = (previous.exit != step.entrance).then_some(previous.exit);
            self.used.push(step.entrance);
            step = previous;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::specimens::{Specimen, glued_graphs, small_graphs};
    use super::*;

    #[test]
    fn agrees_with_trying_every_cut() {
        for specimen in small_graphs(1500, 9).chain(glued_graphs(300)) {
            let connectivity = specimen.vertex_connectivity();
            for k in 1..7 {
                let answer = is_vertex_connected(&specimen.adjacency(), k, &StepBudget::unlimited()).unwrap();
                assert_eq!(answer, connectivity >= k, "k = {k}, {specimen:?}");
            }
        }
    }

    #[test]
    fn greedy_paths_leave_a_fan_as_large_as_augmenting_alone_does() {
        let (mut rng, work, source) = (Rng::seeded(1), StepBudget::unlimited(), Vertex(0));
        for m in (100..2500).step_by(8) {
            let graph = Specimen::random(60, m, &mut rng).adjacency();
            let targets: Vec<bool> =
                graph.vertices().map(|v| v != source && !graph.adjacent(source, v) && rng.below(4) > 0).collect();
            let (mut fans, mut largest) = (Fans::new(&graph), 0);
            while fans.augment(source, |v| targets[v], &work).unwrap() {
                largest += 1;
            }
            for k in [largest, largest + 1] {
                assert_eq!(fans.exists(source, k, |v| targets[v], &work).unwrap(), k == largest);
            }
        }
    }

    #[test]
    fn long_thin_graphs_are_quick() {
        let work = StepBudget::unlimited();
        assert!(is_vertex_connected(&Specimen::cycle(100_000).adjacency(), 2, &work).unwrap());
        assert!(is_vertex_connected(&Specimen::generalised_petersen(20_000, 1).adjacency(), 3, &work).unwrap());
    }
}
