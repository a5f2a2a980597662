//! Giving a directory to a config, and what becomes of the summaries of the one that ran there before.

use super::directory::Directory;
use super::manifest::{self, Manifest, Origin};
use super::prelude::*;

/// In a folder of kept summaries, the file that says whose they are.
const ORIGIN: &str = ".origin";

impl Directory {
    /// Writes `manifest`. The summaries of any other config are removed first, so that they never pass for its own.
    /// Returns any warnings.
    ///
    /// Shards may do this, and the backing up before it, all at once: each takes the same steps to the same end.
    pub fn adopt(&self, manifest: &Manifest) -> Result<Vec<String>> {
        let (bytes, mut warnings) = (serde_json::to_vec(manifest).map_err(Error::failure)?, Vec::new());
        if fs::read(self.path().join(manifest::NAME)).is_ok_and(|old| old == bytes) {
            return Ok(warnings);
        }
        for name in DERIVED {
            warnings.extend(self.set_aside_foreign_table(name)?);
            self.remove(name)?;
        }
        self.write_artifacts(&[])?;
        self.write(manifest::NAME, &bytes).map(|()| warnings)
    }

    /// If a config at another path than that of `manifest` ran here last, moves its summaries, figures and report into
    /// a folder, with its text. Returns any warnings.
    pub fn back_up_previous_config(&self, manifest: &Manifest) -> Result<Option<String>> {
        let is_another = |old: &Origin| {
            let new = &manifest.origin;
            // One text in two folders can name different boards.
            let has_files = manifest.plan.jobs.iter().any(|job| job.cell.file.is_some());
            let is_same = (&old.config, &old.overrides) == (&new.config, &new.overrides)
                && (!has_files || old.config_folders.first() == new.config_folders.first());
            old.config_path != new.config_path && !is_same
        };
        let Some(old) = manifest::read_part(self.path()).filter(is_another) else { return Ok(None) };
        let flags: String =
            old.overrides.iter().map(|set| format!("\n# --set {}", set.replace(['\n', '\r'], " "))).collect();
        let file = std::path::Path::new(&old.config_file).file_name().unwrap_or("config.yaml".as_ref());
        let folder = self.back_up_folder(&old)?;
        self.write(&format!("{folder}/{}", file.display()), format!("{}{flags}", old.config).as_bytes())?;
        for name in DERIVED.map(String::from).into_iter().chain(self.artifacts()?) {
            if self.path().join(&name).exists() {
                self.rename(&name, &format!("{folder}/{name}"))?;
            }
        }
        let another = if old.config_path.is_some() { "another config" } else { "what may be another config" };
        Ok(Some(format!(
            "{another} ran in {} last; its text, summaries, figures and report are kept in {}, and --out gives \
             each config a directory of its own",
            self.path().display(),
            self.path().join(folder).display()
        )))
    }

    /// A new folder, unless the latest was begun for this very config: by another shard, or before a crash.
    fn back_up_folder(&self, config: &Origin) -> Result<String> {
        let numbers = self.list("")?.into_iter().filter_map(|name| name.strip_prefix(KEPT)?.parse::<u32>().ok());
        let latest = numbers.max().map_or(1, u64::from);
        let (folder, origin) = (format!("{KEPT}{latest}"), serde_json::to_vec(config).map_err(Error::failure)?);
        let is_begun = self.list(&folder).is_ok_and(|names| names.is_empty())
            || fs::read(self.path().join(&folder).join(ORIGIN)).is_ok_and(|there| there == origin);
        let folder = if is_begun { folder } else { format!("{KEPT}{}", latest + 1) };
        self.write(&format!("{folder}/{ORIGIN}"), &origin).map(|()| folder)
    }
}
