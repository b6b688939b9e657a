//! Finding the puzzles that are one another in disguise.

use std::collections::HashSet;

use grid_core::Grid;

use super::settings::Solver;
use crate::error::Result;
use crate::puzzle::Puzzle;

/// What a Sudoku has in common with all its disguises, and with no other: relabelled digits, swapped
/// rows, columns, bands and stacks, and transposition.
///
/// It may change between releases, so it is for sets and maps, not for storing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key([u8; 41]);

impl Key {
    /// The canonical form of `grid`, two cells to a byte.
    fn of(grid: &Grid) -> Self {
        let mut key = [0; 41];
        for (cell, value) in sudoku_gen::canonical(grid).values().iter().enumerate() {
            key[cell / 2] |= value << (cell % 2 * 4);
        }
        Self(key)
    }
}

impl Solver {
    /// `puzzles` without those that are an earlier one in disguise.
    ///
    /// # Errors
    /// When one is no classic 9×9 Sudoku, or the budget is cancelled.
    pub fn dedup(&self, puzzles: &[Puzzle]) -> Result<Vec<Puzzle>> {
        let (mut seen, mut firsts) = (HashSet::new(), Vec::new());
        for (puzzle, key) in puzzles.iter().zip(self.keys(puzzles)) {
            if seen.insert(key?) {
                firsts.push(puzzle.clone());
            }
        }
        Ok(firsts)
    }

    /// The [`Key`] of each puzzle, for de-duplicating a stream or one collection against another.
    /// Only a classic 9×9 Sudoku has one.
    pub fn keys(&self, puzzles: &[Puzzle]) -> Vec<Result<Key>> {
        const LIMIT: &str = "only a classic 9×9 Sudoku can be de-duplicated";
        let key = |puzzle: &Puzzle| puzzle.classic(LIMIT).map(Key::of);
        self.threads.answer_all(puzzles, &self.budget, |part| part.iter().map(key).collect())
    }
}
