//! The registry, and how it turns a cell into the typed description of its game.

use std::sync::Arc;

use itertools::Itertools;

use crate::error::{Error, Result, unknown};
use crate::game::board::Seat;
use crate::game::cell::Cell;
use crate::game::goal::{self, GameEntry, GoalEntry, Layout};
use crate::game::instance::{GameInstance, Skill};
use crate::game::model::{self, BoardEntry, Model};
use crate::game::rules::{self, Game};
use crate::game::solve::FamilySizes;
use crate::game::strategy::{self, StrategyEntry};
use crate::game::theory::graph_games;
use crate::game::theory::theorem::Theorem;
use crate::math::hypergraph::Hypergraph;

/// The games and strategies that configs can name.
///
/// [`Registry::default`] has the built-in ones, and [`Registry::add_strategy`] and [`Registry::add_goal`] add your own.
#[derive(Clone)]
pub struct Registry {
    games: Vec<GameEntry>,
    strategies: Vec<StrategyEntry>,
    /// The names of the games and strategies that a user has added.
    own_games: Vec<String>,
    own_strategies: Vec<String>,
    family_sizes: Arc<FamilySizes>,
}

impl Default for Registry {
    fn default() -> Self {
        let (own_games, own_strategies, family_sizes) = Default::default();
        Self { games: goal::built_in(), strategies: strategy::built_in(), own_games, own_strategies, family_sizes }
    }
}

impl Registry {
    /// Makes a strategy available under its name. It replaces a built-in one of that name that came after the first
    /// release, such as `tiles`.
    ///
    /// # Errors
    /// If the name is taken, or is not in lower case letters, digits and hyphens.
    pub fn add_strategy(&mut self, entry: StrategyEntry) -> Result<()> {
        let taken = self.strategies.iter().filter(|other| !other.yields_its_name).map(|other| other.name.as_str());
        check_name("strategy", &entry.name, taken.chain(["all"]))?;
        self.strategies.retain(|other| other.name != entry.name);
        self.own_strategies.push(entry.name.clone());
        self.strategies.push(entry);
        Ok(())
    }

    /// Makes a goal available as a `game`, under its name.
    ///
    /// # Errors
    /// As [`Self::add_strategy`].
    pub fn add_goal(&mut self, entry: GoalEntry) -> Result<()> {
        check_name("game", &entry.name, self.games.iter().map(|game| game.name))?;
        self.own_games.push(entry.name.clone());
        self.games.push(entry.into_game());
        Ok(())
    }

    /// Whether the trials of `cell` call none of a user's code.
    pub(crate) fn is_all_built_in(&self, cell: &Cell) -> bool {
        let is_own = |player: &str| self.own_strategies.iter().any(|name| player.split('(').next() == Some(name));
        !self.own_games.iter().any(|name| **name == *cell.game)
            && !Seat::BOTH.into_iter().filter_map(|seat| cell.player(seat)).any(is_own)
    }

    /// A copy that may use only so many bytes of `memory`, and so many `steps` in all, to count winning sets.
    pub(crate) fn counting_within(&self, memory: u64, steps: u64) -> Self {
        Self { family_sizes: Arc::new(FamilySizes::new(memory, steps)), ..self.clone() }
    }

    /// Whether those steps left some family uncounted.
    pub(crate) fn has_uncounted_families(&self) -> bool {
        self.family_sizes.is_cut_short()
    }

    pub(crate) fn games(&self) -> &[GameEntry] {
        &self.games
    }

    /// One name can have several entries, for different seats or games.
    pub(crate) fn strategies(&self) -> &[StrategyEntry] {
        &self.strategies
    }

    pub(crate) fn game(&self, name: &str) -> Result<&GameEntry> {
        let names = self.games.iter().map(|game| game.name);
        let entry = self.games.iter().find(|game| game.name == name);
        entry.ok_or_else(|| unknown("game", name, names, Some("`posgame list games`")).about("game"))
    }

    pub(crate) fn boards(&self) -> &'static [BoardEntry] {
        model::BUILT_IN
    }

    /// The board of `cell`, unless its game has a board of its own.
    pub(crate) fn board(&self, cell: &Cell) -> Option<&'static BoardEntry> {
        self.boards().iter().find(|board| Some(board.name) == cell.board.as_deref())
    }

    /// The theorems about single games on K_n, in the order of the table `bounds`.
    pub(crate) fn theorems(&self) -> impl Iterator<Item = &'static Theorem> {
        let of = |entry: &StrategyEntry| entry.guarantee.as_ref().map_or(&[][..], |guarantee| guarantee.theorems);
        let of_strategies = self.strategies.iter().flat_map(move |entry| of(entry).iter().chain(entry.refinements));
        graph_games::FIRST.iter().chain(of_strategies.unique_by(|theorem| theorem.formula)).chain(graph_games::LAST)
    }

    /// The skill that both players of `cell` have, if any.
    pub(crate) fn skill(&self, cell: &Cell) -> Option<Skill> {
        let skill = |seat| self.strategies.iter().find(|entry| Some(&*entry.name) == cell.player(seat))?.skill;
        skill(Seat::Maker).filter(|&own| skill(Seat::Breaker) == Some(own))
    }

    /// The game of `cell`. It needs none of the players' entries, so it serves to summarise the games of any strategy.
    pub(crate) fn instance(&self, cell: &Cell) -> Result<GameInstance> {
        let (entry, rules, skill) = (self.game(&cell.game)?, cell.rules.unwrap_or(rules::DEFAULT), self.skill(cell));
        if let Some(k) = cell.k.filter(|&k| k < entry.least_k) {
            return Err(Error::input(format!("`k` is {k}, at which `{}` is won before it begins", entry.name))
                .remedy(format!("make it at least {}", entry.least_k))
                .about("k"));
        }
        let (model, layout) = match (entry.own_board, self.board(cell)) {
            (Some(board), _) => board(cell).map(|(size, layout)| (Model::points(size), layout))?,
            (_, Some(board)) => ((board.model)(cell)?, Layout::Graph),
            _ => return Err(Error::input(format!("unknown board `{}`", cell.board.as_deref().unwrap_or_default()))),
        };
        let mut game = Game::new(rules, cell, cell.first.unwrap_or(Seat::Maker), (rules.goals)(entry, cell)?);
        (game.is_perfect_play, game.is_hard_to_time) = (skill == Some(Skill::Perfect), (entry.is_hard_to_time)(cell));
        let (parameters, family_sizes) = (cell.parameters.clone(), self.family_sizes.clone());
        let (name, is_played) = (entry.name, cell.rules.is_some());
        let instance = GameInstance { name, parameters, model, layout, game, is_played, skill, family_sizes };
        if let Some(family) = instance.game.capabilities().imbalance.and_then(|terms| terms.family) {
            let refusal = |error: Error| error.blame(format!("a {} game", rules.name)).about("n");
            instance.members(&*family, Hypergraph::MOST_SETS).map_err(refusal)?;
        }
        Ok(instance)
    }
}

fn check_name<'a>(kind: &str, name: &str, mut taken: impl Iterator<Item = &'a str>) -> Result<()> {
    if name.is_empty() || !name.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-') {
        return Err(Error::input(format!("`{name}` cannot be the name of a {kind}"))
            .remedy("use lower case letters, digits and hyphens"));
    }
    if taken.any(|other| other == name) {
        return Err(Error::input(format!("the {kind} name `{name}` is taken")).remedy("choose another"));
    }
    Ok(())
}
