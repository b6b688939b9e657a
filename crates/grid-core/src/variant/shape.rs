//! The board under a variant's rules: its size, its regions and the lines of sight across it.

use std::iter;

use super::error::VariantError;
use crate::{Board, BoardError, Regions};

/// A square board from 4×4 to 25×25, and its regions.
///
/// Cells are numbered from 0, row by row, as on a [`Board`]. Each region has
/// [`size`](Self::size) cells, which need not touch, and a cell may lie in none.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    size: usize,
    box_size: Option<(usize, usize)>,
    /// Numbered in order of first appearance.
    regions: Vec<Option<u8>>,
}

/// A place outside the board from which a clue looks along a row or column, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Margin {
    /// Above this column.
    Top(usize),
    /// Below this column.
    Bottom(usize),
    /// To the left of this row.
    Left(usize),
    /// To the right of this row.
    Right(usize),
}

/// A way along a diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Direction {
    UpLeft,
    UpRight,
    DownLeft,
    DownRight,
}

impl Direction {
    /// One step, as rows down and columns to the right.
    pub const fn step(self) -> (isize, isize) {
        match self {
            Self::UpLeft => (-1, -1),
            Self::UpRight => (-1, 1),
            Self::DownLeft => (1, -1),
            Self::DownRight => (1, 1),
        }
    }
}

impl Shape {
    /// A board with the squarest boxes that fit, wider than tall.
    ///
    /// # Errors
    /// When the size is not from 4 to 25.
    pub fn new(size: usize) -> Result<Self, VariantError> {
        Ok(Self::from(&blank(size)?))
    }

    /// A board with boxes of this height and width.
    ///
    /// # Errors
    /// When such a box does not have 4 to 25 cells.
    pub fn boxes(rows: usize, columns: usize) -> Result<Self, VariantError> {
        Ok(Self::from(&blank(rows.saturating_mul(columns))?.with_box(rows, columns)?))
    }

    /// A board with a label for each cell: cells with equal labels make a region, and a cell with
    /// `None` lies in no region.
    ///
    /// # Errors
    /// When the labels fill no square from 4×4 to 25×25, or a region has the wrong size.
    pub fn jigsaw<L: PartialEq + ToString>(labels: &[Option<L>]) -> Result<Self, VariantError> {
        let size = Board::new(vec![0; labels.len()])?.size();
        let mut known: Vec<&L> = Vec::new();
        for label in labels.iter().flatten() {
            if !known.contains(&label) {
                let found = labels.iter().flatten().filter(|&other| other == label).count();
                if found != size {
                    let label = label.to_string();
                    return Err(BoardError::RegionSize { label, found, expected: size }.into());
                }
                known.push(label);
            }
        }
        let region = |label: &Option<L>| {
            known.iter().position(|&other| Some(other) == label.as_ref()).map(|region| region as u8)
        };
        Ok(Self { size, box_size: None, regions: labels.iter().map(region).collect() })
    }

    /// The length of a side, which is also the highest value.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The number of cells.
    pub fn cell_count(&self) -> usize {
        self.regions.len()
    }

    /// The height and width of a box, unless this is a [`jigsaw`](Self::jigsaw).
    pub fn box_size(&self) -> Option<(usize, usize)> {
        self.box_size
    }

    /// The region that holds `cell`, if any. Regions are numbered from 0 as they first appear.
    pub fn region_of(&self, cell: usize) -> Option<usize> {
        self.regions.get(cell).copied().flatten().map(usize::from)
    }

    /// The cells of each region, row by row.
    pub fn regions(&self) -> Vec<Vec<usize>> {
        let mut regions = vec![Vec::new(); self.regions.iter().flatten().count() / self.size];
        for cell in 0..self.cell_count() {
            if let Some(region) = self.region_of(cell) {
                regions[region].push(cell);
            }
        }
        regions
    }

    /// The cell in this row and column, both from 0, if it is on the board.
    pub fn cell(&self, row: usize, column: usize) -> Option<usize> {
        (row < self.size && column < self.size).then(|| row * self.size + column)
    }

    /// The cell so many rows down and columns to the right of `cell`, if it is on the board.
    pub fn step(&self, cell: usize, (down, right): (isize, isize)) -> Option<usize> {
        let row = (cell / self.size).checked_add_signed(down)?;
        self.cell(row, (cell % self.size).checked_add_signed(right)?)
    }

    /// The row or column that `margin` faces, nearest cell first. It is empty if there is none.
    pub fn seen_from(&self, margin: Margin) -> Vec<usize> {
        let last = self.size - 1;
        match margin {
            Margin::Top(column) => self.ray(self.cell(0, column), (1, 0)),
            Margin::Bottom(column) => self.ray(self.cell(last, column), (-1, 0)),
            Margin::Left(row) => self.ray(self.cell(row, 0), (0, 1)),
            Margin::Right(row) => self.ray(self.cell(row, last), (0, -1)),
        }
    }

    /// The cells from `start` to the edge of the board. It is empty if `start` is off the board.
    pub fn diagonal(&self, start: usize, direction: Direction) -> Vec<usize> {
        self.ray(self.step(start, (0, 0)), direction.step())
    }

    fn ray(&self, start: Option<usize>, step: (isize, isize)) -> Vec<usize> {
        iter::successors(start, |&cell| self.step(cell, step)).collect()
    }

    /// `r1c2` for cell 1.
    pub(super) fn name(&self, cell: usize) -> String {
        format!("r{}c{}", cell / self.size + 1, cell % self.size + 1)
    }

    /// A board of this shape, unless a cell lies in no region.
    pub(super) fn board(&self, values: Vec<u8>) -> Option<Board> {
        let board = Board::new(values).ok()?;
        match self.box_size {
            Some((rows, columns)) => board.with_box(rows, columns).ok(),
            None => {
                let labels: Option<Vec<u8>> = self.regions.iter().copied().collect();
                board.with_regions(&labels?).ok()
            }
        }
    }
}

fn blank(size: usize) -> Result<Board, VariantError> {
    if !(4..=25).contains(&size) {
        return Err(VariantError::Size(size));
    }
    Ok(Board::new(vec![0; size * size])?)
}

/// The board's size and regions.
impl From<&Board> for Shape {
    fn from(board: &Board) -> Self {
        let box_size = match *board.regions() {
            Regions::Boxes { rows, columns } => Some((rows, columns)),
            Regions::Jigsaw(_) => None,
        };
        let regions = (0..board.values().len()).map(|cell| Some(board.region_of(cell) as u8));
        Self { size: board.size(), box_size, regions: regions.collect() }
    }
}
