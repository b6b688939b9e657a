//! Answers in JSON: the items of a list, or one object after another. Each item is one answer,
//! whatever it holds, so that an empty or broken one shifts no other.

use std::io::{self, BufRead};

use grid_core::Grid;
use serde_json::Value;

use super::columns;
use super::text::parse;
use super::value::{Attempt, Content};
use crate::puzzle::Puzzle;

/// The cells of the smallest board.
const FEWEST_CELLS: usize = 16;
/// A flat list this long is a Sudoku's cells, and not one of its rows.
const FLAT_BOARDS: [usize; 3] = [81, 256, 625];

/// The items at the start of a file.
pub struct Sample {
    items: Vec<Value>,
    is_list: bool,
}

impl Sample {
    pub fn of(head: &str) -> Self {
        let is_list = head.trim_start().starts_with('[');
        let is_json = is_list || head.trim_start().starts_with('{');
        let mut items = JsonAnswers::new(head.as_bytes(), is_list, None);
        let texts = std::iter::from_fn(|| items.next_item().ok().flatten()).take_while(|_| is_json);
        let items = texts.filter_map(|(_, text)| value_of(&text)).collect();
        Self { items, is_list }
    }

    /// Each key of an object, with its value if that is not many answers.
    fn fields(&self) -> impl Iterator<Item = (&str, String)> {
        let members = self.items.iter().filter_map(Value::as_object).flatten();
        members
            .filter(|(_, value)| !value.as_array().is_some_and(|items| are_answers(items)))
            .filter_map(|(key, value)| {
                Some((&**key, text_of(value).filter(|_| !value.is_number())?))
            })
    }

    pub fn keys_with_answers(&self) -> Vec<String> {
        columns::with_answers(self.fields())
    }

    pub fn has_key(&self, key: &str) -> bool {
        self.fields().any(|(name, _)| name == key)
    }

    /// Whether it is a list of bare answers, as against one board or a list of objects.
    pub fn is_list_of_answers(&self) -> bool {
        are_answers(&self.items) && !self.items.iter().any(Value::is_object)
    }

    /// A reader for the whole `input`, whose objects hold their answers under `key`.
    pub fn reader<R: BufRead>(&self, input: R, key: Option<String>) -> JsonAnswers<R> {
        JsonAnswers::new(input, self.is_list, key)
    }
}

/// Whether `items` are whole answers, and not the rows or cells of one.
fn are_answers(items: &[Value]) -> bool {
    items.iter().any(|item| match item {
        Value::String(text) => {
            let cells = text.chars().filter(|c| !c.is_whitespace()).count();
            cells >= FEWEST_CELLS && cells != items.len()
        }
        Value::Array(inner) => {
            FLAT_BOARDS.contains(&inner.len()) || inner.iter().any(Value::is_array) || {
                // As many strings as each has cells are the rows of a board.
                let is_row = |row: &Value| row.as_str().is_some_and(|row| row.len() == inner.len());
                inner.len() > 1 && inner.iter().all(is_row)
            }
        }
        _ => false,
    })
}

pub struct JsonAnswers<R> {
    input: R,
    line: u64,
    /// Whether the items stand in a list, and whether its `[` has been read.
    is_list: bool,
    is_inside: bool,
    key: Option<String>,
}

impl<R: BufRead> JsonAnswers<R> {
    fn new(input: R, is_list: bool, key: Option<String>) -> Self {
        Self { input, line: 1, is_list, is_inside: false, key }
    }

    pub fn next(&mut self, puzzle: &Puzzle) -> io::Result<Attempt> {
        let Some((line, text)) = self.next_item()? else { return Ok(Attempt::default()) };
        let content = match (value_of(&text), &self.key) {
            (Some(object @ Value::Object(_)), Some(key)) => content(&object[key], puzzle),
            (Some(value), _) => content(&value, puzzle),
            (None, _) => Content::Malformed("it is not valid JSON".into()),
        };
        Ok(content.on_line(line))
    }

    /// The line and the text of the next item, which need not be valid JSON.
    pub fn next_item(&mut self) -> io::Result<Option<(u64, Vec<u8>)>> {
        let (mut item, mut line) = (Vec::new(), self.line);
        let (mut depth, mut is_in_string, mut is_escaped) = (0_usize, false, false);
        loop {
            let bytes = self.input.fill_buf()?;
            let mut used = 0;
            for &byte in bytes {
                let is_between = byte.is_ascii_whitespace() || matches!(byte, b',' | b']');
                let is_over = match byte {
                    _ if item.is_empty() => false,
                    // An object that was cut short ends where the next begins a line.
                    b'{' if item.ends_with(b"\n") => true,
                    b'\n' | b',' | b']' => depth == 0 && !is_in_string,
                    b'{' => depth == 0 && !is_in_string,
                    _ => false,
                };
                if is_over {
                    break;
                }
                used += 1;
                self.line += u64::from(byte == b'\n');
                if item.is_empty()
                    && (is_between || self.is_list && !self.is_inside && byte == b'[')
                {
                    self.is_inside = byte == b'[' || self.is_inside && byte != b']';
                    line = self.line;
                    continue;
                }
                item.push(byte);
                match byte {
                    b'\n' => (is_in_string, is_escaped) = (false, false),
                    _ if is_escaped => is_escaped = false,
                    b'\\' => is_escaped = true,
                    b'"' => is_in_string = !is_in_string,
                    b'[' | b'{' if !is_in_string => depth += 1,
                    b']' | b'}' if !is_in_string => depth = depth.saturating_sub(1),
                    _ => {}
                }
            }
            let is_done = used < bytes.len() || bytes.is_empty();
            self.input.consume(used);
            if is_done {
                return Ok((!item.is_empty()).then_some((line, item)));
            }
        }
    }
}

/// Python writes `NaN` for a number that is not there, which is no JSON.
fn value_of(text: &[u8]) -> Option<Value> {
    let mended = |_| serde_json::from_str(&String::from_utf8_lossy(text).replace("NaN", "null"));
    serde_json::from_slice(text).or_else(mended).ok()
}

fn content(value: &Value, puzzle: &Puzzle) -> Content {
    let cells = value.as_str().and_then(|text| text.as_bytes().try_into().ok());
    match (cells.and_then(Grid::from_ascii), puzzle.as_grid()) {
        (Some(grid), Some(_)) => Content::Grid(grid),
        _ => text_of(value).map_or_else(
            || Content::Malformed("expected a board, found an object".into()),
            |text| parse(&text, puzzle),
        ),
    }
}

/// The value as a program would print it: a list of lists has a line for each.
fn text_of(value: &Value) -> Option<String> {
    Some(match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(items) => {
            let cell = |item| match text_of(item)? {
                blank if blank.is_empty() => Some("0".to_owned()),
                text => Some(text),
            };
            let between = if items.iter().any(Value::is_array) { "\n" } else { " " };
            items.iter().map(cell).collect::<Option<Vec<_>>>()?.join(between)
        }
        Value::Object(_) => return None,
        scalar => scalar.to_string(),
    })
}
