//! `--where KEY=VALUE`.

use std::collections::HashSet;
use std::str::FromStr;

use itertools::Itertools;

use super::Table;
use crate::error::{Error, Result};
use crate::experiment::formula::Formula;
use crate::experiment::words::{abridged, first_and_last, rounded, setting};
use crate::game::parameters::{Value, callee};

/// The values that an error lists.
const MOST_LISTED: usize = 40;

#[derive(Clone, Debug)]
pub(crate) struct Condition {
    pub key: String,
    value: String,
}

impl FromStr for Condition {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (key, value) = text.split_once('=').ok_or("write it as KEY=VALUE, as in n=100")?;
        if key.trim_end().ends_with(['<', '>', '!']) {
            return Err("it takes only KEY=VALUE; repeat it for each value that you want");
        }
        Ok(Self { key: key.trim().into(), value: value.into() })
    }
}

impl Condition {
    pub fn number(&self) -> Option<f64> {
        Formula::parse(self.value.trim()).ok().map(|formula| formula.evaluate(|_| f64::NAN)).filter(|it| it.is_finite())
    }

    /// Those of the `values` that it names. The closest way to read it that fits any is the one that counts.
    fn named<'a>(&self, values: &[Value<'a>], are_ids: bool) -> Vec<Value<'a>> {
        let (typed, squeezed) = (self.value.trim(), |text: &str| text.to_lowercase().replace(' ', ""));
        let number = self.number();
        let is_near = |value: Value| match value {
            Value::Integer(integer) => integer < 1 << 53 && Some(integer as f64) == number,
            _ => value.number().zip(number).is_some_and(|(one, other)| (one - other).abs() <= 1e-12 * one.abs()),
        };
        let readings: [&dyn Fn(Value) -> bool; 5] = [
            &|value| value.to_string() == self.value,
            &|value| is_near(value) || squeezed(&value.to_string()) == squeezed(typed),
            &|value| setting(value) == typed,
            &|value| matches!(value, Value::Real(real) if rounded(real) == typed),
            &|value| match value {
                Value::Text(id) if are_ids => !typed.is_empty() && id.starts_with(&typed.to_lowercase()),
                _ => matches!(value, Value::Text(call) if callee(call) == typed),
            },
        ];
        let mut fitting = readings.iter().map(|fits| values.iter().copied().filter(|&value| fits(value)).collect_vec());
        fitting.find(|found| !found.is_empty()).unwrap_or_default()
    }
}

impl Table {
    /// The rows that meet the `conditions`, of which there must be some. Those on one key are alternatives.
    pub fn select(&self, conditions: &[Condition]) -> Result<Vec<usize>> {
        let targets: Vec<_> = conditions.iter().map(|condition| self.find(&condition.key, &[])).try_collect()?;
        let (mut rows, mut met, rules) = (self.rows(), Vec::new(), self.rules());
        for target @ &(column, role) in targets.iter().unique() {
            rows.retain(|&row| role.is_none_or(|role| rules(row).is_some_and(|rules| rules.roles.contains(&role))));
            let (values, mut wanted) = (self.distinct(column, &rows), HashSet::new());
            let has_null = rows.iter().any(|&row| self.get(column, row).is_none());
            let alternatives = conditions.iter().zip(&targets).filter(|pair| pair.1 == target).map(|pair| pair.0);
            for condition @ Condition { key, value } in alternatives.clone() {
                let named = condition.named(&values, self.names[column].ends_with("cell"));
                if named.is_empty() && !(has_null && ["", "null"].contains(&value.trim())) {
                    let among = if met.is_empty() { String::new() } else { format!(" with {}", met.join(" and ")) };
                    let listed = [Vec::from_iter(has_null.then(|| "null".into())), spelt(&values)].concat();
                    let remedy = match listed.is_empty() {
                        true => "there are no rows".into(),
                        false => format!("the values of `{key}`{among} are {}", first_and_last(&listed, MOST_LISTED)),
                    };
                    return Err(Error::input(format!("no row{among} has {key}={value}")).remedy(remedy));
                }
                wanted.extend(named.iter().map(|value| Some(value.token())).pad_using(1, |_| None));
            }
            rows.retain(|&row| wanted.contains(&self.get(column, row).map(Value::token)));
            met.push(alternatives.map(|Condition { key, value }| format!("{key}={value}")).join(" or "));
        }
        Ok(rows)
    }

    /// A line for each of the `columns` in which some `rows` differ, with its values.
    pub fn differences(&self, columns: impl Iterator<Item = usize>, rows: &[usize]) -> Vec<String> {
        let line = |column: usize| {
            let has_null = rows.iter().any(|&row| self.get(column, row).is_none());
            let values =
                [Vec::from_iter(has_null.then(|| "null".into())), spelt(&self.distinct(column, rows))].concat();
            format!("{}: {}", self.names[column], first_and_last(&values, 12))
        };
        columns.filter(|&column| !self.is_constant(column, rows)).map(line).collect()
    }
}

/// As a condition can name them.
fn spelt(values: &[Value]) -> Vec<String> {
    let short = values.iter().map(|&value| if let Value::Real(real) = value { rounded(real) } else { abridged(value) });
    Some(short.collect_vec())
        .filter(|short| short.iter().all_unique())
        .unwrap_or_else(|| values.iter().map(Value::to_string).collect())
}
