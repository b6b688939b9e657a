//! Steps and ratings as Python sees them.

use gridsolve::logic::coach::{Candidate, Cell};
use gridsolve::queen::Move;
use gridsolve::{Explanation, HintStep, Rating, Solution};
use pyo3::prelude::*;

use crate::error::parsed;

/// The fields of Python's `Step`.
#[derive(IntoPyObject)]
pub struct Step {
    technique: &'static str,
    text: String,
    rating: Option<f64>,
    cells: Vec<(usize, usize)>,
    placements: Vec<(usize, usize, u8)>,
    eliminations: Vec<(usize, usize, u8)>,
}

impl From<&HintStep> for Step {
    fn from(step: &HintStep) -> Self {
        let triple = |Candidate { cell, digit, .. }| (cell.row, cell.column, digit);
        Self {
            technique: step.technique(),
            text: step.to_string(),
            rating: step.rating().map(number),
            cells: step.cells().into_iter().map(|Cell { row, column, .. }| (row, column)).collect(),
            placements: step.placement().into_iter().map(triple).collect(),
            eliminations: step.eliminations().into_iter().map(triple).collect(),
        }
    }
}

impl From<Move> for Step {
    fn from(step: Move) -> Self {
        Self {
            technique: "move",
            text: step.to_string(),
            rating: None,
            cells: [step.from, step.to].map(|square| (square.row, square.column)).into(),
            placements: Vec::new(),
            eliminations: Vec::new(),
        }
    }
}

/// A Sudoku's steps, or a queen's moves.
pub fn in_words(explanation: &Explanation) -> Vec<Step> {
    match explanation.solution() {
        Solution::Walk(walk) => walk.moves().map(Step::from).collect(),
        _ => deductions(explanation).map(|step| Step::from(&step)).collect(),
    }
}

pub fn deductions(explanation: &Explanation) -> impl Iterator<Item = HintStep> {
    let rated = explanation.steps().iter().cloned().map(HintStep::Rated);
    rated.chain(explanation.coached_steps().iter().cloned().map(HintStep::Coached))
}

/// The rating without any `+`.
pub fn number(rating: Rating) -> f64 {
    f64::from(rating.lower_bound().tenths().expect("a bound's own number has tenths")) / 10.0
}

/// The rating that Python spelt, or else no limit.
pub fn limit(rating: Option<&str>) -> PyResult<Rating> {
    rating.map_or(Ok(Rating::BEYOND), parsed)
}

/// With no maximum rating, steps stop short only when time runs out. Half a trace must not pass for a whole.
pub fn refuse_if_unfinished(explanation: &Explanation) -> gridsolve::Result<()> {
    match explanation.grade() {
        Some(grade) if grade.rating().tenths().is_none() => Err(gridsolve::GaveUp::Time.into()),
        _ => Ok(()),
    }
}
