//! A whole solution, kept step by step.

use grid_core::Grid;

use crate::{FullGrade, Grade, Step};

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
    pub(crate) grade: FullGrade,
}

impl Explanation {
    /// The steps in order. They stop short of the solution if the rating is only a lower bound.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The puzzle's grade.
    pub fn grade(&self) -> Grade {
        self.grade.grade()
    }

    /// The grade with its three ratings, and whether the budget ran out.
    pub fn full_grade(&self) -> FullGrade {
        self.grade
    }
}
