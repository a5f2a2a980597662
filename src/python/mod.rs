//! `posgame._engine`, the extension module under the Python package. Only `python/posgame` calls it, and
//! `_engine.pyi` there has its types.

mod arrays;
mod cluster;
mod exceptions;
mod functions;
mod parts;
mod run;
mod strategy;
mod turn;

use pyo3::prelude::*;

#[pymodule]
mod _engine {
    use std::ffi::OsString;
    use std::path::PathBuf;

    use pyo3::prelude::*;

    use crate::experiment::replay::{Replay, ReplayFormat, Wanted};
    use crate::game::registry::Registry;
    #[pymodule_export]
    use crate::python::cluster::Worker;
    use crate::python::exceptions::raise;
    use crate::python::parts::Parts;
    #[pymodule_export]
    use crate::python::run::{empty_tables, report, run, unsummarised_rows};
    #[pymodule_export]
    use crate::python::turn::{
        claim, degrees, draw_seed, elements, finish_at_random, is_free, left, legal_elements, neighbors, owned, place,
        play_as, round, step, winning_sets,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    /// A hash of the source code, which tells apart two builds of one version.
    #[pymodule_export]
    const SOURCE_HASH: &str = env!("POSGAME_SOURCE_HASH");

    #[pyfunction]
    fn command_line(py: Python, arguments: Vec<OsString>, program: Vec<OsString>) -> u8 {
        py.detach(|| crate::cli::execute(arguments, &program, &Registry::default()))
    }

    /// The game as node-link JSON.
    #[pyfunction]
    fn replay(py: Python, directory: PathBuf, cell: &str, trial: u64, parts: Parts) -> PyResult<String> {
        let replayed = py.detach(|| {
            let wanted = Wanted { cell: Some(cell.into()), trial: Some(trial), ..Wanted::default() };
            let replay = Replay::new(&directory, &wanted, ReplayFormat::Json, &parts.registry()?)?;
            replay.check().and_then(|()| replay.render())
        });
        replayed.map_err(raise)
    }
}
