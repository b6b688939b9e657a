//! A grade, with how hard the puzzle is to begin.

use std::fmt;

use grid_core::GaveUp;

use crate::{Grade, Rating, Step, Technique};

/// The three ratings that collectors publish. See [`Puzzle::full_grade`].
///
/// It displays as `ER/EP/ED TECHNIQUE`: `8.9/1.2/1.2 dynamic-chain`. A rating that was not reached
/// is a lower bound, such as `9.1+`.
///
/// [`Puzzle::full_grade`]: crate::Puzzle::full_grade
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FullGrade {
    grade: Grade,
    pearl: Option<Rating>,
    diamond: Option<Rating>,
    gave_up: Option<GaveUp>,
}

impl FullGrade {
    pub(crate) const NO_STEPS: Self =
        Self { grade: Grade::FULL_GRID, pearl: None, diamond: None, gave_up: None };

    pub(crate) fn include(&mut self, step: &Step) {
        self.note(step.rating, step.technique, step.placement.is_some());
    }

    /// Takes account of one more step, which `places` a digit or not.
    pub(crate) fn note(&mut self, rating: Rating, technique: Technique, places: bool) {
        self.grade = self.grade.including(rating, technique);
        self.diamond.get_or_insert(rating);
        self.pearl = self.pearl.or(places.then_some(self.grade.rating()));
    }

    /// The grade of a puzzle whose next step, which was not taken, rates `at_least` so much.
    pub(crate) fn stopped(self, at_least: Rating, gave_up: Option<GaveUp>) -> Self {
        let grade = Grade::unfinished(at_least.max(self.grade.rating()).or_more());
        Self { grade, gave_up, ..self }
    }

    /// The puzzle's grade. Its rating is ER, that of the hardest step.
    pub fn grade(&self) -> Grade {
        self.grade
    }

    /// EP: the rating of the hardest step up to and including the first that places a digit.
    pub fn pearl(&self) -> Rating {
        self.pearl.unwrap_or(self.grade.rating())
    }

    /// ED: the rating of the first step.
    pub fn diamond(&self) -> Rating {
        self.diamond.unwrap_or(self.grade.rating())
    }

    /// Why the rating is only a lower bound, if that is because the budget ran out.
    pub fn gave_up(&self) -> Option<GaveUp> {
        self.gave_up
    }
}

impl fmt::Display for FullGrade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rating, label) = (self.grade.rating(), self.grade.label());
        write!(f, "{rating}/{}/{} {label}", self.pearl(), self.diamond())
    }
}
