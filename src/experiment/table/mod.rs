//! Stored tables for people to read: picking rows, laying out columns, and writing them for a paper or a spreadsheet.

mod columns;
pub(crate) mod csv;
mod digits;
mod field;
mod filter;
pub(crate) mod latex;
mod layout;
pub(crate) mod markdown;

pub(crate) use columns::Table;
pub(crate) use digits::{Entry, estimate_with_interval, proved_range};
pub(crate) use field::{Field, Part};
pub(crate) use filter::Condition;
pub(crate) use layout::Layout;
