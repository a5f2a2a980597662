//! A score from outside the crate.

use super::prelude::*;
use crate::error::catch_panic;
use crate::game::goal::Graph;
use crate::game::parameters::{Key, Parameter, Parameters};

type OwnValue = Arc<dyn Fn(&Board, &[Element], &Parameters) -> Result<f64> + Send + Sync>;

/// A score of your own: a name, and a number for each graph that a player can own.
#[derive(Clone)]
pub struct ScoreEntry(pub(crate) NamedScore);

impl ScoreEntry {
    /// `value` gets a player's graph and the cell's `k`, which is 1 unless the cell has one. It must be finite.
    pub fn new(name: &str, summary: &str, value: impl Fn(&Graph, u32) -> f64 + Send + Sync + 'static) -> Self {
        let value =
            move |board: &Board, owned: &[Element], it: &Parameters| Ok(value(&Graph::new(board, owned), it.k()));
        Self(NamedScore { needs: Needs::Graph, ..Self::of_elements(name, summary, Vec::new(), Arc::new(value)).0 })
    }

    /// A score on any board, which reads the keys in `parameters`.
    pub(crate) fn of_elements(name: &str, summary: &str, parameters: Vec<Parameter>, value: OwnValue) -> Self {
        let culprit = format!("the score `{name}`");
        let entry = NamedScore::fallible(name, summary, move |request| {
            Ok(Arc::new(Own { culprit: culprit.clone(), value: value.clone(), parameters: request.parameters.clone() }))
        });
        Self(NamedScore { needs: Needs::Nothing, parameters, own_revision: Some(1), ..entry })
    }

    /// Makes configs give a `k`.
    pub fn takes_k(self) -> Self {
        Self(NamedScore { parameters: vec![Parameter::Required(Key::K)], ..self.0 })
    }

    /// Sets the revision, which is 1 at first. Raise it whenever the values change: it is part of a cell's identity.
    pub fn revision(self, revision: u32) -> Self {
        Self(NamedScore { own_revision: Some(revision), ..self.0 })
    }
}

struct Own {
    culprit: String,
    value: OwnValue,
    parameters: Parameters,
}

impl Score for Own {
    fn value(&self, board: &Board, owned: &[Element], work: &mut StepBudget) -> Result<Option<f64>> {
        work.check_interrupt()?;
        let checked = || match (self.value)(board, owned, &self.parameters)? {
            value if value.is_finite() => Ok(Some(value)),
            value => Err(Error::failure(format!("returned {value}, and a score must be a finite number"))),
        };
        catch_panic(checked).map_err(|error| error.blame(&self.culprit))
    }

    fn trend(&self) -> Option<Aim> {
        None
    }
}
