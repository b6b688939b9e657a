//! One puzzle of an input, with what was stored beside it.

use grid_formats::{Alphabet, Kind, ReadError};

use crate::cover::Cover;
use crate::error::Result;
use crate::puzzle::Puzzle;

/// One puzzle of an input, or the fault that stands in its place.
#[derive(Clone, Debug)]
pub struct Record(pub(crate) Content);

#[derive(Clone, Debug)]
pub(crate) enum Content {
    /// The kind tells a Tudoku from a Sudoku.
    Board(grid_formats::Record, Kind),
    Cover(Cover),
}

impl Record {
    /// The record of a line that holds `grid` and nothing else.
    #[doc(hidden)]
    #[inline]
    pub fn plain_line(line: u64, grid: grid_core::Grid) -> Self {
        Self(Content::Board(grid_formats::Record::new(line, Ok(grid.into())), Kind::Sudoku))
    }

    /// The puzzle.
    ///
    /// # Errors
    /// [`Error::Read`](crate::Error::Read), when the record is nearly a puzzle or could be read two ways.
    #[inline]
    pub fn puzzle(&self) -> Result<Puzzle> {
        use grid_core::Puzzle as Read;

        let (record, kind) = match &self.0 {
            Content::Board(record, kind) => (record, *kind),
            Content::Cover(cover) => return Ok(cover.clone().into()),
        };
        match record.puzzle().map_err(Clone::clone)? {
            Read::Grid(grid) if kind == Kind::Tudoku => Ok(Puzzle::Tudoku(*grid)),
            Read::Grid(grid) => Ok(Puzzle::Grid(*grid)),
            Read::Board(board) => Ok(Puzzle::Board(board.clone())),
            Read::Variant(variant) => Ok((**variant).clone().into()),
            Read::Queen(board) => Ok(Puzzle::Queen(board.clone())),
            _ => Err(ReadError::new(record.line(), "no solver takes this kind of puzzle").into()),
        }
    }

    /// The line on which the puzzle starts, counted from 1.
    #[inline]
    pub fn line(&self) -> u64 {
        match &self.0 {
            Content::Board(record, _) => record.line(),
            Content::Cover(cover) => cover.0.line,
        }
    }

    /// The puzzle's id, layout, stored solution and columns. An exact cover problem has none of them.
    #[inline]
    pub fn details(&self) -> Option<&grid_formats::Record> {
        match &self.0 {
            Content::Board(record, _) => Some(record),
            Content::Cover(_) => None,
        }
    }

    /// The symbols in which a Sudoku's digits are written.
    pub fn alphabet(&self) -> Alphabet {
        self.details().map(|record| record.style().alphabet()).unwrap_or_default()
    }

    /// What was dropped from the puzzle on reading, such as an option with no primary item.
    #[inline]
    pub fn warnings(&self) -> &[ReadError] {
        match &self.0 {
            Content::Board(..) => &[],
            Content::Cover(cover) => &cover.0.warnings,
        }
    }
}
