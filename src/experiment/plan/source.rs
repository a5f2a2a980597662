//! Where trials are stored.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::error::Result;
use crate::game::cell::{Cell, CellId};
use crate::game::registry::Registry;
use crate::game::trial::{Cost, Point};

/// What it takes to store one point of a trajectory.
const POINT_SECONDS: f64 = 1e-7;

/// The kinds of raw rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) enum RawKind {
    Games,
    Hits,
    Points,
}

impl RawKind {
    pub const ALL: [Self; 3] = [Self::Games, Self::Hits, Self::Points];
}

/// What the store knows a [`Source`] by.
pub(crate) type SourceKey = (RawKind, CellId);

/// Raw rows that have one outcome for each trial: those of a cell, or of one point of its trajectories.
#[derive(Clone, Debug)]
pub(crate) struct Source {
    pub table: RawKind,
    /// What the store knows the rows by. For a point, that is a hash of the cell's id, the track and the round.
    pub id: CellId,
    pub cell_id: CellId,
    pub cell: Arc<Cell>,
    pub point: Option<Point>,
}

impl Source {
    pub fn new(table: RawKind, cell: Cell) -> Self {
        let id = cell.id();
        Self { table, id, cell_id: id, cell: Arc::new(cell), point: None }
    }

    /// The rows of one point in the games of this source.
    pub fn at(&self, point: Point) -> Self {
        let revision = point.track.revision.map_or(String::new(), |revision| revision.to_string());
        let id = CellId::of(&format!("{}\n{}\n{revision}\n{}\n", self.cell_id, point.track.name, point.round));
        Self { table: RawKind::Points, id, point: Some(point), ..self.clone() }
    }

    pub fn key(&self) -> SourceKey {
        (self.table, self.id)
    }

    /// The runs of `sources` that belong to one cell, such as its games and the points of their trajectories.
    pub fn by_cell(sources: &[Self]) -> impl Iterator<Item = &[Self]> {
        sources.chunk_by(|one, other| one.cell_id == other.cell_id)
    }

    /// The cost of the trial behind one row.
    pub fn cost(&self, registry: &Registry) -> Result<Cost> {
        let cost = if self.table == RawKind::Hits { Cost::of_time } else { Cost::of_game };
        cost(&self.cell, &registry.instance(&self.cell)?, registry)
    }

    /// The cost of one trial of some `sources` that share it. Each must fit in `memory` bytes.
    pub fn shared_cost(sources: &[Self], registry: &Registry, memory: u64) -> Result<Cost> {
        let mut cost = Cost::default();
        for of_one_cell in Self::by_cell(sources) {
            let own = of_one_cell[0].cost(registry)?;
            own.fit(&of_one_cell[0].cell, memory)?;
            let seconds = own.seconds + POINT_SECONDS * (of_one_cell.len() - 1) as f64;
            cost = Cost { seconds: cost.seconds + seconds, bytes: cost.bytes.max(own.bytes) };
        }
        Ok(cost)
    }

    /// Whether its trials call none of a user's code.
    pub fn is_all_built_in(&self, registry: &Registry) -> bool {
        self.point.as_ref().is_none_or(|point| point.track.revision.is_none()) && registry.is_all_built_in(&self.cell)
    }
}
