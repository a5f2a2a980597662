//! A formula of the config that gives a variable its meaning.

use serde::{Deserialize, Serialize};

use super::Job;
use super::job::look_up;
use crate::experiment::formula::Formula;
use crate::game::parameters::{Key, split_call};

/// Such as `b = c*n/ln(n)`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Equation {
    /// A key, a variable or an option.
    pub name: String,
    pub formula: Formula,
}

impl Equation {
    /// Whether it is true of `job`, up to the rounding of a key to an integer. `vars` are the names of the job's variables.
    pub fn holds(&self, job: &Job, vars: &[String]) -> bool {
        let vars = vars.iter().zip(&job.vars).filter_map(|(name, value)| Some((name.as_str(), (*value)?)));
        let keys = Key::all().filter_map(|key| Some((key.scope_name(), job.cell.get(key)?.number()?)));
        let scope: Vec<(&str, f64)> = vars.chain(keys).collect();
        let value_of = |name: &str| look_up(scope.iter().copied(), name);
        let calls = [&job.cell.board, &job.cell.maker, &job.cell.breaker].into_iter().flatten();
        let options = calls.filter_map(|call| split_call(call).ok()).flat_map(|call| call.1);
        let options = options.filter(|option| option.0 == self.name).filter_map(|option| option.1.parse().ok());
        let result = self.formula.evaluate(value_of);
        options
            .chain([value_of(&self.name)])
            .any(|value| value == result.round() || (value / result - 1.0).abs() < 1e-9)
    }
}

impl std::fmt::Display for Equation {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} = {}", self.name, String::from(self.formula.clone()))
    }
}
