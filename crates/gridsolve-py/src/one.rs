//! The calls for one puzzle.

use std::sync::{Mutex, PoisonError};

use gridsolve::grid::text::Style;
use gridsolve::{Attempt, Flaw, Goal, HintLevel};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::error::{exception, value_error};
use crate::interrupt::{Interrupt, ask};
use crate::puzzle::Puzzle;
use crate::solution::Solution;
use crate::steps::{Step, in_words, limit, number, refuse_if_unfinished};
use crate::workers::Workers;

pub fn goal(first: bool) -> Goal {
    if first { Goal::First } else { Goal::Prove }
}

/// The status, the solution, why there is none, and the blanks at which Tudoku's rule stalled.
type Solved = (&'static str, Option<Solution>, Option<String>, Option<u8>);

#[pyfunction]
pub fn solve(py: Python<'_>, of: &Puzzle, first: bool, timeout: Option<f64>) -> PyResult<Solved> {
    let answer = ask(py, timeout, |solver| solver.with_goal(goal(first)).solve(&of.puzzle))?;
    let cause = match (&answer.solution, &of.puzzle) {
        (Some(_), _) => None,
        (None, gridsolve::Puzzle::Cover(cover)) => cover.scarce_items(),
        (None, puzzle) => answer.cause.map(|cause| cause.to_string()).or_else(|| puzzle.clash()),
    };
    let solution = answer.solution.map(|solution| Solution { solution, style: of.style });
    Ok((answer.status.as_str(), solution, cause, answer.stalled))
}

#[pyfunction]
pub fn count(py: Python<'_>, of: &Puzzle, limit: u64, workers: &Workers) -> PyResult<u64> {
    let count = workers.ask(py, |solver| solver.count(&of.puzzle, limit))?;
    Ok(count.map_err(exception)?.count)
}

#[pyclass(module = "gridsolve._native")]
pub struct Solutions {
    /// Never locked: it only makes the search `Sync`.
    search: Mutex<gridsolve::Solutions>,
    interrupt: Interrupt,
    style: Style,
    /// After an error the search cannot go on, and must not seem to have found all there are.
    has_failed: bool,
}

#[pymethods]
impl Solutions {
    #[new]
    fn new(py: Python<'_>, of: &Puzzle) -> PyResult<Self> {
        let interrupt = Interrupt::new();
        let solver = interrupt.solver(None)?;
        let search = interrupt.run(py, || Ok(solver.solutions(&of.puzzle)))?;
        Ok(Self { search: Mutex::new(search), interrupt, style: of.style, has_failed: false })
    }

    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<Solution>> {
        if self.has_failed {
            return Err(PyRuntimeError::new_err(
                "the search was interrupted; call solutions again",
            ));
        }
        let search = self.search.get_mut().unwrap_or_else(PoisonError::into_inner);
        let found = self.interrupt.run(py, || search.next().transpose());
        self.has_failed = found.is_err();
        Ok(found?.map(|solution| Solution { solution, style: self.style }))
    }
}

#[pyfunction]
pub fn cheapest(
    py: Python<'_>,
    of: &Puzzle,
    wanted: usize,
    timeout: Option<f64>,
) -> PyResult<Vec<(u64, Solution)>> {
    let found = ask(py, timeout, |solver| solver.cheapest(&of.puzzle, wanted))?.solutions;
    let style = of.style;
    Ok(found.into_iter().map(|it| (it.cost, Solution { solution: it.solution, style })).collect())
}

/// Each cell's digits, or nothing if there is no solution.
#[pyfunction]
pub fn candidates(
    py: Python<'_>,
    of: &Puzzle,
    timeout: Option<f64>,
) -> PyResult<Option<Vec<Vec<u8>>>> {
    let found = ask(py, timeout, |solver| solver.candidates(&of.puzzle))?.candidates;
    Ok(found.map(|all| all.cells().iter().map(|cell| cell.iter().collect()).collect()))
}

/// The fields of Python's `Grade`.
#[derive(IntoPyObject)]
pub struct Grade {
    rating: f64,
    technique: Option<&'static str>,
    difficulty: Option<&'static str>,
    pearl: f64,
    diamond: f64,
    is_lower_bound: bool,
}

#[pyfunction]
pub fn grade(
    py: Python<'_>,
    of: &Puzzle,
    max_rating: Option<&str>,
    timeout: Option<f64>,
) -> PyResult<Grade> {
    let max_rating = limit(max_rating)?;
    let found = ask(py, timeout, |solver| solver.with_max_rating(max_rating).grade(&of.puzzle))?;
    let is_exact = found.grade.rating().tenths().is_some();
    Ok(Grade {
        rating: number(found.grade.rating()),
        technique: is_exact.then(|| found.grade.label()),
        difficulty: is_exact.then(|| found.grade.difficulty().as_str()),
        pearl: number(found.pearl()),
        diamond: number(found.diamond()),
        is_lower_bound: !is_exact,
    })
}

#[pyfunction]
pub fn steps(py: Python<'_>, of: &Puzzle, timeout: Option<f64>) -> PyResult<Vec<Step>> {
    ask(py, timeout, |solver| {
        let explanation = solver.explain(&of.puzzle)?.with_alphabet(of.style.alphabet());
        refuse_if_unfinished(&explanation)?;
        Ok(in_words(&explanation))
    })
}

/// The status, the words and the steps. `played` has a player's entries and pencil marks.
#[pyfunction]
pub fn hint(
    py: Python<'_>,
    of: &Puzzle,
    played: Option<&Puzzle>,
    level: &str,
    timeout: Option<f64>,
) -> PyResult<(&'static str, String, Vec<Step>)> {
    let unknown =
        || value_error(format!("level is 'where', 'technique' or 'steps', not {level:?}"));
    let level = *HintLevel::ALL.iter().find(|it| it.to_string() == level).ok_or_else(unknown)?;
    let marks = played.map(|Puzzle { puzzle, .. }| {
        let unsupported = || exception(puzzle.unsupported("progress must be a Sudoku"));
        puzzle.to_variant().map(|variant| variant.candidates()).ok_or_else(unsupported)
    });
    let marks = marks.transpose()?;
    let hint = ask(py, timeout, |solver| match &marks {
        Some(marks) => solver.hint_from(&of.puzzle, marks),
        None => solver.hint(&of.puzzle),
    })?;
    let hint = hint.with_level(level).with_alphabet(of.style.alphabet());
    let steps = hint.steps().iter().filter(|_| level == HintLevel::Steps).map(Step::from);
    let (status, text) = match hint.diagnosis() {
        Some(why) if matches!(why.flaw(), Flaw::WrongMarks { .. }) => ("mistake", why.to_string()),
        Some(why) => (hint.status().as_str(), why.to_string()),
        None => (hint.status().as_str(), hint.to_string()),
    };
    Ok((status, text.trim_end().to_owned(), steps.collect()))
}

/// What is offered as an answer.
#[derive(FromPyObject)]
pub enum Offer {
    Text(String),
    Values(PyBackedBytes),
    Options(Vec<String>),
}

/// The fields of Python's `Check`.
#[derive(IntoPyObject)]
pub struct Check {
    verdict: &'static str,
    cause: Option<String>,
    cells: Vec<(usize, usize)>,
    blanks: Option<usize>,
    correct: Option<usize>,
}

#[pyfunction]
pub fn check(py: Python<'_>, of: &Puzzle, offer: Offer, timeout: Option<f64>) -> PyResult<Check> {
    let attempt = match offer {
        Offer::Text(text) => Attempt::parse(&text, &of.puzzle),
        Offer::Values(values) => Attempt::from_values(&values),
        Offer::Options(options) => gridsolve::Solution::Options(options).into(),
    };
    let check = ask(py, timeout, |solver| solver.check(&of.puzzle, &attempt))?;
    Ok(Check {
        verdict: check.verdict.as_str(),
        cause: check.cause,
        cells: check.cells.iter().map(|square| (square.row, square.column)).collect(),
        blanks: check.blanks,
        correct: check.correct,
    })
}

#[pyfunction]
pub fn minlex(py: Python<'_>, of: &Puzzle) -> PyResult<String> {
    ask(py, None, |solver| Ok(solver.minlex(&of.puzzle)?.to_string()))
}
