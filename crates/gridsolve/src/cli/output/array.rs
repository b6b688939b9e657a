//! `--to npy`: boards as a NumPy array of bytes, of shape (N, side, side).

use std::io::{self, BufWriter, Read, Seek, Write};

use crate::formats::Puzzle;
use tempfile::SpooledTempFile;

use super::document::{MAX_HELD, refusal};

const MAGIC_AND_VERSION: &[u8] = b"\x93NUMPY\x01\x00";
/// The length of the header after its own two bytes of length, which aligns the cells as NumPy does.
const HEADER: usize = 118;
/// The side in an array with no board to show one.
const USUAL_SIDE: usize = 9;

/// The header has the count, so the boards are held until the last.
pub struct Array {
    cells: BufWriter<SpooledTempFile>,
    /// Nothing before the first board, up to which the rows are only counted.
    side: Option<usize>,
    rows: u64,
}

impl Array {
    pub fn new() -> Self {
        Self { cells: BufWriter::new(SpooledTempFile::new(MAX_HELD)), side: None, rows: 0 }
    }

    /// The cells of `puzzle`, unless they are not all that there is to it.
    pub fn cells(puzzle: &Puzzle) -> Result<&[u8], &'static str> {
        match puzzle {
            Puzzle::Grid(grid) => Ok(grid.values()),
            Puzzle::Board(board) if board.is_plain() => Ok(board.values()),
            _ => {
                Err("an array would lose this puzzle's rules; json, jsonl and csv keep everything")
            }
        }
    }

    /// Adds a board, or a row of zeros in the place of one.
    pub fn push(&mut self, board: Option<&[u8]>) -> io::Result<()> {
        match (board, self.side) {
            (Some(board), Some(side)) if board.len() != side * side => {
                let other = board.len().isqrt();
                return Err(refusal(format!(
                    "an array holds boards of one size, and this {other}×{other} follows a {side}×{side}"
                )));
            }
            (Some(board), side) => {
                if side.is_none() {
                    self.side = Some(board.len().isqrt());
                    self.add_zeros(self.rows)?;
                }
                self.cells.write_all(board)?;
            }
            (None, Some(_)) => self.add_zeros(1)?,
            (None, None) => {}
        }
        self.rows += 1;
        Ok(())
    }

    pub fn finish(mut self, out: &mut impl Write) -> io::Result<()> {
        if self.side.is_none() {
            self.add_zeros(self.rows)?;
        }
        let (rows, side) = (self.rows, self.side.unwrap_or(USUAL_SIDE));
        let header = format!(
            "{{'descr': '|u1', 'fortran_order': False, 'shape': ({rows}, {side}, {side}), }}"
        );
        out.write_all(&[MAGIC_AND_VERSION, &(HEADER as u16).to_le_bytes()].concat())?;
        writeln!(out, "{header:0$}", HEADER - 1)?;
        let mut cells = self.cells.into_inner()?;
        cells.rewind()?;
        io::copy(&mut cells, out).and_then(|_| out.flush())
    }

    fn add_zeros(&mut self, rows: u64) -> io::Result<()> {
        let cells = self.side.unwrap_or(USUAL_SIDE).pow(2) as u64;
        io::copy(&mut io::repeat(0).take(rows * cells), &mut self.cells).map(drop)
    }
}
