//! The Sudoku solver.

use std::iter::FusedIterator;

use grid_core::Verdict;

use super::Sudoku;
use super::encoding::Encoding;
use crate::engine::{Cut, ExactTree, Walk};
use crate::search::verdict;
use crate::{Budget, GaveUp, Shard, Strategy};

/// Solves a [`Grid`](crate::Grid) or any [`Board`](crate::Board) by dancing links.
///
/// It keeps its matrix from one puzzle to the next for as long as the rules stay the same, so use one
/// solver for many puzzles. An answer never depends on the puzzles that came before.
#[derive(Debug, Default)]
pub struct Solver {
    budget: Budget,
    kept: Option<(Encoding, Walk<ExactTree>)>,
}

impl Solver {
    /// A solver that never gives up.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets when to give up on a puzzle.
    pub fn set_budget(&mut self, budget: Budget) {
        self.budget = budget;
    }

    /// Solves `puzzle` and proves the solution the only one, or says why not.
    ///
    /// [`Verdict::Timeout`] stands for any [`GaveUp`].
    pub fn solve<P: Sudoku>(&mut self, puzzle: &P) -> Verdict<P> {
        let solutions = self.solutions(puzzle);
        if solutions.search.is_none() { Verdict::Invalid } else { verdict(solutions) }
    }

    /// Stops at the first solution, which is then [`Verdict::Solved`].
    pub fn first<P: Sudoku>(&mut self, puzzle: &P) -> Verdict<P> {
        let mut solutions = self.solutions(puzzle);
        match solutions.next() {
            Some(Ok(solution)) => Verdict::Solved(solution),
            Some(Err(_)) => Verdict::Timeout,
            None if solutions.search.is_none() => Verdict::Invalid,
            None => Verdict::NoSolution,
        }
    }

    /// The solutions, each found when it is asked for. Givens that clash have none.
    pub fn solutions<'a, P: Sudoku>(&'a mut self, puzzle: &'a P) -> SudokuSolutions<'a, P> {
        SudokuSolutions { puzzle, search: self.start(puzzle, Shard::WHOLE) }
    }

    /// The rest of the last call of [`solutions`](Self::solutions), for a caller that owns the solver.
    /// `puzzle` must be the same, and its givens must not clash.
    #[doc(hidden)]
    pub fn resume<'a, P: Sudoku>(&'a mut self, puzzle: &'a P) -> SudokuSolutions<'a, P> {
        let search = self.kept.as_mut().map(|(encoding, walk)| (&*encoding, walk));
        SudokuSolutions { puzzle, search }
    }

    /// The number of solutions, or `limit` if there are that many or more.
    ///
    /// # Errors
    /// When the budget runs out first.
    pub fn count(&mut self, puzzle: &impl Sudoku, limit: u64) -> Result<u64, GaveUp> {
        self.count_shard(puzzle, Shard::WHOLE, limit)
    }

    /// As [`count`](Self::count), for the solutions in `shard`.
    ///
    /// # Errors
    /// When the budget runs out first.
    pub fn count_shard(
        &mut self,
        puzzle: &impl Sudoku,
        shard: Shard,
        limit: u64,
    ) -> Result<u64, GaveUp> {
        let search = self.start(puzzle, shard);
        search.map_or(Ok(0), |(encoding, walk)| walk.count(&encoding.matrix, limit))
    }

    /// Puts the givens in place, unless they clash.
    fn start(
        &mut self,
        puzzle: &impl Sudoku,
        shard: Shard,
    ) -> Option<(&Encoding, &mut Walk<ExactTree>)> {
        let board = puzzle.to_board();
        self.kept.take_if(|(encoding, _)| !encoding.fits(&board));
        let (encoding, walk) = self.kept.get_or_insert_with(|| {
            let encoding = Encoding::new(&board);
            let meter = encoding.matrix.meter(&self.budget);
            let tree = ExactTree::new(&encoding.matrix, &[], Strategy::Weighted, Cut::of(shard));
            (encoding, Walk::new(tree, meter))
        });
        walk.restart(encoding.matrix.meter(&self.budget));
        walk.tree.restart(&encoding.matrix, &encoding.givens(&board)?, Cut::of(shard));
        Some((encoding, walk))
    }
}

/// The iterator of [`Solver::solutions`]. If the search gives up, the last item says so.
#[derive(Debug)]
#[must_use = "iterators are lazy"]
pub struct SudokuSolutions<'a, P> {
    puzzle: &'a P,
    /// Nothing when the givens clash.
    search: Option<(&'a Encoding, &'a mut Walk<ExactTree>)>,
}

impl<P: Sudoku> Iterator for SudokuSolutions<'_, P> {
    type Item = Result<P, GaveUp>;

    fn next(&mut self) -> Option<Self::Item> {
        let (encoding, walk) = self.search.as_mut()?;
        let options = walk.next_solution(&encoding.matrix)?;
        Some(options.map(|options| self.puzzle.with_solution(encoding.values(&options))))
    }
}

impl<P: Sudoku> FusedIterator for SudokuSolutions<'_, P> {}
