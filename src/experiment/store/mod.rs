//! A results directory: its manifest, its raw rows and the files derived from them.

mod adopt;
mod artifacts;
mod columns;
mod directory;
mod duplicates;
mod foreign;
mod keys;
mod layout;
mod manifest;
mod merge;
mod part;
mod prelude;
mod raw_table;
mod rows;
mod shards;
mod tables;
#[cfg(test)]
mod tests;

pub(crate) use directory::Directory;
pub(crate) use layout::{FIGURES, REPORT};
pub(crate) use manifest::Manifest;
pub(crate) use rows::Store;
pub(crate) use tables::{decode, read_table, summary_names};
