//! A replay as one self-contained page with a slider.
//!
//! The last position is drawn here, and each element says at which step it was taken. The script only hides
//! later moves, so users' text never passes through it.

mod drawing;
mod graph;
mod groups;
mod layout;
mod tiles;

use drawing::{Drawing, Ownership};

use super::Replay;
use super::narrative::settings;
use super::prelude::*;

/// Whether a file with this beginning is a page of [`page`], from this or an earlier version.
pub(crate) fn is_a_page(beginning: &str) -> bool {
    let marks = [" · posgame</title>", "<p id=\"verdict\">"];
    beginning.starts_with(DOCTYPE.0) && marks.iter().all(|mark| beginning.contains(mark))
}

pub(super) fn page(replay: &Replay) -> String {
    let owners = &Ownership::new(replay);
    let Drawing { kind, markup, caption } = match &replay.view.kind {
        Layout::Graph | Layout::Vertices => graph::draw(owners),
        &Layout::Hex { n } => tiles::hex(owners, n),
        &Layout::Cube { n, d } => tiles::cube(owners, n, d),
        Layout::Boxes(boxes) => groups::boxes(owners, boxes),
        Layout::Points => groups::points(owners),
    };
    let (lines, offers): (Vec<_>, _) = (replay.commentary().collect(), replay.record.game.rules.has_offers());
    let subject = replay.cell.get(Key::Score).or(replay.cell.get(Key::Game)).unwrap_or(Value::Text("trajectory"));
    let (title, (why, shown)) = (format!("{}, trial {}", subject, replay.trial), replay.explanation().unzip());
    let is_marked = !owners.witness.is_empty() || !owners.marked.is_empty();
    let body = html! {
        header {
            h1 { (title) }
            p #verdict { (with_code(&replay.verdict())) }
            p #why {
                @if let Some(why) = why.flatten() { (why) " " }
                a.scripted href={ "#step=" (lines.len()) } { @if is_marked { "Show it on the board" } @else { "Go to the end" } }
            }
            @if let Some(difference) = replay.difference() { p.warning { "Warning: " (difference) "." } }
            p.quiet { (with_code(&replay.purpose)) }
            p.quiet { (settings(&replay.cell, &replay.record).join(", ")) ", cell: " (replay.cell.id()) }
            @if let Some(absence) = replay.view.absence(&replay.record) { p.quiet { (absence) } }
            p.quiet { (caption) }
        }
        main {
            nav.scripted aria-label="Steps" {
                button #back type="button" aria-label="Previous step" { "◀" }
                input #slider type="range" min="0" max=(lines.len()) value=(lines.len()) aria-label="Step" autocomplete="off";
                button #forward type="button" aria-label="Next step" { "▶" }
            }
            p #keys {
                @for seat in Seat::BOTH { span.key.(seat.name()) { (replay.role(seat)) } " " }
                @if offers { span.key.offered { "on offer" } " " }
                @if let Some(shown) = shown.filter(|_| !owners.witness.is_empty()) {
                    span.ending { "in full colour: the " (shown) }
                }
                span #now {}
            }
            #board.ended.(kind) data-offers[offers] { (markup) }
            ol #steps aria-label="Moves" { @for (number, line) in &lines { li value=(number) { (line) } } }
        }
    };
    html_page(&title, include_str!("page.css"), include_str!("page.js"), body)
}
