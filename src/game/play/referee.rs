//! Running one game.

use super::aids::{Aids, BuiltIns};
use super::monitor::{Finding, GoalMonitor, GoalStatus};
use super::prelude::*;
use super::turn::Aid;
use super::{Choice, Claims, Offer, Player, Strategy, Turn};
use crate::error::catch_panic;
use crate::game::board::Tiling;

/// How the board of a game is kept.
#[derive(Clone, Copy)]
pub(crate) enum Storage<'a> {
    Bits,
    /// As bits, with only these of its points in play.
    BitsOf(&'a [Element]),
    /// Nobody is then told the edges of Breaker's tiles, but only where his degrees rose.
    Shapes(Tiling),
}

/// Plays games between two players, reusing its buffers. A game stops as soon as its outcome is certain,
/// unless it is played out. Then it ends as `Unbuilt`, and its observer finds the score.
pub(crate) struct Referee {
    game: Game,
    players: [Player; 2],
    aids: [Option<Aids>; 2],
    position: Position,
    machine: Machine,
    monitors: Vec<(Seat, GoalMonitor)>,
    offered: Vec<Element>,
    /// The player whose code ran last, who is to blame for an error.
    active: Seat,
}

impl Referee {
    pub fn new(game: Game, players: [Player; 2]) -> Self {
        let builders = game.builders().filter(|_| !game.is_played_out);
        let monitors = builders.map(|(seat, goal)| (seat, GoalMonitor::new(seat, goal.clone(), &game))).collect();
        let mut position = Position::new(Board::Set(0));
        players.iter().filter_map(|player| player.reads_graph).for_each(|seat| position.keep_graph(seat));
        let (aids, machine, offered) = Default::default();
        Self { game, players, aids, position, machine, monitors, offered, active: Seat::Maker }
    }

    /// Gives a user's strategy in `seat` the aid of the built-in parts.
    pub fn aid(&mut self, seat: Seat, built_ins: Box<dyn BuiltIns>) {
        self.aids[seat] = Some(Aids::new(self.game.clone(), seat, built_ins));
    }

    /// Puts another strategy in `seat`, with that aid.
    pub fn seat(&mut self, seat: Seat, strategy: Box<dyn Strategy>, built_ins: Box<dyn BuiltIns>) {
        self.players[seat].strategy = strategy;
        self.aid(seat, built_ins);
    }

    /// Plays a game on `board`. `rngs` are the streams of the two seats and of chance.
    /// `observe` is told of every claim, as the players are.
    pub fn play(
        &mut self,
        board: Board,
        storage: Storage,
        mut rngs: [Rng; 3],
        work: &mut StepBudget,
        mut observe: impl FnMut(Claims),
    ) -> Result<Outcome> {
        self.position.reset(board, if let Storage::Shapes(tiling) = storage { Some(tiling) } else { None });
        if let Storage::BitsOf(elements) = storage {
            self.position.free.keep_only(elements);
        }
        for aids in self.aids.iter_mut().flatten() {
            self.position.keep_history();
            aids.forget_the_game();
        }
        let size = self.position.free.len();
        work.renew();
        self.machine = Machine::new(&self.game, &self.position, work);
        self.monitors.iter_mut().try_for_each(|(_, monitor)| monitor.reset(&self.position, work))?;
        let played = catch_panic(|| self.play_out(&mut rngs, work, &mut observe));
        // A goal that fails while the rules ask it is no fault of a player.
        match self.machine.check() {
            Err(error) if error.is_undecided() => {
                return Ok(Outcome { board_size: size, ending: Ending::Undecided, moves: None, claims: None });
            }
            checked => checked?,
        }
        match played {
            Ok(()) => self.conclude(size, work),
            // Without a tracker, the goal may have been built before he gave up.
            Err(error) if error.is_undecided() => self.conclude(size, work).map(|outcome| match outcome.ending {
                Ending::Unbuilt => Outcome { ending: Ending::Undecided, ..outcome },
                _ => outcome,
            }),
            Err(error) => {
                let (name, number) = (&self.players[self.active].name, self.game.move_number(self.machine.step));
                Err(error.blame(format!("`{name}`, in move {number},")))
            }
        }
    }

    fn play_out(&mut self, rngs: &mut [Rng; 3], work: &mut StepBudget, observe: &mut impl FnMut(Claims)) -> Result<()> {
        for seat in Seat::BOTH {
            self.active = seat;
            self.players[seat].strategy.start(&self.game, seat, &self.position)?;
        }
        while !self.is_decided() {
            work.check_interrupt()?;
            let mover = self.machine.mover;
            self.active = mover;
            let rng = &mut rngs[mover as usize];
            match self.machine.phase {
                Phase::Over => break,
                Phase::Chance(odds) => {
                    self.machine.give_move_to(Machine::draw_mover(odds, &mut rngs[2]));
                    continue;
                }
                Phase::Claim => {
                    let count = self.claim(rng, work)?;
                    self.announce(mover, count, work, observe)?;
                }
                Phase::Offer => self.offer(rng, work)?,
                Phase::Choose => {
                    let counts = self.choose(rng, work)?;
                    Seat::BOTH.into_iter().try_for_each(|seat| self.announce(seat, counts[seat], work, observe))?;
                }
            }
            self.machine.end_phase(&self.game, self.position.free.len());
            if self.machine.check().is_err() {
                break;
            }
        }
        Ok(())
    }

    fn is_decided(&self) -> bool {
        let states = || self.monitors.iter().map(|(_, monitor)| monitor.status);
        states().any(|state| matches!(state, GoalStatus::Built(_) | GoalStatus::Shown(_) | GoalStatus::Undecided))
            || (!self.game.is_played_out && states().all(|state| state == GoalStatus::Blocked))
    }

    /// Tells everybody of the last `count` claims of `seat`.
    fn announce(
        &mut self,
        seat: Seat,
        count: usize,
        work: &mut StepBudget,
        observe: &mut impl FnMut(Claims),
    ) -> Result<()> {
        let turn = self.position.last_turn(seat);
        let claims =
            Claims { seat, elements: &turn[turn.len() - count..], position: &self.position, step: self.machine.step };
        observe(claims);
        for (_, monitor) in &mut self.monitors {
            monitor.observe(claims, self.machine.step as u64 + 1, work)?;
        }
        for listener in Seat::BOTH {
            self.active = listener;
            self.players[listener].strategy.observe(claims);
        }
        Ok(())
    }

    /// Returns how many elements were added to the mover's last turn.
    fn claim(&mut self, rng: &mut Rng, work: &StepBudget) -> Result<usize> {
        let seat = self.machine.mover;
        self.position.begin_turn(seat);
        let before = self.position.last_turn(seat).len();
        if self.machine.room > 0 {
            let aid = self.aids[seat].as_mut().map(|aids| aids as _);
            let mut turn = Turn { position: &mut self.position, machine: &mut self.machine, rng, work, aid };
            self.players[seat].strategy.play(&mut turn)?;
        }
        self.require_none_left("claim").map(|()| self.position.last_turn(seat).len() - before)
    }

    fn offer(&mut self, rng: &mut Rng, work: &StepBudget) -> Result<()> {
        let Self { position, machine, offered, players, aids, .. } = self;
        let aid = aids[machine.mover].as_mut().map(|aids| aids as _);
        offered.clear();
        players[machine.mover].strategy.offer(&mut Offer { position, offered, machine, rng, work, aid })?;
        self.require_none_left("offer")
    }

    /// Returns how many elements each seat got.
    fn choose(&mut self, rng: &mut Rng, work: &StepBudget) -> Result<[usize; 2]> {
        let Self { position, machine, offered, players, aids, .. } = self;
        let aid = aids[machine.mover].as_mut().map(|aids| aids as _);
        let (chooser, due) = (machine.mover, machine.left as usize);
        players[chooser].strategy.choose(&mut Choice { position, offered, kept: 0, machine, rng, work, aid })?;
        self.require_none_left("keep")?;
        let (kept, rest) = self.offered.split_at(due);
        Ok(Seat::BOTH.map(|seat| {
            let share = if seat == chooser { kept } else { rest };
            self.position.begin_turn(seat);
            share.iter().for_each(|&element| self.position.give(seat, element));
            share.len()
        }))
    }

    fn require_none_left(&self, verb: &str) -> Result<()> {
        match self.machine.left {
            0 => Ok(()),
            left => Err(Error::failure(format!("stopped with {left} more to {verb}"))
                .remedy("a strategy with nothing better to do can end with `finish_at_random`")),
        }
    }

    fn conclude(&mut self, board_size: u64, work: &mut StepBudget) -> Result<Outcome> {
        if self.position.free.has_shapes() {
            self.monitors.iter_mut().try_for_each(|(_, monitor)| monitor.recount(&self.position))?;
        }
        let board = self.position.board();
        let mut outcome = Outcome { board_size, ending: Ending::Unbuilt, moves: None, claims: None };
        let (mut earliest, mut builders, mut is_timed) = (u64::MAX, 0, true);
        let undecided = Outcome { ending: Ending::Undecided, ..outcome };
        for (seat, monitor) in &mut self.monitors {
            let finding = monitor.conclude(board, work)?;
            builders += u32::from(!matches!(finding, Finding::Unbuilt));
            match finding {
                Finding::Undecided => return Ok(undecided),
                Finding::BuiltAtSomeTime => (outcome.ending, is_timed) = (Ending::Built(*seat), false),
                Finding::Built(moment) if moment.clock < earliest => {
                    earliest = moment.clock;
                    outcome.ending = Ending::Built(*seat);
                    (outcome.moves, outcome.claims) = (Some(moment.moves), Some(moment.claims));
                }
                _ => {}
            }
        }
        if builders > 1 && !is_timed {
            return Ok(undecided);
        }
        if self.game.rules.payoff.is_joint() && outcome.ending == Ending::Built(Seat::Breaker) {
            // Joint goals have trackers, so the game stopped at that very turn.
            let (moves, claims) = (self.monitors[0].1.turns, self.position.owned_count(Seat::Maker));
            outcome =
                Outcome { ending: Ending::Built(Seat::Maker), moves: Some(moves), claims: Some(claims), ..outcome };
        }
        Ok(outcome)
    }
}
