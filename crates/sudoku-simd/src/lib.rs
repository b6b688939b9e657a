#![doc = include_str!("../README.md")]

mod backend;
mod focused;
mod lanes;
mod portfolio;
mod solver;
mod tally;
mod vector;

pub use backend::{Backend, ParseBackendError, Unavailable};
#[doc(no_inline)]
pub use grid_core::{Budget, GaveUp, Grid, Verdict};
pub use solver::Solver;
