//! Everything that a solver takes.

use std::fmt;

use grid_core::text::{Layout, Style};
use grid_core::{Board, Grid, QueenBoard, Square, Variant};

use crate::cover::Cover;
use crate::error::{Error, Result, Unsupported};

/// A puzzle of any kind.
///
/// It converts from each type below, and parses from the text of a file or link that holds one Sudoku or
/// queen's board. A Sudoku displays as its givens on one line, or as a JSON object if it has further rules,
/// and the others as their problem's input. No rule is lost.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Puzzle {
    /// A classic 9×9 Sudoku.
    Grid(Grid),
    /// A 9×9 Sudoku that Tudoku's eight-digit rule is meant to finish.
    Tudoku(Grid),
    /// A Sudoku of another size, or with jigsaw regions, diagonals or cages.
    Board(Box<Board>),
    /// A Sudoku with any other rules, or with pencil marks.
    Variant(Box<Variant>),
    /// A queen's trace.
    Queen(Box<QueenBoard>),
    /// An exact cover problem.
    Cover(Cover),
}

impl Puzzle {
    /// The givens, if this is a classic 9×9 Sudoku or a Tudoku.
    #[inline]
    pub fn as_grid(&self) -> Option<&Grid> {
        match self {
            Self::Grid(grid) | Self::Tudoku(grid) => Some(grid),
            Self::Board(_) | Self::Variant(_) | Self::Queen(_) | Self::Cover(_) => None,
        }
    }

    /// The puzzle in the model that holds every rule, if it is a Sudoku.
    pub fn to_variant(&self) -> Option<Variant> {
        match self {
            Self::Grid(grid) | Self::Tudoku(grid) => Some((*grid).into()),
            Self::Board(board) => Some((&**board).into()),
            Self::Variant(variant) => Some((**variant).clone()),
            Self::Queen(_) | Self::Cover(_) => None,
        }
    }

    /// Which givens clash, in words, if any do. Such a puzzle's status is `invalid`.
    pub fn clash(&self) -> Option<String> {
        match self {
            Self::Grid(grid) | Self::Tudoku(grid) => grid.clash().map(|clash| clash.to_string()),
            Self::Board(board) => {
                let square = |cell| Square::new(cell / board.size(), cell % board.size());
                let [first, second] = board.clash()?.map(square);
                Some(format!("{first} and {second} hold the same value"))
            }
            Self::Variant(variant) => variant.clash().map(|clash| clash.to_string()),
            Self::Queen(_) | Self::Cover(_) => None,
        }
    }

    /// The givens of a classic 9×9, or an error that ends in `limit`.
    pub(crate) fn classic(&self, limit: &'static str) -> Result<&Grid> {
        self.as_grid().ok_or_else(|| self.unsupported(limit))
    }

    /// The error of a call that does not take this puzzle. It reads "this is …, and `limit`".
    #[doc(hidden)]
    pub fn unsupported(&self, limit: &'static str) -> Error {
        Error::Unsupported(self.beyond(limit))
    }

    /// Says that this puzzle is beyond `limit`.
    pub(crate) fn beyond(&self, limit: &'static str) -> Unsupported {
        let found = match self {
            Self::Grid(_) => "a classic Sudoku".into(),
            Self::Tudoku(_) => "a Tudoku".into(),
            Self::Board(board) if board.is_plain() => format!("a Sudoku of {0}×{0}", board.size()),
            Self::Board(_) | Self::Variant(_) => "a variant Sudoku".into(),
            Self::Queen(_) => "a queen's board".into(),
            Self::Cover(_) => "an exact cover problem".into(),
        };
        Unsupported { found, limit }
    }
}

impl From<Grid> for Puzzle {
    #[inline]
    fn from(grid: Grid) -> Self {
        Self::Grid(grid)
    }
}

/// A plain 9×9 board becomes a [`Puzzle::Grid`].
impl From<Board> for Puzzle {
    fn from(board: Board) -> Self {
        board.to_grid().map_or_else(|| Self::Board(Box::new(board)), Self::Grid)
    }
}

/// A variant whose rules a [`Board`] can hold becomes one, or a [`Puzzle::Grid`].
impl From<Variant> for Puzzle {
    fn from(variant: Variant) -> Self {
        variant.to_board().map_or_else(|| Self::Variant(Box::new(variant)), Self::from)
    }
}

impl From<QueenBoard> for Puzzle {
    fn from(board: QueenBoard) -> Self {
        Self::Queen(Box::new(board))
    }
}

impl From<Cover> for Puzzle {
    fn from(cover: Cover) -> Self {
        Self::Cover(cover)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Grid(grid) | Self::Tudoku(grid) => grid.fmt(f),
            Self::Board(board) if board.is_plain() => f.write_str(&one_line(board)),
            Self::Board(board) => write_json(board, f),
            Self::Variant(variant) => write_json(variant, f),
            Self::Queen(board) => board.fmt(f),
            Self::Cover(cover) => cover.fmt(f),
        }
    }
}

fn write_json(puzzle: &impl serde::Serialize, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    f.write_str(&serde_json::to_string(puzzle).map_err(|_| fmt::Error)?)
}

/// The values of `board` on one line, as JSON spells them.
pub(crate) fn one_line(board: &Board) -> String {
    let mut text = Vec::new();
    Style::default().with_layout(Layout::Line).write(&board.clone().into(), &mut text);
    String::from_utf8_lossy(text.trim_ascii_end()).into_owned()
}
