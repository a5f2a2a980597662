//! Owning a directory, and changing it so that a crash leaves each file whole or absent.

use std::io::{self, Write};

use super::manifest;
use super::prelude::*;

const WRITABLE: &str = "make room or allow writing there, and run the same command: it keeps what is saved";

pub(crate) struct Directory {
    path: PathBuf,
    /// The system releases it when the process ends, however that happens.
    pub(super) _lock: Option<File>,
    /// Set if this process is a shard, so that other shards may be here too.
    pub(super) shard: Option<ShardLock>,
}

/// The lock of one shard on a directory, and the mark that it puts in the names of its files.
pub(super) struct ShardLock {
    /// `-SPLIT-`, with which the marks of all its peers begin.
    pub split: String,
    /// `-SPLIT-INDEX`.
    pub mark: String,
    pub _file: File,
}

impl Directory {
    pub(super) fn unclaimed(path: &Path) -> Self {
        Self { path: path.to_owned(), _lock: None, shard: None }
    }

    /// Checks that `path` is absent, empty or ours, and in a format that this version knows.
    pub(super) fn inspect(path: &Path) -> Result<Self> {
        let directory = Self::unclaimed(path);
        let elsewhere = "choose a new or empty directory with --out";
        if path.exists() && !path.is_dir() {
            return Err(Error::input(format!("{} is a file, not a directory", path.display())).remedy(elsewhere));
        }
        if !manifest::exists(path)?
            && let Some(foreign_file) = directory.foreign_file()?
        {
            let cause =
                format!("{} has no posgame manifest, but holds other files, such as {foreign_file}", path.display());
            return Err(Error::input(cause).remedy(elsewhere));
        }
        Ok(directory)
    }

    pub(super) fn claim(path: &Path) -> Result<Self> {
        let directory = Self::inspect(path)?;
        fs::create_dir_all(path).map_err(|error| Error::file("create", path, error).remedy(WRITABLE))?;
        let lock = File::options().write(true).create(true).truncate(false).open(path.join(LOCK));
        let lock = lock.map_err(|error| Error::file("write to", path, error).remedy(WRITABLE))?;
        if !was_free(lock.try_lock(), path)? {
            return Err(busy("another posgame", path));
        }
        directory.remove(TEMPORARY)?;
        Ok(Self { _lock: Some(lock), ..directory })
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
        let path = self.path.join(folder);
        let names = fs::read_dir(&path).and_then(|entries| {
            entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect::<io::Result<Vec<_>>>()
        });
        let mut names = absent_is_fine(names).map_err(|error| Error::file("read", &path, error))?;
        names.retain(|name| !name.starts_with('.'));
        names.sort();
        Ok(names)
    }

    /// Writes a file under a hidden name, syncs it, and renames it into place.
    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let temporary = self.path.join(self.marked(TEMPORARY));
        let written =
            File::create(&temporary).and_then(|mut file| file.write_all(bytes).and_then(|()| file.sync_all()));
        written.and_then(|()| self.put(&temporary, name)).map_err(|error| {
            _ = fs::remove_file(&temporary);
            Error::file("write", &self.path.join(name), error).remedy(WRITABLE)
        })
    }

    pub(super) fn rename(&self, from: &str, to: &str) -> Result<()> {
        let from = self.path.join(from);
        self.put(&from, to).map_err(|error| Error::file("move", &from, error))
    }

    fn put(&self, from: &Path, name: &str) -> io::Result<()> {
        let to = self.path.join(name);
        let folder = to.parent().unwrap_or(&self.path);
        fs::create_dir_all(folder)?;
        fs::rename(from, &to)?;
        // A merged part must be durable before its sources go. Windows cannot sync a directory.
        if cfg!(unix) { File::open(folder)?.sync_all() } else { Ok(()) }
    }

    pub(super) fn remove(&self, name: &str) -> Result<()> {
        let path = self.path.join(name);
        absent_is_fine(fs::remove_file(&path)).map_err(|error| Error::file("remove", &path, error))
    }

    fn mark(&self) -> &str {
        self.shard.as_ref().map_or("", |shard| &shard.mark)
    }

    /// The name under which this process writes a part or a temporary file.
    pub(super) fn marked(&self, name: &str) -> String {
        match name.strip_suffix(".parquet") {
            Some(stem) => format!("{stem}{}.parquet", self.mark()),
            None => format!("{name}{}", self.mark()),
        }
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

pub(super) fn was_free(attempt: Result<(), TryLockError>, path: &Path) -> Result<bool> {
    match attempt {
        Ok(()) => Ok(true),
        Err(TryLockError::WouldBlock) => Ok(false),
        Err(TryLockError::Error(error)) => Err(Error::file("lock", path, error)),
    }
}

pub(super) fn busy(who: &str, path: &Path) -> Error {
    Error::failure(format!("{who} is at work in {}", path.display()))
        .remedy("wait for it to finish, or choose another directory with --out")
}

fn absent_is_fine<T: Default>(result: io::Result<T>) -> io::Result<T> {
    result.or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(T::default()) } else { Err(error) })
}
