//! The kinds of input and the formats of output, by name.

use std::fmt;
use std::str::FromStr;

/// A word that names no [`Kind`] or no [`Format`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{word:?} is not one of {known}")]
pub struct ParseNameError {
    pub(crate) word: String,
    pub(crate) known: String,
}

/// An enum whose variants parse from and display as one word each.
macro_rules! named {
    ($(#[$doc:meta])* $type:ident { $($(#[$variant_doc:meta])* $variant:ident = $name:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $type {
            $(#[doc = concat!("`", $name, "`:")] $(#[$variant_doc])* $variant,)*
        }

        impl $type {
            /// Every variant.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its name.
            pub const fn as_str(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }

        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.as_str())
            }
        }

        impl FromStr for $type {
            type Err = ParseNameError;

            fn from_str(word: &str) -> Result<Self, ParseNameError> {
                match word {
                    $($name => Ok(Self::$variant),)*
                    _ => Err(ParseNameError { word: word.into(), known: [$($name),*].join(", ") }),
                }
            }
        }
    };
}
pub(crate) use named;

named! {
    /// Which problem an input poses.
    Kind {
        /// Sudoku of any size and rules, in any layout.
        Sudoku = "sudoku",
        /// a count, then boards of nine lines.
        Tudoku = "tudoku",
        /// `n m k`, then the board.
        Queen = "queen",
        /// an exact cover problem, which [`Reader::into_text`](crate::Reader::into_text) hands over.
        Cover = "cover",
    }
}

named! {
    /// What a [`Writer`](crate::Writer) writes.
    Format {
        /// a line for each puzzle.
        Line = "line",
        /// a line for each row.
        Grid = "grid",
        /// a line for each row, with a space between cells.
        Spaced = "spaced",
        /// rows in a frame.
        Boxed = "boxed",
        /// a list of lists on one line.
        List = "list",
        /// puzzles as Tudoku's input, answers as its output.
        Tudoku = "tudoku",
        /// one array of objects.
        Json = "json",
        /// an object on each line.
        Jsonl = "jsonl",
        /// a header, then a row for each puzzle.
        Csv = "csv",
        /// the JSON of f-puzzles.com, a line for each puzzle.
        Fpuzzles = "fpuzzles",
        /// a SudokuPad link for each puzzle.
        Link = "link",
        /// as `csv`, with tabs.
        Tsv = "tsv",
    }
}
