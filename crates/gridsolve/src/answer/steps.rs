//! Steps for programs and for people, as hints and explanations share them.

use std::fmt;

use grid_core::Status;
use queen_trace::Walk;
use serde::{Serialize, Serializer};
use sudoku_logic::Step;

use super::hint_step::HintStep;
use crate::solution::Solution;

/// The `steps` of a record.
pub(super) enum Steps<'a> {
    Logic(&'a [Step]),
    Hint(&'a [HintStep]),
    /// At most this many of the queen's moves.
    Queen(&'a Walk, usize),
}

#[derive(Serialize)]
struct Move {
    from: String,
    to: String,
}

impl Serialize for Steps<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Logic(steps) => steps.serialize(serializer),
            Self::Hint(steps) => steps.serialize(serializer),
            Self::Queen(walk, most) => serializer.collect_seq(
                (walk.moves().take(most))
                    .map(|step| Move { from: step.from.to_string(), to: step.to.to_string() }),
            ),
        }
    }
}

/// The fields of an answer that has steps and no grade.
#[derive(Serialize)]
#[serde(rename = "Steps")]
pub(super) struct Ungraded<'a> {
    pub status: Status,
    pub solution: Option<Solution>,
    pub steps: Steps<'a>,
}

/// Words where the queen starts and at most `most` of her moves, a line each.
pub(super) fn write_moves(walk: &Walk, most: usize, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    walk.squares().take(1).try_for_each(|start| writeln!(f, "Start at {start}."))?;
    (1..)
        .zip(walk.moves().take(most))
        .try_for_each(|(number, step)| writeln!(f, "{number}. {step}"))
}
