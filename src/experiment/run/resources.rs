//! The threads and memory that this process may use.

use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

use super::prelude::*;
use super::slurm_job::SlurmJob;

/// What a run needs besides its trials: the program, and the rows on their way to and from the disk.
const OVERHEAD: u64 = 128_000_000;
/// The address space that a thread takes before it does anything: its stack, and an arena of glibc's allocator.
const THREAD_SPACE: u64 = (16 + 64) << 20;

pub(crate) struct Resources {
    pub threads: usize,
    /// `--memory`, in bytes.
    pub memory: u64,
    /// Set by a signal handler or by Python, to stop the run.
    pub interrupt: Arc<AtomicBool>,
}

impl Resources {
    /// What was asked for, or else what the process may use. Affinity masks, cgroups and Slurm all set limits.
    pub fn given(threads: Option<usize>, memory: Option<u64>) -> Self {
        let (job, cpus) = (SlurmJob::current(), std::thread::available_parallelism().map_or(1, usize::from));
        let threads = threads.unwrap_or(cpus.min(job.cpus.unwrap_or(usize::MAX)));
        let (physical, mapped) = physical_and_mapped().unwrap_or((u64::MAX, 0));
        let physical = physical.min(job.memory.unwrap_or(u64::MAX));
        let (threads, room) = divide_resources(threads, physical, address_space().saturating_sub(mapped));
        Self { threads, memory: memory.unwrap_or(room), interrupt: Arc::default() }
    }

    /// The default of `--memory` for a process that may use so many bytes.
    pub fn memory_within(limit: u64) -> u64 {
        (limit / 5 * 4).min(limit.saturating_sub(OVERHEAD))
    }
}

/// The threads that fit in a third of the address space, and the memory that is then left for trials.
fn divide_resources(threads: usize, physical: u64, space: u64) -> (usize, u64) {
    let threads = (threads as u64).min(space / 3 / THREAD_SPACE).max(1);
    // One extra thread waits for signals.
    let limit = physical.min(space.saturating_sub((threads + 1) * THREAD_SPACE));
    (threads as usize, Resources::memory_within(limit))
}

/// The lesser of the machine's memory and the cgroup's limit, and the address space that is in use.
fn physical_and_mapped() -> Option<(u64, u64)> {
    let (mut system, pid) = (System::new().ok()?, sysinfo::get_current_pid().ok()?);
    system.refresh_memory();
    let memory = ProcessRefreshKind::nothing().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), false, memory);
    let process = system.process(pid)?;
    let cgroup = process.cgroup_limits().map_or(u64::MAX, |limits| limits.total_memory);
    Some((Some(cgroup.min(system.total_memory())).filter(|&bytes| bytes > 0)?, process.virtual_memory()))
}

#[cfg(unix)]
fn address_space() -> u64 {
    rlimit::Resource::AS.get_soft().unwrap_or(u64::MAX)
}

#[cfg(not(unix))]
fn address_space() -> u64 {
    u64::MAX
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn threads_and_rows_are_paid_for_before_trials() {
        const GB: u64 = 1_000_000_000;
        assert_eq!(divide_resources(64, 10 * GB, u64::MAX), (64, 8 * GB));
        assert_eq!(divide_resources(2, GB / 5, u64::MAX), (2, 72_000_000));
        assert_eq!(divide_resources(64, 10 * GB, 2 * GB), (7, 1_063_129_088));
        assert_eq!(divide_resources(64, 10 * GB, GB / 10), (1, 0));
    }
}
