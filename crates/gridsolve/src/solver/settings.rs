//! The solver and its settings.

#[cfg(feature = "rayon")]
use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, PoisonError};

use grid_core::Budget;
use sudoku_dlx::Shard;
use sudoku_logic::Rating;
use sudoku_simd::{Backend, Unavailable};

use super::batch::Threads;
use super::verdict::Goal;
use crate::error::{Error, Result};
use crate::puzzle::Puzzle;

/// Answers every question about every [`Puzzle`], with whichever engine is fastest for it.
///
/// It is cheap to make and to clone, and threads can share one. Short of a time limit, no answer depends
/// on the CPU, the threads, or the puzzles that came before.
#[derive(Clone, Debug)]
pub struct Solver {
    pub(super) budget: Budget,
    pub(super) engine: Engine,
    pub(super) goal: Goal,
    pub(super) max_rating: Rating,
    pub(super) shard: Shard,
    pub(super) simd: sudoku_simd::Solver,
    pub(super) threads: Threads,
    /// Each keeps the matrix of its last board, which the next is likely to share.
    idle_links: Arc<Mutex<Vec<sudoku_dlx::Solver>>>,
}

/// Which engines a [`Solver`] may use. That changes its speed and the order of solutions, never which
/// they are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// The fastest for each puzzle.
    #[default]
    Auto,
    /// Dancing links alone. A [`Puzzle::Variant`] is refused.
    Dlx,
    /// As `Auto`, but other Sudoku than the classic 9×9, and exact cover problems, are refused.
    Simd,
}

impl Solver {
    /// A solver that proves each solution unique, on the calling thread, and never gives up.
    pub fn new() -> Self {
        Self {
            budget: Budget::new(),
            engine: Engine::Auto,
            goal: Goal::Prove,
            max_rating: Rating::BEYOND,
            shard: Shard::WHOLE,
            simd: sudoku_simd::Solver::new(),
            threads: Threads::default(),
            idle_links: Arc::default(),
        }
    }

    /// Sets when to give up, with [`Error::GaveUp`]. Each puzzle gets the whole budget, and each
    /// thread of an exact cover count all the nodes.
    ///
    /// A classic 9×9 is solved in well under a millisecond, so only cancelling can keep that from happening.
    #[must_use]
    pub fn with_budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Sets how far [`solve`](Self::solve) searches.
    #[must_use]
    pub fn with_goal(self, goal: Goal) -> Self {
        Self { goal, ..self }
    }

    /// Makes [`grade`](Self::grade) and [`explain`](Self::explain) stop before a step that rates
    /// higher. The rating is then a lower bound: a maximum of 9.0 gives `9.1+`.
    #[must_use]
    pub fn with_max_rating(self, max_rating: Rating) -> Self {
        Self { max_rating, ..self }
    }

    /// Sets which engines may be used.
    #[must_use]
    pub fn with_engine(self, engine: Engine) -> Self {
        Self { engine, ..self }
    }

    /// Makes [`count`](Self::count) count one part of each search. The parts add up to the whole.
    #[must_use]
    pub fn with_shard(self, shard: Shard) -> Self {
        Self { shard, ..self }
    }

    /// Shares each batch, and each count of an exact cover problem, among this many threads of its own.
    #[cfg(feature = "rayon")]
    #[must_use]
    pub fn with_threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: Threads::new(threads), ..self }
    }

    /// Solves classic 9×9 Sudoku with this instruction set, rather than the fastest.
    ///
    /// # Errors
    /// When this CPU cannot run it.
    pub fn with_backend(self, backend: Backend) -> Result<Self, Unavailable> {
        Ok(Self { simd: sudoku_simd::Solver::with_backend(backend)?, ..self })
    }

    /// The instruction set that solves classic 9×9 Sudoku.
    pub fn backend(&self) -> Backend {
        self.simd.backend()
    }

    /// Fails if the chosen engine does not take `puzzle`.
    pub(super) fn check_engine(&self, puzzle: &Puzzle) -> Result<()> {
        let limit = match (self.engine, puzzle) {
            (Engine::Dlx, Puzzle::Variant(_)) => {
                "dancing links take no rules but regions, diagonals and cages"
            }
            (Engine::Simd, Puzzle::Board(_) | Puzzle::Variant(_) | Puzzle::Cover(_)) => {
                "the SIMD engine takes only classic 9×9 Sudoku"
            }
            _ => return Ok(()),
        };
        Err(Error::WrongEngine(puzzle.beyond(limit)))
    }

    /// Lends `search` a dancing links solver that gives up by `budget`.
    pub(super) fn on_links<T>(
        &self,
        budget: Budget,
        search: impl FnOnce(&mut sudoku_dlx::Solver) -> T,
    ) -> T {
        let idle = || self.idle_links.lock().unwrap_or_else(PoisonError::into_inner);
        let mut links = idle().pop().unwrap_or_default();
        links.set_budget(budget);
        let found = search(&mut links);
        idle().push(links);
        found
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}
