//! From the library's errors to Python's.

use std::ffi::CString;
use std::fmt::Display;
use std::str::FromStr;

use gridsolve::Error;
use pyo3::exceptions::{PyTimeoutError, PyUserWarning, PyValueError};
use pyo3::prelude::*;

pyo3::create_exception!(
    gridsolve,
    NotUniqueError,
    PyValueError,
    "The call needs a puzzle with exactly one solution, and this one has none or several."
);

pub fn exception(error: Error) -> PyErr {
    match error {
        Error::GaveUp(_) | Error::Unfinished(_) => PyTimeoutError::new_err(error.to_string()),
        Error::NotUnique(_) | Error::WrongBoard(_) => NotUniqueError::new_err(error.to_string()),
        _ => value_error(error),
    }
}

pub fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// What a word such as `easy` stands for.
pub fn parsed<T: FromStr<Err: Display>>(word: impl AsRef<str>) -> PyResult<T> {
    word.as_ref().parse().map_err(value_error)
}

pub fn warn(py: Python<'_>, message: impl Display) -> PyResult<()> {
    let message = CString::new(message.to_string().replace('\0', " "))?;
    PyErr::warn(py, &py.get_type::<PyUserWarning>(), &message, 2)
}
