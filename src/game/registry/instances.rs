//! From the names in a cell to the typed description of its game.

use std::borrow::Cow;

use super::Registry;
use crate::error::{Error, Result};
use crate::game::board::Seat;
use crate::game::cell::Cell;
use crate::game::goal::{GameEntry, Layout};
use crate::game::instance::{GameInstance, Skill};
use crate::game::model::{BoardRequest, Elements, Model};
use crate::game::parameters::callee;
use crate::game::rules::{self, Game};
use crate::game::score::{Needs, ScoreRequest};
use crate::game::scoring::{Aim, Scoring, Stake};
use crate::math::hypergraph::Hypergraph;

impl Registry {
    /// The game of `cell`. It needs none of the players' entries, so it serves to summarise the games of any strategy.
    pub(crate) fn instance(&self, cell: &Cell) -> Result<GameInstance> {
        let (entry, rules, skill) = (self.game_of(cell)?, cell.rules.unwrap_or(rules::DEFAULT), self.skill(cell));
        if let Some((kind, name)) = self.missing_part(cell) {
            return Err(Error::input(format!(
                "this cell has the {kind} `{name}` of a user, which is not registered here"
            )));
        }
        if let Some(k) = cell.k.filter(|&k| k < entry.least_k) {
            return Err(Error::input(format!("`k` is {k}, at which `{}` is won before it begins", entry.name))
                .remedy(format!("make it at least {}", entry.least_k))
                .about("k"));
        }
        let (model, layout) = self.model(entry, cell)?;
        let mut known = Cow::Borrowed(cell);
        if !entry.is_own && self.board(cell).is_some_and(|board| board.own_revision.is_some()) {
            // A user's board need not have n vertices.
            known.to_mut().n = None;
        }
        let mut game = Game::new(rules, cell, cell.first.unwrap_or(Seat::Maker), (rules.goals)(entry, &known)?);
        (game.is_perfect_play, game.is_random_play) = (skill == Some(Skill::Perfect), skill == Some(Skill::Random));
        (game.is_hard_to_time, game.is_played_out) = ((entry.is_hard_to_time)(cell), cell.is_played_out());
        game.stake = cell.score.as_deref().map(|score| self.stake(score, cell, &game)).transpose()?;
        let capabilities = game.capabilities();
        if capabilities.needs_a_grid && model.host.columns().is_none_or(|columns| columns < 2) {
            return Err(Error::input("`terminals: left right` needs a `grid` of at least two columns")
                .remedy("on any other board, give two vertices, as `0 1`")
                .about("terminals"));
        }
        let (parameters, family_sizes) = (cell.parameters.clone(), self.family_sizes.clone());
        let (name, is_played) = (entry.name, cell.rules.is_some());
        let instance = GameInstance { name, parameters, model, layout, game, is_played, skill, family_sizes };
        if let Some(family) = capabilities.imbalance.and_then(|terms| terms.family) {
            let refusal = |error: Error| error.blame(format!("a {} game", rules.name)).about("n");
            instance.members(&*family, Hypergraph::MOST_SETS).map_err(refusal)?;
        }
        Ok(instance)
    }

    fn model(&self, game: &GameEntry, cell: &Cell) -> Result<(Model, Layout)> {
        let (model, layout) = if let Some(board) = game.own_board {
            board(cell).map(|(size, layout)| (Model::points(size), layout))?
        } else {
            let call = cell.board.as_deref().unwrap_or_default();
            let (board, memory) = (self.board_named(callee(call))?, self.family_sizes.memory);
            let (options, elements) = (board.options_in(call)?, game.elements);
            let model = (board.model)(&BoardRequest { parameters: cell, call, options, elements, memory })?;
            let layout = if model.host.order() > 0 { Layout::Graph } else { Layout::Points };
            (model, layout)
        };
        Ok((if let Some(keep) = cell.keep { model.keeping(keep) } else { model }, layout))
    }

    fn stake(&self, score: &str, cell: &Cell, game: &Game) -> Result<Stake> {
        let aim = Aim::BOTH.into_iter().find(|aim| cell.aim.as_deref() == Some(aim.name()));
        let aim = aim.unwrap_or(self.score(score)?.aim);
        let aim = if game.rules.payoff.counted == Seat::Maker { aim } else { aim.opposite() };
        Ok(Stake { scoring: self.scoring(score, None, cell, game)?, aim })
    }

    /// The score that `call` names, in the `game` of `cell`: that of one `seat`, or else as the rules take it.
    pub(crate) fn scoring(&self, call: &str, seat: Option<Seat>, cell: &Cell, game: &Game) -> Result<Scoring> {
        let (entry, game_entry) = (self.score(call)?, self.game_of(cell)?);
        let refusal = |cause: String, remedy| Err(Error::input(cause).remedy(remedy).about("score"));
        let is_on_graph = match game_entry.elements {
            Elements::Any => self.model(game_entry, cell)?.0.host.order() > 0,
            _ => game_entry.is_on_graph(),
        };
        match entry.needs {
            Needs::Graph if !is_on_graph => {
                let cause =
                    format!("`{call}` is a score of a graph, and the elements of `{}` are not edges", cell.game);
                return refusal(cause, "use `elements` or `winning-sets`, or a game on a graph");
            }
            Needs::WinningSets if cell.game.is_empty() => {
                return refusal(format!("`{call}` needs a `game`"), "add one, such as `game: triangle`");
            }
            _ => {}
        }
        let argument = call.split_once('(').and_then(|(_, rest)| rest.strip_suffix(')')).unwrap_or_default();
        let counts = |other| seat.map_or(other == Seat::Maker || game.rules.payoff.is_race(), |seat| seat == other);
        let build = |seat| (entry.build)(&ScoreRequest { argument, parameters: cell, goal: game.goal_of(seat) });
        let [maker, breaker] = Seat::BOTH.map(|seat| counts(seat).then(|| build(seat)).transpose());
        Ok(Scoring([maker?, breaker?]))
    }
}
