//! The search for one decision: UCT (Kocsis and Szepesvári 2006), with all-moves-as-first estimates (Gelly and Silver
//! 2007), and with exact values passed up from finished games (Winands, Björnsson and Saito 2008).
//!
//! All moves as first suits positional games, in which it matters more who gets an element than when.

use std::ops::Range;

use crate::game::play::{Action, Decision, Judge, State};
use crate::game::rules::{Ending, Machine, Phase};
use crate::game::strategy::prelude::*;

const EXPLORATION: f64 = 0.4;
/// However many playouts got an element later, they weigh as much as this many that took it at once.
const MOST_AMAF_WEIGHT: f64 = 50.0;
/// About 70 MB. A full tree stops growing, and its playouts go on.
const MOST_NODES: usize = 1 << 20;

#[derive(Default)]
pub(super) struct Tree {
    nodes: Vec<Node>,
    state: State,
    /// The nodes that a playout chose a child of, each with the seat that chose, unless chance did.
    path: Vec<(usize, Option<Seat>)>,
    /// Who got each piece in a playout.
    owners: Vec<Option<Seat>>,
    range: WorthRange,
}

/// A decision. What a game is *worth* is always said for the `maker` seat, who wants it high.
struct Node {
    action: Action,
    gain: Option<u16>,
    children: Range<u32>,
    own: Playouts,
    /// All moves as first: the playouts through its parent in which the seat got the same piece at any time.
    amaf: Playouts,
    /// The worth under best play from here, once it is known.
    proof: Option<f64>,
}

#[derive(Clone, Copy, Default)]
struct Playouts {
    games: u32,
    worth: f64,
}

impl Playouts {
    fn add(&mut self, worth: f64) {
        self.games += 1;
        self.worth += worth;
    }
}

/// The least worth and the greatest: of a loss and a win, or else of the scores that this search has seen.
#[derive(Clone, Copy, Default)]
struct WorthRange {
    ends: [f64; 2],
    is_certain: bool,
}

impl WorthRange {
    /// How far some playouts are above the worst that `seat` can get, in sum.
    fn gain(self, seat: Seat, Playouts { games, worth }: Playouts) -> f64 {
        [worth - self.ends[0] * f64::from(games), self.ends[1] * f64::from(games) - worth][seat]
    }

    fn width(self) -> f64 {
        if self.ends[1] > self.ends[0] { self.ends[1] - self.ends[0] } else { f64::INFINITY }
    }

    /// From 0 for the worst that `seat` can get to 1 for the best.
    fn share(self, seat: Seat, worth: f64) -> f64 {
        self.gain(seat, Playouts { games: 1, worth }) / self.width()
    }
}

impl Node {
    fn new(action: Action, gain: Option<u16>) -> Self {
        Self { action, gain, children: 0..0, own: Playouts::default(), amaf: Playouts::default(), proof: None }
    }

    fn children(&self) -> Range<usize> {
        self.children.start as usize..self.children.end as usize
    }

    /// Its mean share for `seat`, counting one imaginary win so that what is untried looks good.
    fn value(&self, seat: Seat, range: WorthRange) -> f64 {
        let weight = 1.0 / (1.0 + f64::from(self.amaf.games) / MOST_AMAF_WEIGHT);
        let points = (range.gain(seat, self.own) + weight * range.gain(seat, self.amaf)) / range.width();
        (points + 1.0) / (f64::from(self.own.games) + weight * f64::from(self.amaf.games) + 1.0)
    }
}

impl Tree {
    /// The best of the decision's actions.
    pub fn search(
        &mut self,
        Decision { game, state: root, actions }: Decision,
        judge: &mut Judge,
        playouts: u32,
        rng: &mut Rng,
        work: &mut StepBudget,
    ) -> Result<Action> {
        judge.forget();
        // A turn has to be finished even if its first claims have decided the game.
        let (Some(seat), Ending::Unbuilt) = (root.mover(), judge.look(root, work)?.0) else { return Ok(actions[0]) };
        self.range =
            WorthRange { ends: judge.range().unwrap_or([f64::MAX, f64::MIN]), is_certain: judge.range().is_some() };
        self.nodes.clear();
        self.nodes.push(Node::new(Action::Stop, None));
        self.state.copy(root);
        Self::expand(&mut self.nodes, 0, &self.state, actions.iter().copied());
        for _ in 0..playouts {
            work.check_interrupt()?;
            self.state.copy(root);
            self.play_once(game, judge, rng, work)?;
            if self.nodes[0].proof.is_some() {
                break;
            }
        }
        // What is not proved ranks with a draw: above a certain loss, and below a certain win. A proved score has no
        // such place until all are proved.
        let (range, proofs_rank) = (self.range, self.range.is_certain || self.nodes[0].proof.is_some());
        let proved = |node: &Node| node.proof.filter(|_| proofs_rank).map_or(0.5, |worth| range.share(seat, worth));
        let rank = |node: &Node| (proved(node), node.own.games, node.value(seat, range));
        Ok(self.nodes[self.best_child(0, rank)].action)
    }

    fn expand(nodes: &mut Vec<Node>, parent: usize, state: &State, actions: impl Iterator<Item = Action>) {
        let first = nodes.len() as u32;
        nodes.extend(actions.map(|action| Node::new(action, state.gain(action))));
        nodes[parent].children = first..nodes.len() as u32;
    }

    /// The first among equals.
    fn best_child<R: PartialOrd>(&self, parent: usize, rank: impl Fn(&Node) -> R) -> usize {
        let ranked = self.nodes[parent].children().map(|child| (child, rank(&self.nodes[child])));
        ranked.reduce(|best, next| if next.1 > best.1 { next } else { best }).map_or(parent, |best| best.0)
    }

    fn play_once(&mut self, game: &Game, judge: &mut Judge, rng: &mut Rng, work: &mut StepBudget) -> Result<()> {
        let leaf = self.descend(game, rng);
        let mut length = self.state.history.len();
        let worth = match self.nodes[leaf].proof {
            Some(worth) => worth,
            None => {
                judge.forget();
                let mut ending = judge.look(&self.state, work)?.0;
                if ending == Ending::Unbuilt && !self.state.is_over() {
                    self.state.play_out(game, rng);
                    (ending, length) = judge.look(&self.state, work)?;
                } else {
                    self.nodes[leaf].proof = Some(judge.worth(ending));
                }
                judge.worth(ending)
            }
        };
        self.range.ends = [self.range.ends[0].min(worth), self.range.ends[1].max(worth)];
        self.back_up(leaf, worth, length);
        Ok(())
    }

    /// Follows the most promising decisions to one that is new or proved.
    fn descend(&mut self, game: &Game, rng: &mut Rng) -> usize {
        let mut node = 0;
        self.path.clear();
        while !self.state.is_over() && self.nodes[node].proof.is_none() {
            let games = self.nodes[node].own.games;
            if self.nodes[node].children.is_empty() {
                if games == 0 || self.nodes.len() >= MOST_NODES {
                    break;
                }
                Self::expand(&mut self.nodes, node, &self.state, self.state.actions());
            }
            self.path.push((node, self.state.mover()));
            let seat = self.state.machine.mover;
            let reach = EXPLORATION * EXPLORATION * libm::log(f64::from(games + 1));
            node = match self.state.machine.phase {
                Phase::Chance(odds) => self.nodes[node].children().start + Machine::draw_mover(odds, rng) as usize,
                _ => self.best_child(node, |child| match child.proof.map(|worth| self.range.share(seat, worth)) {
                    Some(0.0) => -1.0,
                    Some(share) => share,
                    None => child.value(seat, self.range) + libm::sqrt(reach / f64::from(child.own.games + 1)),
                }),
            };
            self.state.apply(game, self.nodes[node].action);
        }
        node
    }

    /// Credits a playout of which the first `length` claims counted.
    fn back_up(&mut self, leaf: usize, worth: f64, length: usize) {
        self.owners.clear();
        self.owners.resize(self.state.pieces(), None);
        self.state.history[..length].iter().for_each(|&(seat, id)| self.owners[usize::from(id)] = Some(seat));
        let mut child = leaf;
        for &(parent, mover) in self.path.iter().rev() {
            let seat = mover.unwrap_or(Seat::Maker);
            self.nodes[child].own.add(worth);
            let (children, proved) = (self.nodes[parent].children(), self.nodes[child].proof.is_some());
            for sibling in &mut self.nodes[children.clone()] {
                if sibling.gain.is_some_and(|id| self.owners[usize::from(id)] == Some(seat)) {
                    sibling.amaf.add(worth);
                }
            }
            if proved {
                let proofs = || self.nodes[children.clone()].iter().map(|node| node.proof);
                let best = proofs().flatten().reduce([f64::max, f64::min][seat]);
                let is_a_win = |worth| self.range.is_certain && self.range.share(seat, worth) == 1.0;
                self.nodes[parent].proof = best.filter(|&best| match mover {
                    Some(_) => is_a_win(best) || proofs().all(|one| one.is_some()),
                    None => proofs().all(|one| one == Some(best)),
                });
            }
            child = parent;
        }
        self.nodes[0].own.games += 1;
    }
}
