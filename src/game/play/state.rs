//! A game as a sequence of single decisions, in a form that is cheap to copy.

use super::Claims;
use super::prelude::*;

/// An element, with its place among those that were free at the start.
#[derive(Clone, Copy)]
struct Piece {
    id: u16,
    element: Element,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Action {
    /// The element at this place among the free ones or, for a chooser, among those on offer.
    Take(u16),
    /// Ends a turn or an offer that could go on.
    Stop,
    /// Chance gives the move to this seat.
    Chance(Seat),
}

/// The rules' state machine with a list of the elements, for boards of fewer than 2^16.
#[derive(Default)]
pub(crate) struct State {
    pub machine: Machine,
    free: Vec<Piece>,
    offered: Vec<Piece>,
    pub owned: [Vec<Element>; 2],
    /// Who got which piece, in order.
    pub history: Vec<(Seat, u16)>,
}

impl State {
    /// At the start of a game on the free elements of `position`.
    pub fn new(game: &Game, position: &Position) -> Self {
        let free = (0..).zip(position.free_elements()).map(|(id, element)| Piece { id, element }).collect();
        let mut state = Self { machine: Machine::new(game, position), free, ..Self::default() };
        state.move_on(game);
        state
    }

    /// Keeps the buffers.
    pub fn copy(&mut self, other: &Self) {
        self.machine.clone_from(&other.machine);
        self.free.clone_from(&other.free);
        self.offered.clone_from(&other.offered);
        self.owned.clone_from(&other.owned);
        self.history.clone_from(&other.history);
    }

    pub fn pieces(&self) -> usize {
        self.free.len() + self.offered.len() + self.history.len()
    }

    /// The pieces of each seat and those on offer, as masks of their ids, which must be below 64.
    pub fn masks(&self) -> [u64; 3] {
        let mut masks = [0, 0, self.offered.iter().map(|piece| 1 << piece.id).sum()];
        self.history.iter().for_each(|&(seat, id)| masks[seat as usize] |= 1 << id);
        masks
    }

    pub(super) fn shuffle(&mut self, rng: &mut Rng) {
        rng.shuffle(&mut self.free);
        rng.shuffle(&mut self.offered);
    }

    /// Records claims of the real game, except those that were made in this state already.
    pub(super) fn observe(&mut self, claims: Claims) {
        for &element in claims.elements {
            if let Some(piece) = remove(&mut self.offered, element).or_else(|| remove(&mut self.free, element)) {
                self.give(claims.seat, piece);
            }
        }
    }

    /// Goes to where the real game's `machine` is, with these elements on offer.
    pub(super) fn resume(&mut self, machine: &Machine, offered: &[Element]) {
        self.machine.clone_from(machine);
        self.offered.extend(offered.iter().filter_map(|&element| remove(&mut self.free, element)));
    }

    pub fn is_over(&self) -> bool {
        self.machine.phase == Phase::Over
    }

    /// The seat that decides next, unless chance does or the game is over.
    pub fn mover(&self) -> Option<Seat> {
        (!matches!(self.machine.phase, Phase::Chance(_) | Phase::Over)).then_some(self.machine.mover)
    }

    fn pool(&self) -> &[Piece] {
        if self.machine.phase == Phase::Choose { &self.offered } else { &self.free }
    }

    /// Whether the mover has to take all that there is, so that only the order is his to choose.
    pub(super) fn takes_all(&self) -> bool {
        self.machine.left == self.pool().len() as u64
    }

    /// What can happen next. Stopping comes first, so that it wins ties. Chance has one action for each seat.
    pub fn actions(&self) -> impl Iterator<Item = Action> {
        let (fixed, pool): (&[Action], _) = match self.machine.phase {
            Phase::Chance(_) => (&[Action::Chance(Seat::Maker), Action::Chance(Seat::Breaker)], &[][..]),
            _ => (if self.machine.left == 0 { &[Action::Stop] } else { &[] }, self.pool()),
        };
        let legal = (0..).zip(pool).filter(|(_, piece)| self.machine.allows(piece.element));
        fixed.iter().copied().chain(legal.map(|(place, _)| Action::Take(place)))
    }

    fn piece(&self, action: Action) -> Option<Piece> {
        if let Action::Take(place) = action { Some(self.pool()[usize::from(place)]) } else { None }
    }

    pub(super) fn element(&self, action: Action) -> Option<Element> {
        self.piece(action).map(|piece| piece.element)
    }

    /// The piece that the mover owns after `action`, if it gives him one.
    pub fn gain(&self, action: Action) -> Option<u16> {
        self.piece(action).filter(|_| self.machine.phase != Phase::Offer).map(|piece| piece.id)
    }

    #[inline]
    pub fn apply(&mut self, game: &Game, action: Action) {
        match action {
            Action::Take(place) => {
                let phase = self.machine.phase;
                let pool = if phase == Phase::Choose { &mut self.offered } else { &mut self.free };
                let piece = pool.swap_remove(place.into());
                if phase == Phase::Offer {
                    self.offered.push(piece)
                } else {
                    self.give(self.machine.mover, piece)
                }
                self.machine.take(piece.element);
            }
            Action::Stop => self.machine.room = 0,
            Action::Chance(seat) => self.machine.give_move_to(seat),
        }
        self.move_on(game);
    }

    /// Goes on to the next decision.
    #[inline]
    fn move_on(&mut self, game: &Game) {
        while self.machine.room == 0
            && let Some(mover) = self.mover()
        {
            while self.machine.phase == Phase::Choose
                && let Some(piece) = self.offered.pop()
            {
                self.give(mover.other(), piece);
            }
            self.machine.end_phase(game, self.free.len() as u64);
        }
        self.machine.end_if_stuck(self.free.iter().map(|piece| piece.element));
    }

    /// To the end, as two `random` players would: with the shortest turns and the largest offers.
    pub fn play_out(&mut self, game: &Game, rng: &mut Rng) {
        loop {
            let action = match self.machine.phase {
                Phase::Over => return,
                Phase::Chance(odds) => Action::Chance(Machine::draw_mover(odds, rng)),
                Phase::Claim if self.machine.left == 0 => Action::Stop,
                Phase::Claim if self.machine.is_restricted() => {
                    let legal: Vec<Action> = self.actions().collect();
                    legal[rng.index(legal.len())]
                }
                _ => Action::Take(rng.index(self.pool().len()) as u16),
            };
            self.apply(game, action);
        }
    }

    #[inline]
    fn give(&mut self, seat: Seat, piece: Piece) {
        self.owned[seat].push(piece.element);
        self.history.push((seat, piece.id));
    }
}

fn remove(pieces: &mut Vec<Piece>, element: Element) -> Option<Piece> {
    pieces.iter().position(|piece| piece.element == element).map(|place| pieces.swap_remove(place))
}
