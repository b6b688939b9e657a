//! Making puzzles.

use std::ops::Range;

use sudoku_gen::Generator;

use super::batch::only;
use super::settings::Solver;
use crate::error::Result;
use crate::puzzle::Puzzle;

impl Solver {
    /// The first of `generator`'s endless list of Sudoku, each of which has one solution.
    ///
    /// For the contest problems see [`tudoku::Generator`] and [`queen::Generator`](crate::queen::Generator).
    ///
    /// # Errors
    /// When the band of ratings cannot be met or is too rare, or the budget runs out.
    pub fn generate(&self, generator: &Generator) -> Result<Puzzle> {
        self.generate_batch(generator, 0..1).map(only)
    }

    /// The puzzles with these numbers in `generator`'s list. The budget is for all of them.
    ///
    /// # Errors
    /// As [`generate`](Self::generate).
    pub fn generate_batch(
        &self,
        generator: &Generator,
        numbers: Range<u64>,
    ) -> Result<Vec<Puzzle>> {
        let (generator, budget) = (generator.clone().with_solver(self.simd), self.budget.started());
        let make = |numbers| {
            Ok(generator.puzzles_within(numbers, &budget)?.into_iter().map(Puzzle::Grid).collect())
        };
        // Parts would each get all the nodes, and how many parts there are depends on the threads.
        if budget.nodes() < u64::MAX {
            return make(numbers);
        }
        let length = usize::try_from(numbers.end.saturating_sub(numbers.start));
        let number = |index: usize| numbers.start + index as u64;
        self.threads.try_map_parts(length.unwrap_or(usize::MAX), |part| {
            make(number(part.start)..number(part.end))
        })
    }
}
