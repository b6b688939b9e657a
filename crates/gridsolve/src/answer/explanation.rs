//! The answer to "how is it solved".

use std::fmt;

use grid_core::{Grid, Status};
use queen_trace::Walk;
use serde::{Serialize, Serializer};
use sudoku_logic::{Grade, Step};

use super::grading::Grading;
use super::steps::{Steps, Ungraded, write_moves};
use crate::solution::Solution;

/// What [`Solver::explain`](crate::Solver::explain) found: a Sudoku's steps, or a queen's moves.
///
/// It displays as numbered steps in words. Every line ends with a newline.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation(pub(crate) Explained);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Explained {
    Sudoku { solution: Grid, logic: sudoku_logic::Explanation },
    Queen(Walk),
}

impl Explanation {
    /// The only solution. A queen's has her moves.
    pub fn solution(&self) -> Solution {
        match &self.0 {
            Explained::Sudoku { solution, .. } => Solution::Grid(*solution),
            Explained::Queen(walk) => Solution::Walk(Box::new(walk.clone())),
        }
    }

    /// A Sudoku's steps. They stop short of the solution if the rating is only a lower bound.
    pub fn steps(&self) -> &[Step] {
        match &self.0 {
            Explained::Sudoku { logic, .. } => logic.steps(),
            Explained::Queen(_) => &[],
        }
    }

    /// A Sudoku's grade.
    pub fn grade(&self) -> Option<Grade> {
        match &self.0 {
            Explained::Sudoku { logic, .. } => Some(logic.grade()),
            Explained::Queen(_) => None,
        }
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Explained::Sudoku { logic, .. } => logic.fmt(f),
            Explained::Queen(walk) => write_moves(walk, usize::MAX, f),
        }
    }
}

impl Serialize for Explanation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.0 {
            Explained::Sudoku { solution, logic } => {
                let grading = Grading::new(*solution, logic.full_grade());
                grading.serialize_with(Some(Steps::Logic(logic.steps())), serializer)
            }
            Explained::Queen(walk) => {
                let (solution, steps) = (Some(self.solution()), Steps::Queen(walk, usize::MAX));
                Ungraded { status: Status::Unique, solution, steps }.serialize(serializer)
            }
        }
    }
}
