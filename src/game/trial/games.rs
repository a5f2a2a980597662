//! The games of one cell.

use super::built_ins::SeatParts;
use super::prelude::*;
use super::revisions::seeding_cell;
use super::transcript::Transcript;
use crate::game::board::Tiling;
use crate::game::goal::expected_time;
use crate::game::play::{Claims, Person, Proxy, Referee, Rollout, Storage};
use crate::game::strategy::{Perfect, StrategyEntry};
use crate::math::rng::Streams;

/// The streams of boards and processes. They leave out the goal and the players, so that all cells on one board see
/// the same graph in the same trial.
pub(super) fn board_streams(seed: u64, model: &Model) -> Streams {
    Streams::named(&format!("{seed} board {}", model.name))
}

/// The tiling of a game that is played on shapes: one on K_n, between two `players` who can use them.
///
/// Each of Maker's edges takes as much room there as 500 bits, so on a large board he must need only a small part of it.
pub(super) fn shapes(instance: &GameInstance, players: [&StrategyEntry; 2]) -> Option<Tiling> {
    let GameInstance { game, model, .. } = instance;
    let can_play = model.is_complete_graph()
        && !game.is_played_out
        && game.rules.has_free_claims()
        && Seat::BOTH.into_iter().all(|seat| players[seat].plays_on_shapes[seat]);
    let tiling = can_play.then(|| Tiling::new(model.host.order(), game.degree_needed()))?;
    let edges = expected_time(instance.goal(), &model.host) + game.bias(Seat::Maker) as f64;
    (tiling.degree <= tiling.n / 500 && edges <= (model.mean_size / 500.0).max(1e5)).then_some(tiling)
}

/// Whether the games of `cell` are played on shapes.
pub(crate) fn is_on_shapes(cell: &Cell, registry: &Registry) -> bool {
    let entry =
        |seat| registry.seated(cell, seat).ok().map(|seated| seated.entry).filter(|it| it.plays_on_shapes[seat]);
    let on_shapes = || {
        let (breaker, maker) = (entry(Seat::Breaker)?, entry(Seat::Maker)?);
        shapes(&registry.instance(cell).ok()?, [maker, breaker])
    };
    on_shapes().is_some()
}

pub(crate) struct Games {
    model: Model,
    pub(super) referee: Referee,
    rollout: Option<Rollout>,
    shapes: Option<Tiling>,
    boards: Streams,
    /// The random streams of the two seats, and that of chance.
    pub streams: [Streams; 3],
    scratch: Process,
    /// That of the latest game, if games are played out.
    pub(super) transcript: Option<Transcript>,
}

impl Games {
    /// `instance` is that of `cell`, which names the players and their random streams.
    pub fn new(instance: GameInstance, cell: &Cell, registry: &Registry) -> Result<Self> {
        let seated = [registry.seated(cell, Seat::Maker)?, registry.seated(cell, Seat::Breaker)?];
        let shapes = shapes(&instance, seated.each_ref().map(|seated| seated.entry));
        let GameInstance { game, model, skill, .. } = instance.clone();
        let is_rollout = skill == Some(Skill::Random) && !model.is_random();
        let rollout = is_rollout.then(|| Rollout::new(&game, model.host.clone())).flatten();
        let mut players = Seat::BOTH.map(|seat| seated[seat].player(cell.player(seat).unwrap_or_default()));
        if game.is_perfect_play {
            players.iter_mut().zip(Perfect::pair()).for_each(|(player, strategy)| player.strategy = Box::new(strategy));
        }
        let (id, boards) = (seeding_cell(cell), board_streams(cell.seed, &model));
        let streams = ["maker", "breaker", "chance"].map(|user| Streams::named(&format!("{} {id} {user}", cell.seed)));
        let transcript = game.is_played_out.then(|| Transcript::new(&game));
        let mut referee = Referee::new(game, players);
        for seat in Seat::BOTH.into_iter().filter(|&seat| seated[seat].entry.is_own) {
            referee.aid(seat, Box::new(SeatParts::new(registry, cell, &instance, seat)));
        }
        Ok(Self { model, referee, transcript, rollout, shapes, boards, streams, scratch: Process::default() })
    }

    /// Puts a person in `seat`, in place of the cell's strategy. These must be the games of `cell`, and `trial` the only one.
    pub fn seat(
        &mut self,
        person: impl Person,
        seat: Seat,
        cell: &Cell,
        trial: u64,
        registry: &Registry,
    ) -> Result<()> {
        let cell = cell.in_trial(trial);
        let parts = SeatParts::new(registry, &cell, &registry.instance(&cell)?, seat);
        self.referee.seat(seat, Box::new(Proxy(person)), Box::new(parts));
        Ok(())
    }

    /// The outcome of [`Self::play`], by the fastest way to make the same moves.
    pub fn outcome(&mut self, trial: u64, work: &mut StepBudget) -> Result<Outcome> {
        let Some(rollout) = &mut self.rollout else {
            return self.play_on(self.shapes.map_or(Storage::Bits, Storage::Shapes), trial, work, |_| ());
        };
        let outcome = rollout.play(Seat::BOTH.map(|seat| self.streams[seat as usize].for_trial(trial)), work)?;
        let Some(transcript) = &mut self.transcript else { return Ok(outcome) };
        transcript.copy(self.model.host.clone(), rollout);
        transcript.conclude(outcome, work)
    }

    /// `observe` is told of every claim.
    pub fn play(&mut self, trial: u64, work: &mut StepBudget, observe: impl FnMut(Claims)) -> Result<Outcome> {
        self.play_on(Storage::Bits, trial, work, observe)
    }

    pub fn play_on(
        &mut self,
        storage: Storage,
        trial: u64,
        work: &mut StepBudget,
        mut observe: impl FnMut(Claims),
    ) -> Result<Outcome> {
        let (board, present) = self.model.draw_board(self.boards.for_trial(trial), &mut self.scratch, work)?;
        let (storage, rngs) = (present.map_or(storage, Storage::BitsOf), self.streams.map(|it| it.for_trial(trial)));
        let Some(transcript) = &mut self.transcript else {
            return self.referee.play(board, storage, rngs, work, observe);
        };
        transcript.begin(board.clone());
        let outcome = self.referee.play(board, storage, rngs, work, |claims| {
            transcript.observe(claims);
            observe(claims);
        })?;
        transcript.conclude(outcome, work)
    }

    /// The board of a trial, with the points that are in play unless all are.
    pub fn board(&mut self, trial: u64, work: &StepBudget) -> Result<(Board, Option<&[Element]>)> {
        self.model.draw_board(self.boards.for_trial(trial), &mut self.scratch, work)
    }
}
