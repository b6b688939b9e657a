//! Solving one step at a time.

use std::iter::FusedIterator;

use grid_core::{Budget, Cell, DigitSet, GaveUp, Grid, Meter};

use crate::chaining::{self, Interrupted, Memory};
use crate::position::Position;
use crate::{FullGrade, Rating, Step, ladder};

/// Most steps take less time than reading the clock. Dynamic chains read it themselves, and no
/// other step takes a millisecond.
const STEPS_PER_CHECK: u64 = 4;

/// The steps that solve a puzzle, always the easiest available. See [`Puzzle::steps`].
///
/// It ends when the grid is full.
///
/// [`Puzzle::steps`]: crate::Puzzle::steps
#[derive(Clone, Debug)]
pub struct Steps {
    pub(crate) position: Position,
    cap: Rating,
    memory: Memory,
}

impl Steps {
    /// Steps that end where the next would rate above `cap`.
    pub(crate) fn new(givens: Grid, cap: Rating) -> Self {
        Self { position: Position::new(givens), cap, memory: Memory::default() }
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
        let budget = budget.started();
        budget.check()?;
        self.advance(&budget).map_err(|interrupted| interrupted.why)
    }

    fn advance(&mut self, budget: &Budget) -> Result<Option<Step>, Interrupted> {
        if self.position.blanks().is_empty() {
            return Ok(None);
        }
        let step = match ladder::next_step(&self.position, self.cap) {
            None => chaining::find_dynamic(&self.position, self.cap, &mut self.memory, budget)?,
            step => step,
        };
        Ok(step.filter(|step| step.rating <= self.cap).inspect(|step| self.position.apply(step)))
    }

    /// The grade that the steps add up to. They are put in `kept`, if there is one.
    pub(crate) fn take_all(
        mut self,
        budget: &Budget,
        mut kept: Option<&mut Vec<Step>>,
    ) -> FullGrade {
        let budget = budget.started();
        let (mut meter, mut grade) = (Meter::start(&budget, STEPS_PER_CHECK), FullGrade::NO_STEPS);
        while !self.position.blanks().is_empty() {
            if let Err(why) = meter.tick() {
                return grade.stopped(ladder::LOWEST, Some(why));
            }
            match self.advance(&budget) {
                Ok(Some(step)) => {
                    grade.include(&step);
                    if let Some(kept) = &mut kept {
                        kept.push(step);
                    }
                }
                Ok(None) => return grade.stopped(self.just_above_cap(), None),
                Err(Interrupted { at_least, why }) => return grade.stopped(at_least, Some(why)),
            }
        }
        grade
    }

    /// A cap above the scale stops only a grid without one solution, which is `8.8+`.
    fn just_above_cap(&self) -> Rating {
        match self.cap <= Rating::HIGHEST {
            true => self.cap.lower_bound().plus(1),
            false => Rating::BEYOND.lower_bound(),
        }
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
        self.advance(&Budget::new()).expect("the budget has no limit")
    }
}

impl FusedIterator for Steps {}
