//! `levelling` for BoxMaker and `smallest-box` for BoxBreaker.

mod live;

pub(super) use live::LiveBoxes;

use super::prelude::*;
use crate::game::goal::boxes::Boxes;
use crate::game::theory::criteria::{BOX_BREAKER, BOX_MAKER};

pub(super) fn entries() -> Vec<StrategyEntry> {
    let entry = |name, objective, summary| {
        StrategyEntry::new(name, summary, |_| BoxPlayer::default()).aiming_to(objective).for_goal::<Boxes>("box")
    };
    let filling = format!("wins wherever the bound \"{}\" holds and he starts", BOX_MAKER.formula);
    let destroying = "wins at b ≥ 1 if each box has more than a(1 + 1/2 + … + 1/n) elements";
    vec![
        entry("levelling", Objective::Build, "Fills a box if he can, and else claims in the largest.")
            .source("Chvátal and Erdős 1978; Hefetz, Mikalački and Stojaković 2012, Lemma 7")
            .guaranteeing(Guarantee::proved(1, &filling, |case| case.first == Seat::Maker && BOX_MAKER.holds_in(case))),
        entry("smallest-box", Objective::Block, "Destroys the box with the fewest free elements.")
            .source("Chvátal and Erdős 1978")
            .guaranteeing(Guarantee::proved(1, destroying, |case| BOX_BREAKER.holds_in(case))),
    ]
}

/// BoxMaker fills a box if his turn is enough, and else claims in the largest, which keeps them level (Hefetz,
/// Mikalački and Stojaković 2012, Lemma 7). BoxBreaker destroys the smallest (Chvátal and Erdős 1978).
#[derive(Default)]
pub(super) struct BoxPlayer {
    opponent: Option<Seat>,
    count: u64,
    /// The free elements of each box, or 0 once it is destroyed.
    left: Vec<u64>,
    pub(super) live: LiveBoxes,
    /// For each box, an element before which none is free.
    next: Vec<u64>,
}

impl BoxPlayer {
    fn note(&mut self, seat: Seat, element: Element) {
        let index = element.0 % self.count;
        let left = &mut self.left[index as usize];
        if self.live.remove((*left, index)) {
            *left = if seat == Seat::Maker { *left - 1 } else { 0 };
            if *left > 0 {
                self.live.insert((*left, index));
            }
        }
    }

    pub(super) fn claim_in(&mut self, index: u64, turn: &mut Turn) -> Result<()> {
        let next = &mut self.next[index as usize];
        while !turn.position().is_free(Element(*next)) {
            *next += self.count;
        }
        let element = Element(*next);
        self.note(turn.seat(), element);
        turn.claim(element)
    }

    /// Plays BoxBreaker's turn, or a turn with which BoxMaker wins. `false` if it is neither.
    pub(super) fn play_if_plain(&mut self, turn: &mut Turn) -> Result<bool> {
        if turn.seat() == Seat::Breaker {
            while let Some((_, index)) = self.live.smallest().filter(|_| turn.left() > 0) {
                self.claim_in(index, turn)?;
            }
        } else if let Some((size, index)) = self.live.smallest().filter(|&(size, _)| size <= turn.left()) {
            (0..size).try_for_each(|_| self.claim_in(index, turn))?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }
}

impl Strategy for BoxPlayer {
    fn start(&mut self, game: &Game, seat: Seat, position: &Position) -> Result<()> {
        let count = game.capabilities().boxes.expect("it is seated only in the box game");
        let boxes = Boxes { count, elements: position.board().size() };
        self.opponent = Some(seat.other());
        (self.count, self.left, self.next) = (count, vec![0; count as usize], (0..count).collect());
        position.free_elements().for_each(|element| self.left[(element.0 % count) as usize] += 1);
        // A box with an element that is not in play can never be filled.
        let whole = boxes.sizes().zip(0..).filter(|&(size, index)| self.left[index as usize] == size);
        self.live = LiveBoxes::new(whole);
        Ok(())
    }

    fn observe(&mut self, claims: Claims) {
        if Some(claims.seat) == self.opponent {
            claims.elements.iter().for_each(|&element| self.note(claims.seat, element));
        }
    }

    fn adopt(&mut self, claims: Claims) -> bool {
        claims.elements.iter().for_each(|&element| self.note(claims.seat, element));
        true
    }

    fn play(&mut self, turn: &mut Turn) -> Result<()> {
        if !self.play_if_plain(turn)? {
            while let Some((_, index)) = self.live.largest().filter(|_| turn.left() > 0) {
                self.claim_in(index, turn)?;
            }
        }
        turn.finish_at_random()
    }
}
