#![doc = include_str!("../README.md")]

mod alone;
mod backend;
mod focused;
mod lanes;
mod node;
mod portfolio;
mod rules;
mod solver;
mod tally;
mod vector;

pub use backend::{Backend, ParseBackendError, Unavailable};
#[doc(no_inline)]
pub use grid_core::{Budget, GaveUp, Grid, Verdict};
pub use solver::Solver;
