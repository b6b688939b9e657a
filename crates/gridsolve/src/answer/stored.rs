//! The audit of a solution that was stored beside its puzzle.

use std::fmt;

use grid_core::{Square, Status};
use serde::{Serialize, Serializer};

use crate::attempt::{Attempt, Content};
use crate::puzzle::Puzzle;
use crate::record::Record;

/// Whether the solution stored beside a puzzle solves it. It serializes as its name in lower case.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stored {
    /// It keeps the givens and obeys the rules.
    Right,
    /// It does not.
    Wrong(Mismatch),
    /// It is no board of the puzzle's size, for this reason.
    Malformed(String),
    /// The record has a place for one, which is empty.
    Missing,
}

/// How a stored solution is wrong. It displays as `r1c3 is 1 but should be 2 (2 cells differ)`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mismatch(Option<Box<Difference>>);

/// Where a stored solution first differs from the only one.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Difference {
    square: Square,
    stored: u8,
    right: u8,
    cells: usize,
}

impl Stored {
    /// The audit of `record`, for which the solver gave `status` and the values `found`.
    #[inline]
    pub(super) fn of(record: &Record, status: Status, found: Option<&[u8]>) -> Option<Self> {
        let details = record.details()?;
        let Some(stored) = details.solution() else {
            return details.unread_solution().and_then(|_| Self::of_unread(record, status));
        };
        let puzzle = details.puzzle().ok()?;
        if found == Some(stored.values()) || stored.solves(puzzle) {
            return Some(Self::Right);
        }
        let only = found.filter(|_| status == Status::Unique);
        let difference = only.and_then(|right| Difference::between(stored.values(), right));
        Some(Self::Wrong(Mismatch(difference.map(Box::new))))
    }

    /// A word such as `none` is no solution to audit, unless the solver has shown it to be false.
    fn of_unread(record: &Record, status: Status) -> Option<Self> {
        let puzzle = record.puzzle().ok().filter(|puzzle| !matches!(puzzle, Puzzle::Queen(_)))?;
        match (Attempt::stored_in(record, &puzzle).content, status) {
            (Content::Missing, _) => Some(Self::Missing),
            (Content::Malformed(cause), _) => Some(Self::Malformed(cause)),
            (
                Content::Claim(Status::NoSolution),
                Status::Unique | Status::Solved | Status::Multiple,
            )
            | (
                Content::Claim(Status::Multiple),
                Status::Unique | Status::NoSolution | Status::Invalid,
            ) => Some(Self::Wrong(Mismatch(None))),
            (Content::Claim(_), _) => None,
            _ => Some(Self::Malformed("it is in no layout that a stored solution may have".into())),
        }
    }
}

impl Difference {
    fn between(stored: &[u8], right: &[u8]) -> Option<Self> {
        let size = Some(right.len().isqrt()).filter(|_| stored.len() == right.len())?;
        let mut cells = (0..right.len()).filter(|&cell| stored[cell] != right[cell]);
        let first = cells.next()?;
        let square = Square::new(first / size, first % size);
        Some(Self { square, stored: stored[first], right: right[first], cells: 1 + cells.count() })
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(Difference { square, stored, right, cells }) = self.0.as_deref() else {
            return f.write_str("it does not solve the puzzle");
        };
        match stored {
            0 => write!(f, "{square} is blank but should be {right}")?,
            _ => write!(f, "{square} is {stored} but should be {right}")?,
        }
        if *cells > 1 { write!(f, " ({cells} cells differ)") } else { Ok(()) }
    }
}

impl Serialize for Stored {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(match self {
            Self::Right => "right",
            Self::Wrong(_) => "wrong",
            Self::Malformed(_) => "malformed",
            Self::Missing => "missing",
        })
    }
}
