//! Equivalent forms of a Sudoku, for augmenting a data set.

use grid_core::Grid;

use crate::error::Result;
use crate::puzzle::Puzzle;

/// One way to relabel the digits of a classic 9×9 Sudoku, swap its rows, columns, bands and stacks, and
/// perhaps transpose it. That changes neither its number of solutions nor its minlex form.
///
/// ```
/// use gridsolve::{Disguise, Series, Solution, Solver};
///
/// let solver = Solver::new();
/// let puzzle = solver.generate(&Series::new(1))?.puzzle;
/// let Some(Solution::Grid(solution)) = solver.solve(&puzzle)?.solution else { panic!() };
///
/// let disguise = Disguise::new(&puzzle, 7, 0)?;
/// let form = disguise.apply(puzzle.as_grid().unwrap()).into();
/// assert_ne!(form, puzzle);
/// assert_eq!(solver.solve(&form)?.solution, Some(Solution::Grid(disguise.apply(&solution))));
/// # Ok::<(), gridsolve::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Disguise(u64);

impl Disguise {
    /// The one with this `number` in an endless random list. The list depends on `puzzle` and `seed` alone,
    /// so not on where the puzzle stands in a collection, and is the same in every release.
    ///
    /// # Errors
    /// When the puzzle is of another kind.
    pub fn new(puzzle: &Puzzle, seed: u64, number: u64) -> Result<Self> {
        /// 2⁶⁴ over the golden ratio, which spreads every bit of a factor upwards.
        const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;

        let grid = puzzle.classic("only a classic 9×9 Sudoku can be augmented")?;
        let rows = grid.values().chunks(9);
        let rows = rows.map(|row| row.iter().fold(0, |all, &value| all << 4 | u64::from(value)));
        let mix = |key: u64, part: u64| (key ^ part).wrapping_mul(SPREAD).rotate_left(29);
        Ok(Self([seed].into_iter().chain(rows).chain([number]).fold(0, mix)))
    }

    /// `grid` in this disguise. It may be the puzzle, its solution or anyone's answer.
    pub fn apply(self, grid: &Grid) -> Grid {
        sudoku_gen::permuted(grid, self.0)
    }
}
