//! Hints for any Sudoku: every size, jigsaws, killers and variants.
//!
//! A [`Coach`] is given the solution, so it needs no search and can always go on. Its steps have a
//! coarse [`Difficulty`](crate::Difficulty) of its own, and no rating on the Sudoku Explainer scale.
//!
//! ```
//! use grid_core::variant::{Rule, Shape};
//! use grid_core::{Budget, Variant};
//! use sudoku_logic::coach::Coach;
//!
//! let puzzle = Variant::new(Shape::new(4)?)
//!     .with_givens([0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 4, 0, 0, 3, 0, 1])?
//!     .with_rule(Rule::Thermometer { line: vec![0, 1, 2] })?;
//! let solution = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];
//! let mut coach = Coach::new(&puzzle, &solution)?;
//!
//! let steps = coach.hint(&Budget::new())?;
//! assert_eq!(steps[0].place(), "box 2");
//! assert_eq!(steps[0].title(), "Hidden single");
//! assert!(steps[0].to_string().ends_with("Place 4 in r1c4."));
//!
//! while !coach.hint(&Budget::new())?.is_empty() {}
//! assert_eq!(coach.values(), solution);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod deduce;
mod position;
mod rated;
mod rules;
#[cfg(feature = "serde")]
mod serialize;
mod step;
mod technique;
mod values;
mod wording;

use grid_core::{Budget, Candidates, GaveUp, Meter, Variant};

use self::deduce::Prober;
#[doc(hidden)]
pub use self::deduce::{Grader, Reached};
use self::position::{Effect, Position};
use self::rules::Rules;
pub use self::step::{Candidate, Cell, Step};
pub use self::technique::Technique;
#[doc(hidden)]
pub use self::wording::rule_name;

/// Leads from a puzzle to its solution, one placed digit at a time.
#[derive(Clone, Debug)]
pub struct Coach {
    prober: Prober,
    position: Position,
    solution: Vec<u8>,
}

/// Values that do not solve the puzzle that they came with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the values do not solve the puzzle")]
#[non_exhaustive]
pub struct NotASolution;

impl Coach {
    /// Starts from the puzzle's givens and pencil marks. A player's entries and marks go there too.
    ///
    /// Every step but a [reveal](Technique::Reveal) holds in all solutions, so `solution` need not
    /// be the only one.
    ///
    /// # Errors
    /// If `solution`, a value for each cell, breaks a rule or differs from a given or the marks.
    pub fn new(puzzle: &Variant, solution: &[u8]) -> Result<Self, NotASolution> {
        if !puzzle.is_solved_by(solution) {
            return Err(NotASolution);
        }
        let (rules, candidates) = (Rules::new(puzzle), puzzle.candidates().cells().to_vec());
        let mut position = Position { values: vec![0; solution.len()], candidates };
        for (cell, &value) in puzzle.givens().iter().enumerate().filter(|given| *given.1 != 0) {
            position.apply(&Effect::Place(cell, value), &rules.groups);
        }
        Ok(Self { prober: Prober::new(rules), position, solution: solution.to_vec() })
    }

    /// Takes the steps that the next placed digit needs, of which the last places it. There are
    /// none once the board is full.
    ///
    /// # Errors
    /// If `budget` runs out, and then no step is taken. Each deduction that is tried out is a node.
    pub fn hint(&mut self, budget: &Budget) -> Result<Vec<Step>, GaveUp> {
        self.next_steps(&mut Meter::start(budget, 1))
    }

    /// Takes every hint, one after another, until the board is full.
    ///
    /// # Errors
    /// If `budget` runs out.
    pub fn finish(&mut self, budget: &Budget) -> Result<Vec<Step>, GaveUp> {
        let (mut meter, mut steps) = (Meter::start(budget, 1), Vec::new());
        for _ in 0..self.position.open_cells().count() {
            steps.extend(self.next_steps(&mut meter)?);
        }
        Ok(steps)
    }

    fn next_steps(&mut self, meter: &mut Meter) -> Result<Vec<Step>, GaveUp> {
        deduce::hint(&mut self.prober, &mut self.position, &self.solution, meter)
    }

    /// The board after the steps taken so far, row by row, 0 for a blank.
    pub fn values(&self) -> &[u8] {
        &self.position.values
    }

    /// The candidates after the steps taken so far. A filled cell has its digit alone.
    pub fn candidates(&self) -> Candidates {
        Candidates::new(self.position.candidates.clone()).expect("they came from a board")
    }
}
