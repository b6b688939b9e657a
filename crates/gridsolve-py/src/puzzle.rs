//! One puzzle, and the ways to make it.

use gridsolve::exact_cover::{BuildError, Builder};
use gridsolve::formats::Alphabet;
use gridsolve::grid::text::{Layout, Style};
use gridsolve::{Board, Cover, Error, Grid, Kind, Options, QueenBoard, Reader, Record};
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyList};

use crate::error::{exception, parsed, value_error, warn};
use crate::solution::Solution;

/// A puzzle, and the style in which to write its answer.
#[pyclass(frozen, module = "gridsolve._native")]
#[derive(Clone)]
pub struct Puzzle {
    pub puzzle: gridsolve::Puzzle,
    pub style: Style,
}

/// An item's name, and how often a solution holds it, or nothing if it is secondary.
type Item = (String, Option<(u32, u32)>);
/// An option's name, its items with any colours, and its cost.
type CoverOption = (String, Vec<(String, Option<String>)>, u64);

impl Puzzle {
    pub fn of_record(record: &Record) -> gridsolve::Result<Self> {
        let style = record.details().map(|details| details.style()).unwrap_or_default();
        Ok(Self { puzzle: record.puzzle()?, style })
    }

    /// Reads the one puzzle in `text`, and adds to `warnings` what was passed over.
    pub fn of_text(
        text: &str,
        kind: Option<Kind>,
        size: Option<usize>,
        warnings: &mut Vec<String>,
    ) -> gridsolve::Result<Self> {
        // Starting a reader takes longer than solving.
        if kind.is_none()
            && let Some(grid) = text.as_bytes().try_into().ok().and_then(Grid::from_ascii)
        {
            return Ok(gridsolve::Puzzle::from(grid).into());
        }
        let mut options = Options::default();
        (options.kind, options.hints.size) = (kind, size);
        let mut reader = Reader::new(text.as_bytes(), &options)?;
        let record = reader.single()?;
        let passed_over = reader.take_warnings();
        warnings.extend(passed_over.iter().chain(record.warnings()).map(ToString::to_string));
        Self::of_record(&record)
    }

    /// The same puzzle, to be answered on one line.
    pub fn on_one_line(self) -> Self {
        Self { style: self.style.with_layout(Layout::Line), ..self }
    }
}

impl From<gridsolve::Puzzle> for Puzzle {
    fn from(puzzle: gridsolve::Puzzle) -> Self {
        Self { puzzle, style: Style::default() }
    }
}

#[pymethods]
impl Puzzle {
    #[staticmethod]
    #[pyo3(signature = (text, kind=None, size=None))]
    fn parse(
        py: Python<'_>,
        text: &str,
        kind: Option<&str>,
        size: Option<usize>,
    ) -> PyResult<Self> {
        let kind = kind.map(parsed).transpose()?;
        let mut warnings = Vec::new();
        let puzzle =
            Self::of_text(text, kind, size, &mut warnings).map_err(|error| match error {
                Error::Read(fault) if !text.trim_end().contains('\n') => value_error(fault.cause()),
                error => exception(error),
            })?;
        warnings.iter().try_for_each(|warning| warn(py, warning))?;
        Ok(puzzle)
    }

    #[staticmethod]
    pub fn of_values(values: Vec<u8>) -> PyResult<Self> {
        Ok(gridsolve::Puzzle::from(Board::new(values).map_err(value_error)?).into())
    }

    /// The quick way for a list of cells or of rows that is a board of plain integers. For any other
    /// list it gives nothing, and Python, which is slower, works out what is meant or what is wrong.
    #[staticmethod]
    fn of_plain_list(items: &Bound<'_, PyList>) -> Option<Self> {
        let mut values = Vec::with_capacity(81);
        let mut take = |cell: Bound<'_, PyAny>| {
            values.push(cell.cast_exact::<PyInt>().ok()?.extract().ok()?);
            Some(())
        };
        if items.get_item(0).ok()?.is_exact_instance_of::<PyList>() {
            for row in items {
                let row = row.cast_exact::<PyList>().ok().filter(|row| row.len() == items.len())?;
                row.iter().try_for_each(&mut take)?;
            }
        } else {
            items.iter().try_for_each(take)?;
        }
        Self::of_values(values).ok()
    }

    #[staticmethod]
    fn queen(rows: usize, columns: usize, moves: u32, marks: Vec<u32>) -> PyResult<Self> {
        let board = QueenBoard::new(rows, columns, moves, marks).map_err(value_error)?;
        Ok(gridsolve::Puzzle::from(board).into())
    }

    #[staticmethod]
    fn cover(items: Vec<Item>, options: Vec<CoverOption>) -> PyResult<Self> {
        let mut builder = Builder::with_colours();
        for (name, times) in items {
            match times {
                Some((least, most)) => builder.primary_within(name, least..=most),
                None => builder.secondary(name),
            }
            .map_err(value_error)?;
        }
        for (name, items, cost) in options {
            let fault = |error: BuildError<String>| value_error(format!("option {name}: {error}"));
            let option = builder.coloured_option(name.clone(), items).map_err(fault)?;
            builder.set_cost(option, cost).map_err(fault)?;
        }
        Ok(gridsolve::Puzzle::from(Cover::from(builder)).into())
    }

    fn as_tudoku(&self) -> PyResult<Self> {
        let unsupported = || exception(self.puzzle.unsupported("a Tudoku is a classic 9×9"));
        let grid = self.puzzle.as_grid().ok_or_else(unsupported)?;
        Ok(Self { puzzle: gridsolve::Puzzle::Tudoku(*grid), style: self.style })
    }

    /// The puzzle that displays as `text`, to be answered in `alphabet`.
    #[staticmethod]
    fn restore(text: &str, kind: &str, alphabet: &str) -> PyResult<Self> {
        let mut options = Options::default();
        // A Tudoku displays as a Sudoku does.
        let is_tudoku = kind == "tudoku";
        options.kind = Some(if is_tudoku { Kind::Sudoku } else { parsed(kind)? });
        options.hints.alphabet = Some(Alphabet::Digits);
        let record = Reader::new(text.as_bytes(), &options).and_then(|mut reader| reader.single());
        let puzzle = record.and_then(|record| record.puzzle()).map_err(exception)?;
        let restored = Self { puzzle, style: Style::default().with_alphabet(parsed(alphabet)?) };
        if is_tudoku { restored.as_tudoku() } else { Ok(restored) }
    }

    #[getter]
    fn alphabet(&self) -> &'static str {
        self.style.alphabet().as_str()
    }

    #[getter]
    fn kind(&self) -> &'static str {
        match self.puzzle {
            gridsolve::Puzzle::Tudoku(_) => "tudoku",
            gridsolve::Puzzle::Queen(_) => "queen",
            gridsolve::Puzzle::Cover(_) => "cover",
            _ => "sudoku",
        }
    }

    /// A Sudoku's givens or a queen's marks.
    fn rows(&self) -> PyResult<Vec<Vec<u32>>> {
        if let gridsolve::Puzzle::Queen(board) = &self.puzzle {
            return Ok(board.marks().chunks(board.columns()).map(Vec::from).collect());
        }
        let unsupported = || exception(self.puzzle.unsupported("only a board has rows"));
        let variant = self.puzzle.to_variant().ok_or_else(unsupported)?;
        let row = |values: &[u8]| values.iter().map(|&value| value.into()).collect();
        Ok(variant.givens().chunks(variant.size()).map(row).collect())
    }

    fn svg(&self, solution: Option<&Solution>) -> PyResult<String> {
        let figure = self.puzzle.to_figure(solution.map(|it| &it.solution)).map_err(exception)?;
        Ok(figure.with_alphabet(self.style.alphabet()).to_svg())
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.puzzle == other.puzzle
    }

    fn __str__(&self) -> String {
        self.puzzle.to_string()
    }
}
