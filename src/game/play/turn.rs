//! One turn of claims.

use itertools::Either;

use super::prelude::*;
use crate::game::board::{Scan, Tile, Tiling};
use crate::math::graph::Vertex;
use crate::math::hypergraph::Hypergraph;
use crate::math::vertex_set::VertexSet;

/// Random claims between two checks for an interrupt.
const STRIDE: u64 = 1 << 16;

/// A player's handle on the board for one turn. It refuses every illegal claim.
pub struct Turn<'a> {
    pub(super) position: &'a mut Position,
    pub(super) machine: &'a mut Machine,
    pub(super) rng: &'a mut Rng,
    pub(crate) work: &'a StepBudget,
    /// A user's strategy has one, except while a built-in one plays for it.
    pub(super) aid: Option<&'a mut dyn Aid>,
}

/// What a user's strategy can ask of the built-in parts.
pub(super) trait Aid {
    fn game(&self) -> &Game;

    fn winning_sets(&mut self, board: &Board, work: &StepBudget) -> Result<Arc<Hypergraph>>;

    fn play_as(&mut self, strategy: &str, turn: &mut Turn) -> Result<()>;

    /// Makes the built-in strategies start afresh when they are next asked.
    fn forget_the_game(&mut self);
}

impl Turn<'_> {
    /// The position, with this turn's claims so far.
    #[inline]
    pub fn position(&self) -> &Position {
        self.position
    }

    /// The position together with the player's random stream.
    #[inline]
    pub fn position_and_rng(&mut self) -> (&Position, &mut Rng) {
        (self.position, self.rng)
    }

    /// The seat that is moving.
    #[inline]
    pub fn seat(&self) -> Seat {
        self.machine.mover
    }

    /// How many more elements must be claimed. At least as many are free, but rules that limit the moves can end the
    /// game before he has them. For Walker it counts steps.
    #[inline]
    pub fn left(&self) -> u64 {
        self.machine.left
    }

    /// The steps of the game that are over.
    pub(crate) fn step(&self) -> usize {
        self.machine.step
    }

    /// How many more elements may be claimed.
    pub(crate) fn room(&self) -> u64 {
        self.machine.room
    }

    /// False once the seat that a move rule binds has no move left, although this seat's turn goes on.
    pub(crate) fn has_legal_move(&mut self) -> bool {
        self.machine.rule.as_mut().is_none_or(|rule| rule.has_move())
    }

    /// The position, the state of the rules, and the player's random stream.
    pub(crate) fn parts(&mut self) -> (&Position, &Machine, &mut Rng) {
        (self.position, self.machine, self.rng)
    }

    /// What the opponent has got since this player last moved.
    pub fn opponent_last(&self) -> &[Element] {
        self.position.last_turn(self.seat().other())
    }

    /// Whether `element` may be claimed next. Some rules allow claims after [`Self::left`] has reached 0, and some
    /// forbid free elements. For Walker, claiming one of her own edges is a step along it.
    #[inline]
    pub fn may_claim(&self, element: Element) -> bool {
        self.machine.room > 0
            && match self.machine.is_plain() {
                true => self.position.is_free(element),
                false => self.is_there(element) && self.machine.allows(self.as_move(element)),
            }
    }

    /// Whether the element of a move is free, or an edge that Walker may retrace.
    fn is_there(&self, element: Element) -> bool {
        let plain = self.machine.labels().plain(element);
        self.position.is_free(plain) || self.machine.binding_rule().is_some_and(|rule| rule.retraces(plain))
    }

    /// A step leads away from Walker's place, in whichever direction its edge is given.
    fn as_move(&self, element: Element) -> Element {
        let (board, place) = (self.position.board(), self.machine.place().filter(|_| self.machine.walks()));
        place.map_or(element, |place| board.directed_from(element, place))
    }

    /// Claims one element.
    ///
    /// # Errors
    /// Unless [`Self::may_claim`] allows it.
    #[inline]
    pub fn claim(&mut self, element: Element) -> Result<()> {
        if !self.may_claim(element) {
            return Err(self.refusal(element));
        }
        self.make(if self.machine.walks() { self.as_move(element) } else { element });
        Ok(())
    }

    /// Makes a legal move.
    #[inline]
    fn make(&mut self, element: Element) {
        let (seat, labels) = (self.machine.mover, self.machine.labels());
        if !self.machine.walks() {
            self.position.claim(seat, element, labels);
        } else {
            self.position.walk.push(element);
            if self.position.is_free(labels.plain(element)) {
                self.position.claim(seat, labels.plain(element), Labels::None);
            }
        }
        self.machine.take(&[element]);
    }

    #[cold]
    fn refusal(&self, element: Element) -> Error {
        let (board, labels) = (self.position.board(), self.machine.labels());
        let (plain, label) = labels.split(element);
        let colour = if let Labels::Colours(_) = labels { format!(" with colour {label}") } else { String::new() };
        Error::failure(format!("claimed {}{colour}, which {}", board.describe(plain), self.objection(element)))
    }

    /// Why `element` may not be claimed, to follow its name.
    pub(super) fn objection(&self, element: Element) -> String {
        match self.machine.binding_rule() {
            _ if self.machine.phase == Phase::Over => "came after the rules had ended the game".into(),
            _ if self.machine.room == 0 => "was one too many".into(),
            Some(rule) if self.is_there(element) => rule.breach(element),
            _ if self.machine.walks() => "is neither free nor Walker's own".into(),
            _ => "is not free".into(),
        }
    }

    /// Every move that [`Self::may_claim`] allows. Where a claim also directs an edge or colours a vertex, an element
    /// comes once for each legal way.
    pub fn legal_elements(&self) -> impl Iterator<Item = Element> {
        let (board, labels) = (self.position.board(), self.machine.labels());
        let moves = match self.machine.place().filter(|_| self.machine.walks()) {
            Some(place) => Either::Left(board.edges_at(place).map(move |(edge, _)| board.directed_from(edge, place))),
            None => Either::Right(labels.on_each(self.position.free_elements())),
        };
        moves.filter(|&element| self.may_claim(element))
    }

    /// As Walker, goes to `v` along a free edge, or else one of her own. Before her first step it puts her on `v`,
    /// which takes no step.
    pub(crate) fn walk_to(&mut self, v: Vertex) -> Result<()> {
        if !self.machine.walks() {
            return Err(Error::failure("made a step, which only Walker can").remedy("use `claim`"));
        }
        let Some(place) = self.machine.place() else {
            if self.position.free_degree(v) == 0 {
                return Err(Error::failure(format!("started at vertex {v}, which has no free edge")));
            }
            self.machine.rule.iter_mut().for_each(|rule| rule.start_at(v));
            return Ok(());
        };
        let own = || self.position.board().between(place, v).max_by_key(|&edge| self.is_there(edge));
        let missing = || Error::failure(format!("stepped from vertex {place} to {v}, which no edge joins"));
        self.claim(self.position.free_edge(place, v).or_else(own).ok_or_else(missing)?)
    }

    /// As Maker, tells the referee where the graph that the goal wants lies in his own: the `image` of each vertex. The
    /// referee checks that, and is spared a search that he might not finish.
    pub(crate) fn show_copy(&mut self, image: &[Vertex]) {
        self.position.shown_copy = Some(image.to_vec());
    }

    /// Tells the rules of the last `count` claims, which were made in bulk.
    #[inline]
    fn took(&mut self, count: usize) {
        let turn = self.position.last_turn(self.machine.mover);
        self.machine.take(&turn[turn.len() - count..]);
    }

    /// What `choose` finds, as long as he must still claim. It is for loops that make one claim a pass.
    #[inline]
    pub(crate) fn next<T>(&mut self, choose: impl FnOnce(&Position, &mut Rng) -> Option<T>) -> Option<T> {
        if self.left() > 0 { choose(self.position, self.rng) } else { None }
    }

    /// The same as claiming each in turn, but faster.
    pub(crate) fn claim_each(&mut self, elements: &[Element]) -> Result<()> {
        let due = if self.machine.is_plain() { elements.len().min(self.left() as usize) } else { 0 };
        let given = self.position.give_each(self.machine.mover, &elements[..due]);
        self.took(given);
        elements[given..].iter().try_for_each(|&element| self.claim(element))
    }

    /// Claims as many uniformly random elements as he still must. This is much faster than single claims.
    ///
    /// # Errors
    /// If the run is interrupted.
    pub fn finish_at_random(&mut self) -> Result<()> {
        self.claim_at_random(self.left())
    }

    /// Makes so many random moves, for which there must be room, unless the game ends before.
    #[inline]
    pub(crate) fn claim_at_random(&mut self, count: u64) -> Result<()> {
        let spare = self.room() - count;
        while self.room() > spare {
            self.work.check_interrupt()?;
            if self.machine.binding_rule().is_some()
                && let Some(rule) = &mut self.machine.rule
            {
                let element = rule.draw(self.position, self.rng);
                self.make(element);
            } else {
                let count = (self.room() - spare).min(STRIDE);
                self.position.give_random(self.machine.mover, count, self.machine.labels(), self.rng);
                self.took(count as usize);
            }
        }
        Ok(())
    }

    /// As Breaker, where no move rule binds him, claims the free edges of `tile`, as far as the turn lasts. If that
    /// ends the turn, his next tile must be the same one, which then goes on.
    pub(crate) fn claim_tile(&mut self, tile: Tile, tiling: Tiling) {
        assert!(self.seat() == Seat::Breaker && self.machine.is_plain(), "only Breaker claims tiles, and freely");
        let count = self.position.give_tile(tile, tiling, self.left());
        if self.machine.rule.is_some() { self.took(count as usize) } else { self.machine.count(count) }
    }

    /// Claims the free edges from `v` into `among`, as far as the turn lasts.
    pub(crate) fn claim_star(&mut self, v: Vertex, among: &VertexSet) -> Result<()> {
        let mut scan = Scan::default();
        while let Some((edge, _)) = self.next(|position, _| position.free.next_into(v, among, &mut scan)) {
            self.claim(edge)?;
        }
        Ok(())
    }
}
