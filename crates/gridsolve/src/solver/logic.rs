//! Grading and explaining: the calls that need a puzzle with one solution.

use std::slice;

use grid_core::{GaveUp, Grid, Status};
use sudoku_logic::FullGrade;

use super::batch::only;
use super::hint::walk;
use super::settings::Solver;
use super::verdict::Goal;
use crate::answer::{Explained, Explanation, Grading};
use crate::error::{Error, Result};
use crate::puzzle::Puzzle;
use crate::solution::Solution;

const GRADING: &str = "only a classic 9×9 Sudoku can be graded";

/// A Sudoku that is proved to have one solution.
struct Proved {
    puzzle: sudoku_logic::Puzzle,
    solution: Grid,
}

impl Solver {
    /// Rates a classic 9×9 Sudoku by the hardest step it needs, on the Sudoku Explainer scale.
    ///
    /// If time or nodes run out, or the [maximum rating](Self::with_max_rating) is passed, the
    /// rating is a lower bound such as `9.1+`.
    ///
    /// # Errors
    /// When the puzzle is of another kind or has no single solution, or the budget is cancelled.
    pub fn grade(&self, puzzle: &Puzzle) -> Result<Grading> {
        only(self.grade_batch(slice::from_ref(puzzle)))
    }

    /// [`grade`](Self::grade) for each puzzle, in order.
    pub fn grade_batch(&self, puzzles: &[Puzzle]) -> Vec<Result<Grading>> {
        let grade = |proved: Result<Proved>| {
            let Proved { puzzle, solution } = proved?;
            let grade = puzzle.full_grade(self.max_rating, &self.budget);
            refuse_if_cancelled(grade)?;
            Ok(Grading::new(solution, grade))
        };
        let grade_part = |part: &[Puzzle]| self.prove_all(part, GRADING).map(grade).collect();
        self.threads.answer_all(puzzles, &self.budget, grade_part)
    }

    /// Every step that solves a Sudoku, or a queen's moves. A classic 9×9 gets rated steps, always the
    /// easiest available, and any other board the coach's.
    ///
    /// A Sudoku's steps stop early where [`grade`](Self::grade) would give a lower bound.
    ///
    /// # Errors
    /// When the puzzle is of another kind or has no single solution, or the budget is cancelled.
    pub fn explain(&self, puzzle: &Puzzle) -> Result<Explanation> {
        if let Some(walk) = walk(puzzle)? {
            return Ok(Explanation(Explained::Queen(walk)));
        }
        if puzzle.as_grid().is_none() {
            return Ok(Explanation(Explained::Coached(self.walkthrough(puzzle)?)));
        }
        let Proved { puzzle, solution } = self.prove(puzzle)?;
        let logic = puzzle.explain_up_to(self.max_rating, &self.budget);
        refuse_if_cancelled(logic.full_grade())?;
        Ok(Explanation(Explained::Sudoku { solution, logic }))
    }

    fn prove(&self, puzzle: &Puzzle) -> Result<Proved> {
        only(self.prove_all(slice::from_ref(puzzle), GRADING).collect())
    }

    /// Proves each classic grid unique. Any other puzzle is beyond `limit`, and is not searched.
    fn prove_all(
        &self,
        puzzles: &[Puzzle],
        limit: &'static str,
    ) -> impl Iterator<Item = Result<Proved>> {
        let grids: Vec<Puzzle> =
            puzzles.iter().filter_map(Puzzle::as_grid).map(|&grid| grid.into()).collect();
        let mut answers = self.solve_part(&grids, Goal::Prove).into_iter();
        puzzles.iter().map(move |puzzle| {
            let puzzle = sudoku_logic::Puzzle::assume_unique(*puzzle.classic(limit)?);
            let answer = answers.next().expect("each grid was solved")?;
            match (answer.status, answer.solution) {
                (Status::Unique, Some(Solution::Grid(solution))) => Ok(Proved { puzzle, solution }),
                (status, _) => Err(Error::NotUnique(status)),
            }
        })
    }
}

/// Whoever cancels wants no answer, not even a lower bound.
fn refuse_if_cancelled(grade: FullGrade) -> Result<()> {
    grade.gave_up().filter(|&why| why == GaveUp::Cancelled).map_or(Ok(()), |why| Err(why.into()))
}
