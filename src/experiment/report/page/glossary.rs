//! What the names in a report mean, for a reader who has not seen its config.

use std::sync::LazyLock;

use super::document::with_code;
use super::questions::{self, varied};
use crate::experiment::report::prelude::*;
use crate::game::parameters::callee;
use crate::game::registry::Registry;

/// Only built-in parts are described, so that a report is the same whichever program writes it.
pub(super) static BUILT_IN: LazyLock<Registry> = LazyLock::new(Registry::default);

const OF_A_USER: &str = "Written by the author of this run.";
const MOST_EXPERIMENTS: usize = 200;

/// A rule set, a game, a board, a score or a strategy.
#[derive(PartialEq, Eq, Hash, Clone)]
pub(super) struct Part {
    pub name: String,
    summary: &'static str,
    pub source: &'static str,
}

/// Those that a plan uses.
#[derive(Default)]
pub(super) struct Parts {
    rules: Vec<Part>,
    games: Vec<Part>,
    boards: Vec<Part>,
    scores: Vec<Part>,
    pub strategies: Vec<Part>,
}

/// The names in a cell, which decide the parts that it has.
fn names(cell: &Cell) -> impl Eq + std::hash::Hash {
    let calls = [&cell.board, &cell.score, &cell.maker, &cell.breaker].map(|call| call.as_deref().map(callee));
    let revision = cell.revision.split("; file ").next();
    (cell.rules.map(|rules| rules.name), &cell.game, cell.transversal, calls, revision)
}

/// The built-in strategy in a seat of `cell`, unless it was a user's.
fn strategy(cell: &Cell, seat: Seat) -> Option<(&'static str, &'static str)> {
    let (vacancy, name) = (BUILT_IN.vacancy(cell, seat).ok(), callee(cell.player(seat)?));
    let entry = vacancy
        .and_then(|it| it.entry(name, false).ok())
        .or(BUILT_IN.strategies().iter().find(|it| it.name == name))?;
    (!entry.yields_its_name || entry.may_have_played(&cell.revision)).then_some((&entry.summary, &entry.source))
}

/// Whether the command `posgame` has all the parts of `cell`.
pub(super) fn is_built_in(cell: &Cell) -> bool {
    let has_players = Seat::BOTH.into_iter().all(|seat| strategy(cell, seat).is_some());
    has_players && BUILT_IN.game_of(cell).is_ok() && BUILT_IN.missing_part(cell).is_none()
}

impl Parts {
    pub fn of(plan: &Plan) -> Self {
        let mut parts = Self::default();
        let add = |list: &mut Vec<Part>, name: &str, known: Option<(&'static str, &'static str)>| {
            let (summary, source) = known.unwrap_or((OF_A_USER, ""));
            let part = Part { name: name.into(), summary, source };
            if !name.is_empty() && !list.contains(&part) {
                list.push(part);
            }
        };
        let cells = plan.jobs.iter().map(|job| &job.cell).dedup_by(|one, other| names(one) == names(other));
        for cell in cells.unique_by(|cell| names(cell)) {
            let is_not_own = |kind: &str| BUILT_IN.missing_part(cell).is_none_or(|part| part.0 != kind);
            if let Some(rules) = cell.rules.filter(|rules| rules.own_game.is_none()) {
                add(&mut parts.rules, &capitalised(rules.name), Some((rules.summary, rules.source)));
            }
            let game = BUILT_IN.game_of(cell).ok().filter(|_| is_not_own("game"));
            add(&mut parts.games, &cell.game, game.map(|game| (game.summary, game.source)));
            if cell.transversal.is_some() {
                add(&mut parts.games, "transversal", Some(("The sets that meet every winning set of the game.", "")));
            }
            let board = BUILT_IN.board(cell).filter(|_| is_not_own("board"));
            add(
                &mut parts.boards,
                callee(cell.board.as_deref().unwrap_or_default()),
                board.map(|board| (board.summary, "")),
            );
            let name = cell.score.as_deref().unwrap_or_default();
            let score = BUILT_IN.score(name).ok().filter(|_| is_not_own("score"));
            add(&mut parts.scores, callee(name), score.map(|score| (score.summary.as_str(), "")));
            for seat in Seat::BOTH {
                add(&mut parts.strategies, callee(cell.player(seat).unwrap_or_default()), strategy(cell, seat));
            }
        }
        parts
    }

    /// The rules and the winning sets, as far as there is only one of each.
    pub fn in_short(&self) -> Markup {
        html! {
            @if let [rules] = &self.rules[..] && self.scores.is_empty() { (with_code(rules.summary)) " " }
            @if let [game] = &self.games[..] && self.scores.is_empty() { "Winning sets: " (with_code(game.summary)) }
        }
    }
}

pub(super) fn glossary(plan: &Plan, parts: &Parts) -> Markup {
    let kinds = [
        ("Rules", &parts.rules),
        ("Winning sets", &parts.games),
        ("Boards", &parts.boards),
        ("Scores", &parts.scores),
        ("Players", &parts.strategies),
    ];
    html! {
        p {
            "Two players claim the free elements of a board, such as the edges of a graph on n vertices. The numbers a and b "
            "are their biases: under most rules, how many elements each gets in a round. A cell is one choice of all values, "
            "and a trial is one game of it."
        }
        @for (title, parts) in kinds.into_iter().filter(|kind| !kind.1.is_empty()) {
            h3 { (title) }
            dl {
                @for Part { name, summary, source } in parts {
                    dt { (name) }
                    dd { (with_code(summary)) @if !source.is_empty() { " " span.quiet { "(" (source) ")" } } }
                }
            }
        }
        h3 #experiments { "Experiments" }
        (experiments(plan))
        @for note in &plan.notes { p.quiet { (with_code(note)) } }
    }
}

fn experiments(plan: &Plan) -> Markup {
    let all = questions::experiments(plan);
    html! {
        dl {
            @for (asked, jobs) in all.iter().take(MOST_EXPERIMENTS) {
                dt { (jobs[0].name) }
                dd {
                    (asked.question) " " (amount(jobs.len() as u64, "cell", "cells")) ": "
                    (Facts::of(plan, jobs.iter().copied(), |dimension| dimension != Dimension::Name).line()) "."
                    @for line in varied(plan, jobs, 9, |_| true) { br; span.quiet { (line) } }
                }
            }
        }
        @if all.len() > MOST_EXPERIMENTS { p { "The config below has the other experiments." } }
    }
}
