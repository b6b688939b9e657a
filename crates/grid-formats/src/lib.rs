#![doc = include_str!("../README.md")]

#[doc(hidden)]
pub mod fpuzzles;
#[doc(hidden)]
pub mod link;
mod names;
mod palette;
#[cfg(feature = "svg")]
pub mod print;
mod read;
#[doc(hidden)]
pub mod same;
mod write;

pub use grid_core::Puzzle;
pub use grid_core::text::{Alphabet, Hints, ReadError, Record};
pub use names::{Format, Kind, ParseNameError};
pub use read::{Error, InputFormat, Options, OtherContent, Reader};
pub use write::{Entry, WriteError, Writer, printable};
