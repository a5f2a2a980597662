//! Splitting a plan among processes that never talk to each other.
//!
//! The split depends on the plan and the number of shards alone, so each shard works it out for itself. The trials of
//! a cell are spread over many shards, which evens out whatever the estimates of cost get wrong.

use std::cmp::Reverse;
use std::str::FromStr;

use sha2::{Digest, Sha256};

use super::demand::{Need, WorkGuess, batches};
use super::prelude::*;

pub(crate) const MOST_SHARDS: u64 = 100_000;
/// A plan is cut into about this many pieces, unless it has more cells than that.
const PIECES: u64 = 1 << 18;

/// One of `count` parts of a run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Shard {
    pub index: u64,
    pub count: u64,
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let numbers = text.split_once('/').and_then(|(index, count)| index.parse().ok().zip(count.parse().ok()));
        match numbers {
            Some((index, count)) if index < count && count <= MOST_SHARDS => Ok(Self { index, count }),
            Some((_, count @ 1..=MOST_SHARDS)) => {
                Err(format!("shards count from 0, so the last is {}/{count}", count - 1))
            }
            Some(_) => Err("the number of shards must be from 1 to 100,000".into()),
            None => Err("write it as I/N, such as 0/8 for the first of eight".into()),
        }
    }
}

/// All or part of a plan's work.
#[derive(Default)]
pub(super) struct Workload<'a> {
    pub needs: Vec<Need>,
    /// The jobs whose first trials decide which others they need.
    pub adaptive: Vec<&'a Job>,
}

impl<'a> Workload<'a> {
    /// The work of `shard`, or the whole plan if there is none.
    pub fn of(plan: &'a Plan, shard: Option<Shard>, registry: &Registry) -> Result<Self> {
        let (adaptive, fixed): (Vec<&Job>, Vec<&Job>) = plan.jobs.iter().partition(|job| job.is_adaptive());
        let needs = fixed.iter().flat_map(|job| job.sources().into_iter().map(|source| (source, 0..job.trials)));
        let all = Self { needs: needs.collect(), adaptive };
        if let Some(shard) = shard { shard.share(all, registry) } else { Ok(all) }
    }
}

/// Whole nanoseconds, to eight binary digits. Machines can differ in the last digits of an estimate, and must agree
/// here.
fn weight(seconds: f64) -> u128 {
    let nanoseconds = (seconds * 1e9).clamp(1.0, 1e18) as u128;
    let dropped = nanoseconds.ilog2().saturating_sub(7);
    ((2 * nanoseconds) >> dropped).div_ceil(2) << dropped
}

impl Shard {
    /// The name of the split: a hash of the version, the number of shards and the plan, in 16 hex digits.
    pub fn split(self, plan: &Plan) -> Result<String> {
        let cells = serde_json::to_vec(&(env!("CARGO_PKG_VERSION"), self.count, &plan.vars, &plan.jobs));
        Ok(format!("{:016x}", u64::from_be_bytes(Sha256::digest(cells.map_err(Error::failure)?).as_chunks().0[0])))
    }

    /// Gives each piece in turn, the heaviest first, to the shard that has least (Graham 1969).
    fn share<'a>(self, Workload { mut needs, adaptive }: Workload<'a>, registry: &Registry) -> Result<Workload<'a>> {
        needs.sort_by_key(|(source, trials)| (source.id, Reverse(trials.end)));
        needs.dedup_by_key(|(source, _)| source.key());
        let mut batched = Vec::new();
        for (sources, trials) in batches(needs, registry)? {
            let seconds = Source::shared_cost(&sources, registry, u64::MAX)?.seconds;
            batched.push((weight(seconds), sources, trials));
        }
        // Searches of one cell at several levels probe the same cells, so they stay together. So do jobs that read one source.
        let shared = |job: &&Job| if job.search().is_some() { job.cell.id() } else { job.source(&job.cell).id };
        let adaptive = adaptive.into_iter().into_group_map_by(shared);
        let adaptive = adaptive.into_iter().sorted_by_key(|group| group.0).map(|group| group.1).collect_vec();
        let mut pieces = Vec::new();
        for (index, jobs) in adaptive.iter().enumerate() {
            let seconds = jobs.iter().map(|job| Ok(WorkGuess::new(job, registry)?.seconds)).sum::<Result<f64>>()?;
            pieces.push((weight(seconds), index, None));
        }
        let total: f64 =
            batched.iter().map(|(each, _, trials)| *each as f64 * (trials.end - trials.start) as f64).sum();
        for (index, (each, _, trials)) in batched.iter().enumerate() {
            let size = trials.end - trials.start;
            let by_cost = (*each as f64 * size as f64 / total * 16.0 * self.count as f64).ceil() as u64;
            let parts = (PIECES / batched.len() as u64).max(by_cost).clamp(1, self.count.min(size));
            let cut = |part: u64| trials.start + (u128::from(size) * u128::from(part) / u128::from(parts)) as u64;
            let cuts = (0..=parts).map(cut).tuple_windows();
            pieces.extend(cuts.map(|(start, end)| (each * u128::from(end - start), index, Some(start..end))));
        }
        pieces.sort_by_key(|piece| Reverse(piece.0));
        let mut loads: BinaryHeap<_> = (0..self.count).map(|shard| Reverse((0u128, shard))).collect();
        let mut share = Workload::default();
        for (weight, index, trials) in pieces {
            let Reverse((load, shard)) = &mut *loads.peek_mut().expect("there is a shard");
            *load = load.saturating_add(weight);
            match trials {
                _ if *shard != self.index => {}
                Some(trials) => {
                    share.needs.extend(batched[index].1.iter().map(|source| (source.clone(), trials.clone())))
                }
                None => share.adaptive.extend(&adaptive[index]),
            }
        }
        Ok(share)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::sync::Arc;

    use super::*;
    use crate::error::Document;
    use crate::experiment::config::Config;

    #[test]
    fn shards_cover_a_grid_once_at_about_equal_cost() {
        for trials in [5, 100] {
            let text = format!(
                "game: connectivity\nmaker: danger\nn: {{from: 100, to: 1e4, count: 9, scale: log}}\nb: c*n/ln(n)\n\
                 vars: {{c: {{from: 0.5, to: 1.5, count: 11}}}}\ntrials: {trials}"
            );
            let document = Arc::new(Document { name: "grid".into(), text });
            let config = Config { document, stem: "grid".into(), folder: ".".into(), overrides: Vec::new() };
            let registry = Registry::default();
            let (plan, _) = config.plan(&registry, u64::MAX).unwrap();
            let (mut seen, mut loads) = (HashSet::new(), [0.0; 64]);
            for (index, load) in (0..).zip(&mut loads) {
                for (source, trials) in Workload::of(&plan, Some(Shard { index, count: 64 }), &registry).unwrap().needs
                {
                    *load += source.cost(&registry).unwrap().seconds * (trials.end - trials.start) as f64;
                    trials.for_each(|trial| assert!(seen.insert((source.id, trial))));
                }
            }
            assert_eq!(seen.len(), 99 * trials);
            assert!(loads.iter().all(|load| load * 64.0 < 1.5 * loads.iter().sum::<f64>()), "{loads:?}");
        }
    }
}
