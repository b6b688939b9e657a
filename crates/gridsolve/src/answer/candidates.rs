//! The answer to "what can each cell be".

use std::fmt;

use grid_core::{Candidates, Status};
use serde::{Serialize, Serializer};

use crate::solution::Solution;

/// What [`Solver::candidates`](crate::Solver::candidates) found.
///
/// It displays as a framed grid, and its candidates serialize as [`Candidates::to_line`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TrueCandidates {
    /// `unique`, `multiple`, `none` or `invalid`.
    pub status: Status,
    /// The solution, if there is only one.
    pub solution: Option<Solution>,
    /// The digits that each cell takes in some solution, if there is any.
    #[serde(serialize_with = "as_line")]
    pub candidates: Option<Candidates>,
    /// The rows and columns of what the frame goes round.
    #[serde(skip)]
    pub(crate) frame: (usize, usize),
}

fn as_line<S: Serializer>(candidates: &Option<Candidates>, to: S) -> Result<S::Ok, S::Error> {
    candidates.as_ref().map(Candidates::to_line).serialize(to)
}

impl fmt::Display for TrueCandidates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.candidates {
            Some(candidates) => f.write_str(&candidates.to_framed(self.frame.0, self.frame.1)),
            None => writeln!(f, "{}", self.status),
        }
    }
}
