//! Shards of one split in one directory.
//!
//! Each shard puts its mark, `-SPLIT-INDEX`, in the names of the parts that it writes, changes no others, and does not
//! look at those of its peers. So shards never wait for each other, need no locks, and what one does is independent of
//! how far the others are. The next process that has the directory to itself removes the marks.

use super::allowance::Allowance;
use super::directory::{Directory, ShardMark, busy};
use super::file_system::is_locked;
use super::layout::{SHARD_LOCK, is_left_over, is_shard_lock};
use super::prelude::*;

impl Directory {
    /// Opens a directory for shard `index` of `split`, a name of 16 hex digits.
    pub(super) fn join(path: &Path, split: &str, index: u64) -> Result<Self> {
        let mut directory = Self::create(path)?;
        let (mark, split) = (format!("-{split}-{index}"), format!("-{split}-"));
        directory.lock(LOCK, File::try_lock_shared, "another posgame")?;
        directory.lock(&format!("{SHARD_LOCK}{mark}"), File::try_lock, &format!("another run of shard {index}"))?;
        let is_a_stranger = |name: &String| is_shard_lock(name) && !name.contains(&split);
        let names = directory.list_all("")?;
        if names.into_iter().filter(is_a_stranger).any(|name| is_locked(&path.join(name), File::try_lock_shared)) {
            return Err(busy("a shard of another config, shard count or posgame version", path));
        }
        directory.shard = Some(ShardMark { split, mark });
        Ok(directory)
    }

    /// Removes the marks from parts, the shards' lock files, and all temporary files. No shard may be running.
    pub(super) fn clean_up(&self, allowance: Allowance) -> Result<()> {
        for folder in RAW {
            let mut names = self.list(folder)?;
            names.retain(|name| is_part_name(name) && unmarked(name) != *name);
            // A part is as good under either name, so this needs no sync.
            allowance.in_parallel(names, |name| {
                let path = self.path().join(folder).join(&name);
                fs::rename(&path, path.with_file_name(unmarked(&name)))
                    .map_err(|error| Error::file("move", &path, error))
            })?;
        }
        let left_over = self.list_all("")?.into_iter().filter(|name| is_left_over(name));
        allowance.in_parallel(left_over.collect(), |name| self.remove(&name)).map(drop)
    }
}
