//! What a caller can say about an input.

use std::fmt;
use std::str::FromStr;

use grid_core::text::Hints;

use crate::names::named;
use crate::{Kind, ParseNameError};

/// What the caller knows about an input, and wants from it. By default everything is detected.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The problem that the input poses. Of exact cover problems, only a 0/1 matrix is detected.
    pub kind: Option<Kind>,
    /// The format that the input is in.
    pub from: Option<InputFormat>,
    /// The size and alphabet of its boards, and whether its writer waits for answers.
    pub hints: Hints,
    /// The column of a table (a name, or a number from 1) or the key that holds the puzzles.
    pub column: Option<String>,
    /// The column or key that holds the stored solutions, whatever it is called.
    pub answer_column: Option<String>,
    /// Keys and columns that state no rule and hold no puzzle, whatever they seem to.
    pub ignore: Vec<String>,
    /// Whether records carry the [columns](crate::Record::columns) beside them, which takes time.
    pub keep_columns: bool,
    /// Whether to give [warnings](crate::Error::Warning), and
    /// [`OtherContent`](crate::Error::OtherContent) where it says more than `NoPuzzle`.
    pub explain: bool,
    /// Whether to keep the input's bytes for [`Reader::row`](crate::Reader::row).
    #[doc(hidden)]
    pub keep_rows: bool,
}

named! {
    /// What a [`Reader`](crate::Reader) reads.
    InputFormat {
        /// lines, grids and lists, and whatever else may stand among prose.
        Text = "text",
        /// array literals in source code or MiniZinc. It is read as text.
        Code = "code",
        /// its tables and code blocks. It is read as text.
        Markdown = "markdown",
        /// its tables and scripts. It is read as text.
        Html = "html",
        /// its `tabular` and `sudoku` environments. It is read as text.
        Latex = "latex",
        /// game ids and saved games of Simon Tatham's Solo. They are read as text.
        Solo = "solo",
        /// SadMan's sections. They are read as text.
        SadMan = "sadman",
        /// one document, or one after another.
        Json = "json",
        /// a document on each line.
        Jsonl = "jsonl",
        /// one document, or one after another.
        Yaml = "yaml",
        /// OpenSudoku's, or any other.
        Xml = "xml",
        /// a header, then rows, with commas, semicolons or bars between the fields.
        Csv = "csv",
        /// the same with tabs.
        Tsv = "tsv",
        /// a row, a column and a value on each line.
        Clues = "clues",
        /// NumPy's `.npy` or `.npz`.
        Npy = "npy",
    }
}
