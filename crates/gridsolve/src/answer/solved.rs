//! The answer to "solve this".

use grid_core::{Status, Verdict};
use queen_trace::WrongBoard;
use serde::{Serialize, Serializer};

use super::stored::Stored;
use crate::record::Record;
use crate::solution::Solution;

/// What [`Solver::solve`](crate::Solver::solve) found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Answer {
    /// `unique`, `solved`, `multiple`, `none` or `invalid`.
    pub status: Status,
    /// The solution, where the status is `unique` or `solved`.
    pub solution: Option<Solution>,
    /// Why a queen's board has no walk.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "in_words")]
    pub cause: Option<Box<WrongBoard>>,
    /// Whether the stored solution is right, once [`audit`](Self::audit) has found its place.
    /// One that is missing is not serialized.
    #[serde(skip_serializing_if = "is_absent")]
    pub stored: Option<Stored>,
    /// How many cells were blank when Tudoku's rule stalled, and a search took over.
    #[serde(skip)]
    pub stalled: Option<u8>,
}

impl Answer {
    #[inline]
    pub(crate) fn new(verdict: Verdict<Solution>) -> Self {
        let status = verdict.status();
        let solution = match verdict {
            Verdict::Unique(solution) | Verdict::Solved(solution) => Some(solution),
            _ => None,
        };
        Self { status, solution, cause: None, stored: None, stalled: None }
    }

    /// Checks the solution stored in `record`, whose puzzle this answers, and sets [`stored`](Self::stored).
    /// Any solution that obeys the rules is right.
    #[inline]
    pub fn audit(&mut self, record: &Record) {
        let found = self.solution.as_ref().map(Solution::values);
        self.stored = Stored::of(record, self.status, found);
    }
}

fn is_absent(stored: &Option<Stored>) -> bool {
    matches!(stored, None | Some(Stored::Missing))
}

fn in_words<S: Serializer>(cause: &Option<Box<WrongBoard>>, to: S) -> Result<S::Ok, S::Error> {
    cause.as_ref().map(ToString::to_string).serialize(to)
}
