//! How a Sudoku is written, and writing one that way.

use super::Alphabet;
use crate::{Board, Puzzle, Regions};

/// How the cells of a Sudoku are arranged in text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Layout {
    /// All cells on one line.
    #[default]
    Line,
    /// A line for each row.
    Grid,
    /// A line for each row, with a space between cells.
    Spaced,
    /// A line for each row, in a frame or between other separators.
    Boxed,
    /// A list of lists, as in Python or JSON.
    List,
}

/// A layout, an alphabet and a spelling of lists: all it takes to answer as one was asked.
///
/// The default is a line of digits. A list that was not read is spelt as compact JSON strings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Style {
    layout: Layout,
    alphabet: Alphabet,
    pub(super) spelling: Spelling,
}

/// How a list is punctuated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Spelling {
    /// What stands on both sides of a cell.
    pub quote: Option<u8>,
    /// Whether a space follows the comma between cells, and that between rows.
    pub is_spaced: [bool; 2],
}

impl Default for Spelling {
    fn default() -> Self {
        Self { quote: Some(b'"'), is_spaced: [false; 2] }
    }
}

impl Style {
    /// How the cells are arranged.
    #[inline]
    pub fn layout(self) -> Layout {
        self.layout
    }

    /// The symbols of the values.
    #[inline]
    pub fn alphabet(self) -> Alphabet {
        self.alphabet
    }

    /// This style in another layout.
    #[inline]
    #[must_use]
    pub fn with_layout(self, layout: Layout) -> Self {
        Self { layout, ..self }
    }

    /// This style in another alphabet.
    #[inline]
    #[must_use]
    pub fn with_alphabet(self, alphabet: Alphabet) -> Self {
        Self { alphabet, ..self }
    }

    /// Appends the values of a Sudoku to `out`, and a line end. Its rules are not written.
    /// A queen board has one layout only, its problem's input.
    #[inline]
    pub fn write(self, puzzle: &Puzzle, out: &mut Vec<u8>) {
        match (puzzle, self.layout, self.alphabet) {
            (Puzzle::Grid(grid), Layout::Line, Alphabet::Digits) => {
                out.extend_from_slice(&grid.to_ascii());
                out.push(b'\n');
            }
            _ => self.write_any(puzzle, out),
        }
    }

    fn write_any(self, puzzle: &Puzzle, out: &mut Vec<u8>) {
        let shape = match puzzle {
            Puzzle::Grid(_) => (3, 3),
            Puzzle::Board(board) => box_shape(board),
            Puzzle::Variant(variant) => {
                variant.shape().box_size().unwrap_or((variant.size(), variant.size()))
            }
            Puzzle::Queen(board) => return out.extend_from_slice(board.to_string().as_bytes()),
        };
        let (values, size) = (puzzle.values(), puzzle.values().len().isqrt());
        let symbol = |&value: &u8| self.alphabet.symbols()[usize::from(value)];
        match self.layout {
            Layout::Line => out.extend(values.iter().map(symbol).chain([b'\n'])),
            Layout::Grid => {
                for row in values.chunks(size) {
                    out.extend(row.iter().map(symbol).chain([b'\n']));
                }
            }
            Layout::Spaced => {
                for row in values.chunks(size) {
                    self.write_spaced(row, out);
                    out.push(b'\n');
                }
            }
            Layout::Boxed => self.write_boxed(values, shape, out),
            Layout::List => self.write_list(values, size, out),
        }
    }

    fn write_cell(self, value: u8, out: &mut Vec<u8>) {
        match (self.alphabet, value) {
            (Alphabet::Numbers, 10..) => out.extend([b'0' + value / 10, b'0' + value % 10]),
            (alphabet, _) => out.push(alphabet.symbols()[usize::from(value)]),
        }
    }

    fn write_spaced(self, values: &[u8], out: &mut Vec<u8>) {
        for &value in values {
            self.write_cell(value, out);
            out.push(b' ');
        }
        out.pop();
    }

    fn write_boxed(self, values: &[u8], (height, width): (usize, usize), out: &mut Vec<u8>) {
        let cell_width = if self.alphabet == Alphabet::Numbers { 3 } else { 2 };
        let size = values.len().isqrt();
        let rule = format!("+{}", "-".repeat(width * cell_width + 1)).repeat(size / width) + "+\n";
        out.extend_from_slice(rule.as_bytes());
        for band in values.chunks(height * size) {
            for row in band.chunks(size) {
                for (column, &value) in row.iter().enumerate() {
                    out.extend_from_slice(if column % width == 0 { b"| " } else { b"" });
                    out.extend((cell_width == 3 && value < 10).then_some(b' '));
                    self.write_cell(value, out);
                    out.push(b' ');
                }
                out.extend_from_slice(b"|\n");
            }
            out.extend_from_slice(rule.as_bytes());
        }
    }

    fn write_list(self, values: &[u8], size: usize, out: &mut Vec<u8>) {
        let Spelling { quote, is_spaced } = self.spelling;
        let [between_cells, between_rows] =
            is_spaced.map(|is_spaced| if is_spaced { &b", "[..] } else { b"," });
        out.push(b'[');
        for (index, row) in values.chunks(size).enumerate() {
            out.extend_from_slice(if index == 0 { b"" } else { between_rows });
            out.push(b'[');
            for (index, &value) in row.iter().enumerate() {
                out.extend_from_slice(if index == 0 { b"" } else { between_cells });
                out.extend(quote);
                match (quote, value, self.alphabet) {
                    (None, 0, Alphabet::Digits | Alphabet::Numbers) => out.push(b'0'),
                    _ => self.write_cell(value, out),
                }
                out.extend(quote);
            }
            out.push(b']');
        }
        out.extend_from_slice(b"]\n");
    }
}

/// The height and width of what a frame encloses: a box, or the whole of a jigsaw.
fn box_shape(board: &Board) -> (usize, usize) {
    match *board.regions() {
        Regions::Boxes { rows, columns } => (rows, columns),
        Regions::Jigsaw(_) => (board.size(), board.size()),
    }
}
