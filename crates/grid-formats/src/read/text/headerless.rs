//! Tables with no header. Their rows are read as lines, so one with no puzzle would pass for prose.

use grid_core::text::internals::{Found, Sorter, Source, boards, has_long_word, side};
use grid_core::text::{Hints, ReadError};

use crate::read::parse::csv::{DELIMITERS, Splitter};
use crate::read::recognise::{Field, Role};

/// How many lines are searched for a row that shows the columns.
const SAMPLE: usize = 100;
/// Fewer digits than this may be a year or the number of a column, rather than a cut puzzle.
const SHORTEST_PIECE: usize = 9;
/// What programs and people write for a missing value.
const PLACEHOLDERS: [&str; 8] = ["null", "none", "nan", "na", "n/a", "\\N", "-", "?"];

/// What a field looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Shape {
    Missing,
    Number,
    Text { has_digit: bool, has_space: bool },
    Full,
    Puzzle,
}

impl Shape {
    fn of(field: &Field<'_>, hints: Hints) -> Self {
        let text = field.text.trim();
        let (has_digit, has_space) = (text.contains(char::is_numeric), text.contains(' '));
        let may_be_board = !has_space && side(text.len()).is_some();
        let found = may_be_board.then(|| boards(text, 1, hints).pop()).flatten();
        match found.filter(|found| !found.values().is_empty()) {
            Some(found) if found.is_full => Self::Full,
            Some(_) => Self::Puzzle,
            None if text.is_empty() => Self::Missing,
            None if PLACEHOLDERS.iter().any(|word| text.eq_ignore_ascii_case(word)) => {
                Self::Missing
            }
            None if has_digit && !text.contains(char::is_alphabetic) => Self::Number,
            None => Self::Text { has_digit, has_space },
        }
    }

    /// Whether it belongs in this column, as the title `Hard ones` does not among `1` or `b-17`.
    fn fits(self, column: Self) -> bool {
        match (self, column) {
            (Self::Missing, _) => false,
            (_, Self::Missing) | (Self::Number, Self::Text { .. }) => true,
            (
                Self::Text { has_digit, has_space },
                Self::Text { has_digit: digit, has_space: space },
            ) => (has_digit || !digit) && (space || !has_space),
            _ => self == column,
        }
    }
}

/// What a line is to the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Line {
    /// A row whose puzzle should start at this offset.
    Lost(usize),
    /// Separators alone.
    Empty,
    Board,
    Other,
}

#[derive(Debug)]
pub struct Headerless {
    splitter: Splitter,
    columns: Vec<Shape>,
    puzzle: usize,
    hints: Hints,
    /// The lines of rows such as `,,` since the last record. Beside a title or at the end they are
    /// a spreadsheet's padding.
    empty_rows: Vec<u64>,
    is_after_title: bool,
}

fn is_comment(text: &str) -> bool {
    // `#2` is an id, and `# 2 more` is not.
    let is_id = text.strip_prefix('#').is_some_and(|rest| rest.starts_with(char::is_numeric));
    ["#", "//", "%", "-- ", ";; "].iter().any(|mark| text.starts_with(mark)) && !is_id
}

impl Headerless {
    /// The table, perhaps of one column, whose rows are among the first lines of a text.
    pub fn find(head: &[u8], hints: Hints) -> Option<Self> {
        let lines = || {
            let lines = head.split(|&byte| byte == b'\n').take(SAMPLE).flat_map(str::from_utf8);
            lines.filter(|line| line.len() >= 16 && !is_comment(line) && !line.starts_with('|'))
        };
        let rows = || {
            lines().flat_map(|line| {
                let delimiters = DELIMITERS.into_iter().filter(|&mark| line.contains(mark));
                delimiters.filter_map(|delimiter| Self::of_row(line, delimiter, hints))
            })
        };
        let is_whole = |table: &Self| {
            let filled = table.columns.iter().filter(|&&shape| shape != Shape::Missing);
            table.columns[table.puzzle] == Shape::Puzzle && filled.count() > 1
        };
        // On a pipe, `,SOLUTION` may be all that has arrived.
        let is_lost = |table: &Self| table.columns[table.puzzle] == Shape::Missing;
        rows().find(is_whole).or_else(|| rows().find(is_lost)).or_else(|| {
            let mut tables = lines().filter_map(|line| Self::of_row(line, ',', hints));
            tables.find(|table| table.columns.len() == 1)
        })
    }

    fn of_row(line: &str, delimiter: char, hints: Hints) -> Option<Self> {
        let mut splitter = Splitter::new(delimiter);
        let columns: Vec<Shape> =
            splitter.fields(line)?.iter().map(|field| Shape::of(field, hints)).collect();
        // A tab before a full grid may only indent it.
        let is_lost = |pair: &[Shape]| pair == [Shape::Missing, Shape::Full] && delimiter != '\t';
        let puzzle = columns.iter().rposition(|&shape| shape == Shape::Puzzle);
        let puzzle = puzzle.or_else(|| columns.windows(2).position(is_lost))?;
        let is_sentence = line.contains(", ")
            && delimiter == ','
            && matches!(columns[0], Shape::Text { has_space: true, has_digit: false });
        let (empty_rows, is_after_title) = Default::default();
        (!is_sentence).then_some(Self {
            splitter,
            columns,
            puzzle,
            hints,
            empty_rows,
            is_after_title,
        })
    }

    /// Whether a line that starts with a board needs no look. `SOLUTION,` may have lost its puzzle.
    pub fn is_idle(&self) -> bool {
        self.empty_rows.is_empty() && !self.is_after_title && self.columns[0] != Shape::Full
    }

    /// Whether a line that would pass for a header, as `b-17,,easy` does, is a row with no puzzle.
    pub fn is_lost_row(&mut self, text: &str) -> bool {
        let is_name = |field: &Field<'_>| {
            let role = Role::of(field.text.trim());
            role.is_puzzle() || matches!(role, Role::Id { .. } | Role::Solution)
        };
        !self.splitter.fields(text).unwrap_or_default().iter().any(is_name)
            && matches!(self.classify(text), Line::Lost(_))
    }

    fn classify(&mut self, text: &str) -> Line {
        // This is how a table of one column writes an empty field.
        if text == "\"\"" {
            return Line::Lost(0);
        }
        let fields = (self.columns.len() > 1).then(|| self.splitter.fields(text)).flatten();
        let Some(fields) = fields.filter(|fields| fields.len() > 1) else {
            return if has_long_word(text) { Line::Board } else { Line::Other };
        };
        let has_puzzle = |field: &Field<'_>| {
            boards(field.text.trim(), 1, self.hints).iter().any(|found| !found.is_full)
        };
        // The puzzle's own column comes first, since that settles nearly every row.
        if fields.get(self.puzzle).into_iter().chain(&fields).any(has_puzzle) {
            return Line::Board;
        }
        let Some(puzzle) = fields.get(self.puzzle) else { return Line::Other };
        let shapes: Vec<Shape> = fields.iter().map(|field| Shape::of(field, self.hints)).collect();
        let fitting = || {
            let pairs =
                shapes.iter().zip(&self.columns).filter(|(shape, column)| shape.fits(**column));
            pairs.map(|(shape, _)| shape)
        };
        let is_lost = match shapes[self.puzzle] {
            Shape::Full => return Line::Board,
            _ if fields.len() > self.columns.len() => false,
            _ if fields.iter().all(|field| field.text.trim().is_empty()) => return Line::Empty,
            Shape::Missing => {
                fitting().next().is_some() || shapes.iter().all(|&shape| shape == Shape::Missing)
            }
            // pandas numbers columns that have no names, as in `0,1,2`.
            Shape::Number => puzzle.text.len() >= SHORTEST_PIECE && !puzzle.text.contains(' '),
            // `2,oops,easy` is a row, and `id,puzzle,level` is not.
            Shape::Text { has_space: false, .. } => {
                self.puzzle > 0
                    && fitting().any(|shape| matches!(shape, Shape::Number | Shape::Full))
            }
            _ => false,
        };
        if is_lost { Line::Lost(puzzle.offset) } else { Line::Other }
    }

    /// Gives `sorter` an unreadable record if the line is a row with no puzzle, and takes the line.
    pub fn read(&mut self, source: Source<'_>, sorter: &mut Sorter) -> bool {
        const CAUSE: &str = "this row holds no puzzle";
        if source.text.trim_matches(' ').is_empty() || is_comment(source.text) {
            return false;
        }
        let line = self.classify(source.text);
        if line == Line::Empty {
            self.empty_rows.extend((!self.is_after_title).then_some(source.line));
            return true;
        }
        self.is_after_title = line == Line::Other && self.columns.len() > 1;
        let empty_rows = self.empty_rows.drain(..).filter(|_| line != Line::Other);
        sorter.push(empty_rows.map(|line| Found::broken(line, ReadError::new(line, CAUSE))));
        let Line::Lost(offset) = line else { return false };
        let id =
            source.text[..offset].trim_matches(|c| DELIMITERS.contains(&c) || "\"# ".contains(c));
        let found = Found::broken(source.line, source.fault(offset, CAUSE));
        let has_id = !id.is_empty() && !self.columns[..self.puzzle].contains(&Shape::Full);
        sorter.push([found.map(|record| if has_id { record.with_id(id) } else { record })]);
        true
    }
}
