//! The answer to "how hard is it".

use grid_core::{Grid, Status};
use serde::{Serialize, Serializer};
use sudoku_logic::{Difficulty, Grade, Rating};

use super::steps::Steps;

/// What [`Solver::grade`](crate::Solver::grade) found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grading {
    /// The only solution.
    pub solution: Grid,
    /// The rating, and the technique of the hardest step.
    pub grade: Grade,
}

#[derive(Serialize)]
#[serde(rename = "Grading")]
struct Fields<'a> {
    status: Status,
    solution: Grid,
    rating: Rating,
    technique: &'static str,
    difficulty: Difficulty,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Steps<'a>>,
}

impl Grading {
    /// Serializes the grading, and the steps of an explanation after it.
    pub(super) fn serialize_with<S: Serializer>(
        &self,
        steps: Option<Steps<'_>>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        let Self { solution, grade } = *self;
        let (rating, technique, difficulty) = (grade.rating(), grade.label(), grade.difficulty());
        Fields { status: Status::Unique, solution, rating, technique, difficulty, steps }
            .serialize(serializer)
    }
}

impl Serialize for Grading {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.serialize_with(None, serializer)
    }
}
