//! Listing solutions.

use std::fmt;
use std::iter::{self, FusedIterator};

use grid_core::{Board, GaveUp, Variant};

use super::settings::Solver;
use crate::error::Result;
use crate::puzzle::Puzzle;
use crate::solution::Solution;

type Search = Box<dyn Iterator<Item = Result<Solution>> + Send>;

/// The iterator of [`Solver::solutions`]. It borrows nothing, and can move to another thread.
///
/// An error is the last item.
#[must_use = "iterators are lazy"]
pub struct Solutions(iter::Fuse<Search>);

impl Solver {
    /// The solutions of `puzzle`, each found when it is asked for. The budget is for all of them, and its
    /// clock starts now and runs between solutions too.
    ///
    /// They come in the same order on every run and machine, though it may change between releases.
    pub fn solutions(&self, puzzle: &Puzzle) -> Solutions {
        let search = self.start(puzzle).unwrap_or_else(|error| Box::new(iter::once(Err(error))));
        Solutions(search.fuse())
    }

    fn start(&self, puzzle: &Puzzle) -> Result<Search> {
        self.check_engine(puzzle)?;
        Ok(match puzzle {
            Puzzle::Grid(grid) | Puzzle::Tudoku(grid) => self.start_board((*grid).into())?,
            Puzzle::Board(board) => match self.faster_as_variant(board) {
                Some(variant) => self.start_variant(&variant),
                None => self.start_board((**board).clone())?,
            },
            Puzzle::Variant(variant) => self.start_variant(variant),
            Puzzle::Queen(board) => {
                let walk = queen_trace::solve(board).into_iter();
                Box::new(walk.map(|walk| Ok(Solution::Walk(Box::new(walk)))))
            }
            Puzzle::Cover(cover) => {
                let cover = cover.clone();
                let mut cursor = self.search_of(&cover).cursor();
                Box::new(iter::from_fn(move || {
                    Some(
                        cursor
                            .next_in(cover.problem())?
                            .map(Solution::of_options)
                            .map_err(From::from),
                    )
                }))
            }
        })
    }

    fn start_variant(&self, variant: &Variant) -> Search {
        Box::new(self.variant_engine().solutions(variant).map(solution))
    }

    fn start_board(&self, board: Board) -> Result<Search> {
        let budget = self.budget.started();
        if board.clash().is_some() {
            return Ok(Box::new(iter::empty()));
        }
        if let Some(sat) = self.sat_if_links_fail(&board, u64::MAX, &budget)? {
            let found = sat.owned_solutions(board).map(|found| found.map_err(GaveUp::from));
            return Ok(Box::new(found.map(solution)));
        }
        let mut links = sudoku_dlx::Solver::new();
        links.set_budget(budget);
        // This begins the search, which `resume` takes up for each solution.
        let _ = links.solutions(&board);
        Ok(Box::new(iter::from_fn(move || links.resume(&board).next()).map(solution)))
    }
}

fn solution(found: Result<Board, GaveUp>) -> Result<Solution> {
    Ok(Solution::of_board(found?))
}

impl Iterator for Solutions {
    type Item = Result<Solution>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next()
    }
}

impl FusedIterator for Solutions {}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").finish_non_exhaustive()
    }
}
