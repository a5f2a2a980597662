//! Every registered strategy against every other, wherever both fit, under the eye of a slow and obvious referee.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use itertools::{Itertools, iproduct};

use super::definitions::{copies, has_a_set_of_points, is_built, sets_of_points, stages};
use super::*;
use crate::game::board::{Board, Element, FreeSet};
use crate::game::goal::Balance;
use crate::game::parameters::callee;
use crate::game::rules::Ending;
use crate::game::strategy::{PlaysFor, Seating};
use crate::math::graph::Vertex;
use crate::math::rng::scramble;

/// Options that keep the searching strategies quick.
const QUICK: &[(&str, f64)] = &[("playouts", 3.0)];

/// The sizes that a turn may have, as the rules say it. An offer is seen as Client's turn and then Waiter's.
/// Where chance picks the seat, `mover` is taken on trust.
pub(super) fn legal_sizes(cell: &Cell, index: usize, mover: Seat, free: u64) -> (Seat, RangeInclusive<u64>) {
    if let Some(script) = cell.contents.as_ref().and_then(|contents| contents.script.as_ref()) {
        let (seat, count) = script.turns[index];
        return (seat, count.min(free)..=count.min(free));
    }
    let (first, (a, b)) = (cell.first.unwrap_or(Seat::Maker), (cell.a.unwrap(), cell.b.unwrap()));
    if cell.rules == Some(under("random-turn")) {
        return (if b == 0 { Seat::Maker } else { mover }, 1..=1);
    }
    let seat = if index.is_multiple_of(2) { first } else { first.other() };
    let (least, most) = match (cell.rules.unwrap().name, seat) {
        ("waiter-client", Seat::Maker) => (a.min(free.saturating_sub(b)), a.min(free.saturating_sub(b))),
        ("client-waiter", Seat::Breaker) => (b.min(1), b),
        ("avoider-enforcer-monotone", _) => ([a, b][seat], free),
        _ => ([a, b][seat], [a, b][seat]),
    };
    (seat, least.min(free)..=most.min(free))
}

/// Whether some set ends out of balance, however the elements that nobody owns are shared out.
fn is_unbalanced(cell: &Cell, board: &Board, owned: &[Vec<Element>; 2]) -> bool {
    let star = |v| {
        FreeSet::new(board.clone())
            .iter()
            .filter(|&edge| board.ends(edge).ends().contains(&v))
            .map(|edge| edge.0)
            .collect()
    };
    let sets = if board.order() > 0 && &*cell.game != "min-degree" {
        copies(cell, board)
    } else if board.order() > 0 {
        Vertex::all(board.order()).map(star).collect()
    } else {
        sets_of_points(cell, Seat::Maker)
    };
    let (a, b, margin) = (cell.a.unwrap() as f64, cell.b.unwrap() as f64, cell.margin.unwrap());
    sets.iter().any(|set: &Vec<u64>| {
        let [his, hers] =
            Seat::BOTH.map(|seat| set.iter().filter(|&&x| owned[seat].contains(&Element(x))).count() as f64);
        let size = set.len() as f64;
        his * (a + b) - size * a >= margin * (a + b) || size * a - (size - hers) * (a + b) >= margin * (a + b)
    })
}

/// Who counts as the builder, now that `seat` has these elements.
fn builder(cell: &Cell, board: &Board, owned: &[Vec<Element>; 2], seat: Seat) -> Option<Seat> {
    match (cell.rules.unwrap().name, seat) {
        ("discrepancy", _) => is_unbalanced(cell, board, owned).then_some(Seat::Maker),
        ("strong" | "misere" | ".pg", _) if board.order() == 0 => {
            has_a_set_of_points(cell, seat, &owned[seat]).then_some(seat)
        }
        ("strong" | "misere", _) | (_, Seat::Maker) => is_built(cell, board, &owned[seat]).then_some(seat),
        _ => None,
    }
}

/// Replays `turns`, asserting that each is legal, and returns the outcome that the rules give.
fn judge(cell: &Cell, board: &Board, turns: &[(Seat, Vec<Element>)]) -> Outcome {
    let script = cell.contents.as_ref().and_then(|contents| contents.script.as_ref());
    if let Some((script, first)) = script.zip(turns.first()) {
        assert!(script.opening.is_empty() || script.opening.contains(&first.1[0]));
    }
    let mut free: BTreeSet<Element> = FreeSet::new(board.clone()).iter().collect();
    let (mut owned, mut moves) = ([Vec::new(), Vec::new()], [0, 0]);
    let mut outcome = Outcome { board_size: free.len() as u64, ending: Ending::Unbuilt, moves: None, claims: None };
    for (index, &(seat, ref elements)) in turns.iter().enumerate() {
        let (mover, sizes) = legal_sizes(cell, index, seat, free.len() as u64);
        assert!(seat == mover && sizes.contains(&(elements.len() as u64)), "turn {index}");
        moves[seat] += 1;
        for element in elements {
            assert!(free.remove(element), "turn {index} took an element that was not free");
            owned[seat].push(*element);
            if outcome.ending == Ending::Unbuilt
                && let Some(builder) = builder(cell, board, &owned, seat)
            {
                outcome.ending = Ending::Built(builder);
                (outcome.moves, outcome.claims) = (Some(moves[builder]), Some(owned[builder].len() as u64));
            }
        }
    }
    if outcome.ending == Ending::Unbuilt && script.is_none_or(|script| turns.len() < script.turns.len()) {
        for seat in Seat::BOTH {
            let mut at_best = owned.clone();
            at_best[seat].extend(&free);
            assert_eq!(builder(cell, board, &at_best, seat), None, "the game stopped too soon");
        }
    }
    outcome
}

pub(super) fn record(games: &mut Games, trial: u64) -> (Outcome, Vec<(Seat, Vec<Element>)>, Board) {
    let (mut turns, mut work) = (Vec::new(), StepBudget::unlimited());
    let observe = |Claims { seat, elements, position, .. }: Claims| {
        turns.push((seat, elements.to_vec()));
        let mut degrees = vec![0; position.vertices().len()];
        let own = turns.iter().filter(|turn| turn.0 == seat && !degrees.is_empty()).flat_map(|turn| &turn.1);
        let ends: Vec<_> = own.flat_map(|&edge| position.ends(edge)).collect();
        ends.into_iter().for_each(|v| degrees[v] += 1);
        assert_eq!(position.degrees(seat), degrees);
    };
    let outcome = games.play(trial, &mut work, observe).unwrap();
    let board = games.board(trial, &work).unwrap().0;
    (outcome, turns, board)
}

/// Every way to seat two strategies at `instance`. Random players get the whole spread of biases and first moves, and
/// the other pairs take `turn`s with them.
pub(super) fn matches(registry: &Registry, instance: &Cell, turn: &mut usize) -> Vec<Cell> {
    let (game, mut cells) = (registry.game(&instance.game).unwrap(), Vec::new());
    let scripted = instance.contents.as_ref().is_some_and(|contents| contents.script.is_some());
    for rules in if scripted { vec![under(".pg")] } else { rules::NAMED.to_vec() } {
        let mut instance = instance.clone();
        match game.balance.filter(|_| rules == under("discrepancy")) {
            _ if rules == under("discrepancy") && instance.score.is_some() => continue,
            None if rules == under("discrepancy") => continue,
            None => {}
            Some(Balance::WinningSets) => instance.margin = Some(1.0),
            Some(_) => (instance.k, instance.margin) = (None, Some(1.5)),
        }
        let firsts = if rules.alternates() { Seat::BOTH.map(Some).to_vec() } else { vec![None] };
        instance.rules = Some(rules);
        let names = |seat| {
            registry
                .vacancy(&instance, seat)
                .unwrap()
                .fitting(true)
                .map(|entry| Some(Arc::from(entry.call_with(QUICK))))
                .collect_vec()
        };
        for (maker, breaker) in iproduct!(names(Seat::Maker), names(Seat::Breaker)) {
            let spread =
                iproduct!([(1, 0), (1, 1), (1, 3), (3, 2), (2, 7), (200, 9)], &firsts).map(|((a, b), &first)| {
                    let (maker, breaker) = (maker.clone(), breaker.clone());
                    cell! { rules: Some(rules), a: Some(a), b: Some(b), first, maker, breaker, ..instance.clone() }
                });
            let mut spread = spread.collect_vec();
            let count =
                if registry.skill(&spread[0]) == Some(crate::game::instance::Skill::Random) { spread.len() } else { 1 };
            *turn += 1;
            let skipped = scramble(*turn as u64) as usize % spread.len();
            spread.rotate_left(skipped);
            cells.extend(spread.into_iter().filter(|cell| is_playable(registry, cell)).take(count));
        }
    }
    cells
}

/// A search is seated where it is quick, and the theorems everywhere.
pub(super) fn is_playable(registry: &Registry, cell: &Cell) -> bool {
    let (instance, players) = (registry.instance(cell).unwrap(), Seat::BOTH.map(|seat| cell.player(seat).unwrap()));
    let size = instance.model.host.size();
    let is_quick = |player: &&str| match callee(player) {
        "perfect" if instance.game.rules.has_chance() => size <= 6,
        "perfect" if cell.score.is_some() => size <= 8,
        "greedy" => size <= 30,
        "perfect" => size <= 10 || (instance.model.mean_size > 28.0 && Perfect::has_a_theorem(&instance.game)),
        "mcts" | "potential" => size <= 16,
        "pairing" => size <= 16 || &*cell.game == "box",
        _ => true,
    };
    players.iter().all(is_quick)
        && Seat::BOTH.iter().all(|&seat| {
            let seated = registry.seated(cell, seat).unwrap();
            seated.entry.admits.unwrap_or(|_| Ok(()))(&Seating {
                instance: &instance,
                fixed: cell,
                options: &seated.options,
            })
            .is_ok()
        })
}

#[test]
fn every_pair_plays_legally_and_gets_the_right_outcome() {
    let registry = Registry::default();
    let (mut seated, mut endings, mut turn) = (BTreeSet::new(), BTreeSet::new(), 0);
    for cell in stages(&registry).iter().flat_map(|instance| matches(&registry, instance, &mut turn)) {
        let hidden: &[Seat] = if cell.margin.is_some() { &[] } else { &[Seat::Maker] };
        let mut reused = games_of(&registry, &cell).unwrap();
        for trial in 0..2 {
            let (outcome, turns, board) = record(&mut reused, trial);
            let checked = std::panic::catch_unwind(|| judge(&cell, &board, &turns));
            assert_eq!(Some(outcome), checked.ok(), "trial {trial} of {}", cell.describe());
            assert_eq!(reused.outcome(trial, &mut StepBudget::unlimited()).unwrap(), outcome, "{}", cell.describe());
            // A fresh player, under a referee that only tests now and then, plays the same game.
            let (again, longer, _) = record(&mut untracked_games(&registry, &cell, hidden), trial);
            assert!(again == outcome && longer.starts_with(&turns), "trial {trial} of {}", cell.describe());
            endings.insert((cell.rules.unwrap().name, cell.rules.unwrap().winner(outcome.ending)));
        }
        seated.extend(Seat::BOTH.map(|seat| std::ptr::from_ref(registry.seated(&cell, seat).unwrap().entry)));
    }
    let for_goals = registry.strategies().iter().filter(|entry| entry.plays_for != PlaysFor::Score);
    assert_eq!(seated.len(), for_goals.count(), "some strategy never played");
    let possible: usize = rules::all().map(|rules| 2 + usize::from(rules.payoff.has_draws)).sum();
    assert_eq!(endings.len(), possible, "some outcome never came up: {endings:?}");
}
