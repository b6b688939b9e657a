//! Variant Sudoku: a [`Shape`], givens, pencil marks and a list of [`Rule`]s.
//!
//! ```
//! use grid_core::variant::{Margin, Rule, Shape, Variant};
//!
//! let puzzle = Variant::new(Shape::new(4)?).with_rules([
//!     Rule::Thermometer { line: vec![0, 1, 2] },
//!     Rule::Sandwich { margin: Margin::Top(0), sum: 5 },
//! ])?;
//! assert!(puzzle.is_solved_by(&[1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1]));
//!
//! let start = [3, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
//! let violation = puzzle.check(&start).unwrap_err();
//! assert_eq!(violation.to_string(), "the thermometer is broken at r1c1, r1c2");
//! # Ok::<(), grid_core::variant::VariantError>(())
//! ```

mod check;
mod error;
mod model;
mod notes;
mod rule;
mod shape;
#[cfg(test)]
mod tests;
mod validate;

pub use check::{Broken, Violation};
pub use error::VariantError;
pub use model::Variant;
pub use notes::{Drawing, Notes};
#[doc(hidden)]
pub use rule::Exhaustive;
pub use rule::Rule;
pub use shape::{Direction, Margin, Shape};
