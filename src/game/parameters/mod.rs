//! The keys of a cell, their values, and how a goal, a board or a rule set says which of them it reads.

mod bias;
mod contents;
mod keys;
mod options;
mod parameter;
mod value;

pub(crate) use bias::Bias;
pub(crate) use contents::{Contents, GraphKind, Script, label_index, label_order};
pub(crate) use keys::{Key, Parameters};
pub use options::Options;
pub(crate) use options::{callee, split_call};
pub(crate) use parameter::Parameter;
pub(crate) use value::{Domain, Field, Token, Value};
