//! Dropping the givens that a Sudoku does not need.

use super::givens::Trials;
use super::settings::Solver;
use crate::answer::Redundant;
use crate::error::Result;
use crate::puzzle::Puzzle;

const LIMIT: &str = "only a Sudoku has givens to drop";

impl Solver {
    /// A Sudoku with the same one solution, from which no further given can go. Givens are tried row
    /// by row, so this is one such puzzle, and not always that with the fewest.
    ///
    /// # Errors
    /// When the puzzle is no Sudoku or has no single solution, or the budget runs out.
    pub fn minimize(&self, puzzle: &Puzzle) -> Result<Puzzle> {
        let trials = Trials::of(puzzle, self, LIMIT)?;
        trials.only_solution()?;
        let mut dropped = Vec::new();
        for cell in trials.given_cells() {
            dropped.push(cell);
            if !trials.is_unique(&trials.without(&dropped))? {
                dropped.pop();
            }
        }
        Ok(trials.without(&dropped))
    }

    /// The givens of a Sudoku that could each go alone. Once one has gone, others may be needed.
    ///
    /// # Errors
    /// As [`minimize`](Self::minimize).
    pub fn redundant_givens(&self, puzzle: &Puzzle) -> Result<Redundant> {
        let trials = Trials::of(puzzle, self, LIMIT)?;
        let (solution, mut givens) = (trials.only_solution()?, Vec::new());
        for cell in trials.given_cells() {
            if trials.is_unique(&trials.without(&[cell]))? {
                givens.push(trials.given(cell));
            }
        }
        Ok(Redundant::new(solution, givens))
    }
}
