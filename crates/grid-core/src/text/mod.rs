//! The plain text layouts.

mod alphabet;
mod decode;
mod error;
mod lang;
mod queen;
mod record;
mod records;
mod style;
mod tudoku;

pub use alphabet::{Alphabet, ParseAlphabetError};
pub use decode::{Decoded, decode};
pub use error::{ReadError, Setting};
pub use lang::{Lang, ParseLangError};
pub use queen::read_queen_board;
pub use record::Record;
pub use records::{Hints, Records};
pub use style::{Layout, Style};
pub use tudoku::{Scenario, Scenarios};
