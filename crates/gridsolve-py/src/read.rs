//! The records of a file.

use std::collections::HashMap;
use std::fs::File;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use gridsolve::grid::text::{Layout, UnreadSolution};
use gridsolve::{Error, Options};
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};

use crate::error::{parsed, value_error, warn};
use crate::puzzle::Puzzle;
use crate::solution::written;

#[pyclass(module = "gridsolve._native")]
pub struct Reader {
    /// Never locked: it only makes the reader `Sync`.
    records: Mutex<gridsolve::Reader<File>>,
    path: PathBuf,
}

/// The puzzle or the error, the line, the id, the stored solution and the columns.
type Record<'py> =
    (Option<Puzzle>, Option<String>, u64, Option<String>, Option<String>, Bound<'py, PyDict>);

#[pymethods]
impl Reader {
    /// `names` has the options that are words: `kind`, `format`, `alphabet`, `column` and `answer_column`.
    #[new]
    fn new(
        py: Python<'_>,
        path: PathBuf,
        mut names: HashMap<String, String>,
        size: Option<usize>,
        ignore: Vec<String>,
    ) -> PyResult<Self> {
        let mut options = Options::default();
        options.kind = names.get("kind").map(parsed).transpose()?;
        options.from = names.get("format").map(parsed).transpose()?;
        options.hints.alphabet = names.get("alphabet").map(parsed).transpose()?;
        options.column = names.remove("column");
        options.answer_column = names.remove("answer_column");
        (options.hints.size, options.ignore, options.keep_columns) = (size, ignore, true);
        match py.detach(|| gridsolve::Reader::open(&path, &options)) {
            Ok(records) => Ok(Self { records: Mutex::new(records), path }),
            Err(Error::Io(error)) if error.raw_os_error().is_some() => {
                let number = error.raw_os_error();
                let cause = py.import("os")?.call_method1("strerror", (number,))?.unbind();
                Err(PyOSError::new_err((number, cause, path.into_os_string())))
            }
            Err(error) => Err(value_error(format!("{}: {error}", path.display()))),
        }
    }

    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Record<'py>>> {
        let records = self.records.get_mut().unwrap_or_else(PoisonError::into_inner);
        let path = self.path.display();
        loop {
            let item = records.next();
            records.take_warnings().iter().try_for_each(|it| warn(py, format!("{path}: {it}")))?;
            match item {
                None => return Ok(None),
                Some(Ok(record)) => {
                    record
                        .warnings()
                        .iter()
                        .try_for_each(|it| warn(py, format!("{path}: {it}")))?;
                    return fields(py, &record).map(Some);
                }
                // Such as a broken stored solution, which costs no puzzle.
                Some(Err(Error::Read(fault))) if !records.has_broken_off() => {
                    warn(py, format!("{path}: {fault}"))?;
                }
                Some(Err(error)) => return Err(value_error(format!("{path}: {error}"))),
            }
        }
    }
}

fn fields<'py>(py: Python<'py>, record: &gridsolve::Record) -> PyResult<Record<'py>> {
    let (puzzle, error) = match Puzzle::of_record(record) {
        Ok(puzzle) => (Some(puzzle.on_one_line()), None),
        Err(error) => (None, Some(error.to_string())),
    };
    let Some(details) = record.details() else {
        return Ok((puzzle, error, record.line(), None, None, PyDict::new(py)));
    };
    let solution = match (details.solution(), details.unread_solution()) {
        (Some(board), _) => Some(written(board, details.style().with_layout(Layout::Line))),
        (None, Some(UnreadSolution::Text(text))) => Some(text.clone()),
        (None, _) => None,
    };
    let (id, columns) = (details.id().map(Into::into), details.columns().into_py_dict(py)?);
    Ok((puzzle, error, record.line(), id, solution, columns))
}
