//! The names of the files and folders in a results directory.

use sha2::{Digest, Sha256};

pub(super) const LOCK: &str = ".lock";
/// With a shard's mark after it, the file that the shard locks.
pub(super) const SHARD_LOCK: &str = ".shard";
/// With a random number after it, where a file is written first. That is outside the raw folders, so that no reader of
/// those ever meets it.
pub(super) const TEMPORARY: &str = ".draft";
/// The sizes, times and footers of the parts that the latest summaries were made from.
pub(super) const PARTS: &str = ".parts";
/// The counts of their rows.
pub(super) const COUNTS: &str = ".counts";
pub(super) const RAW: [&str; 3] = ["games", "hits", "points"];
pub(super) const DAMAGED: &str = "damaged";
/// The summaries. They are computed from the raw rows, and describe only the latest config. They are listed by
/// name, since a user's own Parquet file beside them, even a copy of one, must never be removed.
pub(super) const DERIVED: [&str; 9] = [
    "win_rates.parquet",
    "thresholds.parquet",
    "probes.parquet",
    "hitting_times.parquet",
    "coincidences.parquet",
    "bounds.parquet",
    "pooled_win_rates.parquet",
    "scores.parquet",
    "trajectories.parquet",
];
pub(crate) const FIGURES: &str = "figures";
pub(crate) const REPORT: &str = "report.html";
/// The folder of the boards that came with no file of their own, as a graph from Python does.
pub(super) const BOARDS: &str = "boards";
/// The folders `kept-1`, `kept-2`, … hold the summaries of other configs that ran in the directory.
pub(super) const KEPT: &str = "kept-";

pub(super) fn part_name(bytes: &[u8]) -> String {
    format!("part-{:016x}.parquet", u64::from_be_bytes(Sha256::digest(bytes).as_chunks().0[0]))
}

pub(super) fn is_part_name(name: &str) -> bool {
    let name = unmarked(name);
    let hash = name.strip_prefix("part-").and_then(|rest| rest.strip_suffix(".parquet"));
    hash.is_some_and(|hash| hash.len() == 16 && hash.bytes().all(|digit| digit.is_ascii_hexdigit()))
}

/// Whether `name` is `kind` with a mark or a random number after it.
fn is_numbered(name: &str, kind: &str) -> bool {
    let first = name.strip_prefix(kind).and_then(|rest| rest.strip_prefix('-')?.split('-').next());
    first.is_some_and(|first| first.len() == 16 && u64::from_str_radix(first, 16).is_ok())
}

pub(super) fn is_shard_lock(name: &str) -> bool {
    is_numbered(name, SHARD_LOCK)
}

/// Whether a file is of no use once the process that made it has ended.
pub(super) fn is_left_over(name: &str) -> bool {
    is_shard_lock(name) || is_numbered(name, TEMPORARY) || name == TEMPORARY
}

/// A part's name without a shard's mark: `part-HASH.parquet` for `part-HASH-SPLIT-INDEX.parquet`.
pub(super) fn unmarked(name: &str) -> String {
    let fields: Vec<&str> = name.strip_suffix(".parquet").unwrap_or_default().split('-').collect();
    match fields[..] {
        ["part", hash, split, index] if split.len() == 16 && index.parse::<u64>().is_ok() => {
            format!("part-{hash}.parquet")
        }
        _ => name.to_owned(),
    }
}
