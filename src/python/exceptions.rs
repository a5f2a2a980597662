//! The engine's errors as Python's exceptions, and the reverse.

use std::cell::RefCell;

use pyo3::exceptions::PyKeyboardInterrupt;
use pyo3::prelude::*;

use crate::error::{Error, ErrorKind, Result};

mod classes {
    pyo3::import_exception!(posgame._errors, Error);
    pyo3::import_exception!(posgame._errors, InputError);
}

/// The exception with the command line's message. It is not a `From` impl, which would put PyO3 in the public API.
pub(super) fn raise(error: Error) -> PyErr {
    match error.kind() {
        ErrorKind::Input => classes::InputError::new_err(error.to_string()),
        ErrorKind::Interrupted => PyKeyboardInterrupt::new_err(()),
        ErrorKind::Failure => classes::Error::new_err(error.to_string()),
    }
}

/// The error for an exception that escaped from the package's own code around a user's.
pub(super) fn raised(exception: PyErr) -> Error {
    Error::failure(format!("raised {exception}"))
}

/// The first exception that Python raised while the engine was at work. It ends the run, and is raised again after it.
#[derive(Default)]
pub(super) struct PendingException(pub RefCell<Option<PyErr>>);

impl PendingException {
    pub fn call<T>(&self, python: impl FnOnce(Python) -> PyResult<T>) -> Result<T> {
        Python::attach(python).map_err(|exception| {
            self.0.borrow_mut().get_or_insert(exception);
            Error::interrupted()
        })
    }
}
