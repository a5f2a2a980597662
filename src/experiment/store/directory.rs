//! Owning a directory, and changing it so that a crash leaves each file whole or absent.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};

use super::file_system::{Locks, absent_is_fine, sync, sync_folder};
use super::layout::is_shard_lock;
use super::manifest;
use super::prelude::*;

const WRITABLE: &str = "make room or allow writing there, and run the same command: it keeps what is saved";

pub(crate) struct Directory {
    path: PathBuf,
    locks: Locks,
    /// Why it cannot be synced, if it cannot.
    sync_refusal: Option<io::Error>,
    /// Set if this process is a shard, so that other shards may be here too.
    pub(super) shard: Option<ShardMark>,
}

/// What a shard puts in the names of its parts.
pub(super) struct ShardMark {
    /// `-SPLIT-`, with which the marks of all its peers begin.
    pub split: String,
    /// `-SPLIT-INDEX`.
    pub mark: String,
}

impl Directory {
    pub(super) fn unclaimed(path: &Path) -> Self {
        Self { path: path.to_owned(), locks: Locks::default(), sync_refusal: None, shard: None }
    }

    /// Checks that `path` is absent, empty or ours, and in a format that this version knows.
    pub fn inspect(path: &Path) -> Result<Self> {
        let directory = Self::unclaimed(path);
        let elsewhere = "choose a new or empty directory with --out";
        if path.exists() && !path.is_dir() {
            return Err(Error::input(format!("{} is a file, not a directory", path.display())).remedy(elsewhere));
        }
        // A shard's manifest can appear between the first two looks, or stay hidden while NFS remembers that it was
        // missing. Its lock file is older, and a listing is always fresh.
        if !manifest::exists(path)?
            && let Some(foreign_file) = directory.foreign_file()?
            && !directory.list_all("")?.iter().any(|name| is_shard_lock(name))
        {
            let cause =
                format!("{} has no posgame manifest, but holds other files, such as {foreign_file}", path.display());
            return Err(Error::input(cause).remedy(elsewhere));
        }
        Ok(directory)
    }

    /// Inspects a directory, and creates it if need be.
    pub(super) fn create(path: &Path) -> Result<Self> {
        let directory = Self::inspect(path)?;
        let created = fs::create_dir_all(path).and_then(|()| sync_folder(path));
        let sync_refusal = created.map_err(|error| Error::file("create", path, error).remedy(WRITABLE))?;
        Ok(Self { sync_refusal, ..directory })
    }

    pub(super) fn claim(path: &Path) -> Result<Self> {
        let mut directory = Self::create(path)?;
        directory.lock(LOCK, File::try_lock, "another posgame")?;
        Ok(directory)
    }

    /// Takes the lock on the file `name`, or fails because the `holder` has it.
    pub(super) fn lock(
        &mut self,
        name: &str,
        attempt: fn(&File) -> Result<(), TryLockError>,
        holder: &str,
    ) -> Result<()> {
        match self.locks.take(&self.path.join(name), attempt) {
            Ok(true) => Ok(()),
            Ok(false) => Err(busy(holder, &self.path)),
            Err(error) => Err(Error::file("write to", &self.path, error).remedy(WRITABLE)),
        }
    }

    /// What its file system lacks.
    pub(super) fn warnings(&self) -> impl Iterator<Item = String> + use<> {
        let unsynced = self.sync_refusal.as_ref().map(|refusal| {
            format!(
                "the file system of {} cannot sync a directory: {refusal}. If its server crashes, the latest trials may \
                 have to be run again",
                self.path.display()
            )
        });
        self.locks.warning(&self.path).into_iter().chain(unsynced)
    }

    /// A visible file that posgame did not write. Results that have lost only their manifest contain no such file.
    fn foreign_file(&self) -> Result<Option<String>> {
        let mut parts = Vec::new();
        for folder in RAW {
            parts.extend(self.list(folder)?.into_iter().map(|name| (folder, name)));
        }
        if let Some((folder, name)) = parts.iter().find(|(_, name)| !is_part_name(name)) {
            return Ok(Some(format!("{folder}/{name}")));
        }
        let beside_parts = |name: &str| {
            DERIVED.contains(&name)
                || name.starts_with(KEPT)
                || [BOARDS, DAMAGED, FIGURES, REPORT, manifest::NAME].contains(&name)
        };
        let ours = |name: &str| RAW.contains(&name) || (!parts.is_empty() && beside_parts(name));
        Ok(self.list("")?.into_iter().find(|name| !ours(name)))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The visible names in a folder, in order. A missing folder has none.
    pub(super) fn list(&self, folder: &str) -> Result<Vec<String>> {
        Ok(self.list_all(folder)?.into_iter().filter(|name| !name.starts_with('.')).sorted().collect())
    }

    /// The hidden names too, in any order.
    pub(super) fn list_all(&self, folder: &str) -> Result<Vec<String>> {
        let path = self.path.join(folder);
        let names = fs::read_dir(&path).and_then(|entries| {
            entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect::<io::Result<Vec<_>>>()
        });
        absent_is_fine(names).map_err(|error| Error::file("read", &path, error))
    }

    /// Writes a file under a hidden name that no other process or thread has, syncs it, and renames it into place.
    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let temporary = self.path.join(format!("{TEMPORARY}-{:016x}", RandomState::new().hash_one(())));
        let written = File::create(&temporary).and_then(|mut file| file.write_all(bytes).and_then(|()| sync(&file)));
        written.and_then(|_| self.put(&temporary, name)).map_err(|error| {
            _ = fs::remove_file(&temporary);
            Error::file("write", &self.path.join(name), error).remedy(WRITABLE)
        })
    }

    /// Moves a file, unless another shard has just done so.
    pub(super) fn rename(&self, from: &str, to: &str) -> Result<()> {
        let from = self.path.join(from);
        absent_is_fine(self.put(&from, to)).map_err(|error| Error::file("move", &from, error))
    }

    fn put(&self, from: &Path, name: &str) -> io::Result<()> {
        let to = self.path.join(name);
        let folder = to.parent().unwrap_or(&self.path);
        fs::create_dir_all(folder)?;
        fs::rename(from, &to)?;
        // A merged part must be durable before its sources go.
        sync_folder(folder).map(drop)
    }

    pub(super) fn remove(&self, name: &str) -> Result<()> {
        let path = self.path.join(name);
        absent_is_fine(fs::remove_file(&path)).map_err(|error| Error::file("remove", &path, error))
    }

    fn mark(&self) -> &str {
        self.shard.as_ref().map_or("", |shard| &shard.mark)
    }

    /// The name under which this process writes a part.
    pub(super) fn marked(&self, part: &str) -> String {
        part.replace(".parquet", &format!("{}.parquet", self.mark()))
    }

    /// Whether this process may merge, move or remove a part.
    pub(super) fn owns(&self, part: &str) -> bool {
        part.strip_suffix(".parquet").is_some_and(|stem| stem.ends_with(self.mark()))
    }

    /// Whether this process may read a part. Another shard may remove its own at any moment.
    pub(super) fn sees(&self, part: &str) -> bool {
        self.shard.as_ref().is_none_or(|shard| self.owns(part) || !part.contains(&shard.split))
    }
}

pub(super) fn busy(who: &str, path: &Path) -> Error {
    Error::failure(format!("{who} is at work in {}", path.display()))
        .remedy("wait for it to finish, or choose another directory with --out")
}
