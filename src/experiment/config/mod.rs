//! From YAML to a plan. Everything that can be wrong with a config is found here, before any work.

mod boards;
mod calls;
mod combination;
mod equations;
mod files;
mod grid;
mod jobs;
mod keys;
mod layers;
mod left_out;
mod nonsense;
mod numbers;
mod planning;
mod prelude;
mod repeats;
mod schema;
#[cfg(test)]
mod tests;
mod yaml;
mod yaml_text;

#[cfg(test)]
pub(crate) use keys::is_reserved;
pub(crate) use planning::Config;
pub(crate) use schema::schema;
