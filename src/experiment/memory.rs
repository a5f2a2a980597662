//! How `--memory` is shared out, so that the whole process stays below 1.2 times it plus 50 MB.
//!
//! The margin is what that bound allows above `--memory`, less 20 MB for the program itself. Half of it buffers rows
//! on their way to and from the disk, and half holds the plan. A larger plan leaves less memory for the trials, and
//! later for the samples that are summarised.

use crate::error::{Error, Result, memory_size};
use crate::game::rules::Outcome;

#[derive(Clone, Copy, Debug)]
pub(crate) struct MemoryBudget {
    /// `--memory`, in bytes.
    pub limit: u64,
    /// The bytes that the plan, its boards and its summaries occupy.
    pub plan: u64,
    /// The bytes of its largest trial, once it has been planned.
    pub trial: u64,
}

impl MemoryBudget {
    /// A budget in which the plan takes no memory yet.
    pub fn new(limit: u64) -> Self {
        Self { limit, plan: 0, trial: 0 }
    }

    fn half_the_margin(self) -> u64 {
        self.limit / 10 + 15_000_000
    }

    pub fn plan_limit(self) -> u64 {
        self.limit.saturating_add(self.half_the_margin())
    }

    /// The bytes available to all the trials that run at once.
    pub fn for_trials(self) -> u64 {
        self.plan_limit().saturating_sub(self.plan).min(self.limit)
    }

    /// The bytes that are left while so many `threads` run trials. Each may hold one and keep the buffers of another.
    pub fn beside_trials(self, threads: usize) -> u64 {
        self.for_trials().saturating_sub(self.trial.saturating_mul(2 * threads as u64))
    }

    /// Fails if one trial of `trial` bytes does not fit in the memory that the plan leaves.
    pub fn with_largest_trial(self, trial: f64) -> Result<Self> {
        if trial <= self.for_trials() as f64 {
            return Ok(Self { trial: trial as u64, ..self });
        }
        let [trial, plan, limit] = [trial as u64, self.plan, self.limit].map(memory_size);
        Err(Error::input(format!(
            "this config needs about {trial} of memory for one trial and {plan} for its cells and boards, which is \
             above the limit of {limit}"
        ))
        .remedy("split it into smaller configs, or raise --memory if the machine has more"))
    }

    /// How many rows each of three buffers may hold: those of running blocks, of unsaved rows, and of rows read back.
    /// Each gets a quarter of the memory for rows, and the last quarter is for encoding and decoding.
    pub fn buffered_rows(self) -> usize {
        (self.half_the_margin() as usize / 4 / size_of::<Outcome>()).min(1 << 20)
    }
}
