//! One stored game, played again from its seed and shown move by move.

mod board_view;
mod cells;
mod choose;
mod find;
mod game;
mod json;
pub(super) mod narrative;
mod page;
mod prelude;
mod reload;
mod scores;
#[cfg(test)]
mod tests;
pub(super) mod text;

pub(super) use board_view::BoardView;
pub(super) use choose::choose;
pub(crate) use find::Wanted;
pub(crate) use game::{Replay, ReplayFormat};
pub(crate) use page::is_a_page;

use crate::error::Result;

impl Replay {
    pub fn render(&self) -> Result<String> {
        match self.format {
            ReplayFormat::Text => Ok(text::text(self)),
            ReplayFormat::Json => json::json(self),
            ReplayFormat::Page => Ok(page::page(self)),
        }
    }
}
