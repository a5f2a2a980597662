//! One row of a summary: a cell, and the trials that its measure asks for.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Threshold;
use crate::error::Result;
use crate::game::cell::{Cell, CellId, Method};
use crate::game::instance::GameInstance;
use crate::game::parameters::{Domain, Key, Value};
use crate::game::registry::Registry;
use crate::game::trial::Cost;

pub(crate) const ANY_REAL: Domain = Domain::Real { least: f64::MIN, most: f64::MAX };

/// The values that a numeric key or a variable admits.
pub(crate) fn domain(name: &str) -> Domain {
    match name {
        "trials" => Domain::integers_from(1),
        "level" => Domain::Real { least: 1e-9, most: 1.0 },
        _ => Key::named(name).map_or(ANY_REAL, Key::domain),
    }
}

/// A measure of one cell: one row of a summary.
#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Job {
    pub name: Arc<str>,
    /// One for each of the plan's variables.
    pub vars: Vec<Option<f64>>,
    #[serde(rename = "keys")]
    pub cell: Cell,
    pub trials: u64,
    #[serde(rename = "measure")]
    pub question: Question,
    /// The name of its measure, unless that follows from the question.
    pub asked_by: Option<Arc<str>>,
    /// Set if the games are not played, but decided from hitting times.
    #[serde(rename = "deal")]
    pub hitting_times: Option<HittingTimes>,
    /// Whether one game settles a cell, as between two perfect players on a fixed board.
    pub exact: bool,
    /// Set where the experiment has several board files, or a board with a name. Format version 1 has none.
    pub listed: Option<ListedBoard>,
}

/// One of the boards in an experiment's files.
#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct ListedBoard {
    /// Its index among the boards of all the experiment's files, from 0.
    pub position: u64,
    pub name: Option<Arc<str>>,
}

impl ListedBoard {
    /// Its name, or else its position.
    pub fn value(&self) -> Value<'_> {
        self.name.as_deref().map_or(Value::Integer(self.position), Value::Text)
    }
}

/// The trials that a measure asks for.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Question {
    /// Games at the values of a key that a search picks.
    Threshold(Box<Threshold>),
    /// A hitting time, or a win time if the cell has players. Times with the same `process` and method observe the
    /// same random orders, so they can be compared trial by trial.
    Time { process: Arc<str> },
    /// The cell's own games, for the measure with this name.
    #[serde(untagged)]
    Games(Arc<str>),
}

/// The method and revision of the hitting times that decide the games between two random players.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct HittingTimes {
    pub method: Method,
    pub revision: Arc<str>,
}

/// The two kinds of raw rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum RawKind {
    Games,
    Hits,
}

/// A cell that has raw rows.
#[derive(Clone, Debug)]
pub(crate) struct Source {
    pub table: RawKind,
    pub id: CellId,
    pub cell: Arc<Cell>,
}

impl Source {
    pub fn new(table: RawKind, cell: Cell) -> Self {
        Self { table, id: cell.id(), cell: Arc::new(cell) }
    }

    pub fn key(&self) -> (RawKind, CellId) {
        (self.table, self.id)
    }

    /// The cost of one row.
    pub fn cost(&self, registry: &Registry) -> Result<Cost> {
        let cost = if self.table == RawKind::Games { Cost::of_game } else { Cost::of_time };
        cost(&self.cell, &registry.instance(&self.cell)?, registry)
    }
}

impl Job {
    /// Where the trials of `cell` are stored. `cell` is the job's own, or one that its search probes.
    pub fn source(&self, cell: &Cell) -> Source {
        let (table, cell) = self.stored_as(cell);
        Source::new(table, cell)
    }

    /// The cost of one row of the source of `cell`, whose game is `instance`.
    pub fn cost(&self, cell: &Cell, instance: &GameInstance, registry: &Registry) -> Result<Cost> {
        match self.hitting_times {
            Some(_) => Cost::of_time(&self.stored_as(cell).1, instance, registry),
            None if self.process().is_some() => Cost::of_time(cell, instance, registry),
            None => Cost::of_game(cell, instance, registry),
        }
    }

    /// The table and the cell of its [`Self::source`].
    pub fn stored_as(&self, cell: &Cell) -> (RawKind, Cell) {
        match (&self.hitting_times, self.process()) {
            (Some(times), _) => {
                (RawKind::Hits, Cell { method: times.method, revision: times.revision.clone(), ..cell.unplayed() })
            }
            (None, Some(_)) => (RawKind::Hits, cell.clone()),
            (None, _) => (RawKind::Games, cell.clone()),
        }
    }

    /// The value of the column `graph_name`.
    pub fn graph_name(&self) -> Option<String> {
        Some(self.listed.as_ref().map(ListedBoard::value).or(self.cell.get(Key::Graph))?.to_string())
    }

    /// Its `measure`, as a config names it.
    pub fn measure_name(&self) -> &str {
        match &self.question {
            _ if let Some(name) = &self.asked_by => name,
            Question::Games(name) => name,
            Question::Threshold(_) => "threshold",
            Question::Time { .. } if self.cell.rules.is_some() => "win-time",
            Question::Time { .. } => "hitting-time",
        }
    }

    pub fn threshold(&self) -> Option<&Threshold> {
        if let Question::Threshold(threshold) = &self.question { Some(threshold) } else { None }
    }

    /// The key and the probability for which its bounds are stated: b and 1/2, unless it is a threshold.
    pub fn axis_and_level(&self) -> (Key, f64) {
        self.threshold().map_or((Key::B, 0.5), |threshold| (threshold.axis.over, threshold.level))
    }

    /// The random process, if the job asks for a hitting time or a win time.
    pub fn process(&self) -> Option<&Arc<str>> {
        if let Question::Time { process } = &self.question { Some(process) } else { None }
    }

    /// Its threshold, if that takes a search. Random play needs none over a or b: one hitting time decides every bias.
    pub fn search(&self) -> Option<&Threshold> {
        self.threshold().filter(|threshold| {
            self.hitting_times.is_none() || !threshold.axis.over.is_bias() || !threshold.dependents.is_empty()
        })
    }

    /// A cell that stands for the job in estimates, with its trials: its own, or the first that it probes.
    pub fn typical(&self) -> Result<(Cell, u64)> {
        self.threshold()
            .map_or_else(|| Ok((self.cell.clone(), self.trials)), |threshold| self.probe(threshold, threshold.start))
    }

    /// The cells that must be playable before any work starts: the typical one, and both ends of a search that grows
    /// the board. Other searches seldom reach their far end, so their cells are checked as they are probed.
    pub fn cells_to_check(&self) -> Result<Vec<Cell>> {
        let mut cells = vec![self.typical()?.0];
        let grows = |over| over == Key::N || (self.cell.board.is_none() && matches!(over, Key::K | Key::M));
        if let Some(threshold) = self.threshold().filter(|threshold| grows(threshold.axis.over)) {
            cells.extend([self.probe(threshold, 0)?.0, self.probe(threshold, threshold.axis.last())?.0]);
        }
        Ok(cells)
    }

    /// The cell at a `place` on the axis, and the most trials that it may have.
    pub fn probe(&self, threshold: &Threshold, place: u64) -> Result<(Cell, u64)> {
        let (over, value) = (threshold.axis.over, threshold.axis.value(place));
        let (mut cell, mut trials) = (self.cell.clone(), self.trials);
        cell.set(over, Some(value));
        let mut scope = vec![(over.name(), value.number().unwrap_or(f64::NAN))];
        scope.extend(threshold.constants.iter().map(|(name, value)| (name.as_str(), *value)));
        for (name, formula) in &threshold.dependents {
            let result =
                formula.evaluate(|name| scope.iter().find(|entry| entry.0 == name).map_or(f64::NAN, |entry| entry.1));
            let key = Key::named(name);
            let result = domain(name).admit(name, result).map_err(|error| {
                let context = format!("at {} = {value}, which `within` can keep the search from", over.name());
                error.during(context).about(key.map_or("within", Key::name))
            })?;
            match key {
                Some(key) => cell.set(key, Some(Value::Real(result))),
                None if name == "trials" => trials = result as u64,
                None => {}
            }
            scope.push((name, result));
        }
        Ok((cell, if self.exact { 1 } else { trials }))
    }
}
