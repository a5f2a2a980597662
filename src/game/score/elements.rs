//! The number of elements.

use super::prelude::*;

pub(super) fn entry() -> NamedScore {
    NamedScore { needs: Needs::Nothing, ..NamedScore::new("elements", "How many elements the seat owns.", || Count) }
}

struct Count;

impl Score for Count {
    fn value(&self, _: &Board, owned: &[Element], _: &mut StepBudget) -> Result<Option<f64>> {
        Ok(Some(owned.len() as f64))
    }

    fn greed(&self) -> Greed {
        Greed::Gains(Box::new(Self))
    }
}

impl Gains for Count {
    fn reset(&mut self, _: &Board) {}

    fn gain(&self, _: &Board, _: Element) -> u32 {
        1
    }

    fn add(&mut self, _: &Board, _: Element, _: &mut Vec<Element>) -> bool {
        false
    }
}
