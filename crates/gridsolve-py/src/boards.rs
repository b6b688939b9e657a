//! Many boards, written into an array that Python made.

use numpy::{PyReadwriteArray1, PyReadwriteArray2};
use pyo3::prelude::*;
use pyo3::types::PyString;

/// Zeros with a row for each board, or an empty string for each.
#[derive(FromPyObject)]
pub enum Output<'py> {
    Values(PyReadwriteArray2<'py, u8>),
    Texts(PyReadwriteArray1<'py, Py<PyAny>>),
}

/// Where threads put boards. Strings wait here, since making them takes the GIL.
pub enum Boards<'a> {
    Values { all: &'a mut [u8], cells: usize },
    Texts(&'a mut [String]),
}

impl Output<'_> {
    /// Fills the array with what `work` puts in its boards.
    pub fn fill(&mut self, work: impl FnOnce(Boards) -> PyResult<()>) -> PyResult<()> {
        let array = match self {
            Self::Values(array) => {
                let cells = array.as_array().ncols();
                return work(Boards::Values { all: array.as_slice_mut()?, cells });
            }
            Self::Texts(array) => array,
        };
        let py = array.py();
        let slots = array.as_slice_mut()?;
        let mut texts = vec![String::new(); slots.len()];
        work(Boards::Texts(&mut texts))?;
        for (slot, text) in slots.iter_mut().zip(texts) {
            py.check_signals()?;
            *slot = PyString::new(py, &text).into_any().unbind();
        }
        Ok(())
    }
}

impl Boards<'_> {
    /// Takes off the first `count`, for one thread to fill.
    pub fn split_off(&mut self, count: usize) -> Self {
        match self {
            Self::Values { all, cells } => {
                Self::Values { all: split_off(all, count * *cells), cells: *cells }
            }
            Self::Texts(texts) => Self::Texts(split_off(texts, count)),
        }
    }

    #[inline]
    pub fn put(&mut self, index: usize, values: &[u8], text: impl FnOnce() -> String) {
        match self {
            Self::Values { all, cells } => all[index * *cells..][..*cells].copy_from_slice(values),
            Self::Texts(texts) => texts[index] = text(),
        }
    }
}

/// Takes the first `count` off `all`.
pub fn split_off<'a, T>(all: &mut &'a mut [T], count: usize) -> &'a mut [T] {
    all.split_off_mut(..count).expect("there is room for every row")
}
