//! The crate as its users see it.

mod builder;
mod limits;
mod multiplicities;
mod problems;
mod progress;
mod reader;
mod search;
mod sudoku;
