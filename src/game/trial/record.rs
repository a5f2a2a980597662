//! One game with its moves, up to the claim that decided it.
//!
//! The referee stops only between turns, and often later than it could. What follows the deciding claim is cut off.

use itertools::{Either, Itertools};

use super::Games;
use super::prelude::*;
use crate::game::board::Labels;
use crate::game::goal::Layout;
use crate::game::play::Claims;
use crate::game::scoring::Scoring;

/// The steps for each test that only shortens the record. One that runs out leaves the record longer than it need be.
pub(super) const BUDGET: u64 = 1_000_000;

#[derive(Clone)]
pub(crate) struct Record {
    pub game: Game,
    pub board: Board,
    /// The points that `keep` has left out.
    pub absent: Vec<Element>,
    pub layout: Layout,
    /// In order. None is empty, and the last ends with the deciding claim unless it is an offer.
    pub moves: Vec<Move>,
    /// How many each seat has had, with those in which it got nothing.
    turns: [u64; 2],
    pub outcome: Outcome,
    /// Whether the game ends because no winning set can be completed any more.
    pub blocked: bool,
}

/// One seat's turn, or an offer and its sharing out.
#[derive(Clone)]
pub(crate) struct Move {
    /// Its seat's turns so far, which is what the `moves` column counts.
    pub number: u64,
    pub claims: Vec<(Seat, Element)>,
    /// Walker's steps, as arcs.
    pub walk: Vec<Element>,
}

impl Move {
    /// Ends it with so many of its claims, if it has as many.
    fn truncate(&mut self, count: usize) {
        if let Some(&(_, last)) = count.checked_sub(1).and_then(|index| self.claims.get(index)) {
            let steps = self.walk.iter().position(|&step| Labels::Directions.plain(step) == last);
            self.walk.truncate(steps.map_or(0, |index| index + 1));
        }
        self.claims.truncate(count);
    }

    pub fn share(&self, seat: Seat) -> impl Iterator<Item = Element> {
        self.claims.iter().filter(move |claim| claim.0 == seat).map(|claim| claim.1)
    }
}

impl Record {
    /// The largest board of which one is made.
    pub const MOST_ELEMENTS: u64 = 2_000_000;

    pub fn play(registry: &Registry, cell: &Cell, trial: u64, work: &mut StepBudget) -> Result<Self> {
        let (mut record, mut games) = Self::begin(registry, cell, trial, work)?;
        let outcome = games.play(trial, work, |claims| record.observe(claims))?;
        record.finish(outcome, work).map(|()| record)
    }

    /// A record with no moves yet, and the games of which it is to observe this `trial`.
    pub fn begin(registry: &Registry, cell: &Cell, trial: u64, work: &StepBudget) -> Result<(Self, Games)> {
        let instance = registry.instance(&cell.in_trial(trial))?;
        let (game, layout, mut games) =
            (instance.game.clone(), instance.layout.clone(), Games::new(instance, cell, registry)?);
        let (board, present) = games.board(trial, work)?;
        let absent = present.map_or(Vec::new(), |present| {
            let mut rest = FreeSet::new(board.clone());
            rest.take_each(present);
            rest.iter().collect()
        });
        let outcome = Outcome { board_size: board.size(), ending: Ending::Undecided, moves: None, claims: None };
        Ok((Self { game, layout, board, absent, moves: Vec::new(), turns: [0; 2], outcome, blocked: false }, games))
    }

    /// Forgets the moves, so that the game can be played again.
    pub fn clear(&mut self) {
        (self.moves, self.turns) = Default::default();
    }

    pub fn observe(&mut self, Claims { seat, elements, position, .. }: Claims) {
        self.turns[seat] += 1;
        let (number, claims) = (self.turns[seat], elements.iter().map(|&element| (seat, element)));
        match self.moves.last_mut() {
            Some(offer) if self.game.rules.has_offers() && offer.number == number => offer.claims.extend(claims),
            _ if elements.is_empty() && position.walk.is_empty() => {}
            _ => self.moves.push(Move { number, claims: claims.collect(), walk: position.walk.clone() }),
        }
    }

    pub fn finish(&mut self, outcome: Outcome, work: &StepBudget) -> Result<()> {
        self.outcome = outcome;
        if let Some(length) = self.deciding_length(work.clone().allow(BUDGET))? {
            self.blocked = outcome.ending == Ending::Unbuilt;
            self.cut(length);
        }
        Ok(())
    }

    /// Whether the winner is certain, however the game goes on after some `further` claims.
    pub fn is_decided(&self, further: &[(Seat, Element)], work: &StepBudget) -> Result<bool> {
        if self.game.is_played_out {
            return Ok(false);
        }
        let (rules, claims, mut work) = (self.game.rules, self.claims().chain(further.iter().copied()), work.clone());
        let (claims, mut all_blocked) = (claims.collect::<Vec<_>>(), !self.game.has_labels());
        for (seat, goal) in self.game.builders() {
            let (own, lost): (Vec<_>, Vec<_>) =
                claims.iter().partition_map(|&(owner, element)| match rules.holder(owner) == seat {
                    true => Either::Left(element),
                    false => Either::Right(element),
                });
            // A test of balance would count the sets that `keep` has put out of play.
            let can_test = !rules.payoff.is_joint() || self.absent.is_empty();
            if can_test && goal.test(&self.board, &own, work.allow(BUDGET))? == Verdict::Yes {
                return Ok(true);
            }
            all_blocked = all_blocked && self.blocks(&lost, &**goal, work.allow(BUDGET))?;
        }
        Ok(all_blocked)
    }

    pub fn claims(&self) -> impl Iterator<Item = (Seat, Element)> {
        self.moves.iter().flat_map(|one| one.claims.iter().copied())
    }

    /// What `seat` has after the first `length` claims of the game.
    pub(super) fn owned(&self, seat: Seat, length: usize) -> Vec<Element> {
        self.claims().take(length).filter(|claim| claim.0 == seat).map(|claim| claim.1).collect()
    }

    /// The value of `scoring` after each move.
    pub fn values(&self, scoring: &Scoring, work: &mut StepBudget) -> Result<Vec<Option<f64>>> {
        let counts = Seat::BOTH.map(|seat| {
            let add = |count: &mut usize, one: &Move| {
                *count += one.share(seat).count();
                Some(*count)
            };
            self.moves.iter().scan(0, add).collect()
        });
        scoring.growth(&self.board, &Seat::BOTH.map(|seat| self.owned(seat, usize::MAX)), &counts, work)
    }

    /// After how many claims the outcome was certain. `None` if that took the end of a script, or is not known.
    fn deciding_length(&self, work: &mut StepBudget) -> Result<Option<usize>> {
        let goals = || self.game.builders().map(|(seat, goal)| (seat, &**goal));
        let all = self.claims().count();
        match self.outcome.ending {
            Ending::Undecided | Ending::Scored(_) => Ok(None),
            _ if self.game.is_played_out => Ok(None),
            // Either seat can put a set out of balance, and `claims` does not say which did.
            Ending::Built(_) if self.game.rules.payoff.is_joint() => least(all, |length| {
                goals().try_fold(false, |built, (seat, goal)| {
                    Ok(built || goal.test(&self.board, &self.owned(seat, length), work.renew())? == Verdict::Yes)
                })
            }),
            Ending::Built(_) if self.game.rules.pools_claims => Ok(self.outcome.claims.map(|claims| claims as usize)),
            Ending::Unbuilt if self.game.has_labels() => Ok(None),
            Ending::Built(builder) => {
                let lengths =
                    (1..).zip(self.claims()).filter(|(_, claim)| claim.0 == builder).map(|(length, _)| length);
                Ok(self.outcome.claims.and_then(|claims| std::iter::once(0).chain(lengths).nth(claims as usize)))
            }
            Ending::Unbuilt => least(all, |length| {
                goals().try_fold(true, |blocked, (seat, goal)| {
                    Ok(blocked && self.blocks(&self.owned(seat.other(), length), goal, work.renew())?)
                })
            }),
        }
    }

    /// The elements that are in play, less some.
    pub fn all_but(&self, lost: &[Element]) -> Vec<Element> {
        let mut rest = FreeSet::new(self.board.clone());
        lost.iter().chain(&self.absent).for_each(|&element| _ = rest.take(element));
        rest.iter().collect()
    }

    /// Whether every winning set is shown to need one of these elements.
    pub(super) fn blocks(&self, lost: &[Element], goal: &dyn Goal, work: &mut StepBudget) -> Result<bool> {
        Ok(goal.is_hopeless(&self.board) || goal.test(&self.board, &self.all_but(lost), work)? == Verdict::No)
    }

    /// An offer is shared out all at once, so it stays whole.
    fn cut(&mut self, mut length: usize) {
        let whole = self.game.rules.has_offers();
        self.moves.retain_mut(|one| {
            let wanted = length;
            length = length.saturating_sub(one.claims.len());
            if !whole {
                one.truncate(wanted);
            }
            wanted > 0
        });
    }
}

/// The least number up to `most` from which `holds` is true.
fn least(most: usize, mut holds: impl FnMut(usize) -> Result<bool>) -> Result<Option<usize>> {
    let hit = gallop(0, most as u64, |length| holds(length as usize).map(Verdict::from))?;
    Ok(if let Hit::At(length) = hit { Some(length as usize) } else { None })
}
