//! `manifest.json`: the format of a directory, and the latest config that ran in it.

use std::io::BufReader;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::prelude::*;

pub(super) const NAME: &str = "manifest.json";
/// The version of the stored format.
pub(super) const FORMAT: u64 = 2;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Manifest {
    format: u64,
    /// The version of the program that wrote it.
    pub posgame: String,
    #[serde(flatten)]
    pub origin: Origin,
    pub plan: Plan,
}

/// The config that a manifest describes.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Origin {
    /// Its file name, without its folder.
    pub config_file: String,
    /// The path of its file, relative to the results. It is absent in format 1, and for a config built in Python.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) config_path: Option<String>,
    /// The folders of the configs that named files, latest first. They are relative to the results, so that a
    /// project can be moved whole.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) config_folders: Vec<String>,
    pub config: String,
    /// The `--set` flags.
    pub overrides: Vec<String>,
}

/// Reads only the keys that `T` has, which saves building the plan.
pub(super) fn read_part<T: DeserializeOwned>(directory: &Path) -> Option<T> {
    serde_json::from_reader(BufReader::new(File::open(directory.join(NAME)).ok()?)).ok()
}

/// What every manifest of every version has.
#[derive(Deserialize)]
struct Header {
    format: u64,
    posgame: String,
}

impl Header {
    /// Fails if the format is newer than this version's.
    fn check(&self, directory: &Path) -> Result<()> {
        if self.format > FORMAT { Err(newer(directory, self.format, &self.posgame)) } else { Ok(()) }
    }
}

impl Manifest {
    pub fn new(config_file: String, config: String, overrides: Vec<String>, plan: Plan) -> Self {
        let posgame = env!("CARGO_PKG_VERSION").into();
        Self { format: FORMAT, posgame, origin: Origin { config_file, config, overrides, ..Origin::default() }, plan }
    }

    /// Records the paths of `config` and its `folder`. The folders of earlier configs are kept, since their games are
    /// still there.
    pub fn locate(&mut self, config: Option<&Path>, folder: &Path, directory: &Path) {
        let has_files = self.plan.jobs.iter().any(|job| job.cell.file.is_some());
        let folder = Path::new(".").join(folder);
        let own = has_files.then(|| relative_path(directory, &folder)).flatten();
        let earlier = read_part::<Origin>(directory).map(|old| old.config_folders).unwrap_or_default();
        self.origin.config_folders = own.into_iter().chain(earlier).unique().collect();
        self.origin.config_path = config.and_then(|config| relative_path(directory, config));
        self.format = FORMAT;
    }

    /// The recorded folders that still exist.
    pub fn config_folders(&self, directory: &Path) -> impl Iterator<Item = PathBuf> {
        self.origin.config_folders.iter().filter_map(move |folder| directory.join(folder).canonicalize().ok())
    }

    pub fn read(directory: &Path) -> Result<Self> {
        serde_json::from_slice(&Self::bytes(directory)?).map_err(|error| unreadable(directory, &error))
    }

    /// Fails where [`Self::read`] would find no results of a known format, and is quicker.
    pub fn check(directory: &Path) -> Result<()> {
        Self::bytes(directory).map(drop)
    }

    fn bytes(directory: &Path) -> Result<Vec<u8>> {
        if !directory.is_dir() {
            return Err(Error::input(format!("there is no directory {}", directory.display()))
                .remedy("give one that `posgame run` wrote"));
        }
        let bytes = fs::read(directory.join(NAME)).map_err(|error| unreadable(directory, &error))?;
        let header: Header = serde_json::from_slice(&bytes).map_err(|error| unreadable(directory, &error))?;
        header.check(directory).map(|()| bytes)
    }
}

fn unreadable(directory: &Path, cause: &dyn std::fmt::Display) -> Error {
    Error::input(format!("cannot read {}: {cause}", directory.join(NAME).display()))
        .remedy("`posgame run CONFIG --out DIR` writes it, and keeps the raw rows that are there")
}

/// The relative path from a folder to a folder or file, if both exist.
fn relative_path(from: &Path, to: &Path) -> Option<String> {
    let (from, to) = (from.canonicalize().ok()?, to.canonicalize().ok()?);
    let shared = from.components().zip(to.components()).take_while(|(one, other)| one == other).count();
    let up = from.components().skip(shared).map(|_| Component::ParentDir);
    up.chain(to.components().skip(shared)).collect::<PathBuf>().to_str().map(String::from)
}

/// Whether `directory` has a manifest of posgame's. Fails if that is in a newer format.
pub(super) fn exists(directory: &Path) -> Result<bool> {
    read_part::<Header>(directory).map_or(Ok(false), |header| header.check(directory).map(|()| true))
}

pub(super) fn newer(path: &Path, format: u64, version: &str) -> Error {
    Error::input(format!("{} is in format {format}, and this posgame reads formats up to {FORMAT}", path.display()))
        .remedy(format!("upgrade to posgame {version} or later"))
}
