//! A grid known to have one solution: the way in to everything else.

use grid_core::{Budget, Grid, Status, Verdict};
use sudoku_simd::Solver;

use crate::{Explanation, FullGrade, Grade, Rating, Steps};

/// A grid with exactly one solution. Some techniques rely on that, so only these are graded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle(Grid);

/// A grid that does not have exactly one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", match .0 {
    Status::Multiple => "the puzzle has more than one solution",
    Status::Invalid => "the puzzle's givens clash",
    _ => "the puzzle has no solution",
})]
pub struct NotUnique(Status);

impl NotUnique {
    /// [`Status::Multiple`], [`Status::NoSolution`] or [`Status::Invalid`].
    pub fn status(&self) -> Status {
        self.0
    }
}

impl Puzzle {
    /// Proves that `givens` has one solution.
    ///
    /// # Errors
    /// If it has none or several.
    pub fn new(givens: Grid) -> Result<Self, NotUnique> {
        Self::judged(givens, Solver::new().solve(&givens))
    }

    /// [`new`](Self::new) for each grid, several times faster than one by one.
    pub fn batch(grids: &[Grid]) -> Vec<Result<Self, NotUnique>> {
        let verdicts = Solver::new().solve_batch(grids);
        grids.iter().zip(verdicts).map(|(&givens, verdict)| Self::judged(givens, verdict)).collect()
    }

    /// Takes the caller's word that `givens` has one solution.
    ///
    /// If it has not, grades and steps mean nothing, but nothing panics or runs for ever.
    pub fn assume_unique(givens: Grid) -> Self {
        Self(givens)
    }

    fn judged(givens: Grid, verdict: Verdict) -> Result<Self, NotUnique> {
        match verdict.status() {
            Status::Unique => Ok(Self(givens)),
            status => Err(NotUnique(status)),
        }
    }

    /// The grid as given.
    pub fn givens(&self) -> &Grid {
        &self.0
    }

    /// Rates the puzzle by the hardest step it needs.
    pub fn grade(&self) -> Grade {
        self.full_grade(Rating::BEYOND, &Budget::new()).grade()
    }

    /// The grade, if its rating is at most `cap`. No technique harder than `cap` is tried, so
    /// turning down a hard puzzle costs no more than grading an easy one.
    pub fn grade_up_to(&self, cap: Rating) -> Option<Grade> {
        let grade = self.full_grade(cap, &Budget::new()).grade();
        (grade.rating().tenths().is_some() || cap == Rating::BEYOND).then_some(grade)
    }

    /// The grade with ER, EP and ED. It stops before a step that rates above `cap`, or when `budget`
    /// runs out, and the rating is then a lower bound: a cap of 9.0 gives `9.1+`.
    ///
    /// [`Rating::BEYOND`] is no cap. Each step is one node of the budget.
    pub fn full_grade(&self, cap: Rating, budget: &Budget) -> FullGrade {
        Steps::new(self.0, cap).take_all(budget, None)
    }

    /// The steps of the solution, each found when it is asked for. The first is a hint.
    pub fn steps(&self) -> Steps {
        Steps::new(self.0, Rating::BEYOND)
    }

    /// All the steps and the grade, ready to be shown to a person.
    pub fn explain(&self) -> Explanation {
        self.explain_up_to(Rating::BEYOND, &Budget::new())
    }

    /// [`explain`](Self::explain), stopping where [`full_grade`](Self::full_grade) would.
    pub fn explain_up_to(&self, cap: Rating, budget: &Budget) -> Explanation {
        let mut steps = Vec::new();
        let grade = Steps::new(self.0, cap).take_all(budget, Some(&mut steps));
        Explanation { givens: self.0, steps, grade }
    }
}

impl TryFrom<Grid> for Puzzle {
    type Error = NotUnique;

    fn try_from(givens: Grid) -> Result<Self, NotUnique> {
        Self::new(givens)
    }
}
