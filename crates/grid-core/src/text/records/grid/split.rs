//! Splits a line into cells, and tells whether they are a row.

use crate::text::records::symbol::{
    Cell, Symbol, is_blank_mark, is_mark, is_quote, offset_in, words,
};

pub fn is_bar(character: char) -> bool {
    matches!(character, '|' | '!' | '¦' | '‖' | '\u{2500}'..='\u{257f}')
}

/// Whether a character only sets cells apart.
pub fn is_frame(character: char) -> bool {
    matches!(
        character,
        ' ' | '\t'
            | '+'
            | ':'
            | ','
            | ';'
            | '='
            | '&'
            | '\\'
            | '/'
            | '['
            | ']'
            | '('
            | ')'
            | '{'
            | '}'
    ) || is_bar(character)
        || is_quote(character)
}

fn cell(text: &str, field: &str) -> Cell {
    let word = field.trim_matches(|c| c == ' ' || is_quote(c) || "[](){}".contains(c));
    Cell { symbol: Symbol::of(word), offset: offset_in(text, word) }
}

/// Whether these are cells, but for perhaps one slip, and not whole boxes or rows.
fn are_single(text: &str, cells: &[Cell]) -> bool {
    let words = || cells.iter().filter(|cell| cell.symbol == Symbol::Word);
    let is_slip = |cell: &Cell| {
        text[cell.offset..].split([',', ';', '\t', '|']).next().is_some_and(|word| word.len() < 4)
    };
    let has_groups =
        cells.len() < 6 && cells.iter().any(|cell| matches!(cell.symbol, Symbol::Number(_)));
    !has_groups && words().count() <= usize::from(cells.len() > 5) && words().all(is_slip)
}

/// The cells between commas, semicolons or tabs.
pub fn fields(text: &str) -> Option<Vec<Cell>> {
    let count = |&delimiter: &char| text.matches(delimiter).count();
    let delimiter =
        ['\t', ';', ','].into_iter().max_by_key(count).filter(|best| count(best) > 0)?;
    let cells: Vec<Cell> = text.split(delimiter).map(|field| cell(text, field)).collect();
    let is_indented_row = cells.iter().filter(|cell| cell.symbol != Symbol::Empty).count() == 1
        && cells.iter().any(|cell| matches!(cell.symbol, Symbol::Number(26..)));
    (are_single(text, &cells) && !is_indented_row).then_some(cells)
}

/// The cells of a table that has a bar after each.
pub fn compartments(text: &str) -> Option<Vec<Cell>> {
    let parts: Vec<&str> = text.split(is_bar).collect();
    let [left, inner @ .., right] = &parts[..] else { return None };
    let mut cells: Vec<Cell> =
        inner.iter().filter(|part| !part.is_empty()).map(|part| cell(text, part)).collect();
    // Without outer bars, the first and last cells of nine may be blank.
    let (is_open, is_table) = (cells.len() == 7, cells.len() >= 4);
    let edge = |part| Some(cell(text, part)).filter(|cell| is_open || cell.symbol != Symbol::Empty);
    cells.splice(..0, edge(left));
    cells.extend(edge(right));
    (is_table && are_single(text, &cells)).then_some(cells)
}

/// The cells that can be seen: a word each where they are numbers, and otherwise a character each.
pub fn visible(text: &str) -> Vec<Cell> {
    let by_word: Vec<Cell> = words(text, is_frame)
        .map(|(offset, word)| Cell { symbol: Symbol::of(word), offset })
        .collect();
    let others = by_word.iter().filter(|cell| cell.symbol == Symbol::Word).count();
    let is_pencilled =
        by_word.len() == 9 && by_word.iter().any(|cell| cell.symbol.is_pencil_marks());
    if by_word.len() >= 9 && (others <= 1 || is_pencilled) {
        return by_word;
    }
    let characters = text.char_indices().filter(|&(_, character)| !is_frame(character));
    characters.map(|(offset, character)| Cell { symbol: Symbol::Char(character), offset }).collect()
}

/// Whether cells are a row, perhaps with a slip, rather than words or other data.
pub fn is_row(text: &str, cells: &[Cell]) -> bool {
    let (mut letters, mut seen, mut repeats, mut strays, mut highest) = (0, 0_u32, 0, 0, 0);
    for cell in cells {
        match cell.symbol {
            Symbol::Char(character) if is_mark(character) => {}
            Symbol::Char(letter) if letter.is_ascii_alphabetic() => {
                let place = letter.to_ascii_uppercase() as usize - 'A' as usize;
                (letters, highest) = (letters + 1, highest.max(place));
                repeats += seen >> place & 1;
                seen |= 1 << place;
            }
            Symbol::Number(number) if number <= 25 || cell.symbol.is_pencil_marks() => {}
            Symbol::Empty => {}
            _ => strays += 1,
        }
    }
    let has_case = |test: fn(&u8) -> bool| {
        text.bytes().any(|byte| test(&byte) && !matches!(byte, b'x' | b'X'))
    };
    let is_one_case = !(has_case(u8::is_ascii_lowercase) && has_case(u8::is_ascii_uppercase));

    let is_lettered = is_one_case
        && repeats < 2
        && highest <= cells.len()
        && (has_even_words(text) || cells.len() > 14 && letters * 4 < cells.len() * 3)
        && (cells.len() > 9 || !has_case(u8::is_ascii_lowercase));
    let slips = strays + if is_lettered { 0 } else { letters };
    slips == 0 || slips == 1 && cells.len() > 1 || slips == 2 && cells.len() > 8
}

pub fn has_even_words(text: &str) -> bool {
    let mut lengths = words(text, is_frame).map(|(_, word)| word.chars().count());
    lengths.next().is_none_or(|first| lengths.all(|length| length == first))
}

/// What follows `Row 1:`, a quotation's `>` or the dash of a YAML item, or lies within `<row>` tags.
pub fn after_label(text: &str) -> Option<&str> {
    let text = text.trim_start();
    match text.as_bytes() {
        [b'>', ..] => Some(text.trim_start_matches(['>', ' '])),
        [b'-', b' ', b'[' | b'"' | b'\'', ..] => Some(&text[2..]),
        [b'<', b'R' | b'r', b'o', b'w', ..] => Some(text.split_once('>')?.1.rsplit_once("</")?.0),
        [b'R' | b'r', b'o', b'w', rest @ ..] => {
            let is_numbered = matches!(rest.trim_ascii_start(), [b'0'..=b'9', b':', ..]);
            is_numbered.then_some(text.split_once(':')?.1)
        }
        _ => None,
    }
}

/// What comes before a remark that stands apart at the end of a line.
pub fn before_remark(text: &str) -> Option<&str> {
    let remark = text.find(|c: char| c.is_alphabetic() && !is_blank_mark(c) || "<←".contains(c))?;
    text[..remark]
        .trim_end_matches(['(', '['])
        .strip_suffix([' ', '\t', ',', ';'])
        .filter(|row| row.len() >= 9)
}

/// What stands in the last brackets of a statement that starts with a name.
pub fn in_last_brackets(text: &str) -> Option<&str> {
    let (before, inside) = text.rsplit_once(['[', '{', '('])?;
    let is_statement =
        before.trim_start().starts_with(char::is_alphabetic) && !before.contains(',');
    Some(inside.split_once([']', '}', ')'])?.0).filter(|_| is_statement)
}

pub fn is_date(text: &str) -> bool {
    let lengths = |mark| text.trim().split(mark).map(str::len).collect::<Vec<_>>();
    ['-', '.', '/']
        .into_iter()
        .any(|mark| text.contains('0') && matches!(lengths(mark)[..], [4, 2, 2] | [2, 2, 4]))
}
