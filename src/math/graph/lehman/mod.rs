//! The unbiased connectivity game and Shannon's switching game, solved (Lehman 1964).

mod breaker;
mod link_cut;
mod maker;
mod position;
mod rooted_forest;

pub(crate) use breaker::BreakerPlan;
pub(crate) use maker::MakerPlan;
pub(crate) use position::{Lehman, Terminals};

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::super::specimens::Specimen;
    use super::*;
    use crate::math::budget::StepBudget;
    use crate::math::graph::{Edge, UnionFind, Vertex};
    use crate::math::rng::Rng;

    /// Sets of edges are bit masks.
    struct Game {
        board: Specimen,
        terminals: Terminals,
    }

    impl Game {
        fn edges(&self, set: u32) -> impl Iterator<Item = (u64, Edge)> + Clone {
            (0..).zip(self.board.iter()).filter(move |(id, _)| set >> id & 1 == 1)
        }

        fn position(&self, owned: u32, free: u32) -> Lehman {
            let owned = self.edges(owned).map(|(_, edge)| edge);
            Lehman::new(self.board.n, self.terminals, owned, self.edges(free), &StepBudget::unlimited()).unwrap()
        }

        fn built(&self, owned: u32) -> bool {
            connects(self.board.n, self.terminals, self.edges(owned).map(|(_, edge)| edge))
        }

        fn minimax(&self, owned: u32, free: u32, maker: bool, known: &mut HashMap<(u32, u32, bool), bool>) -> bool {
            if self.built(owned) || !self.built(owned | free) {
                return self.built(owned);
            }
            if let Some(&wins) = known.get(&(owned, free, maker)) {
                return wins;
            }
            let mut after = |id: u64| self.minimax(owned | u32::from(maker) << id, free ^ 1 << id, !maker, known);
            let wins = self.edges(free).any(|(id, _)| after(id) == maker) == maker;
            known.insert((owned, free, maker), wins);
            wins
        }

        fn maker_beats_all(&self, mut plan: MakerPlan, last: Option<u64>, owned: u32, free: u32) -> bool {
            let Some(id) = plan.reply(last) else { return self.built(owned) };
            assert!(free >> id & 1 == 1);
            let (owned, free) = (owned | 1 << id, free ^ 1 << id);
            let survives = |(id, _)| self.maker_beats_all(plan.clone(), Some(id), owned, free ^ 1 << id);
            self.built(owned) || free != 0 && self.edges(free).all(survives)
        }

        fn breaker_beats_all(&self, mut plan: BreakerPlan, last: Option<u64>, owned: u32, free: u32) -> bool {
            let Some(id) = plan.reply(last) else { return !self.built(owned | free) };
            assert!(free >> id & 1 == 1);
            let free = free ^ 1 << id;
            let survives = |(id, _)| self.breaker_beats_all(plan.clone(), Some(id), owned | 1 << id, free ^ 1 << id);
            !self.built(owned) && self.edges(free).all(survives)
        }
    }

    fn connects(n: u32, terminals: Terminals, edges: impl Iterator<Item = Edge>) -> bool {
        let mut components = UnionFind::new(n);
        for edge in edges {
            components.join(edge.low, edge.high);
        }
        match terminals {
            Terminals::All => components.components() <= 1,
            Terminals::Pair(s, t) => components.root(s) == components.root(t),
        }
    }

    const TERMINALS: [Terminals; 2] = [Terminals::All, Terminals::Pair(Vertex(0), Vertex(1))];

    #[test]
    fn agrees_with_minimax_and_beats_every_opponent() {
        let (mut rng, work) = (Rng::seeded(1), StepBudget::unlimited());
        for terminals in TERMINALS.repeat(400) {
            let (n, m) = (2 + rng.below(6) as u32, rng.index(12));
            let game = Game { board: Specimen::random(n, m, &mut rng), terminals };
            let owned = ((1 << rng.index(3)) - 1) & ((1 << m) - 1);
            let free = ((1 << m) - 1) ^ owned;
            let mut known = HashMap::new();
            let [first, second] = [true, false].map(|maker| game.minimax(owned, free, maker, &mut known));
            let position = game.position(owned, free);
            assert_eq!(position.clone().maker_wins_first(&work).unwrap(), first, "{:?}", game.board);
            assert_eq!(position.clone().maker_wins_second(&work).unwrap(), second, "{:?}", game.board);
            let maker = MakerPlan::new(position.clone(), &work).unwrap();
            assert_eq!(maker.map(|plan| game.maker_beats_all(plan, None, owned, free)), first.then_some(true));
            let breaker = BreakerPlan::new(position, &work).unwrap();
            assert_eq!(breaker.map(|plan| game.breaker_beats_all(plan, None, owned, free)), (!second).then_some(true));
        }
    }

    #[test]
    fn plans_win_long_games() {
        let (mut rng, work) = (Rng::seeded(2), StepBudget::unlimited());
        for terminals in TERMINALS.repeat(100) {
            let board = Specimen::random(100, 150 + rng.index(250), &mut rng);
            let position = Lehman::new(100, terminals, [].into_iter(), (0..).zip(board.iter()), &work).unwrap();
            let mut maker = MakerPlan::new(position.clone(), &work).unwrap();
            let mut breaker = BreakerPlan::new(position, &work).unwrap().filter(|_| maker.is_none());
            let mut free: Vec<u64> = (0..board.edges.len() as u64).collect();
            rng.shuffle(&mut free);
            let (mut mine, mut last) = (Vec::new(), None);
            while let Some(id) = maker.as_mut().and_then(|p| p.reply(last)).or_else(|| breaker.as_mut()?.reply(last)) {
                mine.push(free.remove(free.iter().position(|&other| other == id).unwrap()));
                last = free.pop();
            }
            let makers = (0..).zip(board.iter()).filter(|(id, _)| mine.contains(id) == maker.is_some());
            assert_eq!(connects(100, terminals, makers.map(|(_, edge)| edge)), maker.is_some());
        }
    }
}
