//! The calls for many puzzles. Each result starts out as that of an unreadable row.

use std::ops::Range;

use gridsolve::formats::Alphabet;
use gridsolve::grid::text::Style;
use gridsolve::{Answer, Disguise, Error, Puzzle, Status};
use numpy::{IntoPyArray, PyArray1, PyReadwriteArray2};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::boards::{Output, split_off};
use crate::one::goal;
use crate::rows::{Input, Rows};
use crate::solution::{text, written};
use crate::steps::{limit, number, refuse_if_unfinished};
use crate::traces::{actions, table};
use crate::words::{of_status, of_verdict};
use crate::workers::Workers;

type Array<'py, T> = Bound<'py, PyArray1<T>>;

/// Where a puzzle stands, and how it was written.
#[derive(Clone, Copy)]
struct Row {
    index: usize,
    style: Style,
}

/// The readable puzzles in `part` of `rows`, and where each stands.
fn read(workers: &Workers, rows: &Rows, part: Range<usize>) -> (Vec<Puzzle>, Vec<Row>) {
    let mut puzzles = Vec::with_capacity(part.len());
    let mut places = Vec::with_capacity(part.len());
    for index in part.take_while(|_| !workers.is_cancelled()) {
        if let Some(read) = rows.puzzle(index) {
            puzzles.push(read.puzzle);
            places.push(Row { index, style: read.style });
        }
    }
    (puzzles, places)
}

/// Puts the readable rows to `call` a part at a time, and hands each of its answers to `store`.
fn answer<T>(
    py: Python<'_>,
    workers: &Workers,
    rows: &Rows,
    call: impl Fn(&[Puzzle], &[Row]) -> Vec<T> + Sync,
    mut store: impl FnMut(Row, T) + Send,
) -> PyResult<()> {
    let work = |part: Range<usize>| {
        let (puzzles, places) = read(workers, rows, part);
        let answers = call(&puzzles, &places);
        places.into_iter().zip(answers)
    };
    workers.share(py, rows.len(), work, |part| part.for_each(|(row, found)| store(row, found)))?;
    rows.warn(py)
}

/// `value` for each of `length` rows. `vec!` would end the process if there were no room.
fn filled<T: Clone>(length: usize, value: T) -> PyResult<Vec<T>> {
    let mut all = Vec::new();
    all.try_reserve_exact(length).map_err(|error| PyMemoryError::new_err(error.to_string()))?;
    all.resize(length, value);
    Ok(all)
}

fn unreadable(rows: &Rows) -> PyResult<Vec<u8>> {
    filled(rows.len(), of_status(Status::Unreadable))
}

/// Each status.
#[pyfunction]
pub fn solve_many<'py>(
    py: Python<'py>,
    workers: &Workers,
    puzzles: Input<'py>,
    first: bool,
    mut solutions: Output<'py>,
) -> PyResult<Array<'py, u8>> {
    let (rows, solver) = (puzzles.rows()?, workers.solver().with_goal(goal(first)));
    let mut status = unreadable(&rows)?;
    // Each thread writes its own rows. With `answer`, all would copy solutions under one lock.
    solutions.fill(|mut solutions| {
        let mut status = status.as_mut_slice();
        let parts = workers.parts(rows.len()).map(|part| {
            (split_off(&mut status, part.len()), solutions.split_off(part.len()), part)
        });
        workers.for_each(py, parts, |(status, mut solutions, part)| {
            let (puzzles, places) = read(workers, &rows, part.clone());
            for (row, found) in places.iter().zip(&solver.solve_batch(&puzzles)) {
                let index = row.index - part.start;
                status[index] =
                    of_status(found.as_ref().map_or_else(Error::status, |it| it.status));
                if let Ok(Answer { solution: Some(solution), .. }) = found {
                    solutions.put(index, solution.values(), || text(solution, row.style));
                }
            }
        })
    })?;
    rows.warn(py)?;
    Ok(status.into_pyarray(py))
}

/// Each status and count.
#[pyfunction]
pub fn count_many<'py>(
    py: Python<'py>,
    workers: &Workers,
    puzzles: Input<'py>,
    limit: i64,
) -> PyResult<(Array<'py, u8>, Array<'py, i64>)> {
    let (rows, solver) = (puzzles.rows()?, workers.solver());
    let (mut status, mut counts) = (unreadable(&rows)?, filled(rows.len(), -1)?);
    let count = |puzzles: &[Puzzle], _: &[Row]| solver.count_batch(puzzles, limit as u64);
    answer(py, workers, &rows, count, |Row { index, .. }, found| {
        (status[index], counts[index]) = match found {
            Ok(found) => (of_status(found.status), found.count as i64),
            Err(error) => (of_status(error.status()), -1),
        };
    })?;
    Ok((status.into_pyarray(py), counts.into_pyarray(py)))
}

#[pyfunction]
pub fn grade_many<'py>(
    py: Python<'py>,
    workers: &Workers,
    puzzles: Input<'py>,
    max_rating: Option<&str>,
) -> PyResult<Array<'py, f64>> {
    let (rows, solver) = (puzzles.rows()?, workers.solver().with_max_rating(limit(max_rating)?));
    let mut ratings = filled(rows.len(), f64::NAN)?;
    let grade = |puzzles: &[Puzzle], _: &[Row]| solver.grade_batch(puzzles);
    answer(py, workers, &rows, grade, |Row { index, .. }, found| {
        ratings[index] = match found.map(|found| found.grade.rating()) {
            Ok(rating) if rating.tenths().is_some() => number(rating),
            Ok(_) => f64::INFINITY,
            Err(_) => f64::NAN,
        };
    })?;
    Ok(ratings.into_pyarray(py))
}

/// Each verdict, each puzzle's blanks, and how many of them are rightly filled.
#[pyfunction]
pub fn check_many<'py>(
    py: Python<'py>,
    workers: &Workers,
    puzzles: Input<'py>,
    answers: Input<'py>,
) -> PyResult<[Bound<'py, PyAny>; 3]> {
    let (rows, answers, solver) = (puzzles.rows()?, answers.rows()?, workers.solver());
    let mut verdicts = unreadable(&rows)?;
    let (mut blanks, mut correct) = (filled(rows.len(), 0)?, filled(rows.len(), 0)?);
    let check = |puzzles: &[Puzzle], places: &[Row]| {
        let attempt = |(puzzle, row): (_, &Row)| answers.attempt(row.index, puzzle);
        let wanted = puzzles.iter().zip(places).take_while(|_| !workers.is_cancelled());
        let attempts = Vec::from_iter(wanted.map(attempt));
        solver.check_batch(puzzles, &attempts)
    };
    answer(py, workers, &rows, check, |Row { index, .. }, found| match found {
        Ok(check) => {
            verdicts[index] = of_verdict(check.verdict);
            blanks[index] = check.blanks.unwrap_or(0) as i32;
            correct[index] = check.correct.unwrap_or(0) as i32;
        }
        Err(error) => verdicts[index] = of_status(error.status()),
    })?;
    let [blanks, correct] = [blanks, correct].map(|cells| cells.into_pyarray(py).into_any());
    Ok([verdicts.into_pyarray(py).into_any(), blanks, correct])
}

/// Writes each key as code points, which is how NumPy holds text.
#[pyfunction]
pub fn minlex_many<'py>(
    py: Python<'py>,
    workers: &Workers,
    puzzles: Input<'py>,
    mut keys: PyReadwriteArray2<'py, u32>,
) -> PyResult<()> {
    let (rows, solver) = (puzzles.rows()?, workers.solver());
    let (keys, _) = keys.as_slice_mut()?.as_chunks_mut::<81>();
    let minlex = |puzzles: &[Puzzle], _: &[Row]| {
        let wanted = puzzles.iter().take_while(|_| !workers.is_cancelled());
        wanted.map(|puzzle| solver.minlex(puzzle).ok()).collect()
    };
    answer(py, workers, &rows, minlex, |Row { index, .. }, form| {
        keys[index] = form.map_or([0; 81], |form| form.to_ascii().map(u32::from));
    })
}

/// Writes each of `boards` in `forms` disguises of its puzzle. Returns which of those could be made.
#[pyfunction]
pub fn augment_many<'py>(
    py: Python<'py>,
    workers: &Workers,
    puzzles: Input<'py>,
    boards: Input<'py>,
    forms: usize,
    seed: u64,
    mut disguised: Output<'py>,
) -> PyResult<Array<'py, bool>> {
    let (puzzles, boards) = (puzzles.rows()?, boards.rows()?);
    let mut is_made = filled(puzzles.len() * forms, false)?;
    let disguise = |index: usize| {
        let (row, number) = (index / forms, (index % forms) as u64);
        let disguise = Disguise::new(&puzzles.puzzle(row)?.puzzle, seed, number).ok()?;
        let board = boards.puzzle(row)?;
        Some((index, disguise.apply(board.puzzle.as_grid()?), board.style))
    };
    disguised.fill(|mut disguised| {
        let work = |part: Range<usize>| {
            Vec::from_iter(part.take_while(|_| !workers.is_cancelled()).filter_map(disguise))
        };
        workers.share(py, is_made.len(), work, |part| {
            for (index, grid, style) in part {
                let text = || match written(&grid.into(), style) {
                    text if style.alphabet() == Alphabet::Hex => text,
                    text if boards.has_zeros(index / forms) => text.replace('.', "0"),
                    text => text,
                };
                disguised.put(index, grid.values(), text);
                is_made[index] = true;
            }
        })
    })?;
    Ok(is_made.into_pyarray(py))
}

/// Each status, the columns of the table of steps, and the techniques that its numbers stand for.
#[pyfunction]
pub fn steps_many<'py>(
    py: Python<'py>,
    workers: &Workers,
    puzzles: Input<'py>,
) -> PyResult<(Array<'py, u8>, Bound<'py, PyDict>, Vec<&'static str>)> {
    let (rows, solver) = (puzzles.rows()?, workers.solver());
    let mut status = unreadable(&rows)?;
    let mut traces = filled(rows.len(), Vec::new())?;
    let trace = |puzzle: &Puzzle| {
        let explanation = solver.explain(puzzle)?;
        refuse_if_unfinished(&explanation).map(|()| actions(&explanation))
    };
    let trace_all = |puzzles: &[Puzzle], _: &[Row]| puzzles.iter().map(trace).collect();
    answer(py, workers, &rows, trace_all, |Row { index, .. }, found| match found {
        Ok(actions) => (status[index], traces[index]) = (of_status(Status::Unique), actions),
        Err(error) => status[index] = of_status(error.status()),
    })?;
    let (table, techniques) = table(py, traces)?;
    Ok((status.into_pyarray(py), table, techniques))
}
