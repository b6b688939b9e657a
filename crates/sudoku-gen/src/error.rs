//! Why puzzles could not be made.

use std::ops::RangeInclusive;

use grid_core::{GaveUp, Status};
use sudoku_logic::Rating;

/// A hidden single in a box. Anything lower leaves at most 21 blanks, and no such puzzle is minimal.
pub(crate) const LOWEST_MINIMAL: Rating = Rating::from_tenths(12);

/// Why puzzles could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The band is empty, or off the scale.
    #[error(
        "no minimal puzzle is rated {} to {}: the scale runs from {LOWEST_MINIMAL} to {}",
        .0.start(), .0.end(), Rating::HIGHEST
    )]
    ImpossibleRatings(RangeInclusive<Rating>),
    /// All the attempts at one puzzle fell outside the band.
    #[error(
        "none of {attempts} puzzles in a row was rated {} to {}: try a wider band",
        ratings.start(), ratings.end()
    )]
    GaveUp {
        /// The band.
        ratings: RangeInclusive<Rating>,
        /// How many puzzles were turned down.
        attempts: u64,
    },
    /// No puzzle is as asked, or none such can be made.
    #[error("{reason}")]
    #[non_exhaustive]
    Refused {
        /// Why, in words.
        reason: String,
    },
    /// A long search found no puzzle as asked, though there may be one.
    #[error("gave up: a long search found no {wanted}")]
    #[non_exhaustive]
    NotFound {
        /// What was sought, in words.
        wanted: String,
    },
    /// A setter's layout has no solution, so no givens can help.
    #[error("the layout has no solution")]
    #[non_exhaustive]
    Unsolvable {
        /// `invalid` if its givens clash, and otherwise `none`.
        status: Status,
    },
    /// The caller's budget ran out.
    #[doc(hidden)]
    #[error(transparent)]
    OutOfBudget(#[from] GaveUp),
}

pub(crate) fn refuse<T>(reason: impl Into<String>) -> Result<T, GenerateError> {
    Err(GenerateError::Refused { reason: reason.into() })
}
