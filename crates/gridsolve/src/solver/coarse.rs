//! The difficulty of a Sudoku that the rating scale does not cover.

use grid_core::{Budget, GaveUp, Variant};
use sudoku_logic::Difficulty;
use sudoku_logic::coach::{Grader, Reached};

/// The coach's difficulty of a puzzle that has one solution.
pub(super) fn coarse_difficulty(puzzle: &Variant, budget: &Budget) -> Result<Difficulty, GaveUp> {
    Ok(match Grader::new(puzzle, Difficulty::Hard).grade(puzzle.givens(), budget)? {
        Reached::Solved(difficulty) => difficulty,
        Reached::Stuck(_) => Difficulty::Diabolical,
    })
}

#[cfg(feature = "cli")]
impl super::settings::Solver {
    /// The same, unless time runs out.
    pub(crate) fn coarse_difficulty(&self, puzzle: &Variant) -> Option<Difficulty> {
        coarse_difficulty(puzzle, &self.budget.started()).ok()
    }
}
