//! Boards to look at or print: SVG for one, a PDF booklet for many.
//!
//! ```
//! use grid_core::{Board, Cage};
//! use grid_formats::print::Figure;
//!
//! let board = Board::new(vec![0; 36])?.with_cages(vec![Cage::new(3, [0, 1])])?;
//! let figure = Figure::sudoku(board).with_note("Killer");
//! assert!(figure.to_svg().starts_with("<svg"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod black;
#[cfg(feature = "print")]
mod book;
mod drawing;
mod figure;
mod font;
mod outline;
mod queen;
#[doc(hidden)]
pub mod screen;
mod sudoku;
mod svg;
#[cfg(test)]
mod tests;
mod variant;
mod wrap;

#[cfg(feature = "print")]
pub use book::{
    Booklet, Font, Label, Labels, Length, Margins, PageSize, Paper, ParseSizeError, PerPage,
};
pub use figure::Figure;
use grid_core::Square;

/// Why something cannot be drawn.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PrintError {
    /// A booklet has no figure.
    #[error("there is nothing to print")]
    Empty,
    /// No font has this character.
    #[error("no font has {0:?} (U+{code:04X})", code = u32::from(*.0))]
    Character(char),
    /// The values do not solve the figure's board.
    #[error("the solution does not solve the board")]
    WrongSolution,
    /// A queen's board has more than [`Figure::MAX_SQUARES`] squares.
    #[error("a board of more than {} squares is too large to draw", Figure::MAX_SQUARES)]
    TooLarge,
    /// A queen's path leaves her board, or comes to a square twice.
    #[error("the path comes to {0}, which is off the board or already visited")]
    Path(Square),
    /// A font cannot be read or embedded, for this cause.
    #[error("the font cannot be used: {0}")]
    Font(String),
    /// What the margins leave of the page is too small for its boards.
    #[error("inside its margins the page has no room for boards at {per_page} to a page")]
    #[non_exhaustive]
    NoRoom {
        /// How many were to share it.
        per_page: usize,
    },
    /// A Sudoku's cells would be under 5 points wide.
    #[error("board {number} would be too small to read at {per_page} to a page")]
    #[non_exhaustive]
    TooSmall {
        /// Its number in the book.
        number: u64,
        /// How many were to share its page.
        per_page: usize,
    },
}
