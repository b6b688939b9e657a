//! The answer to "what next".

use std::fmt;

use grid_core::Status;
use queen_trace::Walk;
use serde::{Serialize, Serializer};
use sudoku_logic::{Candidate, Rating, Step};

use super::steps::{Steps, Ungraded, write_moves};

/// What [`Solver::hint`](crate::Solver::hint) found: a Sudoku's next steps, or a queen's first move.
///
/// It displays in words, and gives no more of the solution away. Every line ends with a newline.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint(pub(crate) Next);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Next {
    Steps {
        steps: Vec<Step>,
        /// Whether they end because no known technique applies.
        is_stuck: bool,
    },
    Move(Walk),
}

impl Hint {
    /// A Sudoku's next steps: none if it is full.
    pub fn steps(&self) -> &[Step] {
        match &self.0 {
            Next::Steps { steps, .. } => steps,
            Next::Move(_) => &[],
        }
    }

    /// The digit that the last step places, and its cell.
    pub fn placement(&self) -> Option<Candidate> {
        self.steps().last()?.placements().next()
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.steps().iter().try_for_each(|step| writeln!(f, "{step}"))?;
        match &self.0 {
            Next::Steps { is_stuck: true, .. } => {
                writeln!(f, "The next step is beyond the ladder ({}).", Rating::BEYOND)
            }
            Next::Steps { steps, .. } if steps.is_empty() => writeln!(f, "The grid is full."),
            Next::Steps { .. } => Ok(()),
            Next::Move(walk) => write_moves(walk, 1, f),
        }
    }
}

impl Serialize for Hint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let steps = match &self.0 {
            Next::Steps { steps, .. } => Steps::Logic(steps),
            Next::Move(walk) => Steps::Queen(walk, 1),
        };
        Ungraded { status: Status::Unique, solution: None, steps }.serialize(serializer)
    }
}
