//! What Slurm has given the job that this process is in. Many clusters do not enforce it with cgroups, and end a job
//! that is seen to take more.

const CPUS_PER_TASK: &str = "SLURM_CPUS_PER_TASK";
const CPUS_ON_NODE: &str = "SLURM_CPUS_ON_NODE";
/// These two are in MiB, and 0 means all that the node has.
const MEMORY_PER_NODE: &str = "SLURM_MEM_PER_NODE";
const MEMORY_PER_CPU: &str = "SLURM_MEM_PER_CPU";

/// A job passes these on to those that it submits, in which Slurm sets only the ones that apply.
pub(crate) const JOB_VARIABLES: [&str; 4] = [CPUS_PER_TASK, CPUS_ON_NODE, MEMORY_PER_NODE, MEMORY_PER_CPU];

/// Outside a job, both are `None`.
pub(super) struct SlurmJob {
    pub cpus: Option<usize>,
    /// In bytes, on this node.
    pub memory: Option<u64>,
}

impl SlurmJob {
    pub fn current() -> Self {
        let number = |name| std::env::var(name).ok()?.parse::<u64>().ok().filter(|&number| number > 0);
        let (per_task, on_node) = (number(CPUS_PER_TASK), number(CPUS_ON_NODE));
        let of_cpus = number(MEMORY_PER_CPU).map(|each| each.saturating_mul(on_node.or(per_task).unwrap_or(1)));
        Self {
            cpus: per_task.or(on_node).map(|cpus| cpus as usize),
            memory: number(MEMORY_PER_NODE).into_iter().chain(of_cpus).min().map(|mib| mib.saturating_mul(1 << 20)),
        }
    }
}
