//! The matching number.

use super::prelude::*;
use crate::math::graph::matching_number;

pub(super) fn entry() -> NamedScore {
    NamedScore::new("matching-number", "The edges of a largest matching.", || MatchingNumber)
}

struct MatchingNumber;

impl Score for MatchingNumber {
    /// A matching that misses at most one vertex is a largest one, and a dense graph has it among few of its edges.
    fn value(&self, board: &Board, owned: &[Element], work: &mut StepBudget) -> Result<Option<f64>> {
        let n = board.order() as usize;
        let few = owned.len().min(n * (1 + n.ilog2() as usize) / 2);
        let mut size = matching_number(&graph(board, &owned[..few]), work)?;
        if size < n / 2 && few < owned.len() {
            size = matching_number(&graph(board, owned), work)?;
        }
        Ok(Some(size as f64))
    }
}
