//! Joining the rows of several runs, so that each (cell, trial) is there once.

use super::directory::Directory;
use super::file_system::is_locked;
use super::part::Part;
use super::prelude::*;
use super::{Allowance, Manifest, Store};

impl Store {
    /// Adds the raw rows of `sources` to `out`, which takes the config of the last source. The sources do not change.
    pub fn merge(sources: &[PathBuf], out: &Path, allowance: Allowance) -> Result<(Self, Manifest)> {
        let last = sources.last().expect("there is something to merge");
        let (mut manifest, mut warnings) = (Manifest::read(last)?, Vec::new());
        let cells = |manifest: &Manifest| serde_json::to_vec(&manifest.plan.jobs).map_err(Error::failure);
        let wanted = cells(&manifest)?;
        let is_out =
            |source: &Path| out.canonicalize().is_ok_and(|out| source.canonicalize().is_ok_and(|it| it == out));
        for source in sources {
            if cells(&Manifest::read(source)?)? != wanted {
                let (source, last) = (source.display(), last.display());
                warnings.push(format!("{source} ran another config; its rows are kept, and {last}'s is summarised"));
            }
            if is_locked(&source.join(LOCK), File::try_lock) {
                return Err(Error::failure(format!("another posgame is at work in {}", source.display()))
                    .remedy("wait for it to finish"));
            }
        }
        let directory = Directory::claim(out)?;
        let folder = manifest.config_folders(last).next().unwrap_or_else(|| out.to_owned());
        let config = manifest.origin.config_path.as_ref().map(|path| last.join(path));
        manifest.locate(config.as_deref(), &folder, out);
        warnings.extend(directory.adopt(&manifest)?);
        for source in sources.iter().filter(|source| !is_out(source)) {
            directory.copy_from(&Directory::inspect(source)?, &mut warnings)?;
        }
        let mut store = Self::cleaned_up(directory, allowance)?;
        store.warnings.extend(warnings);
        store.finish()?;
        Ok((store, manifest))
    }
}

impl Directory {
    fn copy_from(&self, source: &Self, warnings: &mut Vec<String>) -> Result<()> {
        let read = |name: &str| {
            let path = source.path().join(name);
            fs::read(&path).map_err(|error| Error::file("read", &path, error))
        };
        for folder in RAW {
            let path = source.path().join(folder);
            for name in source.list(folder)?.into_iter().filter(|name| is_part_name(name)) {
                if Part::open(&path, &name)?.is_some() {
                    self.write(&format!("{folder}/{}", unmarked(&name)), &read(&format!("{folder}/{name}"))?)?;
                } else {
                    let path = path.join(name).display().to_string();
                    warnings.push(format!("{path} is damaged and left out; `posgame run` repeats its trials"));
                }
            }
        }
        for name in source.list(BOARDS)?.iter().map(|name| format!("{BOARDS}/{name}")) {
            warnings.extend(self.write_board(&name, &read(&name)?)?);
        }
        Ok(())
    }
}
