#![doc = include_str!("../README.md")]

mod builder;
mod count;
mod engine;
mod file;
mod problem;
mod reader;
mod search;
mod shard;
mod sudoku;

pub use builder::{BuildError, Builder};
pub use count::Progress;
pub use engine::{Estimate, Strategy};
pub use file::DlxFile;
pub use grid_core::{Board, Budget, GaveUp, Grid, Verdict};
pub use problem::{Misfit, OptionId, Problem, ScarceItem};
pub use reader::read_dlx;
pub use search::{ChoiceError, Costed, Cursor, Search, Solutions};
pub use shard::{Shard, ShardError};
pub use sudoku::{FillError, Solver, Sudoku, SudokuSolutions, solve_in_place};
