//! The gains of a score that counts listed sets: an element gains those that lack nothing else.

use crate::game::scoring::Gains;
use crate::game::strategy::prelude::*;
use crate::math::hypergraph::Hypergraph;

pub(super) struct SetGains {
    family: Arc<Hypergraph>,
    /// For each set, how many elements it lacks, and the exclusive or of their indices.
    lacking: Vec<[u32; 2]>,
    gains: Vec<u32>,
}

impl SetGains {
    pub fn new(family: Arc<Hypergraph>) -> Self {
        Self { family, lacking: Vec::new(), gains: Vec::new() }
    }
}

impl Gains for SetGains {
    fn reset(&mut self, board: &Board) {
        self.lacking = self.family.sets().map(|set| [set.len() as u32, set.iter().fold(0, |all, x| all ^ x)]).collect();
        self.gains = vec![0; board.size() as usize];
        self.lacking.iter().filter(|set| set[0] == 1).for_each(|set| self.gains[set[1] as usize] += 1);
    }

    fn gain(&self, board: &Board, element: Element) -> u32 {
        self.gains[board.index(element) as usize]
    }

    fn add(&mut self, board: &Board, element: Element, changed: &mut Vec<Element>) -> bool {
        let index = board.index(element);
        for &set in self.family.through(index) {
            let [count, rest] = &mut self.lacking[set as usize];
            (*count, *rest) = (*count - 1, *rest ^ index);
            if *count == 1 {
                self.gains[*rest as usize] += 1;
                changed.push(board.element(*rest));
            }
        }
        false
    }
}
