//! The part of a finished game that shows why it ended as it did.
//!
//! Whatever is shown has passed the goal's own test, so it never rests on what the goal declares about itself.

use itertools::Itertools;

use super::prelude::*;
use super::record::{BUDGET, Record};
use crate::game::board::Labels;
use crate::game::goal::Wanted;
use crate::game::goal::domination::Domination;
use crate::math::graph::{Terminals, UnionFind, Vertex};

/// Picking out a winning set takes a test for each of its owner's elements.
const MOST_TESTED: usize = 2000;
/// Picking out a blocking set takes a test of the whole board for each. This is the most elements in all those tests.
const MOST_SCANNED: u64 = 20_000_000;

pub(crate) struct Witness {
    pub kind: WitnessKind,
    /// With their labels.
    pub elements: Vec<Element>,
    pub vertices: Vec<Vertex>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum WitnessKind {
    /// One that this seat owns, and from which no element can be spared as far as the tests can tell.
    WinningSet(Seat),
    /// A set, or the star of a vertex, in which `seat` has `owned` elements and its fair share is `share`.
    Unbalanced { seat: Seat, owned: usize, share: f64 },
    /// A vertex at which the `maker` seat can get no more than `left` edges, and its opponent's edges there.
    Star { left: u32, needed: u32 },
    /// The vertices on one side of a cut, and its edges, all of which the `breaker` seat has.
    Cut,
    /// The same, around a graph that has to stay connected and can grow no more.
    Enclosure,
    /// Elements of the `breaker` seat that meet every winning set.
    BlockingSet,
    /// Such a set that has all the vertices in play that could dominate one vertex.
    Neighbourhood,
    /// A vertex that can get no colour, and a neighbour of each colour.
    NoColour,
}

impl Witness {
    /// There is none for a score or a draw, or where it would take too long to find.
    pub fn of(record: &Record, work: &StepBudget) -> Result<Option<Self>> {
        let (Record { game, outcome, blocked, .. }, work) = (record, &mut work.clone());
        match outcome.ending {
            _ if game.is_played_out => Ok(None),
            Ending::Built(_) if game.rules.payoff.is_joint() => Self::unbalanced(record, work),
            Ending::Built(seat) => Self::winning_set(record, seat, work),
            Ending::Unbuilt if matches!(game.labels[Seat::Maker], Labels::Colours(_)) => Ok(Self::no_colour(record)),
            Ending::Unbuilt if *blocked && game.rules.payoff.has_one_goal() => Self::obstruction(record, work),
            Ending::Unbuilt if game.rules.stays_connected() => Ok(Self::enclosure(record)),
            Ending::Unbuilt | Ending::Undecided | Ending::Scored(_) => Ok(None),
        }
    }

    fn winning_set(record: &Record, seat: Seat, work: &mut StepBudget) -> Result<Option<Self>> {
        let Record { game, board, .. } = record;
        let counted = record.claims().filter(|claim| game.rules.holder(claim.0) == seat);
        let (owned, goal) = (counted.map(|claim| claim.1).collect_vec(), game.goal_of(seat));
        if owned.len() > MOST_TESTED || game.capabilities().takes_every_element {
            return Ok(None);
        }
        let mut tracker = goal.tracker();
        let elements = minimal(owned, |set| match &mut tracker {
            Some(tracker) => {
                tracker.reset(board);
                Ok(matches!(tracker.add(board, set, work.allow(BUDGET))?, Hit::At(_)))
            }
            None => Ok(goal.test(board, set, work.allow(BUDGET))? == Verdict::Yes),
        })?;
        Ok((!elements.is_empty()).then(|| Self { kind: WitnessKind::WinningSet(seat), elements, vertices: Vec::new() }))
    }

    fn unbalanced(record: &Record, work: &mut StepBudget) -> Result<Option<Self>> {
        let Record { game, board, absent, .. } = record;
        let family = game.goal().sets(board, Wanted::list(usize::MAX), work.allow(u64::MAX))?.found();
        for (seat, goal) in game.builders() {
            let (Some(terms), Some(family)) = (goal.capabilities().imbalance, &family) else { continue };
            let mut counts = vec![0; family.sets().count()];
            let hits = record.owned(seat, usize::MAX).into_iter().flat_map(|one| family.through(board.index(one)));
            hits.for_each(|&set| counts[set as usize] += 1);
            for (index, (set, owned)) in family.sets().zip(counts).enumerate() {
                let elements = || set.iter().map(|&point| board.element(point));
                if owned >= terms.claims(set.len()) as usize && !elements().any(|one| absent.contains(&one)) {
                    let kind = WitnessKind::Unbalanced { seat, owned, share: terms.share * set.len() as f64 };
                    let vertices = Vec::from_iter(terms.family.is_none().then_some(Vertex(index as u32)));
                    return Ok(Some(Self { kind, elements: elements().collect(), vertices }));
                }
            }
        }
        Ok(None)
    }

    fn no_colour(record: &Record) -> Option<Self> {
        let (graph, labels) = (record.board.whole().vertex_graph(), record.game.labels[Seat::Maker]);
        let mut coloured = vec![None; graph.order() as usize];
        record.claims().for_each(|(_, element)| coloured[element.vertex().index()] = Some(element));
        let is_open = |v: &Vertex| coloured[v.index()].is_none() && !record.absent.contains(&Element::at(*v));
        Vertex::all(graph.order()).filter(is_open).find_map(|v| {
            let around = graph.neighbours(v).filter_map(|other| coloured[other.index()]);
            let elements = around.unique_by(|&element| labels.split(element).1).collect_vec();
            let is_stuck = elements.len() == labels.count() as usize;
            is_stuck.then(|| Self { kind: WitnessKind::NoColour, elements, vertices: vec![v] })
        })
    }

    /// The plainest reason why no winning set is left: a vertex, else a cut, else any blocking set.
    fn obstruction(record: &Record, work: &mut StepBudget) -> Result<Option<Self>> {
        let (goal, lost) = (&**record.game.goal(), record.owned(Seat::Breaker, usize::MAX));
        let mut blocks = |elements: &[Element]| record.blocks(elements, goal, work.allow(BUDGET));
        if record.board.whole().order() > 0 {
            let rest = record.all_but(&lost);
            for witness in Self::star(record, &lost, &rest).into_iter().chain(Self::cut(record, &lost, &rest)) {
                if blocks(&witness.elements)? {
                    return Ok(Some(witness));
                }
            }
        }
        if lost.len() > MOST_TESTED || lost.len() as u64 * record.board.size() > MOST_SCANNED {
            return Ok(None);
        }
        let elements = minimal(lost, blocks)?;
        let vertices = Vec::from_iter(Self::centre(record, &elements));
        let kind = if vertices.is_empty() { WitnessKind::BlockingSet } else { WitnessKind::Neighbourhood };
        Ok(Some(Self { kind, elements, vertices }))
    }

    /// A vertex that cannot be dominated without this `set`, in a domination game.
    fn centre(record: &Record, set: &[Element]) -> Option<Vertex> {
        let (goal, graph) = (record.game.goal(), record.board.whole().vertex_graph());
        let is_closed = goal.is::<Domination<false>>();
        let is_lost = |v: Vertex| set.contains(&Element::at(v)) || record.absent.contains(&Element::at(v));
        let is_centre = |&v: &Vertex| graph.neighbours(v).chain(is_closed.then_some(v)).all(is_lost);
        (is_closed || goal.is::<Domination<true>>()).then(|| Vertex::all(graph.order()).find(is_centre))?
    }

    fn star(record: &Record, lost: &[Element], rest: &[Element]) -> Option<Self> {
        let (board, needed) = (record.board.whole(), record.game.degree_needed());
        let mut degrees = vec![0; board.order() as usize];
        board.edges(rest).flat_map(|edge| edge.ends()).for_each(|v| degrees[v.index()] += 1);
        let v = Vertex::all(board.order()).find(|v| degrees[v.index()] < needed)?;
        let elements = lost.iter().copied().filter(|&edge| board.ends(edge).ends().contains(&v)).collect();
        Some(Self { kind: WitnessKind::Star { left: degrees[v.index()], needed }, elements, vertices: vec![v] })
    }

    /// Around the smallest component of the `rest` that a winning set would have to leave.
    fn cut(record: &Record, lost: &[Element], rest: &[Element]) -> Option<Self> {
        let (board, capabilities) = (record.board.whole(), record.game.capabilities());
        let (all, mut components) = (|| Vertex::all(board.order()), UnionFind::new(board.order()));
        board.edges(rest).for_each(|edge| _ = components.join(edge.low, edge.high));
        let wanted = match capabilities.terminals {
            Some(Terminals::Pair(s, t)) => vec![s, t],
            _ if capabilities.is_spanning() && !capabilities.may_be_disconnected => all().collect(),
            _ => return None,
        };
        let roots = wanted.into_iter().map(|v| components.root(v)).unique().collect_vec();
        let smallest = roots.iter().copied().min_by_key(|&root| components.size(root)).filter(|_| roots.len() > 1)?;
        let side = all().filter(|&v| components.root(v) == smallest).collect();
        Some(Self::around(WitnessKind::Cut, board, side, lost))
    }

    fn enclosure(record: &Record) -> Option<Self> {
        let (board, [own, lost]) = (record.board.whole(), Seat::BOTH.map(|seat| record.owned(seat, usize::MAX)));
        let side = board.edges(&own).flat_map(|edge| edge.ends()).sorted().dedup().collect_vec();
        (1..board.order() as usize)
            .contains(&side.len())
            .then(|| Self::around(WitnessKind::Enclosure, board, side, &lost))
    }

    /// `side` is in increasing order.
    fn around(kind: WitnessKind, board: &Board, side: Vec<Vertex>, lost: &[Element]) -> Self {
        let crosses =
            |edge: &Element| !board.ends(*edge).ends().map(|v| side.binary_search(&v).is_ok()).iter().all_equal();
        Self { kind, elements: lost.iter().copied().filter(crosses).collect(), vertices: side }
    }
}

/// Drops from `set` each element in turn, from the last, without which the rest still `suffices`.
fn minimal(mut set: Vec<Element>, mut suffices: impl FnMut(&[Element]) -> Result<bool>) -> Result<Vec<Element>> {
    for place in (0..set.len()).rev() {
        let spared = set.remove(place);
        if !suffices(&set)? {
            set.insert(place, spared);
        }
    }
    Ok(set)
}
