//! The command with strategies that go wrong in their third move, in about one game of a hundred, and two that do not.

use std::process::ExitCode;

use posgame::{Game, Position, Registry, Result, Seat, Strategy, StrategyEntry, Turn};

type Lapse = fn(&mut Turn) -> Result<()>;

struct Unruly {
    lapse: Lapse,
    moves: u32,
}

impl Strategy for Unruly {
    fn start(&mut self, _: &Game, _: Seat, _: &Position) -> Result<()> {
        self.moves = 0;
        Ok(())
    }

    fn play(&mut self, turn: &mut Turn) -> Result<()> {
        self.moves += 1;
        if self.moves == 3 && turn.position_and_rng().1.below(100) == 0 {
            (self.lapse)(turn)
        } else {
            turn.finish_at_random()
        }
    }
}

fn main() -> Result<ExitCode> {
    let lapses: [(&str, Lapse); 4] = [
        ("panics", |_| panic!("out of ideas")),
        ("steals", |turn| turn.claim(turn.opponent_last()[0])),
        ("passes", |_| Ok(())),
        ("hangs", |_| {
            println!("hanging");
            loop {
                std::thread::park();
            }
        }),
    ];
    let mut registry = Registry::default();
    for (name, lapse) in lapses {
        registry.add_strategy(StrategyEntry::new(name, "Goes wrong.", move |_| Unruly { lapse, moves: 0 }))?;
    }
    let steady = |_: &_| Unruly { lapse: |turn| turn.finish_at_random(), moves: 0 };
    registry.add_strategy(StrategyEntry::new("steady", "Plays at random.", steady).revision(2))?;
    registry.add_strategy(StrategyEntry::new("tiles", "Has the name of a later built-in.", steady))?;
    Ok(posgame::command_line(&registry))
}
