//! Counting.

use std::slice;

use grid_core::{Grid, Status};
use sudoku_dlx::Shard;

use super::batch::only;
use super::settings::{Engine, Solver};
use crate::answer::Count;
use crate::error::Result;
use crate::puzzle::Puzzle;

/// The SIMD engine counts this far in well under a millisecond, so it needs no clock.
const QUICK_COUNT: u64 = 500;
/// The cancel signal is read once in this many grids, which take about 15 ms at worst.
const QUICK_GRIDS: usize = 256;

impl Solver {
    /// The number of solutions, or `limit` if there are that many or more. A limit of 0 counts as 1.
    ///
    /// # Errors
    /// When the budget runs out, or the chosen engine does not take the puzzle.
    pub fn count(&self, puzzle: &Puzzle, limit: u64) -> Result<Count> {
        only(self.count_batch(slice::from_ref(puzzle), limit))
    }

    /// [`count`](Self::count) for each puzzle, in order.
    pub fn count_batch(&self, puzzles: &[Puzzle], limit: u64) -> Vec<Result<Count>> {
        self.threads.answer_all(puzzles, &self.budget, |part| {
            part.chunks(QUICK_GRIDS).flat_map(|few| self.count_part(few, limit.max(1))).collect()
        })
    }

    /// Counts the classic grids together as far as that is quick, and the rest one by one.
    fn count_part(&self, puzzles: &[Puzzle], limit: u64) -> Vec<Result<Count>> {
        let quick_limit = limit.min(QUICK_COUNT).min(self.budget.nodes());
        let mut quick = Vec::new().into_iter();
        if self.counts_by_simd() && self.budget.check().is_ok() {
            let grids: Vec<Grid> = puzzles.iter().filter_map(Puzzle::as_grid).copied().collect();
            quick = self.simd.count_batch(&grids, quick_limit).into_iter();
        }
        let count = |puzzle: &Puzzle| match puzzle.as_grid().and_then(|_| quick.next()) {
            Some(count) if count < quick_limit || count == limit => {
                Ok(Count::new(count, limit, || puzzle.clash().is_some()))
            }
            _ => self.count_one(puzzle, limit),
        };
        puzzles.iter().map(count).collect()
    }

    fn count_one(&self, puzzle: &Puzzle, limit: u64) -> Result<Count> {
        self.check_engine(puzzle)?;
        self.budget.check()?;
        let count = match puzzle {
            Puzzle::Grid(grid) | Puzzle::Tudoku(grid) if self.counts_by_simd() => {
                self.simd.count_within(grid, limit, &self.budget)?
            }
            Puzzle::Grid(grid) | Puzzle::Tudoku(grid) => {
                self.count_board(&(*grid).into(), limit)?
            }
            Puzzle::Board(board) => match self.faster_as_variant(board) {
                Some(variant) if self.shard == Shard::WHOLE => {
                    self.count_variant(&variant, limit)?
                }
                _ => self.count_board(board, limit)?,
            },
            Puzzle::Variant(variant) => self.count_variant(variant, limit)?,
            Puzzle::Queen(board) => {
                let has_walk = queen_trace::solve(board).is_ok();
                let status = if has_walk { Status::Unique } else { Status::NoSolution };
                // There is no search to split, so the first shard has the walk.
                let count = u64::from(has_walk && self.shard.index() == 1);
                return Ok(Count { status, count, at_limit: false });
            }
            Puzzle::Cover(cover) => {
                self.threads.count(&self.search_of(cover).with_shard(self.shard), limit, |_| {})?
            }
        };
        Ok(Count::new(count, limit, || puzzle.clash().is_some()))
    }

    fn counts_by_simd(&self) -> bool {
        self.engine != Engine::Dlx && self.shard == Shard::WHOLE
    }
}
