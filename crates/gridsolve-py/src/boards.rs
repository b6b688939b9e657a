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
    Values(&'a mut [u8]),
    Texts(Vec<String>),
}

impl Output<'_> {
    /// Fills the array with what `work` puts in its boards.
    pub fn fill(&mut self, work: impl FnOnce(&mut Boards) -> PyResult<()>) -> PyResult<()> {
        let array = match self {
            Self::Values(array) => return work(&mut Boards::Values(array.as_slice_mut()?)),
            Self::Texts(array) => array,
        };
        let py = array.py();
        let slots = array.as_slice_mut()?;
        let mut boards = Boards::Texts(vec![String::new(); slots.len()]);
        work(&mut boards)?;
        if let Boards::Texts(texts) = boards {
            for (slot, text) in slots.iter_mut().zip(texts) {
                py.check_signals()?;
                *slot = PyString::new(py, &text).into_any().unbind();
            }
        }
        Ok(())
    }
}

impl Boards<'_> {
    #[inline]
    pub fn put(&mut self, index: usize, values: &[u8], text: impl FnOnce() -> String) {
        match self {
            Self::Values(all) => {
                all[index * values.len()..][..values.len()].copy_from_slice(values)
            }
            Self::Texts(texts) => texts[index] = text(),
        }
    }
}
