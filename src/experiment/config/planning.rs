//! The steps from a config to its plan.

use std::path::{Path, PathBuf};

use super::combination;
use super::equations::equations;
use super::files::Files;
use super::grid::Grid;
use super::jobs::{JobBuilder, set_methods};
use super::keys::{self, KEYS, Setting, Var};
use super::layers::{self, Experiment};
use super::left_out::LeftOut;
use super::prelude::*;
use super::repeats::remove_repeats;
use super::yaml::MOST_BYTES;
use crate::experiment::formats::read_text;
use crate::experiment::measure::Over;
use crate::experiment::memory::MemoryBudget;
use crate::experiment::plan::Plan;

const MOST_CELLS: u64 = 1_000_000;

/// A config file, and the `--set` flags that go with it.
pub(crate) struct Config {
    pub document: Arc<Document>,
    /// The name of an experiment that has none.
    pub stem: String,
    /// The folder that paths in the config are relative to.
    pub folder: PathBuf,
    pub overrides: Vec<String>,
}

impl Config {
    pub fn read(path: &Path, overrides: &[String]) -> Result<Self> {
        Ok(Self {
            document: Arc::new(read_text(path, MOST_BYTES, "1 MiB for a config")?),
            stem: path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
            folder: path.parent().unwrap_or(path).to_owned(),
            overrides: overrides.to_vec(),
        })
    }

    /// `memory` is `--memory`, in bytes. The plan has no profiles yet, since only its summaries need them.
    pub fn plan(&self, registry: &Registry, memory: u64) -> Result<(Plan, MemoryBudget)> {
        self.plan_at_most(MOST_CELLS, registry, memory)
    }

    pub fn plan_at_most(&self, cells: u64, registry: &Registry, memory: u64) -> Result<(Plan, MemoryBudget)> {
        let experiments = layers::experiments(&self.document, &self.overrides, registry)?;
        let files = Files::new(self.folder.clone(), memory);
        let (vars, count) = survey(&experiments, registry, &files, cells)?;
        let mut left_out = LeftOut::default();
        let mut build_jobs = |only_last: bool| {
            let capacity = if only_last { 0 } else { count as usize };
            let (mut jobs, mut origins) = (Vec::with_capacity(capacity), Vec::with_capacity(capacity));
            for experiment in &experiments {
                let name = if let Some(Setting::Text(name)) = experiment.setting("name") { name } else { &self.stem };
                let name = Arc::from(name.as_str());
                combination::each(experiment, registry, &files, &mut |combination| {
                    let grid = Grid::new(combination)?;
                    let builder = JobBuilder { registry, name: &name, grid: &grid, vars: &vars };
                    grid.each(only_last, &mut |point| builder.build(point, &mut left_out).map(|job| jobs.extend(job)))
                })?;
                origins.resize(jobs.len(), experiment);
            }
            set_methods(&mut jobs, &origins, registry, memory).map(|most_for_a_trial| (jobs, most_for_a_trial))
        };
        // A cell that is too large tends to come last, and should not wait for a large grid to be built.
        if count > MOST_CELLS / 10 {
            build_jobs(true)?;
        }
        let locate = |error: Error| error.at(&experiments[0].place);
        Plan::fit_cells(count, memory).map_err(locate)?;
        let (mut jobs, most_for_a_trial) = build_jobs(false)?;
        remove_repeats(&mut jobs);
        let (notes, board_bytes) = ([files.notes(), left_out.notes()].concat(), files.bytes());
        let plan =
            Plan { equations: equations(&experiments, &vars), vars, notes, jobs, board_bytes, ..Plan::default() };
        let budget = plan.budget(memory, registry).and_then(|budget| budget.with_largest_trial(most_for_a_trial));
        Ok((plan, budget.map_err(locate)?))
    }
}

/// The names of the variables, and the number of cells, found without building them. Checks that every key is used.
fn survey(experiments: &[Experiment], registry: &Registry, files: &Files, most: u64) -> Result<(Vec<String>, u64)> {
    let spend = |left: &mut u64, cells: u64, experiment: &Experiment| {
        *left = left.checked_sub(cells).ok_or_else(|| {
            let remedy = "shorten the lists and ranges of this experiment, or use `measure: threshold`";
            error_at(&experiment.place, "this config has more cells than the limit of 1,000,000", remedy)
        })?;
        Ok(())
    };
    // Every combination has a cell, and combinations are far quicker to count.
    let (mut combinations, mut cells, mut used, mut other_keys) = (most, most, HashSet::new(), HashSet::new());
    let (mut searched, mut searched_keys) = (BTreeMap::new(), HashSet::new());
    for experiment in experiments {
        combination::each(experiment, registry, files, &mut |_| spend(&mut combinations, 1, experiment))?;
    }
    for experiment in experiments {
        combination::each(experiment, registry, files, &mut |combination| {
            let grid = Grid::new(combination)?;
            used.extend(grid.names());
            match grid.combination.over {
                Some(Over::Variable(name)) => _ = searched.entry(name).or_insert(&experiment.place),
                Some(Over::Key(key)) => _ = searched_keys.insert(key.name()),
                None => {}
            }
            other_keys.extend(grid.combination.other_keys());
            grid.count(&mut |count| spend(&mut cells, count, experiment))
        })?;
    }
    let mut vars = Vec::new();
    // A variable may have the name of a key that is not reserved.
    let scope_name = |name| Key::named(name).map(Key::scope_name).or(keys::is_reserved(name).then_some(name));
    for Experiment { given, .. } in experiments {
        for (spec, entry) in KEYS.iter().filter_map(|spec| Some((spec, given.get(spec.name)?))) {
            match &entry.setting {
                Some(Setting::Vars(own)) => {
                    own.iter().try_for_each(|Var { name, place, .. }| match used.contains(name.as_str()) {
                        true => add_var(&mut vars, name, place),
                        false if searched.contains_key(name.as_str()) => Err(error_at(
                            place,
                            format!("no cell uses the values of `{name}`"),
                            "remove them: the search chooses its own, in the range `within`",
                        )),
                        false => {
                            Err(error_at(place, format!("no cell uses `{name}`"), "use it in a formula, or remove it"))
                        }
                    })?
                }
                _ if other_keys.contains(spec.name)
                    || scope_name(spec.name).is_some_and(|name| used.contains(name)) => {}
                _ => {
                    let remedy = match searched_keys.contains(spec.name) {
                        true => "remove it: the threshold search sets it itself, in the range `within`".into(),
                        false => format!("remove it: it is used only {}", spec.used),
                    };
                    return Err(error_at(&entry.key_place, format!("no cell uses `{}`", spec.name), remedy));
                }
            }
        }
    }
    searched.into_iter().try_for_each(|(name, place)| add_var(&mut vars, name, place))?;
    Ok((vars, most - cells))
}

fn add_var(vars: &mut Vec<String>, name: &str, place: &Place) -> Result<()> {
    match vars.iter().find(|other| other.to_lowercase() == name.to_lowercase()) {
        None => vars.push(name.into()),
        Some(other) if other == name => {}
        Some(other) => {
            let remedy = "rename one: some readers of the tables would confuse their columns";
            return Err(error_at(place, format!("the variables `{other}` and `{name}` differ only in case"), remedy));
        }
    }
    Ok(())
}
