//! Entries as JSON objects.

use grid_core::text::{Record, Style};
use grid_core::{Board, Puzzle, QueenBoard, Regions};

use super::Entry;
use super::members::is_active;

fn write_string(text: Option<&str>, out: &mut Vec<u8>) {
    let Some(text) = text else { return out.extend_from_slice(b"null") };
    if text.bytes().fold(true, |plain, byte| {
        plain & matches!(byte, b' '..=b'~' if byte != b'"' && byte != b'\\')
    }) {
        out.push(b'"');
        out.extend_from_slice(text.as_bytes());
        return out.push(b'"');
    }
    write_json(&text.into(), out);
}

fn write_json(value: &serde_json::Value, out: &mut Vec<u8>) {
    write_escaped(&value.to_string(), out);
}

/// `serde_json` escapes only what JSON requires, which leaves some controls as they are.
pub fn write_escaped(json: &str, out: &mut Vec<u8>) {
    for character in json.chars() {
        if is_active(character) {
            out.extend_from_slice(format!("\\u{:04x}", u32::from(character)).as_bytes());
        } else {
            out.extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes());
        }
    }
}

/// Starts a member of the object that `out` ends in.
fn write_key(key: &str, out: &mut Vec<u8>) {
    out.extend((out.last() != Some(&b'{')).then_some(b','));
    write_string(Some(key), out);
    out.push(b':');
}

fn write_member(key: &str, text: Option<&str>, out: &mut Vec<u8>) {
    write_key(key, out);
    write_string(text, out);
}

/// The members that state a board's rules, each after a comma.
fn rules(board: &Board) -> String {
    let mut rules = match board.regions() {
        Regions::Boxes { rows, columns } => format!(r#","box":[{rows},{columns}]"#),
        _ => {
            let label = |cell| char::from_digit(board.region_of(cell) as u32, 36);
            let labels: String = (0..board.values().len()).filter_map(label).collect();
            format!(r#","regions":"{labels}""#)
        }
    };
    if board.has_diagonals() {
        rules += r#","diagonals":true"#;
    }
    if !board.cages().is_empty() {
        let cages = board.cages().iter().map(|cage| {
            format!(r#"{{"sum":{},"cells":{:?}}}"#, cage.sum, cage.cells).replace(' ', "")
        });
        rules += &format!(r#","cages":[{}]"#, cages.collect::<Vec<_>>().join(","));
    }
    rules
}

/// A Sudoku as a string in the alphabet of JSON boards, or a queen board as an array of rows.
pub fn write_cells(puzzle: Option<&Puzzle>, out: &mut Vec<u8>) {
    match puzzle {
        None => out.extend_from_slice(b"null"),
        Some(Puzzle::Queen(board)) => {
            let text = board.to_string();
            let rows = text
                .lines()
                .skip(1)
                .map(|row| row.split(' ').map(number).collect::<Vec<_>>().join(","));
            out.extend(format!("[[{}]]", rows.collect::<Vec<_>>().join("],[")).bytes());
        }
        Some(sudoku) => {
            out.push(b'"');
            Style::default().write(sudoku, out);
            out.pop();
            out.push(b'"');
        }
    }
}

/// An integer in JSON's spelling. One that is out of range was kept as it was written.
fn number(integer: &str) -> String {
    let digits = integer.trim_start_matches(['+', '-', '0']);
    format!("{}{digits:0>1}", if integer.starts_with('-') { "-" } else { "" })
}

/// The members that state a puzzle.
pub fn write_puzzle(puzzle: Option<&Puzzle>, out: &mut Vec<u8>) {
    if let Some(Puzzle::Variant(variant)) = puzzle {
        let object = serde_json::to_string(variant).expect("a variant has only string keys");
        out.extend((out.last() != Some(&b'{')).then_some(b','));
        return write_escaped(&object[1..object.len() - 1], out);
    }
    write_key("givens", out);
    write_cells(puzzle, out);
    match puzzle {
        Some(Puzzle::Board(board)) => out.extend(rules(board).bytes()),
        Some(Puzzle::Queen(board)) => {
            let wild =
                board.out_of_range().next().filter(|_| board.moves() == QueenBoard::OUT_OF_RANGE);
            write_key("moves", out);
            out.extend(wild.map_or_else(|| board.moves().to_string(), number).bytes());
        }
        _ => {}
    }
}

pub fn write_object(entry: &Entry<'_>, out: &mut Vec<u8>) {
    out.push(b'{');
    write_member("file", Some(entry.file), out);
    write_key("line", out);
    out.extend_from_slice(itoa::Buffer::new().format(entry.line).as_bytes());
    if entry.id().is_some() {
        write_member("id", entry.id(), out);
    }
    write_puzzle(entry.puzzle(), out);
    write_member("status", entry.status(), out);
    write_key("solution", out);
    match entry.options {
        Some(options) => write_json(&options.into(), out),
        None => write_cells(entry.solution(), out),
    }
    if let Some(Err(error)) = entry.record.map(Record::puzzle) {
        write_member("error", Some(error.cause()), out);
    }
    for (name, value) in entry.fields {
        write_key(name, out);
        write_json(value, out);
    }
    for (name, value) in entry.columns() {
        let is_bare = |record: &Record| {
            record.is_bare_column(name.trim_start_matches("source_"))
                || record.is_bare_column(&name)
        };
        match entry.record.is_some_and(is_bare)
            && serde_json::from_str::<serde::de::IgnoredAny>(value).is_ok()
        {
            true => {
                write_key(&name, out);
                out.extend_from_slice(value.as_bytes());
            }
            false => write_member(&name, Some(value), out),
        }
    }
    out.push(b'}');
}
