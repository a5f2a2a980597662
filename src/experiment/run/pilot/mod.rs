//! A short timed pilot, which says how long samples of a plan's work take. Its trials are thrown away.

mod ladder;
mod sample;
mod smaller;

use std::sync::mpsc;

pub(super) use sample::Sample;
use sample::{Stopwatch, Timing};

use super::block::STACK_BYTES;
use super::prelude::*;

/// The pilot's time in all, and the part of it in which every sample gets a turn.
const TIME: Duration = Duration::from_millis(850);
const FIRST_PASS: Duration = Duration::from_millis(350);
/// The shortest and the longest first turn.
const TURNS: [Duration; 2] = [Duration::from_millis(2), Duration::from_millis(40)];
/// How long a trial may take to notice that its turn is over. One that takes longer ends the pilot.
const GRACE: Duration = Duration::from_millis(100);
/// The steps that it may spend on counting winning sets, which cannot be interrupted.
const COUNTING_STEPS: u64 = 5_000_000;
const POLL: Duration = Duration::from_millis(10);

pub(super) struct Pilot {
    registry: Arc<Registry>,
    /// The bytes that a trial may take.
    memory: u64,
    /// The most important first, each with the number of times that its work is in the plan.
    pub samples: Vec<(Sample, f64)>,
    is_cancelled: Arc<AtomicBool>,
}

/// A pilot on a thread of its own. Dropping this ends it.
pub(super) struct RunningPilot {
    findings: mpsc::Receiver<Vec<Finding>>,
    is_cancelled: Arc<AtomicBool>,
}

impl RunningPilot {
    /// `None` until it has ended.
    pub fn findings(&self) -> Option<Vec<Finding>> {
        match self.findings.try_recv() {
            Err(mpsc::TryRecvError::Empty) => None,
            ended => Some(ended.unwrap_or_default()),
        }
    }
}

impl Drop for RunningPilot {
    fn drop(&mut self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }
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
    pub fn new(registry: &Registry, memory: u64, samples: Vec<(Sample, f64)>) -> Self {
        let registry = Arc::new(registry.counting_within(memory, COUNTING_STEPS));
        Self { registry, memory, samples, is_cancelled: Arc::default() }
    }

    pub fn start(self) -> RunningPilot {
        let ((sender, findings), is_cancelled) = (mpsc::channel(), self.is_cancelled.clone());
        _ = std::thread::Builder::new().spawn(move || sender.send(self.run()));
        RunningPilot { findings, is_cancelled }
    }

    /// Gives each sample a short turn, and shares the time that is left among those that seem to matter most.
    pub fn run(self) -> Vec<Finding> {
        let start = Instant::now();
        let mut findings = vec![Finding::NotTried; self.samples.len()];
        let mut take_turn = |index: usize, turn: Duration| {
            let turn = turn.min(TIME.checked_sub(start.elapsed())?);
            let (timing, may_go_on) = self.time(&self.samples[index].0, turn);
            findings[index] = match (timing, findings[index]) {
                (Some(timing), _) => Finding::Seconds(timing.seconds),
                (None, earlier @ Finding::Seconds(_)) => earlier,
                (None, _) => Finding::MoreThan(turn.as_secs_f64()),
            };
            let seconds = timing.map_or(10.0 * turn.as_secs_f64(), |timing| timing.seconds);
            may_go_on.then_some((seconds * self.samples[index].1, timing.is_some_and(|timing| timing.is_final)))
        };
        let first_turn = (FIRST_PASS / self.samples.len().max(1) as u32).clamp(TURNS[0], TURNS[1]);
        // Each sample's share of the run in seconds, and whether it is done with.
        let mut timed = (0..self.samples.len()).map_while(|index| take_turn(index, first_turn)).collect_vec();
        while timed.len() == self.samples.len() {
            // A first turn can be far out, so the weights are taken afresh, and no sample gets all the time.
            let total: f64 = timed.iter().map(|(seconds, _)| seconds).sum();
            let open = (0..timed.len()).filter(|&index| !timed[index].1);
            let Some(index) = open.clone().max_by(|&one, &other| timed[one].0.total_cmp(&timed[other].0)) else {
                break;
            };
            let weights: f64 = open.map(|index| timed[index].0.sqrt()).sum();
            let share = (timed[index].0.sqrt() / weights).min(if self.samples.len() == 1 { 1.0 } else { 0.5 });
            let turn = TIME.saturating_sub(start.elapsed()).mul_f64(share);
            match (timed[index].0 > total / 50.0 && turn > first_turn).then(|| take_turn(index, turn)).flatten() {
                Some((seconds, _)) => timed[index] = (seconds, true),
                None => break,
            }
        }
        findings
    }

    /// The best timing that one `turn` gives, and whether the pilot may go on. It uses a thread, which can be left behind
    /// where a call could not.
    fn time(&self, sample: &Sample, turn: Duration) -> (Option<Timing>, bool) {
        let ((sender, timings), deadline) = (mpsc::channel(), Instant::now() + turn);
        let (sample, registry, memory, stop) =
            (sample.clone(), self.registry.clone(), self.memory, Arc::<AtomicBool>::default());
        let own_stop = stop.clone();
        let work = move || {
            let report = |timing| _ = sender.send(timing);
            let stopwatch = Stopwatch { registry: &registry, memory, stop: own_stop, deadline, report: &report };
            // A trial that fails is left to the run, which will say why.
            _ = catch_panic(|| stopwatch.time(&sample));
        };
        _ = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(work);
        let mut best = None;
        while Instant::now() < deadline + GRACE {
            let (left, is_cancelled) =
                (deadline.checked_duration_since(Instant::now()), self.is_cancelled.load(Ordering::Relaxed));
            stop.fetch_or(left.is_none() || is_cancelled, Ordering::Relaxed);
            match timings.recv_timeout(left.map_or(POLL, |left| left.min(POLL))) {
                Ok(timing) => best = Some(timing),
                Err(mpsc::RecvTimeoutError::Disconnected) => return (best, !is_cancelled),
                Err(mpsc::RecvTimeoutError::Timeout) => {}
            }
        }
        stop.store(true, Ordering::Relaxed);
        (best, false)
    }
}
