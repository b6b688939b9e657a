#![doc = include_str!("../README.md")]

mod derive;
mod diagram;
mod digits;
mod lanes;
mod learning;
mod lower;
mod problem;
mod propagate;
mod schedule;
mod search;
mod solver;
mod symmetry;
#[cfg(test)]
mod tests;

#[doc(no_inline)]
pub use grid_core::{Board, Budget, Candidates, GaveUp, Variant, Verdict, variant};
pub use solver::{Solutions, Solver};
