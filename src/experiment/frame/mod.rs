//! Building tables column by column, in four types that all Parquet readers agree on: int64, double, boolean, string.

mod encode;

use std::sync::Arc;

use arrow_array::builder::{BooleanBuilder, Float64Builder, Int64Builder, StringBuilder};
use arrow_array::{ArrayRef, BooleanArray, Float64Array, Int64Array, RecordBatch, StringArray};

pub(crate) use encode::{GROUP_ROWS, splice, to_parquet};

use crate::game::cell::{Cell, CellId};
use crate::game::parameters::{Domain, Key, Value};

/// The columns of a table, each computed from the same rows.
pub(crate) struct Frame<'a, R> {
    pub rows: &'a [R],
    columns: Vec<(String, ArrayRef)>,
}

impl<'a, R> Frame<'a, R> {
    pub fn new(rows: &'a [R]) -> Self {
        Self { rows, columns: Vec::new() }
    }

    /// If an earlier column has the name, as a user's variable may, this one is `posgame_NAME`.
    fn with(mut self, name: &str, column: ArrayRef) -> Self {
        let mut name = name.to_owned();
        while self.columns.iter().any(|earlier| earlier.0.eq_ignore_ascii_case(&name)) {
            name.insert_str(0, "posgame_");
        }
        self.columns.push((name, column));
        self
    }

    pub fn integer<T: Into<Option<u64>>>(self, name: &str, get: impl Fn(&'a R) -> T) -> Self {
        let values = self.rows.iter().map(|row| get(row).into().map(|value| value as i64));
        self.with(name, Arc::new(Int64Array::from_iter(values)))
    }

    pub fn real<T: Into<Option<f64>>>(self, name: &str, get: impl Fn(&'a R) -> T) -> Self {
        let values = self.rows.iter().map(|row| get(row).into());
        self.with(name, Arc::new(Float64Array::from_iter(values)))
    }

    pub fn flag(self, name: &str, get: impl Fn(&'a R) -> Option<bool>) -> Self {
        let values = self.rows.iter().map(get);
        self.with(name, Arc::new(BooleanArray::from_iter(values)))
    }

    pub fn text<T: AsRef<str>>(self, name: &str, get: impl Fn(&'a R) -> T) -> Self {
        self.optional_text(name, |row| Some(get(row)))
    }

    pub fn optional_text<T: AsRef<str>>(self, name: &str, get: impl Fn(&'a R) -> Option<T>) -> Self {
        let values = self.rows.iter().map(get);
        self.texts(name, values)
    }

    /// `values` has one for each row.
    pub fn texts<T: AsRef<str>>(self, name: &str, values: impl Iterator<Item = Option<T>>) -> Self {
        self.with(name, Arc::new(StringArray::from_iter(values)))
    }

    /// The key columns of the first release, from the cell of each run of rows.
    pub fn keys(mut self, runs: &[(CellId, &Cell, usize)]) -> Self {
        let mut ids = StringBuilder::with_capacity(self.rows.len(), 16 * self.rows.len());
        runs.iter().for_each(|&(id, _, count)| ids.append_value_n(id.to_string(), count));
        self = self.with("cell", Arc::new(ids.finish()));
        self.key_columns(runs, false)
    }

    /// The other key columns. They come last in every table, so that the old columns keep their places.
    pub fn later_keys(self, runs: &[(CellId, &Cell, usize)]) -> Self {
        self.key_columns(runs, true)
    }

    fn key_columns(self, runs: &[(CellId, &Cell, usize)], later: bool) -> Self {
        let keys = Key::all().filter(|key| key.is_later() == later);
        keys.fold(self, |frame, key| frame.with(key.name(), key_column(key, runs)))
    }

    pub fn finish(self) -> RecordBatch {
        let columns = self.columns.into_iter().map(|(name, column)| (name, column, true));
        RecordBatch::try_from_iter_with_nullable(columns).expect("every column has a value for each row")
    }
}

fn key_column(key: Key, runs: &[(CellId, &Cell, usize)]) -> ArrayRef {
    macro_rules! column {
        ($builder:ty, $value:pat => $converted:expr) => {
            column!($builder, $value => $converted, <$builder>::append_value_n)
        };
        ($builder:ty, $value:pat => $converted:expr, $append:expr) => {{
            let mut column = <$builder>::new();
            for &(_, cell, count) in runs {
                match cell.get(key) {
                    Some($value) => $append(&mut column, $converted, count),
                    _ => column.append_nulls(count),
                }
            }
            Arc::new(column.finish())
        }};
    }
    match key.domain() {
        Domain::Integer { .. } => column!(Int64Builder, Value::Integer(value) => value as i64),
        Domain::Real { .. } => column!(Float64Builder, Value::Real(value) => value),
        Domain::Text => column!(StringBuilder, Value::Text(value) => value),
        Domain::Flag => {
            column!(BooleanBuilder, Value::Flag(flag) => flag, |it: &mut BooleanBuilder, flag, count| it.append_n(count, flag))
        }
    }
}
