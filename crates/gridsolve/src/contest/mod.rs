//! For those who set the three contest problems: validating inputs, and making tests.

mod names;
mod queen_tests;
mod statement;
mod sudoku_tests;
mod test_set;
mod validate;

#[doc(hidden)]
pub use names::{answer_names, is_named_as_input};
pub use statement::Statement;
pub use test_set::{TestCase, TestSet};
