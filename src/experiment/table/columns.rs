//! A table's values, by column and row.

use std::cmp::Ordering;

use arrow_array::cast::AsArray;
use arrow_array::{Array, ArrayRef, BooleanArray, Float64Array, Int64Array, RecordBatch, StringArray};
use itertools::Itertools;

use crate::error::{Error, Result, unknown};
use crate::game::board::Seat;
use crate::game::parameters::{Key, Value};
use crate::game::rules::{self, RuleSet};

/// The columns besides the keys of a cell that say what a row is about.
const FURTHER_KEYS: [&str; 11] =
    ["graph_name", "label", "other_label", "player", "over", "level", "dependents", "track", "round", "trial", "kind"];

/// Columns and rows are known by their indices.
pub(crate) struct Table {
    pub names: Vec<String>,
    /// Each with its first row. A batch of format 1 lacks the later columns.
    batches: Vec<(usize, Vec<Values>)>,
    length: usize,
}

enum Values {
    Integer(Int64Array),
    Real(Float64Array),
    Text(StringArray),
    Flag(BooleanArray),
    /// Most columns have one value, or none, which need not be kept for each row.
    Repeated(Option<Value<'static>>),
    RepeatedText(String),
}

impl Values {
    fn new(array: &ArrayRef) -> Option<Self> {
        let values = (array.as_primitive_opt().cloned().map(Self::Integer))
            .or_else(|| array.as_primitive_opt().cloned().map(Self::Real))
            .or_else(|| array.as_string_opt().cloned().map(Self::Text))
            .or_else(|| array.as_boolean_opt().cloned().map(Self::Flag))?;
        Some(match (0..array.len()).map(|row| values.get(row)).all_equal_value().ok() {
            None => values,
            Some(None) => Self::Repeated(None),
            Some(Some(Value::Text(text))) => Self::RepeatedText(text.into()),
            Some(Some(Value::Integer(integer))) => Self::Repeated(Some(Value::Integer(integer))),
            Some(Some(Value::Real(real))) => Self::Repeated(Some(Value::Real(real))),
            Some(Some(Value::Flag(flag))) => Self::Repeated(Some(Value::Flag(flag))),
        })
    }

    #[inline]
    fn get(&self, row: usize) -> Option<Value<'_>> {
        match self {
            Self::Integer(array) => array.is_valid(row).then(|| Value::Integer(array.value(row) as u64)),
            Self::Real(array) => array.is_valid(row).then(|| Value::Real(array.value(row))),
            Self::Text(array) => array.is_valid(row).then(|| Value::Text(array.value(row))),
            Self::Flag(array) => array.is_valid(row).then(|| Value::Flag(array.value(row))),
            Self::Repeated(value) => *value,
            Self::RepeatedText(text) => Some(Value::Text(text)),
        }
    }
}

impl Table {
    pub fn new(batches: impl IntoIterator<Item = Result<RecordBatch>>) -> Result<Self> {
        let mut table = Self { names: Vec::new(), batches: Vec::new(), length: 0 };
        for batch in batches {
            let batch = batch?;
            let names = batch.schema_ref().fields().iter().map(|field| field.name().clone());
            table.names = table.names.into_iter().chain(names).unique().collect();
            let foreign = |name| {
                Error::input(format!("the column `{name}` has a type that posgame does not write"))
                    .remedy("`posgame report` writes the summaries again")
            };
            let column = |name| {
                let array = batch.column_by_name(name);
                array.map_or(Ok(Values::Repeated(None)), |array| Values::new(array).ok_or_else(|| foreign(name)))
            };
            table.batches.push((table.length, table.names.iter().map(|name| column(name)).try_collect()?));
            table.length += batch.num_rows();
        }
        Ok(table)
    }

    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    /// In the order of the file. Raw rows, which are stored in no order, come by cell and trial.
    pub fn rows(&self) -> Vec<usize> {
        let mut rows = (0..self.length).collect_vec();
        if let Some((cell, trial)) = self.own("cell").zip(self.own("trial")) {
            rows.sort_by_cached_key(|&row| (self.text(cell, row), self.number(trial, row).map(|trial| trial as u64)));
        }
        rows
    }

    #[inline]
    pub fn get(&self, column: usize, row: usize) -> Option<Value<'_>> {
        let (first, columns) = &self.batches[self.batches.partition_point(|batch| batch.0 <= row) - 1];
        columns.get(column)?.get(row - first)
    }

    pub fn number(&self, column: usize, row: usize) -> Option<f64> {
        self.get(column, row)?.number()
    }

    pub fn text(&self, column: usize, row: usize) -> Option<&str> {
        if let Value::Text(text) = self.get(column, row)? { Some(text) } else { None }
    }

    /// The columns of the user's variables, which stand between `name` and `cell`.
    pub fn variables(&self) -> std::ops::Range<usize> {
        let cell = self.names.iter().position(|name| name == "cell");
        1..cell.filter(|_| self.names[0] == "name").unwrap_or(1)
    }

    /// The column of posgame's own that has this name, or that would have it but for a variable.
    pub fn own(&self, name: &str) -> Option<usize> {
        let variables = self.variables();
        (0..self.names.len())
            .find(|at| !variables.contains(at) && self.names[*at].trim_start_matches("posgame_") == name)
    }

    /// The columns that say what a row is about.
    pub fn key_columns(&self) -> impl Iterator<Item = usize> {
        let keys = Key::all().filter(|key| !matches!(key, Key::Seed | Key::Method | Key::Budget | Key::Revision));
        let names = keys.map(Key::name).chain(FURTHER_KEYS).chain([Key::Seed, Key::Method, Key::Budget].map(Key::name));
        self.own("name").into_iter().chain(self.variables()).chain(names.filter_map(|name| self.own(name)))
    }

    pub fn is_constant(&self, column: usize, rows: &[usize]) -> bool {
        let repeated = self.batches.iter().map(|batch| match batch.1.get(column) {
            Some(values @ (Values::Repeated(_) | Values::RepeatedText(_))) => Some(values.get(0)),
            _ => None,
        });
        matches!({ repeated }.all_equal_value(), Ok(Some(_)))
            || rows.iter().map(|&row| self.get(column, row)).all_equal()
    }

    /// The `rows`, or just the first where they agree in all the `columns`.
    pub fn sample<'r>(&self, columns: &[usize], rows: &'r [usize]) -> &'r [usize] {
        if columns.iter().all(|&column| self.is_constant(column, rows)) { &rows[..rows.len().min(1)] } else { rows }
    }

    /// The values that some rows have, each once. Numbers come in increasing order.
    pub fn distinct(&self, column: usize, rows: &[usize]) -> Vec<Value<'_>> {
        let mut values =
            rows.iter().filter_map(|&row| self.get(column, row)).unique_by(|value| value.token()).collect_vec();
        values.sort_by(|one, other| one.number().partial_cmp(&other.number()).unwrap_or(Ordering::Equal));
        values
    }

    /// The rule set of each row that has players.
    pub fn rules(&self) -> impl Fn(usize) -> Option<&'static RuleSet> {
        let columns = [Key::Rules, Key::Game, Key::Maker].map(|key| self.own(key.name()));
        move |row| {
            let [named, game, player] = columns.map(|column| self.text(column?, row));
            player?;
            named.map_or_else(|| game.and_then(rules::of_game).or(Some(rules::FROM_FILE)), rules::named)
        }
    }

    /// What `seat` is called in some rows.
    pub fn roles(&self, seat: Seat, rows: &[usize]) -> Vec<&'static str> {
        rows.iter().copied().filter_map(self.rules()).map(|rules| rules.roles[seat]).dedup().unique().collect()
    }

    /// The column that a user means by `name`. A role, such as `red`, stands for the column of its seat, and is returned
    /// with it. `others` are further names that the caller knows.
    pub fn find(&self, name: &str, others: &[&str]) -> Result<(usize, Option<&'static str>)> {
        let spelling = |name: &str| name.trim().to_lowercase().replace('-', "_");
        if let Some(column) = self.names.iter().position(|own| spelling(own) == spelling(name)) {
            return Ok((column, None));
        }
        let all = (0..self.length).collect_vec();
        let of_seat = |seat: Seat| self.own(seat.name()).into_iter().cartesian_product(self.roles(seat, &all));
        let roles = Seat::BOTH.into_iter().flat_map(of_seat).collect_vec();
        roles.iter().find(|role| role.1 == spelling(name)).map(|&(column, role)| (column, Some(role))).ok_or_else(
            || {
                let names = self.names.iter().map(String::as_str).chain(roles.iter().map(|role| role.1));
                unknown("column", name, names.chain(others.iter().copied()).unique(), None)
            },
        )
    }
}
