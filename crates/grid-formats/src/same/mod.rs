//! An input's own rows, byte for byte, and the same rows with fields added.
//!
//! The readers see decoded text, so a `Tape` keeps the bytes, and a `Cutter` takes each record's
//! [`Row`] from it. A [`Splicer`] puts the rows that are kept together again.

mod boards;
mod cutter;
mod fields;
mod json;
mod nesting;
mod row;
mod search;
mod spelling;
mod splicer;
mod table;
mod tape;

pub use boards::Boards;
pub(crate) use cutter::{Container, Cutter};
pub use row::Row;
pub use splicer::Splicer;
pub(crate) use table::Table;
pub(crate) use tape::Tape;
