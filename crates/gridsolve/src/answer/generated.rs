//! A new puzzle.

use sudoku_logic::{Difficulty, Rating};

use crate::puzzle::Puzzle;
use crate::solution::Solution;

/// What [`Solver::generate`](crate::Solver::generate) made.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// A setter's layout that has notes is always a [`Puzzle::Variant`], which keeps them.
    pub puzzle: Puzzle,
    /// The only solution.
    pub solution: Solution,
    /// The band of a classic 9×9's rating, or the coach's measure of any other board. There is none
    /// if [grading](crate::Series::with_grading) is off.
    pub difficulty: Option<Difficulty>,
    /// For a classic 9×9, if grading is on. Past the solver's
    /// [maximum](crate::Solver::with_max_rating) it is a lower bound.
    pub rating: Option<Rating>,
}

impl Generated {
    pub(crate) fn new(puzzle: Puzzle, solution: Solution) -> Self {
        Self { puzzle, solution, difficulty: None, rating: None }
    }
}
