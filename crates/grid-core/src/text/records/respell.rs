//! Rare spellings of cells, turned into the usual ones before a line is read.

use std::borrow::Cow;

use super::symbol::{RARE_BLANKS, Symbol, offset_in};

/// `text` with full-width characters as ASCII, and `5.000000e+00` as `5`.
pub fn plain_digits(text: &str) -> Cow<'_, str> {
    let narrow = |c: char| match c {
        '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32).unwrap_or(c),
        '・' | '〇' | '○' => '.',
        _ => c,
    };
    if !text.is_ascii() && text.contains(|c| matches!(c, '０'..='９' | '．' | '・')) {
        return text.chars().map(narrow).collect();
    }
    let is_gap = |c| " \t,;".contains(c);
    if !text.contains("0e+0") && !text.contains(".00") || text.contains(['"', '[']) {
        return text.into();
    }
    let whole = |word: &str| {
        let number = word.trim_end_matches(is_gap);
        match Symbol::whole_number(number).filter(|_| number.contains('.')) {
            Some(value) => format!("{value}{}", &word[number.len()..]),
            None => word.to_owned(),
        }
    };
    text.split_inclusive(is_gap).map(whole).collect()
}

/// The line with dots for blanks and the mark that they replace, if it writes them `#`, `+` or `o`.
///
/// Those start comments, draw frames and spell words too, so they are blanks only among nothing but
/// digits, in a row or a board of about the right length. `known` is the mark of the line before.
pub fn dotted(text: &str, known: Option<char>) -> Option<(String, char)> {
    let mark = text.chars().find(|c| RARE_BLANKS.contains(c))?;
    let is_cell = |c: char| c == mark || matches!(c, '1'..='9');
    let is_known = known == Some(mark);
    let count = |cells: &str| (cells.matches(mark).count(), cells.matches(is_cell).count());
    let (marks, cells) = count(text);
    let words = || text.split(|c| !is_cell(c)).filter(|word| !word.is_empty());
    let is_even = words().all(|word| Some(word.len()) == words().next().map(str::len));
    let is_sized = matches!(cells, 4 | 6 | 9 | 16 | 36 | 81) || is_known && cells > 3;
    // In `534+678+912` the marks stand between nine digits.
    let is_row =
        is_sized && (cells - marks != 9 || cells > 11) && (is_known || marks > 1 && marks < cells);
    if is_row && is_even && text.chars().all(|c| is_cell(c) || " \t,;|".contains(c)) {
        return Some((text.replace(mark, "."), mark));
    }
    let mut dotted = None;
    for board in words().filter(|word| {
        (72..90).contains(&word.len()) && (9..word.len() - 9).contains(&count(word).0)
    }) {
        let start = offset_in(text, board);
        let line: &mut String = dotted.get_or_insert_with(|| text.to_owned());
        line.replace_range(start..start + board.len(), &board.replace(mark, "."));
    }
    dotted.map(|line| (line, mark))
}

/// Whether the line is nine of one rare mark: a rule, or an empty row if a grid in that mark follows.
pub fn is_nine_marks(text: &str) -> bool {
    let cells = || text.chars().filter(|&c| !" \t,;|".contains(c));
    cells().count() == 9 && RARE_BLANKS.iter().any(|&mark| cells().all(|c| c == mark))
}
