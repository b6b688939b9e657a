//! Solving one step at a time.

use std::iter::FusedIterator;

use grid_core::{Budget, Cell, DigitSet, GaveUp, Grid, Meter};

use crate::position::Position;
use crate::{Grade, Rating, Step, ladder};

/// Most steps take less time than reading the clock; the hardest take about a millisecond.
const STEPS_PER_CHECK: u64 = 4;

/// The steps that solve a puzzle, always the easiest available. See [`Puzzle::steps`].
///
/// It ends when the grid is full, or early if the puzzle is beyond the ladder.
///
/// [`Puzzle::steps`]: crate::Puzzle::steps
#[derive(Clone, Debug)]
pub struct Steps {
    pub(crate) position: Position,
    cap: Rating,
}

impl Steps {
    /// Steps that end where the next would rate above `cap`.
    pub(crate) fn new(givens: Grid, cap: Rating) -> Self {
        Self { position: Position::new(givens), cap: cap.min(Rating::HIGHEST) }
    }

    /// Steps from a player's pencil marks: a blank cell keeps only the candidates that `marks`
    /// gives it. The caller has checked that `grid` has one solution and that the marks allow it.
    #[doc(hidden)]
    pub fn from_marks(grid: Grid, marks: impl Fn(Cell) -> DigitSet) -> Self {
        let mut steps = Self::new(grid, Rating::BEYOND);
        for cell in steps.position.blanks().iter() {
            let unmarked = steps.position.candidates(cell.into(), !marks(cell));
            steps.position.eliminate(&unmarked);
        }
        steps
    }

    /// The next step, unless `budget` runs out. A later call looks for that step again.
    #[doc(hidden)]
    pub fn next_within(&mut self, budget: &Budget) -> Result<Option<Step>, GaveUp> {
        Meter::start(budget, STEPS_PER_CHECK).check()?;
        Ok(self.next())
    }

    /// Hands each step to `keep`, and gives the grade that they add up to.
    pub(crate) fn take_all(
        mut self,
        budget: &Budget,
        mut keep: impl FnMut(Step),
    ) -> Result<Grade, GaveUp> {
        let (mut meter, mut grade) = (Meter::start(budget, STEPS_PER_CHECK), Grade::FULL_GRID);
        for step in self.by_ref() {
            meter.tick()?;
            grade = grade.including(&step);
            keep(step);
        }
        Ok(if self.grid().is_full() { grade } else { Grade::BEYOND })
    }

    /// The grid after the steps taken so far.
    pub fn grid(&self) -> &Grid {
        self.position.grid()
    }

    /// The candidates of `cell` after the steps taken so far: none if it is filled.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.position.digits(cell)
    }
}

impl Iterator for Steps {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let step = ladder::next_step(&self.position, self.cap)?;
        self.position.apply(&step);
        Some(step)
    }
}

impl FusedIterator for Steps {}
