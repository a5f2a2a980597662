//! The steps from a config to a results directory that the command line and Python share.

use std::path::{Path, PathBuf};

use super::analysis::Summaries;
use super::config::Config;
use super::measure;
use super::memory::MemoryBudget;
use super::plan::Profiles;
use super::report::{self, FigureOptions};
use super::run::{Resources, Shard};
use super::store::{Allowance, Manifest, Store};
use crate::error::Result;
use crate::game::registry::Registry;

/// A config that has passed every check, and where its results go.
pub(crate) struct Study {
    pub manifest: Manifest,
    pub out: PathBuf,
    pub memory: MemoryBudget,
    /// The config, if it is a file.
    file: Option<PathBuf>,
    /// What the paths in it are relative to.
    folder: PathBuf,
    /// Whether `out` is the directory that any config with this file's stem would get.
    has_default_out: bool,
}

impl Study {
    /// `memory` is `--memory`, in bytes.
    pub fn new(config: Config, out: Option<PathBuf>, registry: &Registry, memory: u64) -> Result<Self> {
        let (plan, memory) = config.plan(registry, memory)?;
        let file = Path::new(&config.document.name).file_name().unwrap_or_default().to_string_lossy().into_owned();
        let (path, default) = (config.folder.join(&file), Path::new("data").join(&config.stem));
        let out = out.unwrap_or_else(|| default.clone());
        Ok(Self {
            has_default_out: std::path::absolute(&out).ok() == std::path::absolute(default).ok(),
            memory,
            manifest: Manifest::new(file, config.document.text.clone(), config.overrides, plan),
            out,
            file: Some(path),
            folder: config.folder,
        })
    }

    /// For a config that was built in Python. If it `has_boards`, they are saved with the results, where a replay finds
    /// them.
    #[cfg(feature = "python")]
    pub fn forget_config_path(&mut self, has_boards: bool) {
        self.file = None;
        if has_boards {
            self.folder = self.out.clone();
        }
    }

    /// Opens the directory, for one shard or for this process alone, and writes this config's manifest.
    pub fn open(
        &mut self,
        shard: Option<Shard>,
        threads: usize,
        registry: &Registry,
        mut warn: impl FnMut(String),
    ) -> Result<Store> {
        self.manifest.plan.profiles = Profiles::of(&self.manifest.plan.jobs, registry)?;
        let allowance = Allowance::new(threads, self.memory);
        let mut store = match shard {
            Some(shard) => Store::join(&self.out, &shard.split(&self.manifest.plan)?, shard.index, allowance),
            None => Store::open(&self.out, allowance),
        }?;
        store.take_warnings().into_iter().for_each(&mut warn);
        self.manifest.locate(self.file.as_deref(), &self.folder, &self.out);
        if self.has_default_out {
            store.directory().back_up_previous_config(&self.manifest)?.into_iter().for_each(&mut warn);
        }
        store.directory().adopt(&self.manifest)?.into_iter().for_each(warn);
        Ok(store)
    }
}

/// Opens results that are there already, for this process alone.
pub(crate) fn reopen(directory: &Path, resources: &Resources) -> Result<(Store, Manifest)> {
    // Checking first leaves no trace in a directory that holds no results. The reading is under the lock.
    Manifest::check(directory)?;
    let mut store = Store::open(directory, allowance(resources))?;
    store.finish()?;
    Ok((store, Manifest::read(directory)?))
}

/// See [`Store::merge`].
pub(crate) fn merge(sources: &[PathBuf], out: &Path, resources: &Resources) -> Result<(Store, Manifest)> {
    Store::merge(sources, out, allowance(resources))
}

/// That of a store whose plan has not been read yet.
fn allowance(resources: &Resources) -> Allowance {
    Allowance::new(resources.threads, MemoryBudget::new(resources.memory))
}

/// Writes the summaries, the figures and the report, after which `store` has only its directory.
pub(crate) fn publish<'a>(
    manifest: &'a Manifest,
    registry: &Registry,
    store: &mut Store,
    figures: &FigureOptions,
    resources: &Resources,
    mut warn: impl FnMut(String),
) -> Result<Summaries<'a>> {
    store.take_warnings().into_iter().for_each(&mut warn);
    store.begin_summaries(Allowance::new(resources.threads, manifest.plan.budget(resources.memory, registry)?));
    let summaries = measure::summarise(&manifest.plan, registry, store)?;
    store.end_summaries()?;
    for (name, bytes) in &summaries.tables {
        store.directory().write_table(&format!("{name}.parquet"), bytes)?.into_iter().for_each(&mut warn);
    }
    summaries.uncompared_note().into_iter().chain(summaries.imprecise_note()).for_each(&mut warn);
    report::write(manifest, &summaries, figures, store.directory())?.into_iter().for_each(&mut warn);
    if summaries.unfinished > 0 {
        warn(format!(
            "{} of {} cells lack trials, and are summarised from what there is or left out; `posgame run` finishes them",
            summaries.unfinished,
            manifest.plan.jobs.len()
        ));
    }
    Ok(summaries)
}
