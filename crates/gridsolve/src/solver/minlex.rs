//! The form by which collectors list a Sudoku.

use grid_core::Grid;

use super::settings::Solver;
use crate::error::Result;
use crate::puzzle::Puzzle;

impl Solver {
    /// The least of all the disguises of a classic 9×9 Sudoku, read row by row with 0 for a blank.
    /// Unlike a [`Key`](crate::Key), it is the same in every release.
    ///
    /// # Errors
    /// When the puzzle is of another kind.
    pub fn minlex(&self, puzzle: &Puzzle) -> Result<Grid> {
        puzzle.classic("only a classic 9×9 Sudoku has a minlex form").map(sudoku_gen::minlex)
    }
}
