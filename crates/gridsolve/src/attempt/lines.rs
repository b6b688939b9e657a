//! Lines of text that can be read again.

use std::io::{self, BufRead};

use grid_core::Grid;

pub struct Lines<R> {
    input: R,
    /// The lines read since the last [`forget`](Self::forget), without the spaces around them.
    kept: Vec<String>,
    /// The index in `kept` of the next line.
    pub cursor: usize,
    forgotten: u64,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        Self { input, kept: Vec::new(), cursor: 0, forgotten: 0 }
    }

    pub fn next(&mut self) -> io::Result<Option<&str>> {
        if self.cursor == self.kept.len() {
            let mut bytes = Vec::new();
            if self.input.read_until(b'\n', &mut bytes)? == 0 {
                return Ok(None);
            }
            self.kept.push(String::from_utf8_lossy(&bytes).trim().to_owned());
        }
        self.cursor += 1;
        Ok(Some(&self.kept[self.cursor - 1]))
    }

    /// Takes the next line if it is 81 cells and nothing else. Most answers are, and this is far quicker.
    #[inline]
    pub fn next_grid(&mut self) -> io::Result<Option<Grid>> {
        if !self.kept.is_empty() {
            return Ok(None);
        }
        let Some((cells, [b'\n', ..])) = self.input.fill_buf()?.split_first_chunk() else {
            return Ok(None);
        };
        let grid = Grid::from_ascii(cells);
        if grid.is_some() {
            self.input.consume(82);
            self.forgotten += 1;
        }
        Ok(grid)
    }

    /// The number of the line read last, counted from 1.
    pub fn number(&self) -> u64 {
        self.forgotten + self.cursor as u64
    }

    /// Drops the lines before the cursor.
    pub fn forget(&mut self) {
        self.forgotten = self.number();
        self.kept.drain(..std::mem::take(&mut self.cursor));
    }
}
