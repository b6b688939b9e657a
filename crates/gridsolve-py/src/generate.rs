//! Making puzzles.

use gridsolve::{Generated, Symmetry};
use numpy::{IntoPyArray, PyArray1, PyReadwriteArray2};
use pyo3::prelude::*;

use crate::error::{exception, parsed, value_error};
use crate::puzzle::Puzzle;
use crate::steps::number;
use crate::workers::Workers;

/// The items of Python's `Request`.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Request<'py> {
    seed: u64,
    size: Option<usize>,
    variants: Vec<String>,
    rules: Option<Bound<'py, Puzzle>>,
    symmetry: Option<String>,
    difficulty: Option<String>,
    ratings: Option<(String, String)>,
    clues: Option<(usize, usize)>,
    grade: bool,
}

impl Request<'_> {
    fn series(&self) -> PyResult<gridsolve::Series> {
        let mut series = gridsolve::Series::new(self.seed).with_grading(self.grade);
        if let Some(size) = self.size {
            series = series.with_size(size);
        }
        for variant in &self.variants {
            series = series.with_variant(parsed(variant)?);
        }
        if let Some(Puzzle { puzzle, .. }) = self.rules.as_ref().map(Bound::get) {
            let unsupported = || exception(puzzle.unsupported("only a Sudoku can take givens"));
            series = series.with_rules(puzzle.to_variant().ok_or_else(unsupported)?);
        }
        if let Some(symmetry) = &self.symmetry {
            let all = Vec::from_iter(Symmetry::ALL.iter().map(|it| it.as_str())).join(", ");
            let unknown = |error| value_error(format!("{error}: expected one of {all}"));
            series = series.with_symmetry(symmetry.parse().map_err(unknown)?);
        }
        if let Some(difficulty) = &self.difficulty {
            series = series.with_difficulty(parsed(difficulty)?);
        }
        if let Some((least, most)) = &self.ratings {
            series = series.with_ratings(parsed(least)?..=parsed(most)?);
        }
        if let Some((least, most)) = self.clues {
            series = series.with_clues(least..=most);
        }
        Ok(series)
    }
}

#[pyfunction]
pub fn generate(py: Python<'_>, workers: &Workers, request: Request<'_>) -> PyResult<Puzzle> {
    let series = request.series()?;
    let made = workers.ask(py, |solver| solver.generate(&series))?.map_err(exception)?;
    Ok(made.puzzle.into())
}

/// The puzzles unless their values say it all, each rating, and each difficulty.
type Made<'py> = (Option<Vec<Puzzle>>, Bound<'py, PyArray1<f64>>, Vec<&'static str>);

/// Fills each row of `givens` and `solutions`.
#[pyfunction]
pub fn generate_many<'py>(
    py: Python<'py>,
    workers: &Workers,
    request: Request<'py>,
    mut givens: PyReadwriteArray2<'py, u8>,
    mut solutions: PyReadwriteArray2<'py, u8>,
) -> PyResult<Made<'py>> {
    let (series, (count, cells)) = (request.series()?, givens.as_array().dim());
    let made = workers.ask(py, |solver| solver.generate_batch(&series, 0..count as u64))?;
    let made = made.map_err(exception)?;

    let rows = solutions.as_slice_mut()?.chunks_mut(cells).zip(&made);
    rows.for_each(|(row, made)| row.copy_from_slice(made.solution.values()));
    let ratings = Vec::from_iter(made.iter().map(|made| made.rating.map_or(f64::NAN, number)));
    let band = |made: &Generated| made.difficulty.map_or("", |band| band.as_str());
    let difficulties = made.iter().map(band).collect();
    let has_rules = request.rules.is_some() || !request.variants.is_empty();
    if !has_rules {
        for (row, made) in givens.as_slice_mut()?.chunks_mut(cells).zip(&made) {
            match &made.puzzle {
                gridsolve::Puzzle::Grid(grid) => row.copy_from_slice(grid.values()),
                gridsolve::Puzzle::Board(board) => row.copy_from_slice(board.values()),
                _ => unreachable!("no rule was asked for"),
            }
        }
    }
    let puzzles = has_rules.then(|| made.into_iter().map(|made| made.puzzle.into()).collect());
    Ok((puzzles, ratings.into_pyarray(py), difficulties))
}
