//! A results directory: its manifest, its raw rows and the files derived from them.

mod adopt;
mod allowance;
mod artifacts;
mod batches;
mod cache_file;
mod columns;
mod counting;
mod counts;
mod directory;
mod duplicates;
mod file_system;
mod foreign;
mod histogram;
mod kept_counts;
mod keys;
mod layout;
mod manifest;
mod merge;
mod part;
mod prelude;
mod raw_table;
mod rows;
mod scan;
mod shards;
mod tables;
#[cfg(test)]
mod tests;

pub(crate) use allowance::Allowance;
pub(crate) use batches::batches;
pub(crate) use counts::{Agreement, Counts, Totals, score_of};
pub(crate) use directory::Directory;
pub(crate) use histogram::{Bin, BinKey, Histogram};
pub(crate) use layout::{FIGURES, REPORT};
pub(crate) use manifest::Manifest;
pub(crate) use rows::Store;
pub(crate) use tables::{decode, read_table, summary_names, unsummarised_rows};
