#![doc = include_str!("../README.md")]

mod canonical;
mod generate;
mod minlex;
mod random;
mod symmetry;
mod transform;

pub use canonical::canonical;
pub use generate::{GenerateError, Generator};
pub use grid_core::Grid;
pub use minlex::minlex;
pub use sudoku_logic::{Difficulty, Rating};
pub use symmetry::{ParseSymmetryError, Symmetry};
pub use transform::permuted;
