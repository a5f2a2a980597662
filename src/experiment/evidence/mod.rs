//! Reading raw rows: tallies of games, sorted times and scores, and the jobs whose trials decide which others they need.

mod agreements;
mod critical_bias;
mod driver;
mod random_play;
mod search_driver;
mod sorted;
mod stopping;
mod tally;
mod values;

pub(crate) use agreements::{ComparedTimes, agreements};
pub(crate) use critical_bias::critical_biases;
pub(crate) use driver::Driver;
pub(crate) use random_play::random_play;
pub(crate) use search_driver::{SearchDriver, SearchStatus};
pub(crate) use sorted::{Sample, Sorted};
pub(crate) use stopping::Stopping;
pub(crate) use tally::tally;
pub(crate) use values::{QUANTILES, Statistics};
