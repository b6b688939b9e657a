//! From a puzzle to its picture.

use grid_formats::print::{Figure, PrintError};

use crate::error::Result;
use crate::puzzle::Puzzle;
use crate::solution::Solution;

impl Puzzle {
    /// The board to draw, with `solution` written in or the queen's path on it.
    ///
    /// # Errors
    /// When it is an exact cover problem or too large to draw, or `solution` is not one of its own.
    pub fn to_figure(&self, solution: Option<&Solution>) -> Result<Figure> {
        let figure = match (self, solution) {
            (Self::Grid(grid) | Self::Tudoku(grid), _) => Figure::sudoku(*grid),
            (Self::Board(board), _) => Figure::sudoku((**board).clone()),
            (Self::Variant(variant), _) => Figure::variant((**variant).clone()),
            (Self::Queen(board), Some(Solution::Walk(walk))) => {
                return Ok(Figure::queen((**board).clone(), walk.squares())?);
            }
            (Self::Queen(board), _) => Figure::queen((**board).clone(), [])?,
            (Self::Cover(_), _) => return Err(self.unsupported("only a board can be drawn")),
        };
        let Some(solution) = solution else { return Ok(figure) };
        let solved = solution.to_filled().and_then(|filled| filled.to_board());
        Ok(figure.with_solution(&solved.ok_or(PrintError::WrongSolution)?)?)
    }
}
