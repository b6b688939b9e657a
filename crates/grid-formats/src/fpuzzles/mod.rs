//! The JSON of f-puzzles.com, and the links that hold it. It is public for the sibling crates and
//! the fuzz targets only. An error is a cause, for the caller to place on its line.

mod clue;
mod drawings;
mod grid;
mod pictures;
mod read;
mod rules;
mod write;

pub use read::{is_known_key, is_puzzle, read};
pub(crate) use write::write;
#[cfg(feature = "svg")]
pub(crate) use {
    clue::place,
    drawings::{COLOUR, places},
};
