//! The steps of many puzzles as one table.

use std::collections::HashMap;

use gridsolve::logic::coach::Candidate;
use gridsolve::{Explanation, Rating};
use numpy::IntoPyArray;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::steps::{deductions, number};

/// One digit that a step places or eliminates. Its numbers are wide enough for `9 * row + column` on any board.
#[derive(Clone)]
pub struct Action {
    step: i32,
    technique: &'static str,
    rating: Option<Rating>,
    row: i16,
    column: i16,
    digit: i16,
    is_placed: bool,
}

pub fn actions(explanation: &Explanation) -> Vec<Action> {
    let mut actions = Vec::new();
    for (step, deduction) in (0..).zip(deductions(explanation)) {
        let (technique, rating) = (deduction.technique(), deduction.rating());
        let action = |Candidate { cell, digit, .. }, is_placed| {
            let (row, column) = (cell.row as i16, cell.column as i16);
            Action { step, technique, rating, row, column, digit: digit.into(), is_placed }
        };
        actions.extend(deduction.eliminations().into_iter().map(|gone| action(gone, false)));
        actions.extend(deduction.placement().map(|placed| action(placed, true)));
    }
    actions
}

/// The columns, and the techniques that the numbers in one of them stand for.
pub fn table(
    py: Python<'_>,
    traces: Vec<Vec<Action>>,
) -> PyResult<(Bound<'_, PyDict>, Vec<&'static str>)> {
    let (mut techniques, mut numbers) = (Vec::new(), HashMap::new());
    let mut columns: (Vec<_>, Vec<_>, Vec<_>, Vec<_>, Vec<_>, Vec<_>, Vec<_>, Vec<_>) =
        Default::default();
    for (puzzle, trace) in (0_i64..).zip(traces) {
        py.check_signals()?;
        columns.extend(trace.into_iter().map(|it| {
            let technique = *numbers.entry(it.technique).or_insert_with(|| {
                techniques.push(it.technique);
                techniques.len() as u8 - 1
            });
            let rating = it.rating.map_or(f64::NAN, number);
            (puzzle, it.step, technique, rating, it.row, it.column, it.digit, it.is_placed)
        }));
    }
    let table = PyDict::new(py);
    table.set_item("puzzle", columns.0.into_pyarray(py))?;
    table.set_item("step", columns.1.into_pyarray(py))?;
    table.set_item("technique", columns.2.into_pyarray(py))?;
    table.set_item("rating", columns.3.into_pyarray(py))?;
    table.set_item("row", columns.4.into_pyarray(py))?;
    table.set_item("column", columns.5.into_pyarray(py))?;
    table.set_item("digit", columns.6.into_pyarray(py))?;
    table.set_item("placed", columns.7.into_pyarray(py))?;
    Ok((table, techniques))
}
