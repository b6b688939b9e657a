//! Reading pencil marks: a line of size³ places, a line of HoDoKu's library, and candidate grids.
//! It is public for the sibling crates and the fuzz targets only. An error is a cause, for the
//! caller to place on its line.

use std::str::FromStr;

use crate::variant::Shape;
use crate::{Candidates, Grid, ValueSet, Variant};

/// What stands between the boxes of a row.
const BARS: [char; 6] = ['|', '│', '┃', '║', '!', '¦'];
/// The sizes that a board can have.
const SIZES: std::ops::RangeInclusive<usize> = 4..=25;

/// The puzzle on a line that holds a whole one.
pub fn read_line(line: &str) -> Option<Result<Variant, String>> {
    // 64 places may also be an 8×8 board. With a mark in every cell, that board would clash.
    let may_be_board =
        |marks: &Candidates| marks.size() == 4 && marks.cells().contains(&ValueSet::EMPTY);
    let marks = places(line.trim()).filter(|marks| !may_be_board(marks));
    marks.map(|marks| Ok(marks.into())).or_else(|| hodoku(line.trim()))
}

/// A line with a place for each value of each cell, as [`Candidates::to_line`] writes it.
fn places(line: &str) -> Option<Candidates> {
    let size = SIZES.into_iter().find(|size| size.pow(3) == line.len())?;
    let cell = |places: &[u8]| {
        let marks = (1..).zip(places).filter(|(_, place)| !matches!(place, b'.' | b'0'));
        marks.map(|(value, &place)| (value_of(place.into())? == value).then_some(value)).collect()
    };
    Candidates::new(line.as_bytes().chunks(size).map(cell).collect::<Option<_>>()?).ok()
}

fn value_of(symbol: char) -> Option<u8> {
    symbol.to_digit(26).map(|value| value as u8).filter(|&value| value != 0)
}

/// `:0100:5:..+3.7…:512 513:…` is a technique, its digits, the cells and the deleted candidates.
/// A `+` marks a placed digit, and `512` is the 5 of r1c2. The later fields are the next step.
fn hodoku(line: &str) -> Option<Result<Variant, String>> {
    let mut fields = line.strip_prefix(':')?.split(':');
    let (technique, cells, deleted) = (fields.next()?, fields.nth(1)?, fields.next()?);
    let is_cell = |byte: u8| matches!(byte, b'0'..=b'9' | b'.' | b'+');
    let has_cells = cells.len() > 81 / 2 && cells.bytes().all(is_cell);
    let is_library_line = has_cells && technique.starts_with(|first: char| first.is_ascii_digit());
    is_library_line.then(|| {
        let grid = cells.replace('+', "").parse::<Grid>().map_err(|error| error.to_string())?;
        let mut marks = vec![ValueSet::up_to(9); 81];
        for word in deleted.split_whitespace() {
            let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = word.as_bytes()
            else {
                return Err(format!("{word:?} is not a candidate: a digit, a row and a column"));
            };
            let cell = &mut marks[usize::from((row - b'1') * 9 + (column - b'1'))];
            *cell = cell.iter().filter(|&value| value != digit - b'0').collect();
        }
        let marks = Candidates::new(marks).map_err(|error| error.to_string())?;
        Variant::from(grid).with_pencil_marks(marks).map_err(|error| error.to_string())
    })
}

/// One row of a candidate grid.
#[derive(Clone, Debug)]
pub struct Row {
    cells: Vec<ValueSet>,
    /// The number of cells between bars, if it is the same throughout.
    box_width: Option<usize>,
    has_marks: bool,
}

impl Row {
    /// Reads a row such as `r1  127 [5] 48 | 3 …`, with a word for each cell.
    pub fn read(line: &str) -> Option<Self> {
        let mut stacks: Vec<Vec<&str>> = without_name(line)
            .split(BARS)
            .map(|stack| stack.split_whitespace().collect())
            .collect();
        stacks.retain(|stack| !stack.is_empty());
        let words = stacks.concat();
        let size = Some(words.len()).filter(|size| SIZES.contains(size))?;
        let cells = words.iter().map(|word| cell(word, size)).collect::<Option<Vec<_>>>()?;
        // On a 16×16 board `12` may be twelve.
        let is_number = |word: &str| word.parse().is_ok_and(|number: usize| number <= size);
        let has_marks =
            words.iter().zip(&cells).any(|(word, cell)| cell.len() > 1 && !is_number(word));
        let box_width = Some(stacks[0].len());
        let box_width = box_width.filter(|&width| stacks.iter().all(|stack| stack.len() == width));
        Some(Self { cells, box_width, has_marks })
    }

    /// The number of cells, which is the size of its board.
    pub fn size(&self) -> usize {
        self.cells.len()
    }

    /// Whether a cell has several candidates. Rows of which none has are a plain board.
    pub fn has_marks(&self) -> bool {
        self.has_marks
    }
}

/// The line without a leading `r1`.
fn without_name(line: &str) -> &str {
    let named = line.trim_start().strip_prefix(['r', 'R']);
    named.map_or(line, |rest| rest.trim_start_matches(|symbol: char| symbol.is_ascii_digit()))
}

/// `127`, or `-` for no candidate. A placed value may be `[5]`, or in SudoCue's files `u5`.
fn cell(word: &str, size: usize) -> Option<ValueSet> {
    if word == "-" {
        return Some(ValueSet::EMPTY);
    }
    let placed = word.strip_prefix('u').or_else(|| word.strip_prefix('[')?.strip_suffix(']'));
    let symbols = placed.filter(|symbol| symbol.len() == 1).unwrap_or(word);
    let values: Vec<u8> = symbols.chars().map(value_of).collect::<Option<_>>()?;
    // Candidates rise, which tells them from a solved row such as `534678912`.
    let fits = values.is_sorted_by(|a, b| a < b) && usize::from(*values.last()?) <= size;
    fits.then(|| values.into_iter().collect())
}

/// Whether `line` is a border of a candidate grid, or its heading `c1 c2 …`.
pub fn is_frame(line: &str) -> bool {
    let is_column = |(column, word): (usize, &str)| word == format!("c{column}");
    let is_drawn = |symbol: char| "-=+.:'*|".contains(symbol) || ('─'..='╿').contains(&symbol);
    let mut words = line.split_whitespace();
    (1..).zip(words.clone()).all(is_column)
        || (words.all(|word| word.chars().all(is_drawn)) && Row::read(line).is_none())
}

/// The puzzle that `rows` make. Its boxes are as wide as the bars show, or the default.
///
/// # Errors
/// When the rows make no square.
pub fn read_grid(rows: &[Row]) -> Result<Variant, String> {
    let size = rows.first().ok_or("there are no candidates")?.size();
    if let Some(row) = rows.iter().find(|row| row.size() != size) {
        return Err(format!("a row of candidates has {} cells, not {size}", row.size()));
    }
    if rows.len() != size {
        return Err(format!("a grid of candidates has {} rows, not {size}", rows.len()));
    }
    let cells = rows.iter().flat_map(|row| row.cells.iter().copied()).collect();
    let plain = Variant::from(Candidates::new(cells).map_err(|error| error.to_string())?);
    let is_drawn = |&width: &usize| rows.iter().all(|row| row.box_width == Some(width));
    let Some(width) = (2..size).find(is_drawn) else { return Ok(plain) };
    let boxed = || {
        let variant =
            Variant::new(Shape::boxes(size / width, width)?).with_givens(plain.givens())?;
        variant.with_pencil_marks(plain.candidates())
    };
    boxed().map_err(|error| error.to_string())
}

/// Why a text is not [`Candidates`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseCandidatesError(String);

/// Reads what [`to_line`](Candidates::to_line) and [`to_framed`](Candidates::to_framed) write, and
/// the candidate grids of other programs.
impl FromStr for Candidates {
    type Err = ParseCandidatesError;

    fn from_str(text: &str) -> Result<Self, ParseCandidatesError> {
        let grid = || {
            let lines = (1..).zip(text.lines()).filter(|(_, line)| !is_frame(line));
            let rows = lines.map(|(number, line): (usize, _)| {
                Row::read(line).ok_or_else(|| format!("line {number} is not a row of candidates"))
            });
            Ok(read_grid(&rows.collect::<Result<Vec<_>, _>>()?)?.candidates())
        };
        places(text.trim()).map_or_else(grid, Ok).map_err(ParseCandidatesError)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_text_forms_read_back() {
        let mut random = fastrand::Rng::with_seed(1);
        for size in SIZES {
            let cell =
                |_| ValueSet::from_bits(random.u32(..) & random.u32(..)) & ValueSet::up_to(size);
            let candidates = Candidates::new((0..size * size).map(cell).collect()).unwrap();
            let (rows, columns) = Shape::new(size).unwrap().box_size().unwrap();
            for text in [
                candidates.to_line(),
                candidates.to_framed(rows, columns),
                candidates.to_framed(size, size),
            ] {
                assert_eq!(text.parse().as_ref(), Ok(&candidates), "{text}");
            }
        }
    }

    #[test]
    fn names_brackets_and_bars_are_understood() {
        let row = Row::read("  r1  12 [3] | u4 256 | 1 6").unwrap();
        let variant = read_grid(&vec![row; 6]).unwrap();
        assert_eq!(variant.givens()[..6], [0, 3, 4, 0, 1, 6]);
        assert_eq!(variant.candidates().cells()[3], ValueSet::from_iter([2, 5, 6]));
        assert_eq!(variant.shape().box_size(), Some((3, 2)));
        assert!(is_frame("   c1  c2  c3 c4") && is_frame(":----+----:") && !is_frame("- - - -"));
    }

    #[test]
    fn plain_boards_are_not_taken_for_marks() {
        assert!(Row::read("1234 3412 2143 4321").is_none());
        assert!(Row::read("12 . 3 4").is_none());
        assert!(!Row::read("1 2 3 4 5 6 7 8 9 10 11 12").is_some_and(|row| row.has_marks()));
        assert!(!Row::read(&"12 ".repeat(16)).unwrap().has_marks());
        assert!(read_line(&format!("{:.<64}", "12")).is_none());
        assert!(read_line(&"213456789".repeat(81)).is_none());
    }

    #[test]
    fn a_library_line_has_placed_digits_and_deleted_candidates() {
        let line = |deleted| format!(":0100:5:1+2{}:{deleted}:919::", ".".repeat(79));
        let variant = read_line(&line("513 613")).unwrap().unwrap();
        assert_eq!(variant.givens()[..3], [1, 2, 0]);
        assert_eq!(variant.candidates().cells()[2].to_string(), "1234789");
        assert_eq!(variant.candidates().cells()[8].len(), 9);
        assert!(read_line(&line("510")).unwrap().is_err());
    }
}
