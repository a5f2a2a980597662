//! A cell: the keys of a game as they are stored, and its id.
//!
//! It names its parts, so it can be read without them. The registry turns it into a typed `GameInstance`.

use std::fmt::{self, Write};
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::board::Seat;
use super::model;
use super::parameters::{Field, Key, Parameters, Value};
use super::rules::RuleSet;
use crate::math::rng::Streams;

/// In the revision of a cell that has no score, and whose games are played out all the same, for a trajectory.
pub(crate) const PLAYED_OUT: &str = "; played out";

/// How a cell's trials come about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Method {
    /// Every edge is drawn and every move is played.
    #[default]
    Explicit,
    /// By a shortcut with exactly the same distribution.
    Sampled,
}

impl Method {
    pub fn name(self) -> &'static str {
        ["explicit", "sampled"][self as usize]
    }
}

/// One combination of values. A key that it does not use is `None`.
#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Cell {
    pub seed: u64,
    pub rules: Option<&'static RuleSet>,
    /// Empty where a score is played for on a graph's edges, with no winning sets.
    #[serde(default)]
    pub game: Arc<str>,
    pub board: Option<Arc<str>>,
    #[serde(flatten)]
    pub parameters: Parameters,
    pub first: Option<Seat>,
    pub maker: Option<Arc<str>>,
    pub breaker: Option<Arc<str>>,
    pub method: Method,
    pub budget: Option<u64>,
    pub revision: Arc<str>,
}

impl Deref for Cell {
    type Target = Parameters;

    fn deref(&self) -> &Parameters {
        &self.parameters
    }
}

impl DerefMut for Cell {
    fn deref_mut(&mut self) -> &mut Parameters {
        &mut self.parameters
    }
}

impl Cell {
    /// Whether it is on K_n, for a revision that concerns only such cells. The keys that a search sets may be missing.
    pub fn is_on_complete_graph(&self) -> bool {
        self.board.as_deref() == Some(model::COMPLETE)
    }

    #[inline]
    pub fn get(&self, key: Key) -> Option<Value<'_>> {
        match key {
            Key::Seed => Some(Value::Integer(self.seed)),
            Key::Rules => self.rules.filter(|rules| rules.is_named()).map(|rules| Value::Text(rules.name)),
            Key::Game => (!self.game.is_empty()).then(|| Value::Text(&self.game)),
            Key::Board => self.board.as_deref().map(Value::Text),
            Key::First => Some(Value::Text(self.rules?.roles[self.first?])),
            Key::Maker => self.maker.as_deref().map(Value::Text),
            Key::Breaker => self.breaker.as_deref().map(Value::Text),
            Key::Method => Some(Value::Text(self.method.name())),
            Key::Budget => self.budget.map(Value::Integer),
            Key::Revision => Some(Value::Text(&self.revision)),
            _ => self.parameters.get(key),
        }
    }

    /// Sets or unsets `seed`, `budget`, the board, a player or a parameter, to a value that its domain has admitted.
    pub fn set(&mut self, key: Key, value: Option<Value>) {
        match key {
            Key::Seed => self.seed = value.and_then(Field::of).unwrap_or(0),
            Key::Budget => self.budget = value.and_then(Field::of),
            Key::Board => self.board = value.and_then(Field::of),
            Key::Maker => self.maker = value.and_then(Field::of),
            Key::Breaker => self.breaker = value.and_then(Field::of),
            _ => self.parameters.set(key, value),
        }
    }

    /// The strategy in a seat, with its options.
    pub fn player(&self, seat: Seat) -> Option<&str> {
        [&self.maker, &self.breaker][seat].as_deref()
    }

    /// Whether its games go on after a winning set is owned, until no move is left. They have no winner.
    pub fn is_played_out(&self) -> bool {
        self.score.is_some() || self.revision.contains(PLAYED_OUT)
    }

    /// This cell as one trial has it, where the goal is drawn afresh. Cells with one seed draw from one stream.
    pub fn in_trial(&self, trial: u64) -> Self {
        let goal_seed = Streams::named(&format!("{} goal", self.seed)).for_trial(trial).word();
        Self { parameters: Parameters { goal_seed, ..self.parameters.clone() }, ..self.clone() }
    }

    /// Whether it equals `other`, but perhaps for b.
    pub fn differs_only_in_b(&self, other: &Self) -> bool {
        Key::all().all(|key| key == Key::B || self.get(key) == other.get(key))
    }

    /// The cell of the same goal on the same board, with no players: that of its hitting time.
    pub fn unplayed(&self) -> Self {
        let parameters = Parameters { a: None, b: None, ..self.parameters.clone() };
        Self { rules: None, parameters, first: None, maker: None, breaker: None, ..self.clone() }
    }

    /// The first 64 bits of the SHA-256 of a line `key=value` for each key that is set. Part of the stored format.
    /// A file's path is left out, since `revision` has the hash of its contents.
    pub fn id(&self) -> CellId {
        let mut text = String::with_capacity(256);
        for (key, value) in
            Key::all().filter(|&key| key != Key::File).filter_map(|key| Some((key.name(), self.get(key)?)))
        {
            text.extend([key, "="]);
            _ = match value {
                Value::Integer(integer) => write!(text, "{integer}"),
                Value::Real(real) => write!(text, "{:016x}", real.to_bits()),
                Value::Text(words) => text.write_str(words),
                Value::Flag(flag) => write!(text, "{flag}"),
            };
            text.push('\n');
        }
        CellId::of(&text)
    }

    /// The keys that tell a user which cell this is, as `game=box n=10 k=3 …`.
    pub fn describe(&self) -> String {
        let keys = Key::all().filter(|key| !matches!(key, Key::Revision | Key::Budget));
        let pairs: Vec<_> = keys.filter_map(|key| Some(format!("{}={}", key.name(), self.get(key)?))).collect();
        pairs.join(" ")
    }
}

/// The hash of a cell's keys, shown as 16 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct CellId(u64);

impl CellId {
    pub fn of(text: &str) -> Self {
        Self(u64::from_be_bytes(Sha256::digest(text).as_chunks().0[0]))
    }
}

impl fmt::Display for CellId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl From<CellId> for String {
    fn from(id: CellId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for CellId {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16).map(Self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::cell;

    #[test]
    fn the_table_is_in_the_order_of_the_enum() {
        assert!(Key::all().enumerate().all(|(index, key)| key as usize == index));
    }

    /// The expected value is from `printf 'seed=1\ngame=connectivity\n…' | sha256sum`.
    #[test]
    fn identity_is_the_documented_hash() {
        let (game, revision) = ("connectivity".into(), "leap 1".into());
        let (board, n, p) = (Some("gnp".into()), Some(100), Some(0.5));
        let cell = cell! { seed: 1, game, board, n, p, method: Method::Sampled, revision, ..Cell::default() };
        assert_eq!(cell.id().to_string(), "301b063e65bbf0aa");
    }
}
