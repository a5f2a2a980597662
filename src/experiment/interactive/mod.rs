//! A game between a person at a terminal and a strategy.

mod dialogue;
mod notation;
mod position;

use std::cell::RefCell;
use std::rc::Rc;

pub(crate) use dialogue::Terminal;
use dialogue::{Dialogue, Seated, Wish};
use itertools::Itertools;

use super::analysis::Subject;
use super::plan::Plan;
use super::replay::narrative::{Narrative, purpose};
use super::replay::text::{diagram, heading};
use super::replay::{BoardView, choose};
use super::table::Condition;
use super::words::count;
use crate::error::{Error, Result, unknown};
use crate::game::board::Seat;
use crate::game::cell::Cell;
use crate::game::parameters::{Key, Value};
use crate::game::registry::Registry;
use crate::game::rules;
use crate::game::trial::Record;
use crate::math::budget::StepBudget;

/// The most elements and vertices of a board.
const MOST_ELEMENTS: u64 = 5000;
/// It holds the person's seat in the cell, since it fits every game.
const STAND_IN: &str = "random";

/// Plays the game of `plan` that meets the `conditions`, with the person in `role`, or else in the `maker` seat. `trial`
/// decides a random board and the opponent's luck.
pub(crate) fn play(
    plan: &Plan,
    conditions: &[Condition],
    role: Option<&str>,
    trial: u64,
    registry: &Registry,
    terminal: Terminal,
) -> Result<()> {
    let (cell, seat) = game(plan, conditions, role)?;
    let model = registry.instance(&cell)?.model;
    if model.mean_size.max(model.host.vertex_graph().order().into()) > MOST_ELEMENTS as f64 {
        let cause =
            format!("this board is too large to play on: the limit is {} elements or vertices", count(MOST_ELEMENTS));
        return Err(Error::input(cause).remedy("choose a smaller one, as with --set n=6"));
    }
    let mut work = StepBudget::new(cell.budget.unwrap_or(u64::MAX), Default::default());
    let (record, mut games) = Record::begin(registry, &cell, trial, &work)?;
    let (view, say, mut shown) = (BoardView::new(&record, &cell), terminal.say, cell.clone());
    shown.set(player_key(seat), Some(Value::Text("you")));
    let mut lines = vec![format!("You play {}.", record.game.rules.roles[seat])];
    lines.extend(
        heading(&shown, &record, &view, &purpose(&cell, &record, registry)).into_iter().chain(position::board(&view)),
    );
    say(&(lines.join("\n") + "\n"))?;
    let dialogue = Rc::new(RefCell::new(Dialogue::new(record, view, seat, terminal)));
    games.seat(Seated(dialogue.clone()), seat, &cell, trial, registry)?;
    // A strategy cannot take a move back, so after an undo the game is played again from its start.
    loop {
        dialogue.borrow_mut().restart();
        let outcome = games.play(trial, &mut work, |claims| dialogue.borrow_mut().record.observe(claims));
        let mut dialogue = dialogue.borrow_mut();
        match dialogue.wish.take() {
            Some(Wish::Undo) => continue,
            Some(Wish::Quit) => return say("The game is left unfinished.\n"),
            None => dialogue.record.finish(outcome?, &work)?,
        }
        let end = Narrative::new(cell.clone(), dialogue.record.clone(), plan, registry, &work)?;
        let lines = dialogue.news().into_iter().chain([String::new()]).chain(diagram(&end.record, &end.view));
        say(&(lines.chain(end.ending()).join("\n") + "\n"))?;
        if !dialogue.undoes_the_end()? {
            return Ok(());
        }
    }
}

fn player_key(seat: Seat) -> Key {
    [Key::Maker, Key::Breaker][seat]
}

/// The cell, with a stand-in for the person, and the person's seat.
fn game(plan: &Plan, conditions: &[Condition], role: Option<&str>) -> Result<(Cell, Seat)> {
    let mut games = playable(plan, conditions)?;
    let role = role.map(str::to_lowercase);
    let seat = role.as_deref().map_or(Some(Seat::Maker), rules::seat_named);
    // The seats' own names serve under all rules.
    let has_role = |cell: &Cell| {
        let is_called =
            |role| cell.rules.is_some_and(|it| it.roles.contains(&role)) || Seat::BOTH.map(Seat::name).contains(&role);
        role.as_deref().is_none_or(is_called)
    };
    let Some(seat) = seat.filter(|_| games.iter().any(|game| has_role(game.cell()))) else {
        let roles = games.iter().filter_map(|game| game.cell().rules).flat_map(|rules| rules.roles);
        return Err(unknown("role", role.as_deref().unwrap_or_default(), roles.unique(), None));
    };
    let is_whole = games.iter().map(Subject::plan_order).dedup().count() == plan.jobs.len();
    games.retain(|game| has_role(game.cell()));
    for game in &mut games {
        let mut cell = game.cell().clone();
        cell.set(player_key(seat), Some(Value::Text(STAND_IN)));
        (*game, game.variable) = (Subject::at(game.job, cell), game.variable);
    }
    // The budget, the method and most of the revision can depend on the strategy that the person replaces.
    let identity = |subject: &Subject| {
        let (cell, (method, revision)) = (subject.cell(), Default::default());
        (Cell { method, revision, budget: None, ..cell.clone() }.id(), cell.file.clone(), cell.is_played_out())
    };
    let chosen = choose(plan, &games, conditions, identity).map_err(|error| match is_whole {
        true => error,
        false => error.during("leaving out hitting times, and any threshold whose key --where gives no value"),
    });
    Ok((chosen?.cell().clone(), seat))
}

/// The cells that have players and all their numbers, of which there must be some. A threshold has those at the values
/// that the `conditions` give its key.
fn playable<'a>(plan: &'a Plan, conditions: &[Condition]) -> Result<Vec<Subject<'a>>> {
    let mut games = Vec::new();
    for job in plan.jobs.iter().filter(|job| job.cell.rules.is_some()) {
        let Some(threshold) = job.threshold() else {
            games.push(Subject::own(job));
            continue;
        };
        for value in conditions.iter().filter(|it| it.key == threshold.name()).filter_map(Condition::number) {
            games.push(Subject::probe(job, threshold, threshold.axis.place(value))?);
        }
    }
    let (cause, remedy) = match plan.jobs.iter().find_map(|job| job.threshold()) {
        _ if !games.is_empty() => return Ok(games),
        Some(threshold) => (
            format!("this config seeks a threshold, so it gives no value of `{}` to play at", threshold.name()),
            format!("add --where {}=VALUE", threshold.name()),
        ),
        None => ("this config has no players".into(), "add --set measure=win-rate".into()),
    };
    Err(Error::input(cause).remedy(remedy))
}
