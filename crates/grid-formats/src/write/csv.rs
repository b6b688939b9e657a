//! Entries as CSV rows.

use std::borrow::Cow;

use grid_core::Puzzle;

use super::members::{NAMES, is_active};
use super::{Entry, json};

/// The columns of a CSV between [`NAMES`] and `other`.
#[derive(Clone, Debug, Default)]
pub struct Table(Vec<String>);

impl Table {
    pub fn like(sample: &Entry<'_>) -> Self {
        Self(extras(sample).map(|(name, _)| name.into_owned()).collect())
    }

    pub fn write_header(&self, delimiter: u8, out: &mut Vec<u8>) {
        for name in NAMES.into_iter().chain(self.0.iter().map(String::as_str)) {
            write_field(name, delimiter, out);
        }
        out.extend_from_slice(b"other\n");
    }

    pub fn write_row(&self, entry: &Entry<'_>, delimiter: u8, out: &mut Vec<u8>) {
        write_field(entry.file, delimiter, out);
        write_field(itoa::Buffer::new().format(entry.line), delimiter, out);
        write_field(entry.id().unwrap_or_default(), delimiter, out);
        write_field(&givens(entry.puzzle()), delimiter, out);
        write_field(entry.status().unwrap_or_default(), delimiter, out);
        let options = entry.options.map(|options| serde_json::Value::from(options).to_string());
        write_field(&options.unwrap_or_else(|| cells(entry.solution())), delimiter, out);
        let mut rest: Vec<_> = extras(entry).collect();
        for name in &self.0 {
            let place = rest.iter().position(|extra| extra.0 == name.as_str());
            write_field(
                &place.map(|place| rest.remove(place).1).unwrap_or_default(),
                delimiter,
                out,
            );
        }
        if !rest.is_empty() {
            write_field(&serde_json::Value::from_iter(rest).to_string(), delimiter, out);
            out.pop();
        }
        out.push(b'\n');
    }
}

fn cells(puzzle: Option<&Puzzle>) -> String {
    let mut text = Vec::with_capacity(83);
    if puzzle.is_some() {
        json::write_cells(puzzle, &mut text);
    }
    text.retain(|&byte| byte != b'"');
    String::from_utf8(text).unwrap_or_default()
}

/// The cells where they say everything, and otherwise the puzzle as a JSON object.
fn givens(puzzle: Option<&Puzzle>) -> String {
    match puzzle {
        None | Some(Puzzle::Grid(_)) => cells(puzzle),
        Some(Puzzle::Board(board)) if board.is_plain() => cells(puzzle),
        Some(_) => {
            let mut object = vec![b'{'];
            json::write_puzzle(puzzle, &mut object);
            String::from_utf8(object).unwrap_or_default() + "}"
        }
    }
}

/// The names and values of an entry beyond [`NAMES`].
fn extras<'a>(entry: &Entry<'a>) -> impl Iterator<Item = (Cow<'a, str>, Cow<'a, str>)> {
    let fields = entry.fields.iter().map(|(name, value)| match value {
        serde_json::Value::Null => ((*name).into(), "".into()),
        serde_json::Value::String(text) => ((*name).into(), text.into()),
        _ => ((*name).into(), value.to_string().into()),
    });
    fields.chain(entry.columns().map(|(name, value)| (name, value.into())))
}

/// Writes a field and the delimiter after it.
fn write_field(text: &str, delimiter: u8, out: &mut Vec<u8>) {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@'])
        && !text.parse().is_ok_and(f64::is_finite);
    // Some spreadsheets split at semicolons, which would start a cell in the middle of ours.
    let is_plain = |byte| matches!(byte, b' '..=b'~' if !matches!(byte, b'"' | b',' | b';'));
    if !is_formula && text.bytes().fold(true, |plain, byte| plain & is_plain(byte)) {
        out.extend_from_slice(text.as_bytes());
        return out.push(delimiter);
    }
    let mut field = String::from(if is_formula { "\"'" } else { "\"" });
    for character in text.chars() {
        match character {
            '"' => field.push_str("\"\""),
            _ if character != '\n' && is_active(character) => {
                field.extend(character.escape_default())
            }
            _ => field.push(character),
        }
    }
    out.extend_from_slice(field.as_bytes());
    out.extend([b'"', delimiter]);
}
