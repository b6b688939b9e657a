//! A whole solution, kept step by step.

use grid_core::Grid;

use crate::{Grade, Step};

/// Every step of a puzzle's solution, and its grade. See [`Puzzle::explain`].
///
/// It displays as numbered steps in words, with the pencil marks wherever a reader needs them,
/// then the rating. Every line ends with a newline.
///
/// [`Puzzle::explain`]: crate::Puzzle::explain
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub(crate) givens: Grid,
    pub(crate) steps: Vec<Step>,
    pub(crate) grade: Grade,
}

impl Explanation {
    /// The steps in order. They stop short of the solution if the puzzle is beyond the ladder.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The puzzle's grade.
    pub fn grade(&self) -> Grade {
        self.grade
    }
}
