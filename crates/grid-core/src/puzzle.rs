//! Whatever a file may hold.

use crate::variant::Notes;
use crate::{Board, Grid, QueenBoard, Variant};

/// A puzzle of any kind, or its solution.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Puzzle {
    /// A classic 9×9 Sudoku.
    Grid(Grid),
    /// A Sudoku of another size, or with other rules.
    Board(Box<Board>),
    /// A queen's trace.
    Queen(Box<QueenBoard>),
    /// A Sudoku with rules, pencil marks or notes that a [`Board`] has no place for.
    Variant(Box<Variant>),
}

impl Puzzle {
    /// A Sudoku's values row by row, 0 for a blank. A queen board has none.
    #[inline]
    pub fn values(&self) -> &[u8] {
        match self {
            Self::Grid(grid) => grid.values(),
            Self::Board(board) => board.values(),
            Self::Variant(variant) => variant.givens(),
            Self::Queen(_) => &[],
        }
    }

    /// The puzzle as a [`Board`], if it is a Sudoku and a board can hold all its rules.
    pub fn to_board(&self) -> Option<Board> {
        match self {
            Self::Grid(grid) => Some((*grid).into()),
            Self::Board(board) => Some((**board).clone()),
            Self::Variant(variant) => variant.to_board(),
            Self::Queen(_) => None,
        }
    }

    /// The puzzle as a [`Variant`], if it is a Sudoku.
    pub fn to_variant(&self) -> Option<Variant> {
        match self {
            Self::Grid(grid) => Some((*grid).into()),
            Self::Board(board) => Some((&**board).into()),
            Self::Variant(variant) => Some((**variant).clone()),
            Self::Queen(_) => None,
        }
    }

    /// Whether this fills the Sudoku `puzzle`, keeps its givens and obeys its rules.
    pub fn solves(&self, puzzle: &Self) -> bool {
        match (self, puzzle) {
            (Self::Grid(solution), Self::Grid(puzzle)) => solution.solves(puzzle),
            _ => puzzle.to_variant().is_some_and(|puzzle| puzzle.is_solved_by(self.values())),
        }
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

/// A variant without notes becomes a [`Puzzle::Board`] or [`Puzzle::Grid`] if one can hold it.
impl From<Variant> for Puzzle {
    fn from(variant: Variant) -> Self {
        let board = variant.to_board().filter(|_| *variant.notes() == Notes::default());
        board.map_or_else(|| Self::Variant(Box::new(variant)), Self::from)
    }
}

impl From<QueenBoard> for Puzzle {
    fn from(board: QueenBoard) -> Self {
        Self::Queen(Box::new(board))
    }
}
