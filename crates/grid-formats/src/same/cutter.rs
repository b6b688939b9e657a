//! Finding each record's bytes.

use std::sync::Arc;

use grid_core::text::{Layout, Record};

use super::json;
use super::row::{Form, Row};
use super::table::{Table, unquoted};
use super::tape::{BYTE_ORDER_MARK, Tape, line_end};
use crate::read::Role;

const NO_ROWS: &str = "this is no CSV, TSV or JSON, and no text with a puzzle on each line";
const NO_OBJECT: &str = "this puzzle is not alone in an object of its own";
const APART: &str = "this puzzle's solution is stored apart from it";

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
    /// In JSON, the brackets that are open there.
    open: Vec<u8>,
}

/// A list or object of JSON that has started since the last row.
#[derive(Clone, Copy)]
struct Opened {
    bracket: usize,
    /// Where its key starts, or else its bracket.
    start: usize,
}

impl Cutter {
    pub fn new(tape: Tape, container: Container) -> Self {
        Self { tape, container, line: 1, column: 0, open: Vec::new() }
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
        let shared = if is_json { NO_OBJECT } else { NO_ROWS };
        let lines = record.line().checked_sub(self.line).ok_or(shared)?;
        let start = (0..lines).fold(first, |start, _| line_end(bytes, start).1);
        let (mut row, end) = match self.container.clone() {
            Container::Other => return Err(NO_ROWS),
            Container::Table(table) => table_row(bytes, start, extent, table),
            Container::Lines(table) => {
                let line = &bytes[start..line_end(bytes, start).0];
                check_line(record, &bytes[first..start], line)?;
                let table = table.unwrap_or_else(|| text_table(&bytes[first..start], line).into());
                self.container = Container::Lines(Some(table.clone()));
                table_row(bytes, start, 0, table)
            }
            Container::Json => {
                let column = if lines == 0 { self.column } else { 0 };
                // Offset 0 also stands for one that is not known: the record is then the next item.
                if extent < column && (extent > 0 || self.open.is_empty()) {
                    return Err(NO_OBJECT);
                }
                let at = bytes.len().min(start + extent.saturating_sub(column));
                self.json_row(record, bytes, first, json::skip(bytes, at, b", \t"))?
            }
        };
        row.bytes = tape.cut(end);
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

    /// The row around the value at `at`, with no bytes yet, and its end.
    fn json_row(
        &mut self,
        record: &Record,
        bytes: &[u8],
        first: usize,
        at: usize,
    ) -> Result<(Row, usize), &'static str> {
        let mut opened = self.follow_brackets(bytes, first, at).ok_or(NO_OBJECT)?;
        let mut row = opened.pop().expect("the value itself is last");
        let is_object = bytes.get(at) == Some(&b'{');
        let whole = json::value_end(bytes, at).filter(|_| is_object || !self.open.is_empty());
        let is_read = record.puzzle().is_ok();
        let mut end = match whole {
            _ if is_read && !is_object => return Err(NO_OBJECT),
            Some(end) => end,
            None if self.open.is_empty() && !is_read => line_end(bytes, at).0,
            None => return Err("the JSON is damaged here"),
        };
        // In `{"id": 7, "data": {"puzzle": …}}` the row is the outer object.
        while self.open.last() == Some(&b'{')
            && !has_like_sibling(bytes, row.bracket, end)
            && let Some(outer) = opened.pop()
            && let Some(outer_end) = json::value_end(bytes, outer.bracket)
        {
            (row, end) = (outer, outer_end);
            self.open.pop();
        }
        let (text, is_item) = (row.start..end, !self.open.is_empty());
        if self.open.len() > 1
            && !record.solution().is_none_or(|it| spells(&bytes[text.clone()], it.values()))
        {
            return Err(APART);
        }
        let mut lead = text.start;
        if is_item {
            lead -=
                bytes[..lead].iter().rev().take_while(|byte| b", \t\r\n".contains(byte)).count();
        } else if let after = json::skip(bytes, end, b" \t")
            && line_end(bytes, after).0 == after
        {
            end = line_end(bytes, after).1;
        }
        let object = whole.filter(|_| is_object).map(|_| at);
        Ok((Row { bytes: Vec::new(), lead, text, form: Form::Json { object, is_item } }, end))
    }

    /// Notes the brackets up to `end`. Gives those that open there and stay open, and then the value at
    /// `end`, unless that is within a string.
    fn follow_brackets(&mut self, bytes: &[u8], mut at: usize, end: usize) -> Option<Vec<Opened>> {
        let (mut opened, mut key) = (Vec::new(), None);
        while at < end {
            match bytes[at] {
                bracket @ (b'{' | b'[') => {
                    opened.push(Opened { bracket: at, start: key.take().unwrap_or(at) });
                    self.open.push(bracket);
                }
                b'}' | b']' => (_, _, key) = (opened.pop(), self.open.pop(), None),
                b',' => key = None,
                b'"' | b'\'' if self.open.last() == Some(&b'{') => key = key.or(Some(at)),
                _ => {}
            }
            at = json::token_end(bytes, at).unwrap_or_else(|| line_end(bytes, at).1);
        }
        opened.push(Opened { bracket: end, start: key.unwrap_or(end) });
        (at == end).then_some(opened)
    }
}

/// Whether the object from `start` to `end` is one of a map: the next member starts with the same key.
fn has_like_sibling(bytes: &[u8], start: usize, end: usize) -> bool {
    let first_key = |object: usize| {
        let member = json::member(bytes, object + 1, true).filter(|_| bytes[object] == b'{')?;
        Some(&bytes[member.key])
    };
    let next = json::member(bytes, end, true).and_then(|next| first_key(next.value.start));
    next.is_some() && next == first_key(start)
}

/// The row of `1 + more` lines from `start`, with no bytes yet, and its end.
fn table_row(bytes: &[u8], start: usize, more: usize, table: Arc<Table>) -> (Row, usize) {
    let (end, next) = (0..=more).fold((start, start), |(_, next), _| line_end(bytes, next));
    (Row { bytes: Vec::new(), lead: start, text: start..end, form: Form::Table(table) }, next)
}

/// Refuses a record of text that is not all on `line`, or is part of a list, a frame or a page.
fn check_line(record: &Record, above: &[u8], line: &[u8]) -> Result<(), &'static str> {
    let is_markup =
        |text: &[u8]| text.trim_ascii_start().first().is_some_and(|first| b"[{<|".contains(first));
    // The reader ends a line at these too, so its numbers would be off.
    let has_other_breaks = |text| {
        ["\u{2028}", "\u{2029}"]
            .iter()
            .any(|mark| memchr::memmem::find(text, mark.as_bytes()).is_some())
    };
    let is_whole = record.puzzle().map_or(true, |puzzle| {
        record.style().layout() == Layout::Line && line.len() >= puzzle.values().len()
            || line.len() >= 2 * puzzle.values().len() - 1 && spells(line, puzzle.values())
    });
    match is_whole
        && ![above, line].into_iter().any(|text| is_markup(text) || has_other_breaks(text))
    {
        true if record.solution().is_some_and(|it| !spells(line, it.values())) => Err(APART),
        true => Ok(()),
        false => Err(NO_ROWS),
    }
}

/// Whether `text` has room for a board, and has its digits in a row if it is no larger than 9×9.
fn spells(text: &[u8], values: &[u8]) -> bool {
    let digits = Vec::from_iter(text.iter().copied().filter(|byte| matches!(byte, b'1'..=b'9')));
    let givens =
        Vec::from_iter(values.iter().filter(|&&value| value > 0).map(|value| b'0' + value));
    text.len() >= values.len()
        && (values.len() > 81 || memchr::memmem::find(&digits, &givens).is_some())
}

/// The table that starts with `line`. With one column, its header has passed for a title.
fn text_table(above: &[u8], line: &[u8]) -> Table {
    let title = String::from_utf8_lossy(&above[unquoted(above, 0..line_end(above, 0).0)]);
    let mut table = Table::of_line(line);
    let is_name =
        title.chars().all(|c| c.is_alphanumeric() || c == '_') && Role::of(&title).is_puzzle();
    if is_name && !line.contains(&table.delimiter) {
        table.header_line = Some(1);
        table.names.push(title.into_owned());
    }
    table
}
