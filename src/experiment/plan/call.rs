//! A strategy or a board with its options, some of which may change along a threshold search.

use std::fmt::Write;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::error::Result;
use crate::experiment::formula::Formula;
use crate::game::cell::Cell;
use crate::game::parameters::{Domain, Key, Value};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Call {
    /// `board`, `maker` or `breaker`.
    pub key: Key,
    pub name: String,
    /// In the order in which they were declared.
    pub arguments: Vec<Argument>,
}

#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Argument {
    pub name: String,
    pub value: ArgumentValue,
    /// The value at which it is not written: the default of a strategy's option.
    pub implied: Option<f64>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum ArgumentValue {
    Fixed(f64),
    /// It is evaluated at each probe.
    Dependent(Formula, Domain),
}

impl Call {
    pub fn formulas(&self) -> impl Iterator<Item = (&str, &Formula)> {
        self.arguments.iter().filter_map(|argument| match &argument.value {
            ArgumentValue::Dependent(formula, _) => Some((argument.name.as_str(), formula)),
            ArgumentValue::Fixed(_) => None,
        })
    }

    /// Writes it into `cell` in its one spelling. Without a `lookup` for their names, formulas are left out.
    pub fn apply(&self, cell: &mut Cell, lookup: Option<&dyn Fn(&str) -> f64>) -> Result<()> {
        let mut written = Vec::new();
        for Argument { name, value, implied } in &self.arguments {
            let value = match (value, lookup) {
                (ArgumentValue::Fixed(value), _) => *value,
                (ArgumentValue::Dependent(formula, domain), Some(lookup)) => {
                    domain.admit(name, formula.evaluate(lookup))?
                }
                _ => continue,
            };
            written.extend((*implied != Some(value)).then(|| format!("{name}={}", Value::Real(value))));
        }
        let mut text = self.name.clone();
        if !written.is_empty() {
            _ = write!(text, "({})", written.join(", "));
        }
        cell.set(self.key, Some(Value::Text(&text)));
        Ok(())
    }

    /// Its formulas, as `board = cloud(r=2*c)`.
    pub fn equation(&self) -> String {
        let mut options = self.formulas().map(|(name, formula)| format!("{name}={}", String::from(formula.clone())));
        format!("{} = {}({})", self.key.name(), self.name, options.join(", "))
    }
}
