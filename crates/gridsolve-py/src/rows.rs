//! Many puzzles or answers, read in place by threads that do not hold the GIL.

use std::sync::OnceLock;

use gridsolve::{Attempt, Grid};
use numpy::ndarray::Axis;
use numpy::{Element, PyReadonlyArray3};
use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};
use pyo3::types::{PyBytes, PyList, PyString};

use crate::error::warn;
use crate::puzzle::Puzzle;

/// The cells of a 25×25.
const MOST_CELLS: usize = 625;

/// What Python passes: an array of boards, rows and cells; or a list of strings, bytes of values,
/// puzzles and `None`.
#[derive(FromPyObject)]
pub enum Input<'py> {
    Items(Bound<'py, PyList>),
    U8(PyReadonlyArray3<'py, u8>),
    I64(PyReadonlyArray3<'py, i64>),
    I32(PyReadonlyArray3<'py, i32>),
    I8(PyReadonlyArray3<'py, i8>),
    I16(PyReadonlyArray3<'py, i16>),
    U16(PyReadonlyArray3<'py, u16>),
    U32(PyReadonlyArray3<'py, u32>),
    U64(PyReadonlyArray3<'py, u64>),
}

/// Copies the board at an index into a buffer of its size.
type CopyBoard<'a> = Box<dyn Fn(usize, &mut [u8]) + Send + Sync + 'a>;

pub enum Rows<'a> {
    Boards {
        length: usize,
        cells: usize,
        copy: CopyBoard<'a>,
    },
    /// The warning is for one of the rows in which something was passed over.
    Items {
        items: Vec<Item>,
        warning: OnceLock<String>,
    },
}

pub enum Item {
    Text(PyBackedStr),
    Values(PyBackedBytes),
    Puzzle(Py<Puzzle>),
    Missing,
}

impl Input<'_> {
    pub fn rows(&self) -> PyResult<Rows<'_>> {
        Ok(match self {
            Self::Items(list) => Rows::Items {
                items: list.iter().map(item).collect::<PyResult<_>>()?,
                warning: OnceLock::new(),
            },
            Self::U8(array) => boards(array),
            Self::I64(array) => boards(array),
            Self::I32(array) => boards(array),
            Self::I8(array) => boards(array),
            Self::I16(array) => boards(array),
            Self::U16(array) => boards(array),
            Self::U32(array) => boards(array),
            Self::U64(array) => boards(array),
        })
    }
}

fn item(object: Bound<'_, PyAny>) -> PyResult<Item> {
    object.py().check_signals()?;
    Ok(if object.is_instance_of::<PyString>() {
        // A string with a lone surrogate is no text.
        object.extract().map_or(Item::Missing, Item::Text)
    } else if object.is_instance_of::<PyBytes>() {
        Item::Values(object.extract()?)
    } else {
        object.cast_into().map_or(Item::Missing, |puzzle| Item::Puzzle(puzzle.unbind()))
    })
}

fn boards<'a, T: Element + Copy + TryInto<u8>>(array: &'a PyReadonlyArray3<'_, T>) -> Rows<'a> {
    let array = array.as_array();
    let (length, rows, columns) = array.dim();
    // No board has a 255, so 265 and -1 stay wrong.
    let narrow = |(to, &from): (&mut u8, &T)| *to = from.try_into().unwrap_or(u8::MAX);
    let copy = move |index, values: &mut [u8]| {
        let board = array.index_axis(Axis(0), index);
        match board.as_slice() {
            Some(cells) => values.iter_mut().zip(cells).for_each(narrow),
            None => values.iter_mut().zip(&board).for_each(narrow),
        }
    };
    Rows::Boards { length, cells: rows * columns, copy: Box::new(copy) }
}

impl Rows<'_> {
    pub fn len(&self) -> usize {
        match self {
            Self::Boards { length, .. } => *length,
            Self::Items { items, .. } => items.len(),
        }
    }

    /// The puzzle at `index`, unless that row is unreadable.
    #[inline]
    pub fn puzzle(&self, index: usize) -> Option<Puzzle> {
        match self {
            Self::Boards { cells: 81, copy, .. } => {
                let mut values = [0; 81];
                copy(index, &mut values);
                Some(gridsolve::Puzzle::from(Grid::from_values(values)?).into())
            }
            Self::Boards { cells, copy, .. } => {
                let mut values = vec![0; *cells];
                copy(index, &mut values);
                Puzzle::of_values(values).ok()
            }
            Self::Items { items, warning } => match &items[index] {
                Item::Text(text) => {
                    let mut warnings = Vec::new();
                    let puzzle = Puzzle::of_text(text, None, None, &mut warnings).ok();
                    if let Some(first) = warnings.first() {
                        warning.get_or_init(|| format!("row {index}: {first}"));
                    }
                    puzzle
                }
                Item::Values(values) => Puzzle::of_values(values.to_vec()).ok(),
                Item::Puzzle(puzzle) => Some(puzzle.get().clone()),
                Item::Missing => None,
            },
        }
    }

    /// Warns once if anything was passed over in the puzzles read so far.
    pub fn warn(&self, py: Python<'_>) -> PyResult<()> {
        let Self::Items { warning, .. } = self else { return Ok(()) };
        warning.get().map_or(Ok(()), |warning| warn(py, warning))
    }

    /// The row at `index` as an answer to `puzzle`.
    pub fn attempt(&self, index: usize, puzzle: &gridsolve::Puzzle) -> Attempt {
        match self {
            Self::Boards { cells, copy, .. } => {
                let values = &mut [0; MOST_CELLS][..MOST_CELLS.min(*cells)];
                copy(index, values);
                Attempt::from_values(values)
            }
            Self::Items { items, .. } => match &items[index] {
                Item::Text(text) => Attempt::parse(text, puzzle),
                Item::Values(values) => Attempt::from_values(values),
                Item::Puzzle(answer) => Attempt::parse(&answer.get().puzzle.to_string(), puzzle),
                Item::Missing => Attempt::default(),
            },
        }
    }

    /// Whether the row at `index` is a text that has `0` for a blank.
    pub fn has_zeros(&self, index: usize) -> bool {
        let Self::Items { items, .. } = self else { return false };
        matches!(&items[index], Item::Text(text) if text.contains('0') && !text.contains('.'))
    }
}
