use std::fs;

use super::*;
use crate::experiment::config::Config;
use crate::experiment::run::{Resources, Scheduler, Threads, run};
use crate::experiment::store::{Manifest, Store};
use crate::game::play::{Strategy, Turn};
use crate::game::registry::Registry;
use crate::game::strategy::StrategyEntry;

/// Takes the free element at this place, or the last.
struct Nth(usize);

impl Strategy for Nth {
    fn play(&mut self, turn: &mut Turn) -> Result<()> {
        let element = turn.position().free_elements().take(self.0 + 1).last().unwrap();
        turn.claim(element)
    }
}

fn with_nth(place: usize, revision: u32) -> Registry {
    let mut registry = Registry::default();
    registry.add_strategy(StrategyEntry::new("nth", "", move |_| Nth(place)).revision(revision)).unwrap();
    registry
}

#[test]
fn a_strategy_that_has_changed_or_gone_is_noticed() {
    let folder = tempfile::tempdir().unwrap();
    let (path, out) = (folder.path().join("lab.yaml"), folder.path().join("out"));
    fs::write(&path, "{game: progression, n: 9, k: 3, maker: nth, breaker: nth, trials: 1}").unwrap();
    let (plan, memory) = Config::read(&path, &[]).unwrap().plan(&with_nth(0, 1), u64::MAX).unwrap();
    let (id, manifest) =
        (plan.jobs[0].cell.id().to_string(), Manifest::new(String::new(), String::new(), vec![], plan));
    let mut store = Store::open(&out, Default::default()).unwrap();
    store.directory().adopt(&manifest).unwrap();
    let resources = Resources { threads: 1, memory: u64::MAX, interrupt: Default::default() };
    let registry = with_nth(0, 1);
    let scheduler = Scheduler::new(&registry, memory).enqueue(&manifest.plan, None, &mut store).unwrap();
    let mut executor = Threads::new(&resources, &registry).unwrap();
    run(scheduler, &mut store, &mut executor, &resources.interrupt, false, &mut |_| ()).unwrap();
    let wanted = Wanted { cell: Some(id), ..Wanted::default() };
    let replay = |registry, format| Replay::new(&out, &wanted, format, &registry);
    let refusal = |registry| replay(registry, ReplayFormat::Text).err().unwrap().to_string();

    let same = replay(with_nth(0, 1), ReplayFormat::Text).unwrap();
    assert!(
        same.check().is_ok() && same.render().unwrap().ends_with("The set: 1 3 5\nThis agrees with the stored row.\n")
    );
    assert!(
        refusal(with_nth(0, 2)).contains("at revision `referee 1; nth 1`, and this program has `referee 1; nth 2`")
    );
    assert!(refusal(Registry::default()).contains("`nth`, a strategy that is not registered"));

    // Maker now gets 6, 8, 5, 3 and 1.
    let other = replay(with_nth(5, 1), ReplayFormat::Text).unwrap();
    let message = other.check().unwrap_err().to_string();
    assert!(message.contains("row has winner maker, moves 3") && message.contains("replay has winner maker, moves 5"));
    assert!(!other.render().unwrap().contains("agrees"));
    assert!(
        replay(with_nth(5, 1), ReplayFormat::Page).unwrap().render().unwrap().contains("not the game that was stored")
    );
}
