//! `tiles` for Breaker.

use super::prelude::*;
use super::star_finisher::StarFinisher;
use crate::game::board::{Block, Tile, Tiling};

pub(super) fn entries() -> Vec<StrategyEntry> {
    let summary = "As levelling, but on blocks of vertices, whose edges he claims together. For very large K_n.";
    let entry = StrategyEntry::new("tiles", summary, |_| Tiles::default())
        .aiming_to(Objective::Block)
        .for_spanning_goals()
        .on_shapes_as(Seat::Breaker)
        .source("BoxMaker's rule of Chvátal and Erdős 1978, on blocks of stars");
    vec![StrategyEntry { admits: Some(|seating| seating.require_complete_graph()), ..entry }]
}

/// Breaker keeps his degrees level at the *targets*, the vertices at which Maker still needs an edge, as `levelling`
/// does. But he treats the targets of a block alike, so that a turn takes a few steps and not b.
///
/// He raises the block of lowest degree. He joins its targets to those of the lowest block that he has not joined them
/// to yet. When there is none, he joins them to each other, and then to the other vertices, a block at a time.
#[derive(Default)]
struct Tiles {
    tiling: Tiling,
    stars: StarFinisher,
    targets: VertexSet,
    /// The blocks that have a target, and a tile left at it.
    blocks: VertexSet,
    /// For each block, his degree at its targets.
    levels: Vec<u32>,
    /// For each block, the others whose targets he has not joined to its own.
    partners: Vec<VertexSet>,
    /// For each block, how many tiles he has begun at it since it ran out of partners.
    later_tiles: Vec<u32>,
    /// How many tiles he has begun since he ran out of targets.
    swept: u64,
    /// The tile in which his last turn ended.
    begun: Option<Tile>,
}

impl Strategy for Tiles {
    fn start(&mut self, game: &Game, seat: Seat, position: &Position) -> Result<()> {
        let tiling = Tiling::new(position.board().order(), game.degree_needed());
        let turn = if game.rules.has_chance() { 1 } else { game.bias(seat) };
        let (blocks, zeros) = (VertexSet::full(tiling.blocks()), vec![0; tiling.blocks() as usize]);
        let mut partners = vec![blocks.clone(); zeros.len()];
        blocks.iter().for_each(|block| partners[block].remove(block));
        let (stars, targets, levels) =
            (StarFinisher::reaching(turn, game, seat, position), VertexSet::full(tiling.n), zeros.clone());
        *self = Self { tiling, stars, targets, blocks, levels, partners, later_tiles: zeros, swept: 0, begun: None };
        Ok(())
    }

    fn observe(&mut self, claims: Claims) {
        self.stars.observe(claims);
        for v in claims.position.board().edges(claims.of(Seat::Maker)).flat_map(|edge| edge.ends()) {
            if !self.stars.threats.is_exposed(claims.position, v) && self.targets.contains(v) {
                self.targets.remove(v);
                if self.first_target(self.tiling.block_of(v)).is_none() {
                    self.give_up(self.tiling.block_of(v));
                }
            }
        }
    }

    fn play(&mut self, turn: &mut Turn) -> Result<()> {
        self.stars.finish_nearest(turn)?;
        while turn.left() > 0 {
            turn.work.check_interrupt()?;
            let tile = self.begun.take().unwrap_or_else(|| self.next_tile());
            turn.claim_tile(tile, self.tiling);
            self.begun = (turn.left() == 0).then_some(tile);
            for block in tile.blocks.into_iter().filter(|_| self.begun.is_none()) {
                if let Some(v) = self.first_target(block) {
                    self.levels[block] = turn.position().degrees(Seat::Breaker)[v];
                }
            }
        }
        Ok(())
    }
}

impl Tiles {
    fn next_tile(&mut self) -> Tile {
        let count = self.tiling.blocks();
        let Some(lowest) = self.blocks.least_by(&self.levels) else { return self.sweep() };
        if let Some(partner) = self.partners[lowest].least_by(&self.levels) {
            self.partners[lowest].remove(partner);
            self.partners[partner].remove(lowest);
            return Tile::between((lowest, true), (partner, true));
        }
        let step = self.later_tiles[lowest];
        self.later_tiles[lowest] += 1;
        match step {
            0 => Tile::between((lowest, true), (lowest, true)),
            // The last of these is inside the block, and has the edges from a target to the lower vertices.
            _ if step <= count => Tile::between((lowest, true), (Vertex((lowest.0 + step) % count), false)),
            _ => {
                self.give_up(lowest);
                Tile::between((lowest, false), (lowest, true))
            }
        }
    }

    /// With no target left he goes through all the edges, keeping his degrees about level.
    fn sweep(&mut self) -> Tile {
        let count = u64::from(self.tiling.blocks());
        let (distance, block) = (1 + self.swept / count, self.swept % count);
        self.swept += 1;
        Tile::between((Vertex(block as u32), false), (Vertex(((block + distance) % count) as u32), false))
    }

    fn first_target(&self, block: Block) -> Option<Vertex> {
        self.targets.within(self.tiling.vertices(block)).next()
    }

    fn give_up(&mut self, block: Block) {
        self.blocks.remove(block);
        std::mem::take(&mut self.partners[block]).iter().for_each(|partner| self.partners[partner].remove(block));
    }
}
