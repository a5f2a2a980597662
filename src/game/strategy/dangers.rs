//! Ranking vertices by how far the opponent has got with them.
//!
//! An edge that the board lacks is as lost to Maker as one that Breaker owns. So dangers count both, which on K_n is
//! the Breaker degree of the papers, and on a sparse board sends Maker to the vertices of low degree in time.

use super::prelude::*;
use crate::math::ranking::Score;

/// Where the edge that serves a vertex leads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum FarEnd {
    #[default]
    Random,
    /// To the most endangered vertex that needs an edge too, so that one claim serves two.
    Paired,
}

/// Raises the vertices of `ranking` by Breaker's edges among `claims`.
pub(super) fn add_losses<S: Score>(ranking: &mut Ranking<S>, claims: Claims) {
    let (lost, degrees) = (claims.of(Seat::Breaker), claims.position.degrees(Seat::Breaker));
    let raised = &claims.position.raised().vertices;
    if lost.len() + raised.len() > degrees.len() / 256 {
        ranking.reload(degrees);
    } else {
        raised.iter().for_each(|vertices| ranking.reload_among(vertices.clone(), degrees));
        claims.position.board().edges(lost).flat_map(|edge| edge.ends()).for_each(|v| ranking.set_load(v, degrees[v]));
    }
}

/// The vertices of Maker degree below a target, by a times their danger d_B − 2b·d_M/a (Gebauer and Szabó 2009).
#[derive(Default)]
pub(super) struct DegreeDangers {
    pub target: u32,
    pub ranking: Ranking<i64>,
    a: i64,
    b: i64,
}

impl DegreeDangers {
    pub fn new(game: &Game, target: u32, position: &Position) -> Self {
        // A bias above the board's size plays like that size, and scores then fit on any board that fits in memory.
        let [a, b] = Seat::BOTH.map(|seat| game.bias(seat).min(position.board().size()) as i64);
        let ranking =
            Ranking::new(position.vertices().map(|v| -a * i64::from(position.board().degree(v))).collect(), a);
        Self { target, ranking, a, b }
    }

    /// Puts `v` in its place, or takes it out if it has reached the target.
    pub fn rank(&mut self, v: Vertex, position: &Position) {
        let [own, lost] = Seat::BOTH.map(|seat| position.degrees(seat)[v]);
        if own < self.target {
            self.ranking.insert(v, -self.a * i64::from(position.board().degree(v)) - 2 * self.b * i64::from(own), lost);
        } else {
            self.ranking.remove(v);
        }
    }
}

/// A free edge from `near` to the highest ranked vertex that has one, with ties at random.
/// No vertex of `near` may be in the ranking, and Maker's degree at all those that are must be below `degree`.
pub(super) fn edge_to_most_endangered<S: Score>(
    ranking: &mut Ranking<S>,
    degree: u32,
    near: &[Vertex],
    position: &Position,
    rng: &mut Rng,
) -> Option<Element> {
    let board = position.board();
    if board.max_degree() > board.order() / 2 {
        // On a dense board one of the first few nearly always has a free edge.
        let mut passed = Vec::new();
        let mut found = None;
        while found.is_none()
            && passed.len() < 6
            && let Some(far) = ranking.pick(rng)
        {
            found = near.iter().find_map(|&v| position.free_edge(v, far));
            if found.is_none() {
                passed.push((far, ranking.base(far)));
                ranking.remove(far);
            }
        }
        passed.into_iter().for_each(|(v, base)| ranking.insert(v, base, position.degrees(Seat::Breaker)[v]));
        if found.is_some() {
            return found;
        }
    }
    let tied = match board.is_packed() {
        true => highest_by_ranking(ranking, degree, near, position),
        false => highest_by_links(ranking, near, position),
    };
    rng.pick(&tied)
}

/// The free edges from `near` to the members of highest score, on a dense board. A score is in the cache, and an edge's
/// bit is not, so it first finds that score, without stopping at the many ties below it.
fn highest_by_ranking<S: Score>(
    ranking: &Ranking<S>,
    degree: u32,
    near: &[Vertex],
    position: &Position,
) -> Vec<Element> {
    let may_reach = |v| move |vertices| position.free.may_reach(v, vertices, degree);
    let (mut top, mut tied) = (S::ABSENT, Vec::new());
    for &v in near {
        ranking.scan(top.next(), may_reach(v), |far| {
            if position.free_edge(v, far).is_some() {
                top = ranking.score(far);
            }
            top.next()
        });
    }
    for &v in near.iter().filter(|_| top > S::ABSENT) {
        ranking.scan(top, may_reach(v), |far| {
            tied.extend(position.free_edge(v, far));
            top
        });
    }
    tied
}

/// The same on a sparse board.
fn highest_by_links<S: Score>(ranking: &Ranking<S>, near: &[Vertex], position: &Position) -> Vec<Element> {
    let (mut top, mut tied) = (S::ABSENT, Vec::new());
    for &v in near {
        position.free.each_into(v, ranking.members(), |edge, far| {
            if ranking.score(far) > top {
                top = ranking.score(far);
                tied.clear();
            }
            if ranking.score(far) == top {
                tied.push(edge);
            }
        });
    }
    tied
}
