//! What solves a puzzle.

use std::fmt;

use grid_core::{Board, Grid, QueenBoard};
use queen_trace::Walk;
use serde::{Serialize, Serializer};

use crate::puzzle::one_line;

/// A solution of a [`Puzzle`](crate::Puzzle).
///
/// A Sudoku displays and serializes as one line. A walk is the rows of its numbered board, and an exact
/// cover its options: lines when displayed, and arrays when serialized.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Solution {
    /// A full classic 9×9 grid.
    Grid(Grid),
    /// Any other full Sudoku.
    Board(Box<Board>),
    /// The queen's squares in order.
    Walk(Box<Walk>),
    /// The options of an exact cover, in the order of the problem.
    Options(Vec<String>),
}

impl Solution {
    /// A Sudoku's values row by row. The other kinds have none.
    #[inline]
    pub fn values(&self) -> &[u8] {
        match self {
            Self::Grid(grid) => grid.values(),
            Self::Board(board) => board.values(),
            Self::Walk(_) | Self::Options(_) => &[],
        }
    }

    /// The filled board, as the writers of [`formats`](crate::formats) take it. An exact cover has none.
    #[inline]
    pub fn to_filled(&self) -> Option<grid_core::Puzzle> {
        match self {
            Self::Grid(grid) => Some((*grid).into()),
            Self::Board(board) => Some(grid_core::Puzzle::Board(board.clone())),
            Self::Walk(walk) => {
                let moves = walk.moves().len().try_into().ok()?;
                let numbered = QueenBoard::new(walk.rows(), walk.columns(), moves, walk.numbers());
                Some(numbered.ok()?.into())
            }
            Self::Options(_) => None,
        }
    }

    pub(crate) fn of_board(board: Board) -> Self {
        board.to_grid().map_or_else(|| Self::Board(Box::new(board)), Self::Grid)
    }

    pub(crate) fn of_options(options: Vec<&String>) -> Self {
        Self::Options(options.into_iter().cloned().collect())
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Grid(grid) => grid.fmt(f),
            Self::Board(board) => f.write_str(&one_line(board)),
            Self::Walk(walk) => walk.fmt(f),
            Self::Options(options) => options.iter().try_for_each(|option| writeln!(f, "{option}")),
        }
    }
}

impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Grid(_) | Self::Board(_) => serializer.collect_str(self),
            Self::Walk(walk) => serializer.collect_seq(walk.numbers().chunks(walk.columns())),
            Self::Options(options) => options.serialize(serializer),
        }
    }
}
