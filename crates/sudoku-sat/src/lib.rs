#![doc = include_str!("../README.md")]

mod encoding;
mod formula;
mod solver;
mod spare;
mod sum;

pub use grid_core::{Board, Budget, Cage, Verdict};
pub use solver::{Solutions, Solver, TimedOut};
