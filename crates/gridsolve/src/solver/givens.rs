//! Asking what a Sudoku would be with other givens.

use grid_core::{Candidates, GaveUp, Grid, Status, ValueSet, Variant};
use sudoku_logic::coach::{Candidate, Cell};

use super::settings::Solver;
use super::verdict::Goal;
use crate::answer::Answer;
use crate::error::{Error, Result};
use crate::puzzle::Puzzle;
use crate::solution::Solution;

/// A Sudoku whose givens are being tried out. All its searches share one clock.
pub(super) struct Trials {
    pub solver: Solver,
    pub variant: Variant,
    is_classic: bool,
}

/// For a part of an answer that is left out if time or nodes run out. Whoever cancels wants none.
pub(super) fn if_budget_allows<T>(part: Result<T>) -> Result<Option<T>> {
    match part {
        Err(Error::GaveUp(why)) if why != GaveUp::Cancelled => Ok(None),
        part => part.map(Some),
    }
}

impl Trials {
    /// # Errors
    /// With `limit`, when `puzzle` is no Sudoku.
    pub fn of(puzzle: &Puzzle, solver: &Solver, limit: &'static str) -> Result<Self> {
        Ok(Self::new(puzzle.to_variant().ok_or_else(|| puzzle.unsupported(limit))?, solver))
    }

    pub fn new(variant: Variant, solver: &Solver) -> Self {
        let solver = solver.clone().with_budget(solver.budget.started()).with_goal(Goal::Prove);
        Self { solver, is_classic: variant.to_grid().is_some(), variant }
    }

    pub fn givens(&self) -> &[u8] {
        self.variant.givens()
    }

    pub fn given_cells(&self) -> Vec<usize> {
        (0..self.givens().len()).filter(|&cell| self.givens()[cell] != 0).collect()
    }

    pub fn cell(&self, cell: usize) -> Cell {
        Cell::at(cell, self.variant.size())
    }

    pub fn given(&self, cell: usize) -> Candidate {
        Candidate { cell: self.cell(cell), digit: self.givens()[cell] }
    }

    /// The puzzle with these values in these cells, 0 for a blank. A lone pencil mark goes with the
    /// cell's given, as a grid of candidates writes each given that way.
    pub fn with(&self, changes: impl IntoIterator<Item = (usize, u8)> + Clone) -> Puzzle {
        let mut givens = self.givens().to_vec();
        changes.clone().into_iter().for_each(|(cell, value)| givens[cell] = value);
        if self.is_classic {
            let values = givens.try_into().expect("a classic grid has 81 cells");
            return Grid::from_values(values).expect("the values are digits").into();
        }
        let mut marks = self.variant.pencil_marks().cells().to_vec();
        for (cell, _) in changes {
            if marks[cell].len() == 1 {
                marks[cell] = ValueSet::up_to(self.variant.size());
            }
        }
        let marks = Candidates::new(marks).expect("the marks came from a board");
        let changed =
            self.variant.clone().with_givens(givens).and_then(|it| it.with_pencil_marks(marks));
        changed.expect("the values fit the board").into()
    }

    pub fn without(&self, cells: &[usize]) -> Puzzle {
        self.with(cells.iter().map(|&cell| (cell, 0)))
    }

    /// The puzzle with no pencil marks in these cells.
    pub fn ignoring_marks(&self, cells: &[usize]) -> Variant {
        let mut marks = self.variant.pencil_marks().cells().to_vec();
        cells.iter().for_each(|&cell| marks[cell] = ValueSet::up_to(self.variant.size()));
        let marks = Candidates::new(marks).expect("the marks came from a board");
        self.variant.clone().with_pencil_marks(marks).expect("the size is the same")
    }

    pub fn without_marks(&self) -> Self {
        Self::new(self.ignoring_marks(&Vec::from_iter(0..self.givens().len())), &self.solver)
    }

    /// The givens, if this is a classic 9×9 that has one solution without its pencil marks. Any
    /// marks are then a player's notes, and not a setter's clues.
    pub fn unique_grid(&self) -> Result<Option<Grid>> {
        let Some(grid) = self.without_marks().variant.to_grid() else { return Ok(None) };
        Ok(self.is_unique(&grid.into())?.then_some(grid))
    }

    pub fn solve(&self, puzzle: &Puzzle) -> Result<Answer> {
        self.solver.solve(puzzle)
    }

    pub fn is_unique(&self, puzzle: &Puzzle) -> Result<bool> {
        Ok(self.solve(puzzle)?.status == Status::Unique)
    }

    /// Some solution, if there is one.
    pub fn first(&self, puzzle: &Puzzle) -> Result<Option<Solution>> {
        Ok(self.solver.clone().with_goal(Goal::First).solve(puzzle)?.solution)
    }

    /// The only solution of the puzzle as it stands.
    pub fn only_solution(&self) -> Result<Solution> {
        let answer = self.solve(&self.without(&[]))?;
        let status = answer.status;
        answer.solution.filter(|_| status == Status::Unique).ok_or(Error::NotUnique(status))
    }
}
