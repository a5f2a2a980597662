//! Playing BoxMaker on the stars of a set of vertices.

use super::prelude::*;
use super::star_finisher::StarFinisher;
use crate::game::board::FreeSet;

/// The bits that a vertex's scan will read are prefetched at least this many vertices earlier.
const AHEAD: u32 = 64;

/// Breaker's targets: vertices at which Maker still needs edges, and whose stars he keeps level.
#[derive(Default)]
pub(super) struct Leveller {
    stars: StarFinisher,
    pub targets: VertexSet,
    /// The targets still at the lowest Breaker degree.
    lowest: VertexSet,
    chosen: Vec<Element>,
    /// For each vertex, the search for a free edge to a target, and for any free edge.
    scans: Vec<[Scan; 2]>,
}

impl Leveller {
    pub fn new(game: &Game, seat: Seat, position: &Position, targets: VertexSet) -> Self {
        let n = position.board().order();
        Self {
            stars: StarFinisher::new(game, seat, position),
            targets,
            lowest: VertexSet::empty(n),
            chosen: Vec::new(),
            scans: vec![Default::default(); n as usize],
        }
    }

    /// The edges that it would take to cut off every target.
    pub fn total_slack(&self, position: &Position) -> u64 {
        self.targets.iter().map(|v| self.stars.threats.slack(position, v)).sum()
    }

    /// Adds a target that has no free edge to another.
    pub fn add(&mut self, v: Vertex) {
        self.targets.insert(v);
        self.lowest.clear();
    }

    /// For when his degrees have risen by other claims than those of [`Self::level`].
    pub fn forget_the_level(&mut self) {
        self.lowest.clear();
    }

    /// Gives up the targets at which Maker has just got enough edges.
    pub fn observe(&mut self, claims: Claims) {
        let position = claims.position;
        self.stars.observe(claims);
        for v in position.board().edges(claims.of(Seat::Maker)).flat_map(|edge| edge.ends()) {
            if !self.stars.threats.is_exposed(position, v) {
                self.targets.remove(v);
                self.lowest.remove(v);
            }
        }
    }

    /// Cuts off a vertex if this turn is enough for it.
    pub fn finish_a_star(&mut self, turn: &mut Turn) -> Result<()> {
        self.stars.finish(turn)
    }

    /// Spends the rest of the turn on the targets of lowest degree.
    pub fn level(&mut self, turn: &mut Turn) -> Result<()> {
        while turn.left() > 0 && self.targets.len() > 0 {
            if self.lowest.len() == 0 {
                self.lowest.keep_least_of(&self.targets, turn.position().degrees(turn.seat()));
            }
            self.raise_lowest(&turn.position().free, turn.left() as usize);
            turn.claim_each(&self.chosen)?;
        }
        turn.finish_at_random()
    }

    /// Chooses an edge at each lowest target, up to `most`. It goes to another of them if it can, else to any target,
    /// else anywhere. The last goes first, because on K_n all its edges to the others then lie in one row of bits.
    fn raise_lowest(&mut self, free: &FreeSet, most: usize) {
        let Self { stars: StarFinisher { everyone, .. }, targets, lowest, scans, chosen, .. } = self;
        let (mut words, mut fetched) = (lowest.words().len(), scans.len() as u32);
        chosen.clear();
        while chosen.len() < most
            && let Some(v) = lowest.pop_last(&mut words)
        {
            if v.0 < fetched + AHEAD && fetched > 0 {
                let stretch = lowest.from(Vertex(v.0.saturating_sub(2 * AHEAD))).take_while(|u| u.0 < fetched);
                free.expect_scans(stretch.map(|u| (u, scans[u][0])));
                fetched = v.0.saturating_sub(2 * AHEAD);
            }
            let [inside, anywhere] = &mut scans[v];
            let edge = match free.next_into(v, targets, inside) {
                Some(edge) => free.next_into(v, lowest, &mut inside.clone()).or(Some(edge)),
                None => free.next_into(v, everyone, anywhere),
            };
            match edge {
                Some((edge, far)) => {
                    lowest.remove(far);
                    chosen.push(edge);
                }
                None => targets.remove(v),
            }
        }
    }
}
