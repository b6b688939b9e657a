//! Dropping the givens that a Sudoku does not need.

use super::givens::Trials;
use super::settings::Solver;
use crate::answer::Redundant;
use crate::error::Result;
use crate::puzzle::Puzzle;
use crate::solution::Solution;

impl Solver {
    /// A Sudoku with the same one solution, from which no further given can go. Givens are tried row
    /// by row, so this is one such puzzle, and not always that with the fewest.
    ///
    /// A classic 9×9 that has one solution without its pencil marks loses them.
    ///
    /// # Errors
    /// When the puzzle is no Sudoku or has no single solution, or the budget runs out.
    pub fn minimize(&self, puzzle: &Puzzle) -> Result<Puzzle> {
        let (trials, _) = self.trials_of_givens(puzzle)?;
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
        let (trials, solution) = self.trials_of_givens(puzzle)?;
        let mut givens = Vec::new();
        for cell in trials.given_cells() {
            if trials.is_unique(&trials.without(&[cell]))? {
                givens.push(trials.given(cell));
            }
        }
        Ok(Redundant::new(solution, givens))
    }

    /// A player's pencil marks follow from the givens, and would make every one look redundant.
    fn trials_of_givens(&self, puzzle: &Puzzle) -> Result<(Trials, Solution)> {
        let trials = Trials::of(puzzle, self, "only a Sudoku has givens to drop")?;
        let solution = trials.only_solution()?;
        let has_notes = trials.variant.has_pencil_marks() && trials.unique_grid()?.is_some();
        Ok((if has_notes { trials.without_marks() } else { trials }, solution))
    }
}
