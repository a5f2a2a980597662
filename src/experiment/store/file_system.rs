//! Locks and syncs, which network file systems may lack.

use std::io::{self, ErrorKind};

use super::prelude::*;

/// What a file system answers if it cannot sync a file or a folder. 524 is ENOTSUPP, a code of the Linux kernel's own
/// that some network file systems let out.
#[cfg(unix)]
const CANNOT_SYNC: &[i32] = &[libc::EINVAL, libc::ENOTSUP, libc::EOPNOTSUPP, libc::ENOSYS, libc::EBADF, 524];
#[cfg(not(unix))]
const CANNOT_SYNC: &[i32] = &[];

/// The locks that a process holds on a directory. The system releases them when it ends, however that happens.
///
/// They only spare users a clash between two commands. No saved row depends on them, so where they fail, as on Lustre
/// with `noflock`, the work goes on.
#[derive(Default)]
pub(super) struct Locks {
    held: Vec<File>,
    failure: Option<io::Error>,
}

impl Locks {
    /// Locks `path` by `attempt`, and creates the file if need be. False if another process has the lock.
    pub fn take(&mut self, path: &Path, attempt: fn(&File) -> Result<(), TryLockError>) -> io::Result<bool> {
        // NFS locks a file for reading or writing only if it was opened for that.
        let file = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        match attempt(&file) {
            Ok(()) => self.held.push(file),
            Err(TryLockError::WouldBlock) => return Ok(false),
            Err(TryLockError::Error(error)) => self.failure = Some(error),
        }
        Ok(true)
    }

    pub fn warning(&self, directory: &Path) -> Option<String> {
        Some(format!(
            "the file system of {} has no locks: {}. Shards are safe without them, but start no other command there \
             until this one has ended",
            directory.display(),
            self.failure.as_ref()?
        ))
    }
}

/// Whether some process is seen to hold the lock on `path`, as `attempt` would find.
pub(super) fn is_locked(path: &Path, attempt: fn(&File) -> Result<(), TryLockError>) -> bool {
    let file = File::options().read(true).write(true).open(path);
    file.is_ok_and(|file| matches!(attempt(&file), Err(TryLockError::WouldBlock)))
}

/// Syncs a file or a folder to disk, unless the file system cannot. Then it returns the refusal.
pub(super) fn sync(file: &File) -> io::Result<Option<io::Error>> {
    match file.sync_all() {
        Err(error) if error.raw_os_error().is_some_and(|code| CANNOT_SYNC.contains(&code)) => Ok(Some(error)),
        result => result.map(|()| None),
    }
}

/// Windows cannot open a folder, and has no need to.
pub(super) fn sync_folder(path: &Path) -> io::Result<Option<io::Error>> {
    if cfg!(unix) { sync(&File::open(path)?) } else { Ok(None) }
}

pub(super) fn absent_is_fine<T: Default>(result: io::Result<T>) -> io::Result<T> {
    result.or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(T::default()) } else { Err(error) })
}
