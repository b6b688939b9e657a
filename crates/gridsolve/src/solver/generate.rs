//! Making puzzles.

use std::ops::Range;

use grid_core::variant::Notes;
use grid_core::{Budget, GaveUp, Grid};
use sudoku_gen::{Made, Maker, Series};

use super::batch::only;
use super::coarse::coarse_difficulty;
use super::settings::Solver;
use crate::answer::Generated;
use crate::error::Result;
use crate::puzzle::Puzzle;
use crate::solution::Solution;

/// A series that has been checked, from which any part can be made.
pub(crate) struct Generating<'a> {
    solver: &'a Solver,
    pub maker: Maker,
    is_graded: bool,
    budget: Budget,
}

impl Solver {
    /// The first of the endless list of Sudoku that `series` describes. It has one solution.
    ///
    /// For the contest problems see [`tudoku::Generator`] and [`queen::Generator`](crate::queen::Generator).
    ///
    /// # Errors
    /// [`Generate`](crate::Error::Generate) when the request cannot be met or is too rare;
    /// [`NotUnique`](crate::Error::NotUnique) when a setter's layout has no solution; or when the
    /// budget runs out.
    pub fn generate(&self, series: &Series) -> Result<Generated> {
        self.generate_batch(series, 0..1).map(only)
    }

    /// The puzzles with these numbers in the list. With no numbers the request is only checked.
    ///
    /// The budget is for all of them, and its nodes are attempts.
    ///
    /// # Errors
    /// As [`generate`](Self::generate).
    pub fn generate_batch(&self, series: &Series, numbers: Range<u64>) -> Result<Vec<Generated>> {
        let generating = self.generating(series)?;
        // Parts would each get all the nodes, and how many parts there are depends on the threads.
        if self.budget.nodes() < u64::MAX {
            return generating.make(numbers);
        }
        // A hopeless request fails soonest on its first puzzle, so no other is begun before it.
        let second = numbers.end.min(numbers.start.saturating_add(1));
        let mut all = generating.make(numbers.start..second)?;
        let length = usize::try_from(numbers.end - second).unwrap_or(usize::MAX);
        let number = |index: usize| second + index as u64;
        let make = |part: Range<usize>| generating.make(number(part.start)..number(part.end));
        all.append(&mut self.threads.try_map_parts(length, make)?);
        Ok(all)
    }

    pub(crate) fn generating(&self, series: &Series) -> Result<Generating<'_>> {
        let budget = self.budget.started();
        let maker = Maker::new(series, self.simd, &budget)?;
        Ok(Generating { solver: self, maker, is_graded: series.is_graded(), budget })
    }
}

impl Generating<'_> {
    /// On the calling thread.
    pub fn make(&self, numbers: Range<u64>) -> Result<Vec<Generated>> {
        let made = self.maker.make(numbers, &self.budget)?;
        made.into_iter().map(|made| Ok(self.present(made)?)).collect()
    }

    fn present(&self, made: Made) -> Result<Generated, GaveUp> {
        let (variant, solution) = match made {
            Made::Grid { puzzle, solution } => {
                return self.rated(Generated::new(puzzle.into(), Solution::Grid(solution)), puzzle);
            }
            Made::Variant { puzzle, solution } => (puzzle, solution),
        };
        // Only a variant has room for a setter's title and drawings.
        let puzzle = match *variant.notes() == Notes::default() {
            true => Puzzle::from((*variant).clone()),
            false => Puzzle::Variant(variant.clone()),
        };
        let solution = match &puzzle {
            Puzzle::Board(board) => board.with_values(solution),
            _ => variant.filled_with(solution),
        };
        let solution = solution.expect("a solution fits its puzzle");
        let mut generated = Generated::new(puzzle, Solution::of_board(solution));
        if let Some(grid) = variant.to_grid() {
            return self.rated(generated, grid);
        }
        if self.is_graded {
            generated.difficulty = Some(coarse_difficulty(&variant, &self.budget)?);
        }
        Ok(generated)
    }

    fn rated(&self, mut generated: Generated, grid: Grid) -> Result<Generated, GaveUp> {
        if self.is_graded {
            let budget = self.budget.clone().with_nodes(u64::MAX);
            let puzzle = sudoku_logic::Puzzle::assume_unique(grid);
            let full = puzzle.full_grade(self.solver.max_rating, &budget);
            full.gave_up().map_or(Ok(()), Err)?;
            generated.difficulty = Some(full.grade().difficulty());
            generated.rating = Some(full.grade().rating());
        }
        Ok(generated)
    }
}
