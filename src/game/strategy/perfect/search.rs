//! Perfect play by exhaustive search.

use std::cell::RefCell;
use std::rc::Rc;

use crate::game::solve::{Holdings, MOST_ELEMENTS, Mask, Solver, bitmask_game, elements, mask_of};
use crate::game::strategy::prelude::*;

/// The latest board, with the elements that were in play, and its solver if the budget was enough. It is a function of
/// the board alone, so keeping it from one trial to the next changes no result.
#[derive(Default)]
pub(super) struct SolverCache(Option<(Board, Mask, Option<Solver>)>);

pub(super) struct SearchPlay {
    cache: Rc<RefCell<SolverCache>>,
    /// The present game, and the elements in play, unless the board is too large for a mask.
    game: Option<(Game, Mask)>,
    owned: [Mask; 2],
    /// Whether moves after a solved start are free of the budget, because the game must not end undecided.
    pub must_finish: bool,
}

impl SearchPlay {
    pub fn new(cache: Rc<RefCell<SolverCache>>) -> Self {
        Self { cache, game: None, owned: [0; 2], must_finish: false }
    }

    /// Solves the game unless that is known, and says whether it could. Listing the sets has a budget of its own.
    pub fn can_solve(&self, position: &Position, mut work: StepBudget) -> Result<bool> {
        let Some((game, present)) = &self.game else { return Ok(false) };
        let (board, SolverCache(known)) = (position.board(), &mut *self.cache.borrow_mut());
        if known.take_if(|(old, elements, _)| !old.is(board) || elements != present).is_some() || known.is_none() {
            let solver = match bitmask_game(game, board, *present, work.renew())? {
                Some(game) => Solver::new(game, work.renew())?,
                None => None,
            };
            *known = Some((board.clone(), *present, solver));
        }
        Ok(known.as_ref().is_some_and(|known| known.2.is_some()))
    }

    /// Asks the solver about the present position, with a whole budget.
    fn ask<T>(
        &mut self,
        position: &Position,
        step: usize,
        mut work: StepBudget,
        question: impl FnOnce(&mut Solver, Holdings, &mut StepBudget) -> Result<Option<T>>,
    ) -> Result<T> {
        self.can_solve(position, work.clone())?;
        let mut cache = self.cache.borrow_mut();
        let known = cache.0.as_mut().filter(|_| self.game.is_some());
        let solver = known.and_then(|known| known.2.as_mut()).ok_or_else(Error::undecided)?;
        let initial = solver.game().start().owned;
        let owned = Seat::BOTH.map(|seat| initial[seat] | self.owned[seat]);
        let work = if self.must_finish { work.allow(u64::MAX) } else { work.renew() };
        question(solver, Holdings { owned, step }, work)?.ok_or_else(Error::undecided)
    }
}

fn at(position: &Position, indices: impl IntoIterator<Item = usize>) -> Vec<Element> {
    indices.into_iter().map(|index| position.board().element(index as u32)).collect()
}

impl Strategy for SearchPlay {
    fn start(&mut self, game: &Game, _: Seat, position: &Position) -> Result<()> {
        let fits = position.board().size() <= MOST_ELEMENTS.into();
        (self.game, self.owned) =
            (fits.then(|| (game.clone(), mask_of(position.board(), position.free_elements()))), [0; 2]);
        Ok(())
    }

    fn observe(&mut self, claims: Claims) {
        if self.game.is_some() {
            self.owned[claims.seat] |= mask_of(claims.position.board(), claims.elements.iter().copied());
        }
    }

    fn play(&mut self, turn: &mut Turn) -> Result<()> {
        let (step, work) = (turn.step(), turn.work.clone());
        let (position, rng) = turn.position_and_rng();
        let claims =
            at(position, self.ask(position, step, work, |solver, state, work| solver.claim(state, rng, work))?);
        claims.into_iter().try_for_each(|element| turn.claim(element))
    }

    fn offer(&mut self, offer: &mut Offer) -> Result<()> {
        let (step, work) = (offer.step(), offer.work.clone());
        let (position, rng) = offer.position_and_rng();
        let mask = self.ask(position, step, work, |solver, state, work| solver.offer(state, rng, work))?;
        at(position, elements(mask)).into_iter().try_for_each(|element| offer.add(element))
    }

    fn choose(&mut self, choice: &mut Choice) -> Result<()> {
        let (step, work, offered) = (choice.step(), choice.work.clone(), choice.offered().to_vec());
        let (position, rng) = choice.position_and_rng();
        let question = |solver: &mut Solver, state, work: &mut StepBudget| {
            solver.choose(state, mask_of(position.board(), offered), rng, work)
        };
        let mask = self.ask(position, step, work, question)?;
        at(position, elements(mask)).into_iter().try_for_each(|element| choice.keep(element))
    }
}
