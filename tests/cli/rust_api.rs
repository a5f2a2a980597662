//! The released Rust API. This file is only added to: a change that stops it from compiling breaks users' programs.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::process::ExitCode;

use posgame::*;

const _: fn(&Registry) -> ExitCode = command_line;
const _: fn(&mut Registry, StrategyEntry) -> Result<()> = Registry::add_strategy;
const _: fn(&mut Registry, GoalEntry) -> Result<()> = Registry::add_goal;
const _: fn(&Options, &str) -> f64 = Options::get;

const _: fn(String) -> Error = Error::failure;
const _: fn(&Error) -> ErrorKind = Error::kind;
const _: [ErrorKind; 3] = [ErrorKind::Input, ErrorKind::Interrupted, ErrorKind::Failure];

const _: fn(Seat) -> u8 = |seat| match seat.other() {
    Seat::Maker => 0,
    Seat::Breaker => 1,
};
const _: fn(u32) -> Vertex = Vertex;
const _: fn(Vertex) -> usize = Vertex::index;
const _: fn(&[u32], Vec<u32>, [u32; 2]) -> u32 =
    |slice, list, pair| slice[Vertex(0)] + list[Vertex(0)] + pair[Seat::Maker];

const _: fn(&Game, Seat) -> u64 = Game::bias;
const _: fn(&Game) -> u32 = Game::degree_needed;

const _: fn(&mut Rng, u64) -> u64 = Rng::below;
const _: fn(&mut Rng) -> f64 = Rng::unit;
const _: fn(&mut Rng, &[u8]) -> Option<u8> = Rng::pick;
const _: fn(&mut Rng, &mut [String]) = Rng::shuffle;

const _: fn(&Position) -> usize = |position| position.vertices().rev().map(Vertex::index).len();
const _: fn(&Position, Element) -> [Vertex; 2] = Position::ends;
const _: fn(&Position, Element) -> bool = Position::is_free;
const _: fn(&Position) -> Option<Element> = |position| position.free_elements().next();
const _: fn(&Position, Vertex, Vertex) -> Option<Element> = Position::free_edge;
const _: fn(&Position, Vertex) -> Option<(Element, Vertex)> = |position, v| position.free_edges_at(v).next();
const _: fn(&Position, Vertex) -> u32 = Position::free_degree;
const _: fn(&Position, Seat) -> &[u32] = Position::degrees;
const _: fn(&Position, Seat) -> u64 = Position::owned_count;
const _: fn(&Position, Seat) -> &[Element] = Position::last_turn;

const _: fn(&Graph) -> usize = |graph| graph.vertices().rev().map(Vertex::index).len();
const _: fn(&Graph, Vertex) -> &[Vertex] = Graph::neighbours;
const _: fn(&Graph, Vertex, Vertex) -> bool = Graph::adjacent;

const fn is_a_value<T: Copy + Debug + Eq + Send + Sync>() {}
const fn is_a_key<T: Copy + Debug + Default + Hash + Ord + Send + Sync>() {}
const fn is_cloned<T: Clone + Send + Sync>() {}
const fn is_shown<T: Debug + Display>() {}
const fn is_an_error<T: std::error::Error + Clone + Send + Sync>() {}
const _: [(); 3] = [is_a_value::<(Seat, ErrorKind)>(), is_a_key::<(Vertex, Element)>(), is_shown::<Vertex>()];
const _: [(); 2] =
    [is_cloned::<(Registry, StrategyEntry, GoalEntry, Options, Game, Position, Rng)>(), is_an_error::<Error>()];

struct Silent;

impl Strategy for Silent {}

struct Thorough;

impl Strategy for Thorough {
    fn start(&mut self, _: &Game, _: Seat, _: &Position) -> Result<()> {
        Ok(())
    }

    fn play(&mut self, turn: &mut Turn) -> Result<()> {
        let _: (&Position, Seat, u64, &[Element]) = (turn.position(), turn.seat(), turn.left(), turn.opponent_last());
        let _: (&Position, &mut Rng) = turn.position_and_rng();
        if turn.may_claim(Element::default()) { turn.claim(Element::default()) } else { turn.finish_at_random() }
    }

    fn offer(&mut self, offer: &mut Offer) -> Result<()> {
        let _: (u64, u64, (&Position, &mut Rng)) = (offer.left(), offer.room(), offer.position_and_rng());
        offer.add(Element::default()).and(offer.finish_at_random())
    }

    fn choose(&mut self, choice: &mut Choice) -> Result<()> {
        let _: (u64, (&Position, &mut Rng)) = (choice.left(), choice.position_and_rng());
        choice.keep(choice.offered()[0]).and(choice.finish_at_random())
    }
}

#[test]
fn a_program_of_the_first_release_registers_its_strategies_and_goals() {
    let mut registry = Registry::default();
    let thorough = StrategyEntry::new("thorough", "", |_: &Options| Thorough).source("").revision(2_u32);
    let thorough = thorough.option("x", 1.0_f64).seat(Seat::Maker).rules(&["strong"]).games(&["triangle"]);
    registry.add_strategy(thorough).unwrap();
    registry.add_strategy(StrategyEntry::new("silent", "", |_| Silent)).unwrap();
    let goal = GoalEntry::new("hub", "", |graph: &Graph, k: u32| graph.neighbours(Vertex(0)).len() >= k as usize);
    registry.add_goal(goal.takes_k().spanning().revision(2_u32)).unwrap();
    assert!(registry.add_strategy(StrategyEntry::new("silent", "", |_| Silent)).is_err());
}

const _: fn(&mut Registry, BoardEntry) -> Result<()> = Registry::add_board;
const _: fn(&mut Registry, ScoreEntry) -> Result<()> = Registry::add_score;
const _: fn(&Game) -> Option<u64> = Game::k;
const _: () = is_cloned::<(BoardEntry, ScoreEntry)>();
const _: fn(&Turn) -> Option<Element> = |turn| turn.legal_elements().next();

macro_rules! aided {
    ($($handle:ty),*) => {$(
        const _: fn(&mut $handle) -> Result<()> = |handle| {
            let _: (u64, Vec<Element>, Vec<Vec<Element>>) = (handle.round(), handle.elements(Seat::Maker)?, handle.winning_sets()?);
            let _: &[Vertex] = handle.neighbours(Seat::Breaker, Vertex(0))?;
            handle.play_as("random")
        };
    )*};
}
aided!(Turn, Offer, Choice);

#[test]
fn a_program_registers_its_boards_and_scores() {
    let mut registry = Registry::default();
    let edges = |_: &mut Rng, n: u32, _: &Options| vec![[Vertex(0), Vertex(n - 1)]];
    registry.add_board(BoardEntry::new("grid", "", edges).option("x", 1.0_f64).revision(2_u32)).unwrap();
    registry.add_board(BoardEntry::of_sets("sets", "", |_: &mut Rng, n: u32, _: &Options| vec![vec![0, n]])).unwrap();
    let hub = |graph: &Graph, k: u32| graph.neighbours(Vertex(k)).len() as f64;
    registry.add_score(ScoreEntry::new("triangles", "", hub).takes_k().revision(2_u32)).unwrap();
    assert!(["grid", "gnp"].into_iter().all(|name| registry.add_board(BoardEntry::new(name, "", edges)).is_err()));
    assert!(registry.add_score(ScoreEntry::new("triangles", "", hub)).is_err());
}
