//! Hints: the rated techniques for a classic 9×9, and the coach for every other Sudoku.

use grid_core::{Candidates, Digit, Meter, Status, ValueSet, Variant};
use queen_trace::Walk;
use sudoku_logic::Steps;
use sudoku_logic::coach::Coach;

use super::givens::{Trials, if_budget_allows};
use super::settings::Solver;
use crate::answer::{Diagnosis, Hint, HintStep, Next, NextStep, Walkthrough};
use crate::error::{Error, Result};
use crate::puzzle::Puzzle;

const LIMIT: &str = "only a Sudoku or a queen's board can be explained";

impl Solver {
    /// The steps up to and including the next placed digit of any Sudoku; or a queen's first move.
    ///
    /// It starts from the puzzle's pencil marks, if it has any. Where there is no single solution, the
    /// hint has that [status](Hint::status), and a [diagnosis](Hint::diagnosis) in place of steps.
    ///
    /// # Errors
    /// When the puzzle is of another kind or the queen has no walk, or the budget runs out.
    pub fn hint(&self, puzzle: &Puzzle) -> Result<Hint> {
        match walk(puzzle)? {
            Some(walk) => Ok(Hint::new(Next::Move(walk))),
            None => Trials::of(puzzle, self, LIMIT)?.hint(None),
        }
    }

    /// As [`hint`](Self::hint), from where a player has got to. A cell with one of `marks` is filled in.
    ///
    /// As the player's digits are kept apart from the givens, a wrong one is named for certain.
    ///
    /// # Errors
    /// When the puzzle is no Sudoku of the size of `marks`, or the budget runs out.
    pub fn hint_from(&self, puzzle: &Puzzle, marks: &Candidates) -> Result<Hint> {
        let trials = Trials::of(puzzle, self, "only a Sudoku has pencil marks")?;
        if marks.size() != trials.variant.size() {
            return Err(puzzle.unsupported("the pencil marks are for a board of another size"));
        }
        trials.hint(Some(marks))
    }

    /// The first step of a [`hint`](Self::hint), even if it only removes candidates.
    ///
    /// # Errors
    /// As [`explain`](Self::explain).
    pub fn next_step(&self, puzzle: &Puzzle) -> Result<NextStep> {
        if let Some(walk) = walk(puzzle)? {
            return Ok(NextStep(Hint::new(Next::Move(walk))));
        }
        let trials = Trials::of(puzzle, self, LIMIT)?;
        let solution = trials.only_solution()?;
        let mut steps = trials.steps(&trials.variant, solution.values(), |_| true)?;
        steps.truncate(1);
        Ok(NextStep(Hint::new(Next::Steps(steps))))
    }

    /// The coach's whole solution of a Sudoku.
    pub(super) fn walkthrough(&self, puzzle: &Puzzle) -> Result<Walkthrough> {
        let trials = Trials::of(puzzle, self, LIMIT)?;
        let solution = trials.only_solution()?;
        let steps = coach(&trials.variant, solution.values()).finish(&trials.solver.budget)?;
        Ok(Walkthrough { solution, steps })
    }
}

impl Trials {
    fn hint(&self, marks: Option<&Candidates>) -> Result<Hint> {
        let stuck = |status, diagnosis| Ok(Hint::new(Next::Stuck(status, diagnosis)));
        let solution = match self.only_solution() {
            Err(Error::NotUnique(status)) => {
                return stuck(status, if_budget_allows(self.diagnose(status))?);
            }
            solution => solution?,
        };
        if let Some(flaw) = marks.and_then(|marks| self.wrong_marks(marks, solution.values())) {
            return stuck(Status::NoSolution, Some(Diagnosis::new(flaw)));
        }
        let start =
            marks.map_or_else(|| self.variant.clone(), |marks| played(&self.variant, marks));
        let steps = self.steps(&start, solution.values(), |step| step.placement().is_some())?;
        Ok(Hint::new(Next::Steps(steps)))
    }

    /// Steps from `start`, up to the first that `is_last`, or else to the next placed digit.
    fn steps(
        &self,
        start: &Variant,
        solution: &[u8],
        is_last: fn(&HintStep) -> bool,
    ) -> Result<Vec<HintStep>> {
        let budget = &self.solver.budget;
        // The rated techniques rely on the digits alone having one solution.
        if let Some(grid) = Self::new(start.clone(), &self.solver).unique_grid()? {
            let marks = start.candidates();
            let digits =
                |cell: grid_core::Cell| marks.cells()[cell.index()].iter().filter_map(Digit::new);
            let mut rated = Steps::from_marks(grid, |cell| digits(cell).collect());
            let (mut meter, mut steps) = (Meter::start(budget, 1), Vec::new());
            while let Some(step) = rated.next_within(budget)? {
                meter.tick()?;
                steps.push(HintStep::Rated(step));
                if steps.last().is_some_and(is_last) {
                    return Ok(steps);
                }
            }
        }
        Ok(coach(start, solution).hint(budget)?.into_iter().map(HintStep::Coached).collect())
    }
}

/// `puzzle` with a player's entries as givens, and their pencil marks.
fn played(puzzle: &Variant, marks: &Candidates) -> Variant {
    let (ours, theirs) = (puzzle.candidates(), marks.cells());
    let both: Vec<ValueSet> = ours.cells().iter().zip(theirs).map(|(&a, &b)| a & b).collect();
    let entries =
        theirs.iter().zip(puzzle.givens()).map(|(set, &given)| set.single().unwrap_or(given));
    let both = Candidates::new(both).expect("the sizes are the same");
    let played = puzzle.clone().with_givens(entries.collect::<Vec<_>>());
    played.and_then(|played| played.with_pencil_marks(both)).expect("the sizes are the same")
}

fn coach(puzzle: &Variant, solution: &[u8]) -> Coach {
    Coach::new(puzzle, solution).expect("an engine found this solution")
}

/// The queen's walk, if `puzzle` is her board.
pub(super) fn walk(puzzle: &Puzzle) -> Result<Option<Walk>> {
    let Puzzle::Queen(board) = puzzle else { return Ok(None) };
    queen_trace::solve(board).map(Some).map_err(|wrong| Error::WrongBoard(Box::new(wrong)))
}
