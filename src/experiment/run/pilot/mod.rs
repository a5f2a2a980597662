//! A short timed pilot, which says how long samples of a plan's work take. Its trials are thrown away.

mod ladder;
mod sample;
mod smaller;

use std::sync::mpsc;

pub(super) use sample::Sample;
use sample::{Stopwatch, Timing};

use super::prelude::*;
use super::threads::STACK_BYTES;

/// The pilot's time in all, and the part of it in which every sample gets a turn.
const TIME: Duration = Duration::from_millis(850);
const FIRST_PASS: Duration = Duration::from_millis(350);
/// The shortest and the longest first turn.
const TURNS: [Duration; 2] = [Duration::from_millis(2), Duration::from_millis(40)];
/// How long a trial may take to notice that its turn is over. One that takes longer ends the pilot.
const GRACE: Duration = Duration::from_millis(100);

pub(super) struct Pilot {
    pub registry: Registry,
    /// The bytes that a trial may take.
    pub memory: u64,
    /// The most important first, each with the number of times that its work is in the plan.
    pub samples: Vec<(Sample, f64)>,
}

/// What the pilot found for one sample.
#[derive(Clone, Copy)]
pub(super) enum Finding {
    Seconds(f64),
    /// Not even its first trial ended in so many seconds.
    MoreThan(f64),
    NotTried,
}

impl Pilot {
    /// Gives each sample a short turn, and shares the time that is left among those that seem to matter most.
    pub fn run(self) -> Vec<Finding> {
        let (start, registry) = (Instant::now(), Arc::new(self.registry));
        let mut findings = vec![Finding::NotTried; self.samples.len()];
        let mut take_turn = |index: usize, turn: Duration| {
            let turn = turn.min(TIME.checked_sub(start.elapsed())?);
            let (timing, has_ended) = time(&self.samples[index].0, &registry, self.memory, turn);
            findings[index] = match (timing, findings[index]) {
                (Some(timing), _) => Finding::Seconds(timing.seconds),
                (None, earlier @ Finding::Seconds(_)) => earlier,
                (None, _) => Finding::MoreThan(turn.as_secs_f64()),
            };
            let seconds = timing.map_or(10.0 * turn.as_secs_f64(), |timing| timing.seconds);
            has_ended.then_some((seconds * self.samples[index].1, timing.is_some_and(|timing| timing.is_final)))
        };
        let first_turn = (FIRST_PASS / self.samples.len().max(1) as u32).clamp(TURNS[0], TURNS[1]);
        let timed = (0..self.samples.len()).map_while(|index| take_turn(index, first_turn)).collect_vec();
        if timed.len() == self.samples.len() {
            let total: f64 = timed.iter().map(|(seconds, _)| seconds).sum();
            let open = (0..timed.len()).filter(|&index| !timed[index].1 && timed[index].0 > total / 50.0);
            let mut open = open.map(|index| (index, timed[index].0)).collect_vec();
            open.sort_unstable_by(|one, other| one.1.total_cmp(&other.1));
            while let Some((index, seconds)) = open.pop() {
                let share = seconds / (seconds + open.iter().map(|(_, seconds)| seconds).sum::<f64>());
                let turn = TIME.saturating_sub(start.elapsed()).mul_f64(share);
                if turn > 2 * first_turn && take_turn(index, turn).is_none() {
                    break;
                }
            }
        }
        findings
    }
}

/// The best timing that one `turn` gives, and whether its thread has ended. A thread can be left behind, where a call
/// could not.
fn time(sample: &Sample, registry: &Arc<Registry>, memory: u64, turn: Duration) -> (Option<Timing>, bool) {
    let ((sender, timings), stop, deadline) =
        (mpsc::channel(), Arc::new(AtomicBool::new(false)), Instant::now() + turn);
    let (sample, registry, own_stop) = (sample.clone(), registry.clone(), stop.clone());
    let work = move || {
        let report = |timing| _ = sender.send(timing);
        // A trial that fails is left to the run, which will say why.
        _ = catch_panic(|| {
            Stopwatch { registry: &registry, memory, stop: own_stop, deadline, report: &report }.time(&sample)
        });
    };
    _ = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(work);
    let mut best = None;
    for end in [deadline, deadline + GRACE] {
        loop {
            match timings.recv_timeout(end.saturating_duration_since(Instant::now())) {
                Ok(timing) => best = Some(timing),
                Err(mpsc::RecvTimeoutError::Disconnected) => return (best, true),
                Err(mpsc::RecvTimeoutError::Timeout) => break,
            }
        }
        stop.store(true, Ordering::Relaxed);
    }
    (best, false)
}
