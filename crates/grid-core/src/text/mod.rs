//! The plain text layouts.

mod alphabet;
mod decode;
mod error;
mod lang;
mod queen;
mod record;
#[allow(missing_docs, reason = "its public items are those of `internals`, and `Records`")]
mod records;
mod style;
mod tudoku;

pub use alphabet::{Alphabet, ParseAlphabetError};
pub use decode::{Decoded, decode};
pub use error::{ReadError, Setting};
pub use lang::{Lang, ParseLangError};
pub use queen::read_queen_board;
pub use record::Record;
#[doc(hidden)]
pub use record::UnreadSolution;
pub use records::{Hints, Records};
pub use style::{Layout, Style};
pub use tudoku::{Scenario, Scenarios};

/// What `grid-formats` builds its readers on. It may change in any release.
#[doc(hidden)]
pub mod internals {
    pub use super::records::pair::{Found, Ruling};
    pub use super::records::sort::Sorter;
    pub use super::records::symbol::{Source, Symbol, has_long_word, offset_in};
    pub use super::records::tree::{
        Builder, Literal, Node, Part, Place, TreeReader, Value, is_headless_object, moved,
        object_start, parts, text_boards,
    };
    pub use super::records::values::{Context, PENCIL_MARKS, record, rounded, side};
    pub use super::records::{LineFilter, boards};
}
