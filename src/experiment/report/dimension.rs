//! The ways in which the rows of a summary can differ.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use crate::experiment::plan::{Job, ListedBoard, Plan};
use crate::experiment::words::{capitalised, setting};
use crate::game::cell::Cell;
use crate::game::parameters::{Key, Token, Value, callee};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Dimension {
    Name,
    /// The board, or the strategy under the key `maker` or `breaker`, without its options.
    Callee(Key),
    Var(usize),
    Key(Key),
    GraphName,
    Level,
    Trials,
    Precision,
}

impl Dimension {
    /// Causes come before what a config can derive from them: the variables before the numbers, and the numbers
    /// before the options of boards and strategies.
    pub fn all(plan: &Plan) -> Vec<Self> {
        const LAST: [Key; 6] = [Key::Board, Key::Maker, Key::Breaker, Key::Seed, Key::Method, Key::Budget];
        let keys = |text: bool| {
            let early = Key::all().filter(|key| *key != Key::Revision && !LAST.contains(key));
            early.filter(move |key| key.domain().is_numeric() != text).map(Self::Key)
        };
        let mut all = vec![Self::Name];
        all.extend(keys(true).chain([Key::Maker, Key::Breaker].map(Self::Callee)));
        all.insert(1 + keys(true).take_while(|&key| key != Self::Key(Key::H)).count(), Self::Callee(Key::Board));
        all.extend((0..plan.vars.len()).map(Self::Var).chain(keys(false)).chain([Self::GraphName, Self::Level]));
        all.extend(LAST.map(Self::Key).into_iter().chain([Self::Trials, Self::Precision]));
        all
    }

    /// Those of [`Self::all`] in which the plan's jobs may differ.
    pub fn varied(plan: &Plan) -> Vec<Self> {
        Self::all(plan).into_iter().filter(|of| !of.is_constant(plan)).collect()
    }

    /// Whether it is known to be the same in all the plan's jobs.
    pub fn is_constant(self, plan: &Plan) -> bool {
        matches!(self, Self::Key(key) | Self::Callee(key) if plan.is_constant(key))
    }

    #[inline]
    pub fn of(self, job: &Job) -> Option<Value<'_>> {
        match self {
            Self::Name => Some(Value::Text(&job.name)),
            Self::Callee(seat) => match job.cell.get(seat)? {
                Value::Text(call) => Some(Value::Text(callee(call))),
                other => Some(other),
            },
            Self::Var(index) => job.vars[index].map(Value::Real),
            Self::Key(key) => job.cell.get(key),
            Self::GraphName => job.listed.as_ref().map(ListedBoard::value),
            Self::Level => job.threshold().map(|threshold| Value::Real(threshold.level)),
            Self::Precision => job.precision.map(Value::Real),
            Self::Trials => Some(Value::Integer(job.trials)),
        }
    }

    /// NaN where the job has no number for it.
    pub fn number(self, job: &Job) -> f64 {
        self.of(job).and_then(Value::number).unwrap_or(f64::NAN)
    }

    pub(super) fn token(self, job: &Job) -> Option<Token<'_>> {
        self.of(job).map(Value::token)
    }

    /// One of its values, as a caption gives it.
    pub(super) fn words(self, value: Value) -> String {
        if self == Self::Key(Key::Seed) { value.to_string() } else { setting(value) }
    }

    /// What its name stands for in `cell`, if that is the same in every game.
    pub(super) fn meaning(self, cell: &Cell) -> Option<String> {
        let bias = |seat: usize| Some(format!("{}’s bias", capitalised(cell.rules?.roles[seat])));
        match self {
            Self::Key(Key::A) => bias(0),
            Self::Key(Key::B) => bias(1),
            Self::Key(Key::N) => Some(if cell.board.is_some() { "vertices" } else { "board size" }.into()),
            Self::Key(Key::M) => Some(if cell.board.is_some() { "edges" } else { "elements" }.into()),
            Self::Key(Key::K) => Some("the game’s parameter".into()),
            Self::Key(Key::D) => Some(if cell.board.is_some() { "degree" } else { "dimension" }.into()),
            Self::Key(Key::P) => Some("edge probability".into()),
            Self::Key(Key::Keep) => Some("share of the elements in play,".into()),
            Self::Key(Key::Graph) => Some("position in the file,".into()),
            _ => None,
        }
    }

    /// Whether it tells one graph of a file from another.
    pub(super) fn describes_a_graph(self) -> bool {
        matches!(self, Self::GraphName | Self::Key(Key::N | Key::M | Key::File | Key::Graph))
    }

    pub fn name(self, plan: &Plan) -> &str {
        match self {
            Self::Key(key) if plan.vars.iter().any(|var| var == key.name()) => key.prefixed_name(),
            Self::Name => "name",
            Self::Callee(key) | Self::Key(key) => key.name(),
            Self::Var(index) => &plan.vars[index],
            Self::GraphName => "graph_name",
            Self::Level => "level",
            Self::Trials => "trials",
            Self::Precision => "precision",
        }
    }

    /// Whether it is about how a game was measured, and not about which game.
    pub fn is_technical(self) -> bool {
        matches!(self, Self::Trials | Self::Precision | Self::Key(Key::Seed | Key::Method | Key::Budget))
    }

    pub fn can_be_an_axis(self) -> bool {
        match self {
            Self::Var(_) => true,
            Self::Key(key) => key.domain().is_numeric() && !self.is_technical(),
            _ => false,
        }
    }

    /// Whether captions have a phrase for it, such as "on G(n,p)", in place of `name = value`.
    pub fn has_own_phrase(self) -> bool {
        use Key::{Board, Breaker, First, Game, Maker, Rules};
        matches!(self, Self::Name | Self::Callee(_) | Self::Key(Rules | Game | Board | First | Maker | Breaker))
    }
}

/// Gathers the items with equal keys. Groups and their members keep the order of first appearance.
pub(super) fn group_by<T, K: Eq + Hash>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> K) -> Vec<Vec<T>> {
    let (mut places, mut groups) = (FxHashMap::default(), Vec::<Vec<T>>::new());
    for item in items {
        let place = *places.entry(key(&item)).or_insert(groups.len());
        groups.resize_with(groups.len().max(place + 1), Vec::new);
        groups[place].push(item);
    }
    groups
}
