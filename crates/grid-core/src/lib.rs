#![doc = include_str!("../README.md")]

mod board;
mod budget;
mod candidates;
mod cell;
mod digit;
mod grid;
#[doc(hidden)]
pub mod pencil_marks;
mod puzzle;
mod queen;
#[cfg(feature = "serde")]
mod serialize;
pub mod text;
mod unit;
mod value_set;
pub mod variant;
mod verdict;

pub use board::{Board, BoardError, Cage, Regions};
pub use budget::{Budget, GaveUp, Meter};
pub use candidates::Candidates;
pub use cell::Cell;
pub use digit::{Digit, DigitSet, Digits, NotADigit};
pub use grid::{Clash, Grid, ParseGridError};
pub use pencil_marks::ParseCandidatesError;
pub use puzzle::Puzzle;
pub use queen::{QueenBoard, QueenBoardError, Square};
pub use unit::{Unit, UnitKind};
pub use value_set::ValueSet;
pub use variant::Variant;
pub use verdict::{ParseStatusError, Status, Verdict};
