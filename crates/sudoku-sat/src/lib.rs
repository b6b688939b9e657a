#![doc = include_str!("../README.md")]

mod encoding;
mod formula;
mod guided;
mod solver;
mod spare;
mod sum;
mod turns;

#[doc(hidden)]
pub use encoding::Encoding;
#[doc(hidden)]
pub use formula::{Formula, Lit};
pub use grid_core::{Board, Budget, Cage, Verdict};
pub use solver::{Solutions, Solver, TimedOut};
#[doc(hidden)]
pub use spare::Spare;
