//! The answer to "how hard is it".

use std::fmt;

use grid_core::{GaveUp, Grid, Status};
use serde::{Serialize, Serializer};
use sudoku_logic::{Difficulty, FullGrade, Grade, Rating};

use super::steps::Steps;

/// What [`Solver::grade`](crate::Solver::grade) found.
///
/// It displays as `RATING TECHNIQUE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grading {
    /// The only solution.
    pub solution: Grid,
    /// The rating, and the technique of the hardest step. If grading stopped at the solver's
    /// maximum rating or ran out of budget, the rating is a lower bound such as `9.1+`.
    pub grade: Grade,
    full: FullGrade,
}

/// A [`Grading`] that displays as `ER/EP/ED TECHNIQUE`, and serializes `pearl` and `diamond` too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FullGrading(Grading);

#[derive(Serialize)]
#[serde(rename = "Grading")]
struct Fields<'a> {
    status: Status,
    solution: Grid,
    rating: Rating,
    technique: &'static str,
    difficulty: Difficulty,
    #[serde(skip_serializing_if = "Option::is_none")]
    pearl: Option<Rating>,
    #[serde(skip_serializing_if = "Option::is_none")]
    diamond: Option<Rating>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Steps<'a>>,
}

impl Grading {
    pub(crate) fn new(solution: Grid, full: FullGrade) -> Self {
        Self { solution, grade: full.grade(), full }
    }

    /// EP: the rating of the hardest step up to and including the first that places a digit.
    pub fn pearl(&self) -> Rating {
        self.full.pearl()
    }

    /// ED: the rating of the first step.
    pub fn diamond(&self) -> Rating {
        self.full.diamond()
    }

    /// Why the rating is only a lower bound, if that is because time or nodes ran out.
    pub fn gave_up(&self) -> Option<GaveUp> {
        self.full.gave_up()
    }

    /// The same, to display or serialize with all three ratings.
    pub fn in_full(self) -> FullGrading {
        FullGrading(self)
    }

    fn fields(&self) -> Fields<'static> {
        Fields {
            status: Status::Unique,
            solution: self.solution,
            rating: self.grade.rating(),
            technique: self.grade.label(),
            difficulty: self.grade.difficulty(),
            pearl: None,
            diamond: None,
            steps: None,
        }
    }

    /// Serializes the grading, and the steps of an explanation after it.
    pub(super) fn serialize_with<S: Serializer>(
        &self,
        steps: Option<Steps<'_>>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        Fields { steps, ..self.fields() }.serialize(serializer)
    }
}

impl fmt::Display for Grading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.grade.fmt(f)
    }
}

impl Serialize for Grading {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.fields().serialize(serializer)
    }
}

impl fmt::Display for FullGrading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.full.fmt(f)
    }
}

impl Serialize for FullGrading {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (pearl, diamond) = (Some(self.0.pearl()), Some(self.0.diamond()));
        Fields { pearl, diamond, ..self.0.fields() }.serialize(serializer)
    }
}
