//! The digits that each cell takes in some solution.

use grid_core::Status;

use super::settings::Solver;
use crate::answer::TrueCandidates;
use crate::error::Result;
use crate::puzzle::Puzzle;
use crate::solution::Solution;

impl Solver {
    /// The digits that each cell of a Sudoku takes in some solution. Where there are several solutions,
    /// that shows which cells are open.
    ///
    /// # Errors
    /// When the puzzle is no Sudoku, or the budget runs out.
    pub fn candidates(&self, puzzle: &Puzzle) -> Result<TrueCandidates> {
        let variant = puzzle
            .to_variant()
            .ok_or_else(|| puzzle.unsupported("only a Sudoku has candidates"))?;
        let found = self.variant_engine().candidates(&variant)?;
        let only: Option<Vec<u8>> = found.cells().iter().map(|cell| cell.single()).collect();
        let has_solution = !found.cells()[0].is_empty();
        let status = match only {
            Some(_) => Status::Unique,
            None if has_solution => Status::Multiple,
            None if variant.clash().is_some() => Status::Invalid,
            None => Status::NoSolution,
        };
        let solution = only.and_then(|values| variant.filled_with(values).ok());
        Ok(TrueCandidates {
            status,
            solution: solution.map(Solution::of_board),
            candidates: has_solution.then_some(found),
            frame: variant.shape().box_size().unwrap_or((variant.size(), variant.size())),
        })
    }
}
