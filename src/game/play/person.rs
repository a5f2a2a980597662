//! A seat whose moves come from outside, and are tried on a copy of the game before they are made.

use super::offer::OfferAid;
use super::prelude::*;
use super::turn::Aid;
use super::{Choice, Offer, Strategy, Turn};
use crate::math::graph::Vertex;

pub(crate) trait Person: 'static {
    /// The elements of a whole turn, offer or choice, in order. If they are too few, the rest are drawn at random.
    fn answer(&mut self, request: Request) -> Result<Vec<Element>>;
}

/// A move that is due.
pub(crate) struct Request<'a> {
    /// The move, with nothing made of it yet.
    pub start: Draft,
    adviser: Adviser<'a>,
}

enum Adviser<'a> {
    Turns(&'a mut dyn Aid),
    Offers(&'a mut dyn OfferAid),
}

/// A copy of the game, in which part of one move has been made.
#[derive(Clone)]
pub(crate) struct Draft {
    pub phase: Phase,
    pub made: Vec<Element>,
    position: Position,
    machine: Machine,
    /// What has been kept comes first.
    offered: Vec<Element>,
    rng: Rng,
    work: StepBudget,
}

impl Draft {
    fn new(position: &Position, machine: &Machine, offered: &[Element], rng: &Rng, work: &StepBudget) -> Self {
        let (position, machine, rng, work) = (position.clone(), machine.clone(), rng.clone(), work.clone());
        Self { phase: machine.phase, made: Vec::new(), position, machine, offered: offered.to_vec(), rng, work }
    }

    /// How many more elements the move must have, and how many it may.
    pub fn due(&self) -> [u64; 2] {
        [self.machine.left, self.machine.room]
    }

    pub fn labels(&self) -> Labels {
        self.machine.labels()
    }

    pub fn walks(&self) -> bool {
        self.machine.walks()
    }

    /// Where Walker stands.
    pub fn place(&self) -> Option<Vertex> {
        self.machine.place()
    }

    /// What could come next.
    pub fn choices(&mut self, most: usize) -> Vec<Element> {
        match self.phase {
            Phase::Offer => self.position.free_elements().take(most).collect(),
            Phase::Choose => {
                self.labels().on_each(self.offered[self.made.len()..].iter().copied()).take(most).collect()
            }
            _ => self.turn().legal_elements().take(most).collect(),
        }
    }

    /// Adds `element` to the move, or says why that is illegal, in words to follow its name.
    pub fn add(&mut self, element: Element) -> Result<(), String> {
        let objection = |words: &'static str| move |_| String::from(words);
        match self.phase {
            _ if self.machine.room == 0 => Err("is one too many".into()),
            Phase::Offer => self.offer().add(element).map_err(objection("is not free")),
            Phase::Choose => self.choice().keep(element).map_err(objection("is not on offer")),
            _ => self.turn().claim(element).map_err(|_| self.turn().objection(element)),
        }?;
        self.made.push(element);
        Ok(())
    }

    fn turn(&mut self) -> Turn<'_> {
        let Self { position, machine, rng, work, .. } = self;
        Turn { position, machine, rng, work, aid: None }
    }

    fn offer(&mut self) -> Offer<'_> {
        let Self { position, machine, offered, rng, work, .. } = self;
        Offer { position, offered, machine, rng, work, aid: None }
    }

    fn choice(&mut self) -> Choice<'_> {
        let Self { position, machine, offered, made, rng, work, .. } = self;
        Choice { position, offered, kept: made.len(), machine, rng, work, aid: None }
    }
}

impl Request<'_> {
    /// The whole move that a built-in `strategy` would make, if it needs at most so many `steps`.
    pub fn advice(&mut self, strategy: &str, steps: u64) -> Result<Vec<Element>> {
        let (mut draft, due) = (self.start.clone(), self.start.machine.left as usize);
        let (seat, walks) = (draft.machine.mover, draft.walks());
        let before = draft.position.last_turn(seat).len();
        draft.work.allow(steps);
        let (aid, advice): (&mut dyn Aid, _) = match &mut self.adviser {
            Adviser::Turns(aid) => {
                let played = aid.play_as(strategy, &mut draft.turn());
                let made = if walks { &draft.position.walk } else { &draft.position.last_turn(seat)[before..] };
                (*aid, played.map(|()| made.to_vec()))
            }
            Adviser::Offers(aid) if draft.phase == Phase::Offer => {
                let offered = aid.offer_as(strategy, &mut draft.offer());
                (*aid, offered.map(|()| draft.offered))
            }
            Adviser::Offers(aid) => {
                let chosen = aid.choose_as(strategy, &mut draft.choice());
                (*aid, chosen.map(|()| draft.offered[..due].to_vec()))
            }
        };
        // It now believes in a move that was never made.
        aid.forget_the_game();
        advice
    }
}

/// The strategy that makes a person's moves.
pub(crate) struct Proxy<P>(pub P);

const HAS_AID: &str = "a person is seated with an aid";

impl<P: Person> Strategy for Proxy<P> {
    fn play(&mut self, turn: &mut Turn) -> Result<()> {
        let start = Draft::new(turn.position, turn.machine, &[], turn.rng, turn.work);
        let adviser = Adviser::Turns(turn.aid.as_deref_mut().expect(HAS_AID));
        self.0.answer(Request { start, adviser })?.into_iter().try_for_each(|element| turn.claim(element))?;
        turn.finish_at_random()
    }

    fn offer(&mut self, offer: &mut Offer) -> Result<()> {
        let start = Draft::new(offer.position, offer.machine, &[], offer.rng, offer.work);
        let adviser = Adviser::Offers(offer.aid.as_deref_mut().expect(HAS_AID));
        self.0.answer(Request { start, adviser })?.into_iter().try_for_each(|element| offer.add(element))?;
        if offer.left() > 0 { offer.finish_at_random() } else { Ok(()) }
    }

    fn choose(&mut self, choice: &mut Choice) -> Result<()> {
        let start = Draft::new(choice.position, choice.machine, choice.offered, choice.rng, choice.work);
        let adviser = Adviser::Offers(choice.aid.as_deref_mut().expect(HAS_AID));
        self.0.answer(Request { start, adviser })?.into_iter().try_for_each(|element| choice.keep(element))?;
        choice.finish_at_random()
    }
}
