//! One solution, in each of the forms that Python may ask for.

use gridsolve::grid::text::Style;
use pyo3::prelude::*;
use pyo3::types::PyList;

#[pyclass(frozen, module = "gridsolve._native")]
pub struct Solution {
    pub solution: gridsolve::Solution,
    pub style: Style,
}

#[pymethods]
impl Solution {
    /// In the layout and symbols of the puzzle.
    fn text(&self) -> String {
        text(&self.solution, self.style)
    }

    /// A Sudoku's values or a queen's numbers, row by row.
    fn values(&self) -> Vec<u32> {
        match &self.solution {
            gridsolve::Solution::Walk(walk) => walk.numbers(),
            sudoku => sudoku.values().iter().map(|&value| value.into()).collect(),
        }
    }

    /// A Sudoku's values, as `bytes`.
    fn digits(&self) -> &[u8] {
        self.solution.values()
    }

    /// A Sudoku's values, in a list for each row.
    fn rows<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyList>>> {
        let values = self.solution.values();
        values.chunks(values.len().isqrt().max(1)).map(|row| PyList::new(py, row)).collect()
    }

    /// A Sudoku's values in the symbols of the puzzle.
    fn symbols(&self) -> Vec<String> {
        self.solution.values().iter().map(|&value| self.style.alphabet().spell(value)).collect()
    }

    /// The names of an exact cover's options.
    fn options(&self) -> Vec<String> {
        match &self.solution {
            gridsolve::Solution::Options(options) => options.clone(),
            _ => Vec::new(),
        }
    }
}

/// `solution` in `style`, without a final line end.
pub fn text(solution: &gridsolve::Solution, style: Style) -> String {
    match solution.to_filled().filter(|_| !solution.values().is_empty()) {
        Some(sudoku) => written(&sudoku, style),
        None => solution.to_string().trim_end().to_owned(),
    }
}

/// The values of `sudoku` in `style`, without a final line end.
pub fn written(sudoku: &gridsolve::grid::Puzzle, style: Style) -> String {
    let mut text = Vec::with_capacity(sudoku.values().len() + 1);
    style.write(sudoku, &mut text);
    text.pop();
    String::from_utf8(text).expect("every layout is ASCII")
}
