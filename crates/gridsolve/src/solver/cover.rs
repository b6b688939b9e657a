//! The questions that only an exact cover problem can be asked.

use std::num::NonZeroU64;

use sudoku_dlx::{Progress, Search};

use super::settings::Solver;
use crate::answer::{Cheapest, CostedSolution, Count, Estimate};
use crate::cover::Cover;
use crate::error::{Error, Result};
use crate::partial_count::PartialCount;
use crate::puzzle::Puzzle;
use crate::solution::Solution;

/// By default an estimate stops after this many looks at an item or an option, which take a few seconds.
const WORK: u64 = 200_000_000;
const FEWEST_PATHS: NonZeroU64 = NonZeroU64::new(100).unwrap();
const MOST_PATHS: u64 = 200_000;
/// Any number would do. A fixed one makes an estimate the same on every run.
const SEED: u64 = 1;

impl Solver {
    /// As [`count`](Self::count). For an exact cover problem, it also calls `report` about once a millisecond.
    ///
    /// # Errors
    /// As [`count`](Self::count), but a count of an exact cover problem that runs out of budget ends in
    /// [`Error::Unfinished`], which holds a lower bound.
    pub fn count_with_progress(
        &self,
        puzzle: &Puzzle,
        limit: u64,
        mut report: impl FnMut(Progress) + Send,
    ) -> Result<Count> {
        let Puzzle::Cover(cover) = puzzle else { return self.count(puzzle, limit) };
        self.check_engine(puzzle)?;
        let search = self.search_of(cover).with_shard(self.shard);
        let (limit, mut last) = (limit.max(1), Progress::default());
        let count = self.threads.count(&search, limit, |progress| {
            last = progress;
            report(progress);
        });
        let Progress { solutions: at_least, share_done, .. } = last;
        let count =
            count.map_err(|why| Error::Unfinished(PartialCount { why, at_least, share_done }))?;
        Ok(Count::new(count, limit, || false))
    }

    /// The `wanted` cheapest solutions of an exact cover problem, or all if there are fewer. 0 counts as 1.
    ///
    /// # Errors
    /// When the budget runs out before they are proved the cheapest, or the puzzle is of another kind.
    pub fn cheapest(&self, puzzle: &Puzzle, wanted: usize) -> Result<Cheapest> {
        let cover = self.cover_in(puzzle, "only an exact cover problem has costs")?;
        let wanted = wanted.max(1);
        let found = self.search_of(cover).cheapest(wanted)?;
        let status = Count::new(found.len() as u64, wanted as u64, || false).status;
        let solutions = found.into_iter().map(|found| CostedSolution {
            solution: Solution::of_options(found.options),
            cost: found.cost,
        });
        Ok(Cheapest { status, solutions: solutions.collect() })
    }

    /// Estimates the number of solutions of an exact cover problem from random paths down its search tree.
    ///
    /// Unless `paths` is given, a larger or deeper problem gets fewer. The result is the same on every run and machine.
    ///
    /// # Errors
    /// When the budget runs out, or the puzzle is of another kind.
    pub fn estimate(&self, puzzle: &Puzzle, paths: Option<NonZeroU64>) -> Result<Estimate> {
        let cover =
            self.cover_in(puzzle, "only the count of an exact cover problem can be estimated")?;
        let search = self.search_of(cover);
        let found = match paths {
            Some(paths) => search.estimate(paths, SEED),
            None => search.estimate_within(FEWEST_PATHS, MOST_PATHS, WORK, SEED),
        }?;
        let sudoku_dlx::Estimate { solutions: estimate, standard_error, hits, paths, .. } = found;
        Ok(Estimate { estimate, standard_error, paths, hits })
    }

    /// A search of `cover` within the budget.
    pub(super) fn search_of<'p>(&self, cover: &'p Cover) -> Search<'p, String> {
        cover.problem().search().with_budget(self.budget.clone())
    }

    /// The problem that `puzzle` is, or else an error that ends in `limit`.
    fn cover_in<'p>(&self, puzzle: &'p Puzzle, limit: &'static str) -> Result<&'p Cover> {
        let Puzzle::Cover(cover) = puzzle else { return Err(puzzle.unsupported(limit)) };
        self.check_engine(puzzle).map(|()| cover)
    }
}
