//! Which puzzles go to the variant engine.

use grid_core::{Board, GaveUp, Variant, Verdict};

use super::settings::{Engine, Solver};
use super::verdict::Goal;

/// Above this size the variant engine only passes a board on to the SAT solver.
const LARGEST_SEARCHED: usize = 16;
/// From this size up the variant engine is faster than links even with no further rule.
const SMALLEST_PLAIN: usize = 12;

impl Solver {
    pub(super) fn variant_engine(&self) -> sudoku_variants::Solver {
        sudoku_variants::Solver::new().with_budget(self.budget.clone())
    }

    /// `board` as the variant engine takes it, if that engine is the fastest for it.
    pub(super) fn faster_as_variant(&self, board: &Board) -> Option<Variant> {
        // The SAT solver refutes a hard layout without givens sooner, and links tie on small plain boards.
        let has_givens = board.values().iter().any(|&value| value != 0);
        let is_small_and_plain = board.size() < SMALLEST_PLAIN && board.is_plain();
        let is_faster = board.size() <= LARGEST_SEARCHED
            && (!board.cages().is_empty() || has_givens && !is_small_and_plain);
        (is_faster && self.engine == Engine::Auto).then(|| board.into())
    }

    pub(super) fn solve_variant(
        &self,
        variant: &Variant,
        goal: Goal,
    ) -> Result<Verdict<Board>, GaveUp> {
        match goal {
            Goal::Prove => self.variant_engine().solve(variant),
            Goal::First => self.variant_engine().first(variant),
        }
    }

    /// This engine cannot split its search, so the first shard has all the solutions.
    pub(super) fn count_variant(&self, variant: &Variant, limit: u64) -> Result<u64, GaveUp> {
        if self.shard.index() == 1 { self.variant_engine().count(variant, limit) } else { Ok(0) }
    }
}
