#![doc = include_str!("../README.md")]

mod canonical;
mod clues;
mod error;
mod generate;
mod minlex;
mod random;
mod series;
mod symmetry;
mod transform;

pub use canonical::canonical;
pub use error::GenerateError;
pub use generate::Generator;
pub use grid_core::Grid;
pub use minlex::minlex;
#[doc(hidden)]
pub use series::{Made, Maker};
pub use series::{ParseVariantKindError, Series, VariantKind};
pub use sudoku_logic::{Difficulty, Rating};
pub use symmetry::{ParseSymmetryError, Symmetry};
pub use transform::permuted;
