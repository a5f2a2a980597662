//! Mathematics that knows nothing of games.

pub(crate) mod binomial;
pub(crate) mod budget;
pub(crate) mod graph;
pub(crate) mod hypergraph;
pub(crate) mod memory;
pub(crate) mod packing;
pub(crate) mod pairing;
pub(crate) mod ranking;
pub(crate) mod rng;
pub(crate) mod stats;
pub(crate) mod superscript;
pub(crate) mod vertex_set;
