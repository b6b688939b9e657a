//! The values that each cell may take.

use crate::value_set::symbol;
use crate::{Board, BoardError, ValueSet};

/// The values that each cell of a Sudoku may take: a setter's pencil marks, or a solver's answer.
///
/// ```
/// use grid_core::{Board, Candidates};
///
/// let board = Board::new([vec![3], vec![0; 15]].concat())?;
/// let candidates = Candidates::from(&board);
/// assert!(candidates.to_line().starts_with("..3.12341234"));
/// assert_eq!(candidates.to_framed(2, 2).lines().nth(1), Some("| 3    1234 | 1234 1234 |"));
/// # Ok::<(), grid_core::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Candidates {
    size: usize,
    cells: Vec<ValueSet>,
}

impl Candidates {
    /// The candidates of each cell, row by row. A cell may have none.
    ///
    /// # Errors
    /// When the cells fill no square from 4×4 to 25×25, or a value is above its size.
    pub fn new(cells: Vec<ValueSet>) -> Result<Self, BoardError> {
        let highest = cells.iter().map(|cell| cell.iter().next_back().unwrap_or(0));
        Ok(Self { size: Board::new(highest.collect())?.size(), cells })
    }

    /// Each of `values` alone in its cell, and every value where it is 0.
    pub(crate) fn of_values(values: &[u8]) -> Self {
        let size = values.len().isqrt();
        let set = |&value| if value == 0 { ValueSet::up_to(size) } else { ValueSet::of(value) };
        Self { size, cells: values.iter().map(set).collect() }
    }

    /// The candidates that both have.
    pub(crate) fn intersection(&self, other: &Self) -> Self {
        let cells = self.cells.iter().zip(&other.cells).map(|(&ours, &theirs)| ours & theirs);
        Self { size: self.size, cells: cells.collect() }
    }

    /// The length of a side, which is also the highest value.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The candidates of each cell, row by row.
    pub fn cells(&self) -> &[ValueSet] {
        &self.cells
    }

    /// One line of size³ characters, without a line end. Each cell has a place for each value,
    /// which holds the value (`1`–`9`, then `A`–`P`) or `.`.
    pub fn to_line(&self) -> String {
        let places = |&cell: &ValueSet| {
            (1..=self.size as u8).map(move |v| if cell.contains(v) { symbol(v) } else { '.' })
        };
        self.cells.iter().flat_map(places).collect()
    }

    /// A grid for people, with a line end after each line and a frame around each box of `rows` by
    /// `columns` cells. A cell without candidates shows `-`. For a jigsaw, give the size for both.
    pub fn to_framed(&self, rows: usize, columns: usize) -> String {
        let [rows, columns] = [rows, columns].map(|length| length.clamp(1, self.size));
        let width = |column| {
            let cells = self.cells[column..].iter().step_by(self.size);
            cells.map(|cell| cell.len()).fold(1, usize::max)
        };
        let widths: Vec<usize> = (0..self.size).map(width).collect();
        let mut border = String::new();
        for stack in widths.chunks(columns) {
            border += &format!("+{}", "-".repeat(stack.iter().sum::<usize>() + stack.len() + 1));
        }
        border += "+\n";
        let mut text = border.clone();
        for band in self.cells.chunks(rows * self.size) {
            for row in band.chunks(self.size) {
                for (column, (cell, &width)) in row.iter().zip(&widths).enumerate() {
                    let bar = if column % columns == 0 { "| " } else { "" };
                    let word = if cell.is_empty() { "-".into() } else { cell.to_string() };
                    text += &format!("{bar}{word:width$} ");
                }
                text += "|\n";
            }
            text += &border;
        }
        text
    }
}

/// Each given alone in its cell, and every value in a blank. No rule is applied.
impl From<&Board> for Candidates {
    fn from(board: &Board) -> Self {
        Self::of_values(board.values())
    }
}
