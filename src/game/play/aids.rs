//! What a user's strategy can ask beyond the position: earlier claims, the winning sets, and a built-in strategy's move.

use super::offer::OfferAid;
use super::prelude::*;
use super::turn::Aid;
use super::{Choice, Claims, Offer, Player, Turn};
use crate::game::board::History;
use crate::math::graph::Vertex;
use crate::math::hypergraph::Hypergraph;

/// The built-in parts that fit one seat of a cell.
pub(crate) trait BuiltIns {
    /// `strategy` is a name, with any options.
    fn player(&self, strategy: &str) -> Result<Player>;

    fn winning_sets(&mut self, board: &Board, work: &StepBudget) -> Result<Arc<Hypergraph>>;

    /// The steps for a search, also in a cell that has no `budget` of its own.
    fn budget(&self) -> u64;
}

/// The aid of one seat.
pub(super) struct Aids {
    game: Game,
    seat: Seat,
    built_ins: Box<dyn BuiltIns>,
    deputies: Vec<Deputy>,
}

/// A built-in strategy that moves for a user's. It is told of the game only when it is needed, on a position of its own.
struct Deputy {
    player: Player,
    position: Position,
    /// How many turns and claims of the history it knows. `None` until it has started on the present game.
    known: Option<(usize, usize)>,
    /// How many of the claims after those it made itself.
    made: usize,
}

impl Aids {
    pub fn new(game: Game, seat: Seat, built_ins: Box<dyn BuiltIns>) -> Self {
        Self { game, seat, built_ins, deputies: Vec::new() }
    }

    /// The strategy with this name, told of all that has happened in `position`, for a move that may be `begun`.
    fn deputy(&mut self, strategy: &str, position: &mut Position, begun: bool) -> Result<&mut Deputy> {
        if self.deputies.iter().all(|deputy| deputy.player.name != strategy) {
            let (player, position) = (self.built_ins.player(strategy)?, Position::new(Board::Set(0)));
            self.deputies.push(Deputy { player, position, known: None, made: 0 });
        }
        let deputy = self.deputies.iter_mut().find(|deputy| deputy.player.name == strategy).expect("it was just added");
        deputy.catch_up(&self.game, self.seat, position.board(), position.history()?)?;
        deputy.player.reads_graph.into_iter().for_each(|seat| position.keep_graph(seat));
        if begun && !deputy.player.strategy.finishes_moves() {
            return Err(Error::failure(format!("asked `{strategy}` to finish a move, but here it plans whole ones"))
                .remedy("call `play_as` before any claim of the move"));
        }
        Ok(deputy)
    }
}

impl Deputy {
    fn catch_up(&mut self, game: &Game, seat: Seat, board: &Board, history: &History) -> Result<()> {
        let Self { player, position, known, made } = self;
        if known.is_none() {
            position.reset(board.clone(), None);
            history.present.iter().for_each(|present| position.free.keep_only(present));
            player.reads_graph.into_iter().for_each(|seat| position.keep_graph(seat));
            player.strategy.start(game, seat, position)?;
        }
        let mut made = if known.is_some() { std::mem::take(made) } else { 0 };
        let (turns, mut claims) = known.unwrap_or_default();
        // The last turn that it knows may have gone on.
        for index in turns.saturating_sub(1)..history.turns.len() {
            let (mover, end) = history.turn(index);
            if index >= turns {
                position.begin_turn(mover);
            }
            let elements = &history.claims[std::mem::replace(&mut claims, end)..end];
            elements.iter().for_each(|&element| position.claim(mover, element, game.labels[mover]));
            let foreign = &elements[std::mem::take(&mut made)..];
            if mover == seat
                && !foreign.is_empty()
                && !player.strategy.adopt(Claims { seat, elements: foreign, position, step: index })
            {
                let cause =
                    format!("asked `{}` to move, which cannot go on from claims that it did not make", player.name);
                return Err(Error::failure(cause).remedy("let it make every move, or ask another strategy"));
            }
            if !elements.is_empty() {
                player.strategy.observe(Claims { seat: mover, elements, position, step: index });
            }
        }
        *known = Some((history.turns.len(), claims));
        Ok(())
    }
}

impl Aid for Aids {
    fn game(&self) -> &Game {
        &self.game
    }

    fn winning_sets(&mut self, board: &Board, work: &StepBudget) -> Result<Arc<Hypergraph>> {
        self.built_ins.winning_sets(board, work)
    }

    fn play_as(&mut self, strategy: &str, turn: &mut Turn) -> Result<()> {
        let history = turn.position.history()?;
        let before = history.claims.len();
        let begun = history.turns.last().is_some_and(|&(_, first)| (first as usize) < before);
        let work = &turn.work.capped(self.built_ins.budget());
        let deputy = self.deputy(strategy, turn.position, begun)?;
        deputy.player.strategy.play(&mut Turn {
            position: turn.position,
            machine: turn.machine,
            rng: turn.rng,
            work,
            aid: None,
        })?;
        deputy.made = turn.position.history()?.claims.len() - before;
        Ok(())
    }

    fn forget_the_game(&mut self) {
        self.deputies.iter_mut().for_each(|deputy| deputy.known = None);
    }
}

impl OfferAid for Aids {
    fn offer_as(&mut self, strategy: &str, offer: &mut Offer) -> Result<()> {
        let Offer { position, offered, machine, rng, work, .. } = offer;
        let work = &work.capped(self.built_ins.budget());
        let deputy = self.deputy(strategy, position, !offered.is_empty())?;
        deputy.player.strategy.offer(&mut Offer { position, offered, machine, rng, work, aid: None })
    }

    fn choose_as(&mut self, strategy: &str, choice: &mut Choice) -> Result<()> {
        let Choice { position, offered, kept, machine, rng, work, .. } = choice;
        let work = &work.capped(self.built_ins.budget());
        let deputy = self.deputy(strategy, position, *kept > 0)?;
        let mut rest = Choice { position, offered, kept: *kept, machine, rng, work, aid: None };
        let result = deputy.player.strategy.choose(&mut rest);
        *kept = rest.kept;
        result
    }
}

const HAS_AID: &str = "only a user's strategy asks for aid";

/// The methods that the three handles share.
macro_rules! aided {
    ($handle:ident, $move_as:ident) => {
        impl $handle<'_> {
            /// The round that is being played, from 1. A round is one turn of each seat, one offer, or one claim where
            /// chance picks the mover.
            pub fn round(&self) -> u64 {
                self.aid.as_ref().expect(HAS_AID).game().move_number(self.machine.step) as u64
            }

            /// The elements of `seat`, in the order in which it got them.
            ///
            /// # Errors
            /// On a board of more than 2^23 elements, where they are not kept.
            pub fn elements(&self, seat: Seat) -> Result<Vec<Element>> {
                Ok(self.position.history()?.owned(seat).collect())
            }

            /// The neighbours of `v` in the graph of `seat`, in the order in which it got the edges.
            ///
            /// # Errors
            /// As [`Self::elements`].
            pub fn neighbours(&mut self, seat: Seat, v: Vertex) -> Result<&[Vertex]> {
                self.position.history()?;
                self.position.keep_graph(seat);
                Ok(&self.position.graph(seat)[v])
            }

            /// All winning sets of the board: this player's own where both have some.
            ///
            /// # Errors
            /// If they are too many to list.
            pub fn winning_sets(&mut self) -> Result<Vec<Vec<Element>>> {
                let board = self.position.board();
                let family = self.aid.as_mut().expect(HAS_AID).winning_sets(board, self.work)?;
                Ok(family.sets().map(|set| set.iter().map(|&index| board.element(index)).collect()).collect())
            }

            /// Lets a built-in strategy, such as `danger` or `mcts(playouts=100)`, make the rest of this move.
            ///
            /// # Errors
            /// If that strategy cannot play this seat or go on from the claims of another, and as [`Self::elements`].
            pub fn play_as(&mut self, strategy: &str) -> Result<()> {
                let aid = self.aid.take().expect(HAS_AID);
                let played = if self.machine.room > 0 { aid.$move_as(strategy, self) } else { Ok(()) };
                self.aid = Some(aid);
                played.map_err(|error| error.blame(format!("played as `{strategy}`:")))
            }
        }
    };
}

aided!(Turn, play_as);
aided!(Offer, offer_as);
aided!(Choice, choose_as);
