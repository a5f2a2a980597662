//! Hidden files that only save time. One that is missing, damaged or of another version is ignored.

use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};

use super::directory::Directory;
use super::manifest::FORMAT;
use super::prelude::*;

/// Raise this when the fields of anything in these files change, or their meaning.
const LAYOUT: u64 = 2;

fn checksum(contents: &[u8]) -> [u8; 32] {
    Sha256::new().chain_update(format!("{FORMAT} {LAYOUT}\n")).chain_update(contents).finalize().into()
}

impl Directory {
    /// `None` also if the file has more than `most_bytes`.
    pub(super) fn read_cache<T: DeserializeOwned>(&self, name: &str, most_bytes: usize) -> Option<T> {
        let path = self.path().join(name);
        let bytes = (path.metadata().ok()?.len() <= most_bytes as u64).then(|| fs::read(path).ok())??;
        let (contents, _) = bytes.split_last_chunk().filter(|&(contents, sum)| checksum(contents) == *sum)?;
        postcard::from_bytes(contents).ok()
    }

    pub(super) fn write_cache(&self, name: &str, contents: &impl Serialize) -> Result<()> {
        let mut bytes = postcard::to_allocvec(contents).map_err(Error::failure)?;
        bytes.extend(checksum(&bytes));
        self.write(name, &bytes)
    }
}
