//! A bar on a terminal, and an occasional line in a log.

use std::io::IsTerminal;

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

use super::prelude::*;

const REDRAW: Duration = Duration::from_millis(100);
/// The shortest and the longest wait between lines of a log. The wait doubles after each line.
const LOG_WAITS: [Duration; 2] = [Duration::from_secs(1), Duration::from_secs(600)];

pub(crate) struct Meter {
    quiet: bool,
    bar: Option<ProgressBar>,
    start: Instant,
    /// When to show progress next, counted from `start`.
    next: Duration,
}

impl Meter {
    pub fn new(quiet: bool) -> Self {
        let bar =
            (!quiet && std::io::stderr().is_terminal()).then(ProgressBar::no_length).filter(|bar| !bar.is_hidden());
        if let Some(bar) = &bar {
            bar.set_length(1000);
            bar.set_style(
                ProgressStyle::with_template("{bar:14.cyan/blue} {wide_msg}").expect("the template is valid"),
            );
        }
        Self { quiet, next: if bar.is_some() { REDRAW } else { LOG_WAITS[0] }, bar, start: Instant::now() }
    }

    pub fn show(&mut self, progress: Progress) {
        let elapsed = self.start.elapsed();
        if self.quiet || elapsed < self.next {
            return;
        }
        let (share, line) = describe(progress, elapsed);
        if let Some(bar) = &self.bar {
            bar.set_message(line);
            bar.set_position((1000.0 * share) as u64);
            self.next = elapsed + REDRAW;
        } else {
            emit_stderr(line);
            self.next = elapsed + elapsed.clamp(LOG_WAITS[0], LOG_WAITS[1]);
        }
    }

    /// `done` is the progress of a run that got to its end.
    pub fn finish(self, done: Option<&Progress>) {
        self.bar.iter().for_each(ProgressBar::finish_and_clear);
        match done.filter(|_| !self.quiet).map(|progress| progress.trials_done) {
            Some(0) => emit_stderr("Every trial was there already.\n"),
            Some(rows) => emit_stderr(format_args!(
                "Ran {} in {:.1} s.\n",
                amount(rows, "trial", "trials"),
                self.start.elapsed().as_secs_f64()
            )),
            None => {}
        }
    }
}

/// A rough time in words, as `0.3 seconds` or `2 hours`.
pub(super) fn duration(seconds: f64) -> String {
    match seconds {
        ..0.095 => format!("{:.2} seconds", seconds.max(0.01)),
        ..0.95 => format!("{seconds:.1} seconds"),
        _ => {
            HumanDuration(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::from_secs(u64::MAX / 4))).to_string()
        }
    }
}

/// The share of the work that is done, and a line that says how it is going.
pub(crate) fn describe(progress: Progress, elapsed: Duration) -> (f64, String) {
    let share = (progress.work_done / (progress.work_done + progress.work_left).max(1e-9)).min(0.999);
    let rate = progress.trials_done as f64 / elapsed.as_secs_f64();
    let rate = if rate < 100.0 { rounded((rate * 100.0).round() / 100.0) } else { count(rate as u64) };
    let mut line =
        format!("{}%, {}, {rate} a second", (100.0 * share) as u32, amount(progress.trials_done, "trial", "trials"));
    // Trials that are under way are not in the work done. Until many have ended, the threads say more about the pace.
    let Progress { trials_done, trials_left, threads, work_done, .. } = progress;
    let busy = (threads as u64).min(trials_done.saturating_add(trials_left)).max(1);
    let pace = if trials_done < 8 * busy { busy as f64 } else { work_done / elapsed.as_secs_f64() };
    let under_way = (pace * elapsed.as_secs_f64() - work_done).max(0.0);
    if progress.is_timed && under_way > progress.work_left + 1.0 {
        line += ", longer than estimated";
    } else if progress.is_timed {
        line += &format!(", about {} left", duration(((progress.work_left - under_way) / pace).max(1.0)));
    }
    (share, line)
}
