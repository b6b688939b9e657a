//! Finding each record's bytes.

use std::sync::Arc;

use grid_core::text::internals::Source;
use grid_core::text::{Layout, Record, UnreadSolution};

use super::json;
use super::nesting::{NOT_ALONE, Nesting};
use super::row::{APART, Form, Holds, Row, spells};
use super::table::{Table, unquoted};
use super::tape::{BYTE_ORDER_MARK, Tape, line_end};
use crate::read::{Role, is_puzzle_line};

const NO_ROWS: &str = "this is no CSV, TSV or JSON, and no text with a puzzle on each line";

/// What an input's records stand in.
#[derive(Clone, Debug)]
pub enum Container {
    Table(Arc<Table>),
    Json,
    /// Text, which is taken for a table once its first line is known.
    Lines(Option<Arc<Table>>),
    Other,
}

#[derive(Debug)]
pub struct Cutter {
    tape: Tape,
    container: Container,
    /// Where the uncut bytes start: their line from 1, and their offset in it.
    line: u64,
    column: usize,
    /// In JSON, what is open there.
    nesting: Nesting,
}

impl Cutter {
    pub fn new(tape: Tape, container: Container) -> Self {
        Self { tape, container, line: 1, column: 0, nesting: Nesting::default() }
    }

    /// The row of the next record. `extent` is what its parser knows besides its line: in a table
    /// how many more lines it takes, and in JSON its offset in the line.
    pub fn cut(&mut self, record: &Record, extent: usize) -> Result<Row, &'static str> {
        let tape = self.tape.clone();
        let mut tape = tape.bytes();
        let bytes = tape.uncut();
        let is_start = (self.line, self.column) == (1, 0);
        let first =
            if is_start && bytes.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len() } else { 0 };
        let is_json = matches!(self.container, Container::Json);
        let shared = if is_json { NOT_ALONE } else { NO_ROWS };
        let lines = record.line().checked_sub(self.line).ok_or(shared)?;
        let start = (0..lines).fold(first, |start, _| line_end(bytes, start).1);
        let mut holds = if stores_solution(record) { Holds::Solution } else { Holds::Puzzle };
        let (mut row, end) = match self.container.clone() {
            Container::Other => return Err(NO_ROWS),
            Container::Table(table) => table_row(bytes, start, extent, table),
            Container::Lines(table) => {
                let line = &bytes[start..line_end(bytes, start).0];
                match is_link(record, line) {
                    true => holds = Holds::Link,
                    false => check_line(record, line)?,
                }
                check_plain(&bytes[first..start], line)?;
                let table = table.unwrap_or_else(|| text_table(&bytes[first..start], line).into());
                self.container = Container::Lines(Some(table.clone()));
                table_row(bytes, start, 0, table)
            }
            Container::Json => {
                let column = if lines == 0 { self.column } else { 0 };
                // Offset 0 also stands for one that is not known: the record is then the next item.
                if extent < column && (extent > 0 || self.nesting.is_outside()) {
                    return Err(NOT_ALONE);
                }
                let at = bytes.len().min(start + extent.saturating_sub(column));
                self.nesting.row(record, bytes, first, json::skip(bytes, at, b", \t"))?
            }
        };
        (row.bytes, row.holds) = (tape.cut(end), holds);
        let mut at = first;
        while let (end, next) = line_end(&row.bytes, at)
            && end < next
        {
            (self.line, self.column, at) = (self.line + 1, 0, next);
        }
        self.column += end - at;
        Ok(row)
    }

    /// What follows the last row.
    pub fn rest(&mut self) -> Vec<u8> {
        let mut tape = self.tape.bytes();
        let length = tape.uncut().len();
        tape.cut(length)
    }
}

/// The row of `1 + more` lines from `start`, with no bytes yet, and its end.
fn table_row(bytes: &[u8], start: usize, more: usize, table: Arc<Table>) -> (Row, usize) {
    let (end, next) = (0..=more).fold((start, start), |(_, next), _| line_end(bytes, next));
    let (form, holds) = (Form::Table(table), Holds::default());
    (Row { bytes: Vec::new(), lead: start, text: start..end, form, holds }, next)
}

fn stores_solution(record: &Record) -> bool {
    record.solution().is_some()
        || matches!(record.unread_solution(), Some(UnreadSolution::Broken(_)))
}

fn is_link(record: &Record, line: &[u8]) -> bool {
    record.puzzle().is_ok()
        && line.iter().any(u8::is_ascii_lowercase)
        && is_puzzle_line(Source { line: record.line(), text: &String::from_utf8_lossy(line) })
}

/// Refuses a record of text that is not all on `line`.
fn check_line(record: &Record, line: &[u8]) -> Result<(), &'static str> {
    let is_whole = record.puzzle().map_or(true, |puzzle| {
        record.style().layout() == Layout::Line && line.len() >= puzzle.values().len()
            || line.len() >= 2 * puzzle.values().len() - 1 && spells(line, puzzle.values())
    });
    match is_whole {
        true if record.solution().is_some_and(|it| !spells(line, it.values())) => Err(APART),
        true => Ok(()),
        false => Err(NO_ROWS),
    }
}

/// Refuses a line that is part of a list, a frame or a page.
fn check_plain(above: &[u8], line: &[u8]) -> Result<(), &'static str> {
    let is_markup =
        |text: &[u8]| text.trim_ascii_start().first().is_some_and(|first| b"[{<|".contains(first));
    // The reader ends a line at these too, so its numbers would be off.
    let has_other_breaks = |text| {
        ["\u{2028}", "\u{2029}"]
            .iter()
            .any(|mark| memchr::memmem::find(text, mark.as_bytes()).is_some())
    };
    match [above, line].into_iter().any(|text| is_markup(text) || has_other_breaks(text)) {
        true => Err(NO_ROWS),
        false => Ok(()),
    }
}

/// The table that starts with `line`. With one column, its header has passed for a title.
fn text_table(above: &[u8], line: &[u8]) -> Table {
    let title = String::from_utf8_lossy(&above[unquoted(above, 0..line_end(above, 0).0)]);
    let mut table = Table::of_line(line);
    // `Puzzle` and `data` name a column, while `Easy` is a title.
    let is_name = title.chars().all(|c| c.is_alphanumeric() || c == '_')
        && (title.starts_with(char::is_lowercase) || Role::of(&title).is_puzzle());
    if is_name && !line.contains(&table.delimiter) {
        table.header_line = Some(1);
        table.names.push(title.into_owned());
    }
    table
}
