#![doc = include_str!("../README.md")]

mod builder;
mod engine;
#[cfg(feature = "rayon")]
mod parallel;
mod problem;
mod reader;
mod search;
mod shard;
mod sudoku;

pub use builder::{BuildError, Builder};
pub use engine::Strategy;
pub use grid_core::{Board, Budget, GaveUp, Grid, Verdict};
pub use problem::{OptionId, Problem};
pub use reader::{DlxFile, read_dlx};
pub use search::{ChoiceError, Cursor, Search, Solutions};
pub use shard::{Shard, ShardError};
pub use sudoku::{FillError, Solver, Sudoku, SudokuSolutions, solve_in_place};
