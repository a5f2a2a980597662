//! Whole games against `tiles` on shapes, each beside the same game on bits.

use std::hash::{DefaultHasher, Hash, Hasher};

use itertools::iproduct;

use super::*;
use crate::game::board::Tiling;
use crate::game::rules::Ending;
use crate::game::trial::Cost;

const MAKERS: [(&str, &str, Option<u64>); 9] = [
    ("paired-danger", "connectivity", None),
    ("danger", "connectivity", None),
    ("paired-danger", "min-degree", Some(2)),
    ("danger", "min-degree", Some(1)),
    ("expander", "hamilton-cycle", None),
    ("expander", "perfect-matching", None),
    ("expander", "vertex-connectivity", Some(3)),
    ("expander", "edge-connectivity", Some(2)),
    ("random", "hamilton-path", None),
];

fn against_tiles((maker, game, k): (&str, &str, Option<u64>), n: u64, a: u64, b: u64) -> Cell {
    let (rules, board, game) = (Some(under("maker-breaker")), Some("complete".into()), game.into());
    let (maker, breaker, first) = (Some(maker.into()), Some("tiles".into()), Some(Seat::BOTH[(b % 2) as usize]));
    cell! { rules, board, game, n: Some(n), k, a: Some(a), b: Some(b), first, maker, breaker, ..Cell::default() }
}

/// The outcome, and for each step Maker's claims with a hash of Breaker's degrees. The hash also has all the free edges:
/// at every step on a small board, and at a few on a large one.
fn play(games: &mut Games, storage: Storage, n: u64, trial: u64) -> (Outcome, Vec<(Vec<Element>, u64)>) {
    let mut steps = Vec::new();
    let observe = |claims @ Claims { position, .. }: Claims| {
        let mut hasher = DefaultHasher::new();
        (position.degrees(Seat::Breaker), position.owned_count(Seat::Breaker)).hash(&mut hasher);
        if n <= 40 || (n < 1100 && steps.len() % (n as usize / 2 + 1) == 11) {
            position.free_elements().for_each(|edge| edge.hash(&mut hasher));
        }
        steps.push((claims.of(Seat::Maker).to_vec(), hasher.finish()));
    };
    let outcome = games.play_on(storage, trial, &mut StepBudget::unlimited(), observe).unwrap();
    (outcome, steps)
}

fn assert_stores_agree(cell: &Cell, trials: u64) -> Ending {
    let (registry, n) = (Registry::default(), cell.n.unwrap());
    let tiling = Tiling::new(n as u32, registry.instance(cell).unwrap().game.degree_needed());
    let mut games = [0; 2].map(|_| games_of(&registry, cell).unwrap());
    let mut endings = (0..trials).map(|trial| {
        let on_bits = play(&mut games[0], Storage::Bits, n, trial);
        assert!(
            on_bits == play(&mut games[1], Storage::Shapes(tiling), n, trial),
            "trial {trial} of {}",
            cell.describe()
        );
        on_bits.0.ending
    });
    endings.by_ref().reduce(|first, _| first).unwrap()
}

#[test]
fn both_stores_make_the_same_claims() {
    for maker in MAKERS {
        let mut endings = Vec::new();
        // Blocks have 1, 2, 4 and 8 vertices, and no b is a whole number of tiles.
        for (n, (a, share)) in
            iproduct!([14, 37, 257, 523, 1001], [(1, 0.02), (1, 0.6), (1, 0.95), (3, 3.3), (40, 9.0), (2, 50.0)])
        {
            let b = (share * n as f64 / (n as f64).ln()) as u64 | 1;
            if n < 1000 || a == 1 && share > 0.5 {
                endings
                    .push(assert_stores_agree(&against_tiles(maker, n, a, b + n / 7 % 2), if n < 500 { 2 } else { 1 }));
            }
        }
        assert!(endings.contains(&Ending::Unbuilt) && endings.contains(&Ending::Built(Seat::Maker)), "{maker:?}");
    }
}

/// From n = 8000 on, a block fills a node of Maker's ranking, and he passes over blocks that he cannot reach.
#[test]
fn they_do_on_large_blocks_and_under_random_turns() {
    for (maker, b) in [(MAKERS[0], 855), (MAKERS[0], 900), (MAKERS[2], 700)] {
        assert_stores_agree(&against_tiles(maker, 8200, 1, b), 1);
    }
    for (maker, b) in iproduct!(&MAKERS[..5], [5, 60]) {
        assert_stores_agree(&Cell { rules: Some(under("random-turn")), ..against_tiles(*maker, 251, 1, b) }, 1);
    }
}

#[test]
fn shapes_are_chosen_where_both_players_can_use_them() {
    let registry = Registry::default();
    let bytes = |cell: Cell| Cost::of_game(&cell, &registry.instance(&cell).unwrap(), &registry).unwrap().bytes;
    let cell = |maker| against_tiles(maker, 1_000_000, 1, 70_000);
    assert!(MAKERS.into_iter().all(|maker| bytes(cell(maker)) < 3e9));
    assert!(bytes(cell(("pairing", "min-degree", Some(1)))) > 6e10);
    assert!(bytes(Cell { breaker: Some("random".into()), ..cell(MAKERS[0]) }) > 6e10);
    assert!(bytes(against_tiles(MAKERS[0], 1_000_000, 100_000_000, 1)) > 8e9);
    // As bits, this board would take 5.6 GB.
    let outcome =
        games_of(&registry, &against_tiles(MAKERS[0], 300_000, 1, 1)).unwrap().outcome(0, &mut StepBudget::unlimited());
    assert_eq!(outcome.unwrap().moves, Some(299_999));
}
