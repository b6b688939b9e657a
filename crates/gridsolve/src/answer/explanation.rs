//! The answer to "how is it solved".

use std::fmt;

use grid_core::text::Alphabet;
use grid_core::{Grid, Status};
use queen_trace::Walk;
use serde::{Serialize, Serializer};
use sudoku_logic::{Difficulty, Grade, Step, coach};

use super::grading::Grading;
use super::steps::{Steps, Ungraded, write_moves};
use super::walkthrough::Walkthrough;
use crate::solution::Solution;

/// What [`Solver::explain`](crate::Solver::explain) found: a Sudoku's steps, or a queen's moves.
///
/// It displays as numbered steps in words. Every line ends with a newline.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation(pub(crate) Explained);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Explained {
    Sudoku { solution: Grid, logic: sudoku_logic::Explanation },
    Coached(Walkthrough),
    Queen(Walk),
}

impl Explanation {
    /// The only solution. A queen's has her moves.
    pub fn solution(&self) -> Solution {
        match &self.0 {
            Explained::Sudoku { solution, .. } => Solution::Grid(*solution),
            Explained::Coached(coached) => coached.solution.clone(),
            Explained::Queen(walk) => Solution::Walk(Box::new(walk.clone())),
        }
    }

    /// A classic 9×9's steps. They stop short of the solution if the rating is only a lower bound.
    pub fn steps(&self) -> &[Step] {
        match &self.0 {
            Explained::Sudoku { logic, .. } => logic.steps(),
            Explained::Coached(_) | Explained::Queen(_) => &[],
        }
    }

    /// The steps of any other Sudoku.
    pub fn coached_steps(&self) -> &[coach::Step] {
        if let Explained::Coached(coached) = &self.0 { &coached.steps } else { &[] }
    }

    /// The band of a classic 9×9's rating, or the coach's own coarse measure of any other Sudoku.
    pub fn difficulty(&self) -> Option<Difficulty> {
        match &self.0 {
            Explained::Coached(coached) => Some(coached.difficulty()),
            _ => self.grade().map(|grade| grade.difficulty()),
        }
    }

    /// Words digits in the symbols in which a board other than the classic 9×9 is written.
    #[must_use]
    pub fn with_alphabet(self, alphabet: Alphabet) -> Self {
        match self.0 {
            Explained::Coached(coached) => {
                Self(Explained::Coached(coached.with_alphabet(alphabet)))
            }
            _ => self,
        }
    }

    /// A classic 9×9's grade.
    pub fn grade(&self) -> Option<Grade> {
        match &self.0 {
            Explained::Sudoku { logic, .. } => Some(logic.grade()),
            Explained::Coached(_) | Explained::Queen(_) => None,
        }
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Explained::Sudoku { logic, .. } => logic.fmt(f),
            Explained::Coached(coached) => coached.fmt(f),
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
            Explained::Coached(coached) => coached.serialize(serializer),
            Explained::Queen(walk) => {
                let (solution, steps) = (Some(self.solution()), Steps::Queen(walk, usize::MAX));
                Ungraded { status: Status::Unique, solution, steps }.serialize(serializer)
            }
        }
    }
}
