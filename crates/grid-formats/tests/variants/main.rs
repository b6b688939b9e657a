//! Variant Sudoku: its files, links and pictures.

mod fpuzzles;
#[cfg(feature = "print")]
mod gallery;
mod links;
#[cfg(feature = "print")]
mod pictures;
mod random;
mod round_trip;
