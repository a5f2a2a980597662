//! Monte Carlo tree search, for any game under any rules.
//!
//! Each decision gets a fresh tree, so nothing carries over from one game to the next.

mod tree;

use tree::Tree;

use super::prelude::*;
use crate::game::parameters::Value;
use crate::game::play::{Action, Decider, Decision, Judge, Stepwise};

const MOST_PLAYOUTS: f64 = 1e6;
/// A game on a board of this size takes seconds at 1000 playouts.
const MOST_ELEMENTS: u64 = 512;
/// The limit on winning sets, where the goal's tracker goes through a list of them in every playout.
const MOST_SETS: usize = 20_000;

pub(super) fn entries() -> Vec<StrategyEntry> {
    let summary = "Monte Carlo tree search, with so many random playouts for each element that it picks.";
    let build = |playouts| Stepwise::new(Mcts { playouts, tree: Tree::default(), judge: None });
    let entry = StrategyEntry::new("mcts", summary, move |options| build(options.get("playouts") as u32))
        .option("playouts", 1000.0)
        .source("Kocsis and Szepesvári 2006; Gelly and Silver 2007; Winands, Björnsson and Saito 2008");
    vec![StrategyEntry {
        admits: Some(admits),
        finishes: |seating| seating.instance.model.mean_size <= 50.0,
        plays_for: PlaysFor::Either,
        ..entry
    }]
}

fn admits(Seating { instance, options, .. }: &Seating) -> Result<()> {
    let playouts = options.get("playouts");
    if !(1.0..=MOST_PLAYOUTS).contains(&playouts) || playouts.fract() != 0.0 {
        let cause = format!("takes a whole number of `playouts` from 1 to 10^6, not {}", Value::Real(playouts));
        return Err(Error::input(cause).remedy("change it; a formula can be rounded as round(…)"));
    }
    admit_size((instance.model.mean_size.round() as u64).max(instance.model.host.order().into()), MOST_ELEMENTS)?;
    if instance.game.stake.is_some() {
        return Ok(());
    }
    let goal = instance.game.capabilities();
    let listed =
        goal.list_bytes.map(|_| instance.game.goal().clone()).or(goal.imbalance.and_then(|terms| terms.family));
    listed.map_or(Ok(()), |family| instance.members(&*family, MOST_SETS).map(drop))
}

fn admit_size(size: u64, most: u64) -> Result<()> {
    let cause = || format!("plays on at most {MOST_ELEMENTS} elements and as many vertices, and this board has {size}");
    let remedy = "make the board smaller, or choose another strategy";
    if size <= most { Ok(()) } else { Err(Error::input(cause()).remedy(remedy)) }
}

/// UCT with uniformly random playouts. A game on N elements costs about `playouts` · N² steps.
struct Mcts {
    playouts: u32,
    tree: Tree,
    /// Made at the start of the first game.
    judge: Option<Judge>,
}

impl Decider for Mcts {
    fn start(&mut self, game: &Game, position: &Position) -> Result<()> {
        // A threshold search can leave the size that was admitted. Random boards vary too, but never this much.
        admit_size(position.free.len().max(position.board().order().into()), 2 * MOST_ELEMENTS)?;
        self.judge.get_or_insert_with(|| Judge::new(game, position)).start(position);
        Ok(())
    }

    fn decide(&mut self, decision: Decision, rng: &mut Rng, work: &mut StepBudget) -> Result<Action> {
        let judge = self.judge.as_mut().expect("a game is started before it is played");
        self.tree.search(decision, judge, self.playouts, rng, work)
    }
}
