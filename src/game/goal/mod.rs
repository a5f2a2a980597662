//! The winning sets that a config can name as its `game`, one file each.

pub(crate) mod boxes;
mod capabilities;
pub(crate) mod chromatic;
pub(crate) mod clique;
mod collector;
pub(crate) mod component;
pub(crate) mod connectivity;
mod copies;
mod crossing;
pub(crate) mod diameter;
mod discrepancy;
mod drawn_sets;
mod entry;
pub(crate) mod hamilton;
pub(crate) mod hex;
mod hitting_time;
pub(crate) mod hypergraph;
pub(crate) mod k_connectivity;
mod law;
pub(crate) mod matching;
pub(crate) mod min_degree;
mod no_game;
pub(crate) mod non_planar;
pub(crate) mod notation;
mod own;
mod prelude;
mod progression;
mod row_column;
pub(crate) mod shannon;
mod spanning_trees;
mod subgraph;
pub(crate) mod tic_tac_toe;

pub(crate) use capabilities::{Capabilities, Goal, Imbalance, Tracker};
pub(crate) use collector::{Listed, Wanted};
pub(crate) use copies::copies_in_complete_graph;
pub(crate) use discrepancy::DiscrepancyGoal;
pub(crate) use entry::{Balance, GameEntry, Layout};
pub(crate) use hitting_time::{expected_time, gallop, hitting_time, smallest_set};
pub(crate) use law::Law;
pub use own::{GoalEntry, Graph};
pub(crate) use subgraph::copies_of;

/// The games of the first release. Every later one gives its name up to a user's goal.
pub(crate) const RESERVED: &str = "box chromatic clique component connectivity diameter edge-connectivity \
    hamilton-cycle hamilton-path hex hypergraph min-degree non-planar perfect-matching progression row-column shannon \
    spanning-trees subgraph tic-tac-toe tournament triangle vertex-connectivity";

/// The games that no config names outright: that of a cell with no `game`, and `hypergraph` on a user's board.
pub(crate) fn implied() -> [GameEntry; 2] {
    [no_game::entry(), drawn_sets::entry()]
}

pub(crate) fn built_in() -> Vec<GameEntry> {
    vec![
        connectivity::entry(),
        component::entry(),
        spanning_trees::entry(),
        min_degree::entry(),
        k_connectivity::vertex_entry(),
        k_connectivity::edge_entry(),
        matching::entry(),
        hamilton::path_entry(),
        hamilton::cycle_entry(),
        clique::triangle_entry(),
        clique::entry(),
        subgraph::entry(),
        non_planar::entry(),
        chromatic::entry(),
        diameter::entry(),
        shannon::entry(),
        clique::tournament_entry(),
        boxes::entry(),
        tic_tac_toe::entry(),
        hex::entry(),
        progression::entry(),
        row_column::entry(),
        hypergraph::entry(),
    ]
}
