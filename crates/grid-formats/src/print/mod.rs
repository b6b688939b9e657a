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

#[cfg(feature = "print")]
mod book;
mod drawing;
mod figure;
mod font;
mod outline;
mod queen;
mod sudoku;
mod svg;
#[cfg(test)]
mod tests;
mod variant;

#[cfg(feature = "print")]
pub use book::{Booklet, Paper, PerPage};
pub use figure::Figure;
use grid_core::Square;

/// Why something cannot be drawn.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PrintError {
    /// A booklet has no figure.
    #[error("there is nothing to print")]
    Empty,
    /// A title or note has a character outside Windows-1252, which is all a PDF reader's own fonts
    /// are sure to have.
    #[error("{0:?} cannot be printed: a PDF's text must keep to Western European letters")]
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
}
