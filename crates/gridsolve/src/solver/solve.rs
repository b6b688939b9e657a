//! Solving.

use std::slice;

use grid_core::{Grid, Verdict};
use tudoku::{Cause, Unfinished};

use super::batch::only;
use super::settings::{Engine, Solver};
use super::verdict::Goal;
use crate::answer::Answer;
use crate::error::Result;
use crate::puzzle::Puzzle;
use crate::solution::Solution;

impl Solver {
    /// Solves `puzzle` and proves the solution the only one, or says why there is no such thing.
    ///
    /// A Tudoku is finished by search where its rule stalls. A queen's board with no walk is `none`.
    ///
    /// # Errors
    /// When the budget runs out, or the chosen engine does not take the puzzle.
    pub fn solve(&self, puzzle: &Puzzle) -> Result<Answer> {
        match puzzle {
            Puzzle::Tudoku(_) => only(self.solve_batch(slice::from_ref(puzzle))),
            _ => self.search(puzzle, self.goal),
        }
    }

    /// [`solve`](Self::solve) for each puzzle, in order. Classic 9×9 Sudoku are solved many at a time,
    /// several times faster than one by one.
    pub fn solve_batch(&self, puzzles: &[Puzzle]) -> Vec<Result<Answer>> {
        self.threads.answer_all(puzzles, &self.budget, |part| self.solve_part(part, self.goal))
    }

    /// Applies Tudoku's rule where it is meant to work, and searches the rest.
    pub(super) fn solve_part(&self, puzzles: &[Puzzle], goal: Goal) -> Vec<Result<Answer>> {
        let is_tudoku = |puzzle: &&Puzzle| matches!(puzzle, Puzzle::Tudoku(_));
        let tudoku: Vec<Grid> =
            puzzles.iter().filter(is_tudoku).filter_map(Puzzle::as_grid).copied().collect();
        if tudoku.is_empty() {
            return self.search_all(puzzles.iter(), goal);
        }
        let mut by_rule = tudoku::solve_batch(&tudoku).into_iter();
        let by_rule: Vec<Option<Result<Grid, Unfinished>>> =
            puzzles.iter().map(|puzzle| is_tudoku(&puzzle).then(|| by_rule.next())?).collect();
        let unfinished =
            puzzles.iter().zip(&by_rule).filter(|(_, rule)| !matches!(rule, Some(Ok(_))));
        let mut searched = self.search_all(unfinished.map(|(puzzle, _)| puzzle), goal).into_iter();
        let answer = |rule: &Option<Result<Grid, Unfinished>>| {
            let stalled = match rule {
                Some(Ok(full)) => return Ok(Answer::new(goal.reached(Solution::Grid(*full)))),
                Some(Err(Unfinished { cause: Cause::Stalled { blanks }, .. })) => {
                    Some(*blanks as u8)
                }
                _ => None,
            };
            let answer = searched.next().expect("each unfinished puzzle was searched")?;
            Ok(Answer { stalled, ..answer })
        };
        by_rule.iter().map(answer).collect()
    }

    /// Gives the classic grids to the SIMD engine together, and searches the others one by one.
    fn search_all<'p>(
        &self,
        puzzles: impl Iterator<Item = &'p Puzzle> + Clone,
        goal: Goal,
    ) -> Vec<Result<Answer>> {
        let mut grids = Vec::with_capacity(puzzles.size_hint().0);
        grids.extend(puzzles.clone().filter_map(Puzzle::as_grid));
        if self.engine == Engine::Dlx || grids.len() < 2 {
            return puzzles.map(|puzzle| self.search(puzzle, goal)).collect();
        }
        let verdicts = match goal {
            Goal::Prove => self.simd.solve_batch(&grids),
            Goal::First => self.simd.first_batch(&grids),
        };
        let mut verdicts = verdicts.iter();
        let answer = |puzzle: &Puzzle| match puzzle.as_grid().and_then(|_| verdicts.next()) {
            Some(verdict) => Ok(Answer::new(verdict.map(Solution::Grid))),
            None => self.search(puzzle, goal),
        };
        puzzles.map(answer).collect()
    }

    fn search(&self, puzzle: &Puzzle, goal: Goal) -> Result<Answer> {
        self.check_engine(puzzle)?;
        self.budget.check()?;
        Ok(Answer::new(match puzzle {
            Puzzle::Grid(grid) | Puzzle::Tudoku(grid) => match (self.engine, goal) {
                (Engine::Dlx, _) => {
                    self.solve_board(&(*grid).into(), goal)?.map(Solution::of_board)
                }
                (_, Goal::Prove) => self.simd.solve(grid).map(Solution::Grid),
                (_, Goal::First) => self.simd.first(grid).map(Solution::Grid),
            },
            Puzzle::Board(board) => match self.faster_as_variant(board) {
                Some(variant) => self.solve_variant(&variant, goal)?,
                None => self.solve_board(board, goal)?,
            }
            .map(Solution::of_board),
            Puzzle::Variant(variant) => self.solve_variant(variant, goal)?.map(Solution::of_board),
            Puzzle::Queen(board) => match queen_trace::solve(board) {
                Ok(walk) => goal.reached(Solution::Walk(Box::new(walk))),
                Err(wrong) => {
                    let cause = Some(Box::new(wrong));
                    return Ok(Answer { cause, ..Answer::new(Verdict::NoSolution) });
                }
            },
            Puzzle::Cover(cover) => {
                goal.verdict(self.search_of(cover).solutions())?.map(Solution::of_options)
            }
        }))
    }
}
