//! A run, with Python in place of the terminal.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use bytesize::ByteSize;
use pyo3::prelude::*;

use super::cluster::Cluster;
use super::exceptions::{PendingException, raise};
use super::parts::Parts;
use crate::cli::progress::{Meter, describe};
use crate::error::{Document, Error, Result};
use crate::experiment::config::Config;
use crate::experiment::measure;
use crate::experiment::plan::Plan;
use crate::experiment::run::{self as runner, Executor, Progress, Resources, Scheduler, Threads};
use crate::experiment::store::{self, Store};
use crate::experiment::study::{self, Study};
use crate::game::registry::Registry;

/// The time between two checks of Python's signals. Each must wait for the interpreter's lock.
const POLL_EVERY: Duration = Duration::from_millis(100);

/// `posgame._run.Request`.
#[derive(FromPyObject)]
pub(super) struct Request {
    path: PathBuf,
    /// The config, if it is not to be read from `path`.
    text: Option<String>,
    /// What the config's paths are relative to.
    folder: PathBuf,
    /// Files to keep with the results, by their names there.
    boards: Vec<(String, String)>,
    overrides: Vec<String>,
    out: Option<PathBuf>,
    threads: Option<usize>,
    memory: Option<String>,
    parts: Parts,
    transport: Option<Py<PyAny>>,
    /// Whether to show progress as the command does.
    meter: bool,
    /// Whether nobody shows it.
    quiet: bool,
    listener: Py<PyAny>,
}

/// Returns the results directory, and the warnings.
#[pyfunction]
pub(super) fn run(py: Python, request: Request) -> PyResult<(PathBuf, Vec<String>)> {
    py.detach(|| {
        let pending = PendingException::default();
        let result = run_request(request, &pending);
        pending.0.take().map_or_else(|| result.map_err(raise), Err)
    })
}

/// Returns the warnings.
#[pyfunction]
pub(super) fn report(py: Python, directory: PathBuf) -> PyResult<Vec<String>> {
    let mut warnings = Vec::new();
    let published = py.detach(|| {
        let resources = Resources::given(None, None);
        let (mut store, manifest) = study::reopen(&directory, &resources)?;
        study::publish(&manifest, &Registry::default(), &mut store, &Default::default(), &resources, |warning| {
            warnings.push(warning)
        })
        .map(drop)
    });
    published.map(|()| warnings).map_err(raise)
}

/// A warning, if shards have added rows that the summaries lack.
#[pyfunction]
pub(super) fn unsummarised_rows(directory: PathBuf) -> PyResult<Option<String>> {
    store::unsummarised_rows(&directory).map_err(raise)
}

/// Each summary with no rows, as the bytes of a Parquet file.
#[pyfunction]
pub(super) fn empty_tables() -> PyResult<HashMap<&'static str, Vec<u8>>> {
    let plan = Plan::default();
    let summaries = measure::summarise(&plan, &Registry::default(), &mut Store::in_memory()).map_err(raise)?;
    Ok(summaries.tables.into_iter().collect())
}

impl Request {
    fn resources(&self) -> Result<Resources> {
        let size = |text: &String| {
            let size = text.parse::<ByteSize>().map(|size| size.as_u64());
            size.map_err(|_| {
                Error::input(format!("`memory` is `{text}`, which is not a size")).remedy("write it as 8GB")
            })
        };
        Ok(Resources::given(self.threads, self.memory.as_ref().map(size).transpose()?))
    }

    fn config(&self) -> Result<Config> {
        let Some(text) = self.text.clone() else { return Config::read(&self.path, &self.overrides) };
        Ok(Config {
            document: Arc::new(Document { name: self.path.display().to_string(), text }),
            stem: self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
            folder: self.folder.clone(),
            overrides: self.overrides.clone(),
        })
    }
}

fn run_request(mut request: Request, pending: &PendingException) -> Result<(PathBuf, Vec<String>)> {
    let (registry, resources) = (std::mem::take(&mut request.parts).registry()?, request.resources()?);
    let (registry, mut warnings) = (registry.counting_within(resources.memory, u64::MAX), Vec::new());
    let mut study = Study::new(request.config()?, request.out.take(), &registry, resources.memory)?;
    let listener = &request.listener;
    if request.text.is_some() {
        study.forget_config_path(!request.boards.is_empty());
    }
    if !request.boards.is_empty() {
        // How the package's own board files were read is of no use to anybody.
        study.manifest.plan.notes.retain(|note| !note.starts_with(&*request.folder.to_string_lossy()));
    }
    pending.call(|py| listener.call_method1(py, "planned", (&study.manifest.plan.notes,)))?;
    let mut store = study.open(None, resources.threads, &registry, |warning| warnings.push(warning))?;
    for (name, text) in &request.boards {
        warnings.extend(store.directory().write_board(name, text.as_bytes())?);
    }
    let mut executor: Box<dyn Executor> = match request.transport {
        Some(transport) => Box::new(Cluster::new(transport, pending)),
        None => Box::new(Threads::new(&resources, &registry)?),
    };
    let (mut meter, start, mut next) = (Meter::new(!request.meter), Instant::now(), POLL_EVERY);
    let mut on_progress = |progress: Progress| {
        meter.show(progress);
        if start.elapsed() >= next {
            next = start.elapsed() + POLL_EVERY;
            let heard = pending.call(|py| match resources.interrupt.load(Ordering::Relaxed) {
                true => listener.call_method0(py, "stopping"),
                false => py
                    .check_signals()
                    .and_then(|()| listener.call_method1(py, "progress", describe(progress, start.elapsed()))),
            });
            resources.interrupt.fetch_or(heard.is_err(), Ordering::Relaxed);
        }
    };
    let scheduler = Scheduler::new(&registry, study.memory).enqueue(&study.manifest.plan, None, &mut store)?;
    let result =
        runner::run(scheduler, &mut store, &mut *executor, &resources.interrupt, !request.quiet, &mut on_progress);
    drop(executor);
    meter.finish(result.as_ref().ok());
    result?;
    study::publish(&study.manifest, &registry, &mut store, &Default::default(), &resources, |warning| {
        warnings.push(warning)
    })?;
    Ok((study.out, warnings))
}
