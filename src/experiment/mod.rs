//! From a config to tables: planning, running, storing and summarising.

pub(crate) mod analysis;
pub(crate) mod config;
pub(crate) mod evidence;
pub(crate) mod formats;
pub(crate) mod formula;
pub(crate) mod frame;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
pub(crate) mod interactive;
pub(crate) mod measure;
pub(crate) mod memory;
pub(crate) mod plan;
pub(crate) mod replay;
pub(crate) mod report;
pub(crate) mod run;
pub(crate) mod search;
pub(crate) mod store;
pub(crate) mod study;
pub(crate) mod table;
pub(crate) mod words;
