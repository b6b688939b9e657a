//! Puzzles and answers in every [`Format`].

mod csv;
mod json;
mod loss;
mod members;

use grid_core::text::{Lang, Layout, Record, Style};
use grid_core::{Puzzle, Status};

use crate::{Format, fpuzzles, link};
use loss::loss;
pub use members::printable;

/// What is written for one record: its puzzle as read, or an answer to it.
#[derive(Clone, Copy, Debug)]
pub struct Entry<'a> {
    file: &'a str,
    line: u64,
    /// An exact cover problem has no record, and options for a solution.
    record: Option<&'a Record>,
    options: Option<&'a [&'a str]>,
    answer: Option<(Status, Option<&'a Puzzle>)>,
    number: u64,
    fields: &'a [(&'a str, serde_json::Value)],
}

impl<'a> Entry<'a> {
    /// The puzzle of `record`, which was read from `file`, unsolved and unjudged.
    #[inline]
    pub fn new(file: &'a str, record: &'a Record) -> Self {
        let (line, record) = (record.line(), Some(record));
        Self { file, line, record, options: None, answer: None, number: 1, fields: &[] }
    }

    /// The answer to the exact cover problem in `file`, with the options of its solution. It is
    /// meant for JSON and CSV; the other formats show only its status.
    pub fn cover(file: &'a str, status: Status, options: Option<&'a [&'a str]>) -> Self {
        let answer = Some((status, None));
        Self { file, line: 1, record: None, options, answer, number: 1, fields: &[] }
    }

    #[inline]
    fn puzzle(&self) -> Option<&'a Puzzle> {
        self.record?.puzzle().ok()
    }

    #[inline]
    fn style(&self) -> Style {
        self.record.map_or_else(Style::default, Record::style)
    }

    /// The answer instead: the solution if there is one, and otherwise the status as a word.
    #[inline]
    #[must_use]
    pub fn with_answer(self, status: Status, solution: Option<&'a Puzzle>) -> Self {
        Self { answer: Some((status, solution)), ..self }
    }

    /// The entry with no status and no solution of ours.
    #[doc(hidden)]
    #[must_use]
    pub fn without_answer(self) -> Self {
        Self { answer: None, options: None, ..self }
    }

    /// Sets the number in the heading of a Tudoku answer, 1 by default.
    #[inline]
    #[must_use]
    pub fn with_number(self, number: u64) -> Self {
        Self { number, ..self }
    }

    /// Adds named values, such as a count or a rating, to JSON and CSV.
    #[inline]
    #[must_use]
    pub fn with_fields(self, fields: &'a [(&'a str, serde_json::Value)]) -> Self {
        Self { fields, ..self }
    }

    /// The board to show, or the word in its place.
    #[inline]
    fn board(&self) -> Result<&'a Puzzle, Status> {
        match self.answer {
            Some((status, solution)) => solution.ok_or(status),
            None => self.puzzle().ok_or(Status::Unreadable),
        }
    }
}

/// Why an [`Entry`] was refused. Nothing of it was written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The format has no place for something that defines the puzzle.
    #[error("`{format}` would lose this puzzle's {lost}; json, jsonl and csv keep everything")]
    #[non_exhaustive]
    Lossy {
        /// The format.
        format: Format,
        /// What it has no place for.
        lost: &'static str,
    },
}

/// Writes entries into buffers. It keeps no state, so that threads can share it.
///
/// An output is its [`header`](Self::header), then its entries with a
/// [`separator`](Self::separator) before each but the first, then its [`footer`](Self::footer).
/// A [`Reader`](crate::Reader) can read all of it back. Text that came from a file is written so
/// that neither a spreadsheet nor a terminal acts on it.
#[derive(Clone, Debug)]
pub struct Writer {
    format: Option<Format>,
    lang: Lang,
    table: csv::Table,
}

impl Writer {
    /// A writer of `format`. With `None`, a list or a bare or spaced grid is written as it was
    /// read, a queen board as in its problem, and anything else as a line.
    pub fn new(format: Option<Format>) -> Self {
        Self { format, lang: Lang::default(), table: csv::Table::default() }
    }

    /// Sets the language of the headings above Tudoku's answers.
    #[must_use]
    pub fn with_lang(self, lang: Lang) -> Self {
        Self { lang, ..self }
    }

    /// Gives a CSV a column for each field and passed-through column of `sample`. Any that a
    /// later entry has besides go into the last column, `other`, as a JSON object.
    #[must_use]
    pub fn with_columns_of(self, sample: &Entry<'_>) -> Self {
        Self { table: csv::Table::like(sample), ..self }
    }

    /// Appends what comes before the entries. Unsolved puzzles in [`Format::Tudoku`] start with
    /// their `count`; nothing else needs one.
    pub fn header(&self, count: Option<u64>, out: &mut Vec<u8>) {
        match (self.format, count) {
            (Some(Format::Json), _) => out.push(b'['),
            (Some(Format::Csv | Format::Tsv), _) => self.table.write_header(self.delimiter(), out),
            (Some(Format::Tudoku), Some(count)) => out.extend(format!("{count}\n").bytes()),
            _ => {}
        }
    }

    /// What stands between the entry of `record` and the one before it.
    #[inline]
    pub fn separator(&self, record: &Record) -> &'static [u8] {
        match self.format_of(record.style()) {
            Format::Grid | Format::Spaced | Format::Boxed => b"\n",
            Format::Json => b",",
            _ => b"",
        }
    }

    /// Appends what comes after the entries.
    pub fn footer(&self, out: &mut Vec<u8>) {
        if self.format == Some(Format::Json) {
            out.extend_from_slice(b"\n]\n");
        }
    }

    /// Appends `entry`.
    ///
    /// # Errors
    /// When the format would lose one of an unsolved puzzle's rules. [`Format::Fpuzzles`] and
    /// [`Format::Link`] hold the puzzle beside its answer, so they may refuse a solved one too.
    #[inline]
    pub fn write(&self, entry: &Entry<'_>, out: &mut Vec<u8>) -> Result<(), WriteError> {
        let format = self.format_of(entry.style());
        if let (None, Some(puzzle)) = (entry.answer, entry.puzzle()) {
            if let Puzzle::Variant(variant) = puzzle
                && let Some(text) = loss::as_candidates(variant, format)
            {
                out.extend(text.bytes());
                return Ok(());
            }
            if let Some(lost) = loss(puzzle, format) {
                return Err(WriteError::Lossy { format, lost });
            }
        }
        let style = entry.style();
        match format {
            Format::Line => write_board(entry, style.with_layout(Layout::Line), out),
            Format::Grid => write_board(entry, style.with_layout(Layout::Grid), out),
            Format::Spaced => write_board(entry, style.with_layout(Layout::Spaced), out),
            Format::Boxed => write_board(entry, style.with_layout(Layout::Boxed), out),
            Format::List => write_board(entry, style.with_layout(Layout::List), out),
            Format::Tudoku => self.write_scenario(entry, out),
            Format::Json => {
                out.extend_from_slice(b"\n  ");
                json::write_object(entry, out);
            }
            Format::Jsonl => {
                json::write_object(entry, out);
                out.push(b'\n');
            }
            Format::Csv | Format::Tsv => self.table.write_row(entry, self.delimiter(), out),
            Format::Fpuzzles | Format::Link => write_fpuzzles(entry, format, out)?,
        }
        Ok(())
    }

    #[inline]
    fn format_of(&self, style: Style) -> Format {
        self.format.unwrap_or_else(|| match style.layout() {
            Layout::Grid => Format::Grid,
            Layout::Spaced => Format::Spaced,
            Layout::List => Format::List,
            _ => Format::Line,
        })
    }

    fn delimiter(&self) -> u8 {
        if self.format == Some(Format::Tsv) { b'\t' } else { b',' }
    }

    fn write_scenario(&self, entry: &Entry<'_>, out: &mut Vec<u8>) {
        if entry.answer.is_some() {
            let prefix = self.lang.scenario_prefix();
            for part in [prefix, itoa::Buffer::new().format(entry.number), ":\n"] {
                out.extend_from_slice(part.as_bytes());
            }
        }
        let start = out.len();
        write_board(entry, Style::default().with_layout(Layout::Grid), out);
        for byte in &mut out[start..] {
            *byte = if *byte == b'.' { b'0' } else { *byte };
        }
        out.push(b'\n');
    }
}

/// Writes the whole puzzle, with its answer or its stored solution. An answer without a solution
/// is a word, as in the other layouts.
fn write_fpuzzles(entry: &Entry<'_>, format: Format, out: &mut Vec<u8>) -> Result<(), WriteError> {
    let (Ok(_), Some(puzzle)) = (entry.board(), entry.puzzle()) else {
        write_board(entry, Style::default(), out);
        return Ok(());
    };
    let lossy = |lost| WriteError::Lossy { format, lost };
    let variant = puzzle.to_variant().ok_or(lossy("shape"))?;
    let json = fpuzzles::write(&variant, entry.solution().map(Puzzle::values)).map_err(lossy)?;
    match format {
        Format::Link => out.extend(link::write(&json).bytes()),
        _ => json::write_escaped(&json, out),
    }
    out.push(b'\n');
    Ok(())
}

#[inline]
fn write_board(entry: &Entry<'_>, style: Style, out: &mut Vec<u8>) {
    match entry.board() {
        Ok(board) => style.write(board, out),
        Err(status) => {
            out.extend_from_slice(status.as_str().as_bytes());
            out.push(b'\n');
        }
    }
}
