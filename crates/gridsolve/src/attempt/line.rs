//! What one line of a program's output is.

use grid_core::text::Lang;

use super::symbols::{is_blank, symbol_of};
use super::value::Content;

#[derive(Debug, PartialEq, Eq)]
pub enum Line {
    Empty,
    /// A frame, a comment, or Markdown's fence.
    Decoration,
    /// A title such as `Case 3:`, which no grid runs past.
    Heading,
    /// Tudoku's heading, with its number if it is spelled as in the statement.
    Scenario(Option<u64>),
    /// A word in the place of a board.
    Word(Content),
    /// One symbol for each cell.
    Cells(Vec<u8>),
    Prose,
}

impl Line {
    /// Sorts a trimmed line of the answer to a Sudoku whose side is `size`.
    pub fn of(text: &str, size: usize) -> Self {
        if text.is_empty() {
            return Self::Empty;
        }
        if let Some(number) = scenario(text) {
            return Self::Scenario(number);
        }
        if ["#", "//"].iter().any(|mark| text.starts_with(mark)) || is_fence(text) {
            return Self::Decoration;
        }
        if is_heading(text) {
            return Self::Heading;
        }
        // The answer follows any label: `Case 1: none`, `grid=[[…]]`, `[[…]] → [[…]]`.
        let text = text.rsplit([':', '=', '→', '>']).next().unwrap_or(text);
        if let Some(word) = Content::of_word(text) {
            return Self::Word(word);
        }
        let words: Vec<&str> = text.split(is_separator).filter(|word| !word.is_empty()).collect();
        let length: usize = words.iter().map(|word| word.len()).sum();
        // Above 9×9 a line of the right length may be all dashes, which are blanks, or small letters.
        let is_large_and_whole = size > 9 && (length == size || length == size * size);
        if !is_large_and_whole && words.iter().all(|word| word.bytes().all(|byte| byte == b'-')) {
            return Self::Decoration;
        }
        let cells = cells(&words, size);
        let plain = cells.iter().filter(|&&cell| cell.is_ascii_digit() || is_blank(cell)).count();
        let is_letter = |cell: &u8| {
            cell.is_ascii_uppercase() || is_large_and_whole && cell.is_ascii_lowercase()
        };
        let letters = cells.iter().filter(|cell| is_letter(cell)).count();
        // A row with a stray symbol is still a row, so that the rest of its grid stays with it.
        match 2 * plain >= cells.len() || plain + letters == cells.len() {
            true => Self::Cells(cells),
            false => Self::Prose,
        }
    }
}

fn is_separator(symbol: char) -> bool {
    let is_box_drawing = ('─'..='╿').contains(&symbol);
    symbol.is_whitespace() || is_box_drawing || ",;|!+[](){}'\"`".contains(symbol)
}

fn cells(words: &[&str], size: usize) -> Vec<u8> {
    // Beside an id or the puzzle itself, the answer is the last whole board.
    if let Some(board) = words.iter().rfind(|word| word.len() == size * size) {
        return board.as_bytes().to_vec();
    }
    let cell = |word: &&str| match word.as_bytes() {
        [symbol] => Some(*symbol),
        [_, _] if size > 9 => symbol_of(word.parse().ok()?),
        _ => None,
    };
    words.iter().map(cell).collect::<Option<_>>().unwrap_or_else(|| words.concat().into_bytes())
}

/// Whether the line is meant as Tudoku's heading, and its number if it is one.
fn scenario(text: &str) -> Option<Option<u64>> {
    [Lang::Ru, Lang::En].into_iter().find_map(|lang| {
        let prefix = lang.scenario_prefix();
        let word = prefix.trim_end_matches([' ', '#']);
        let is_meant = text.get(..word.len())?.to_lowercase() == word.to_lowercase();
        is_meant.then(|| text.strip_prefix(prefix)?.strip_suffix(':')?.parse().ok())
    })
}

fn is_fence(text: &str) -> bool {
    text.strip_prefix("```").is_some_and(|language| language.chars().all(char::is_lowercase))
}

/// A label with nothing after it, or a word and a number, as in `Grid 01` or `Puzzle #3`.
fn is_heading(text: &str) -> bool {
    text.starts_with("==>")
        || text.ends_with([':', '>']) && text.contains(char::is_alphabetic)
        || text.split_once(' ').is_some_and(|(word, number)| {
            word.chars().all(char::is_alphabetic)
                && word.chars().any(char::is_lowercase)
                && number.trim_start_matches('#').parse::<u32>().is_ok()
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_are_found_among_punctuation() {
        for row in ["1.34", "1 . 3 4", "| 1 . | 3 4 |", "['1', '.', '3', '4'],", "│1.│34│"] {
            assert_eq!(Line::of(row, 4), Line::Cells(b"1.34".to_vec()), "{row}");
        }
        assert_eq!(Line::of("9 10 0 16", 16), Line::Cells(b"9A0G".to_vec()));
    }

    #[test]
    fn headings_and_frames_are_no_answers() {
        for text in ["+--+--+", "```text", "# mine", "]", "=====", "---------"] {
            assert_eq!(Line::of(text, 9), Line::Decoration, "{text}");
        }
        for text in ["Case #2:", "Grid 01"] {
            assert_eq!(Line::of(text, 9), Line::Heading, "{text}");
        }
        assert_eq!(Line::of("Сценарий #12:", 9), Line::Scenario(Some(12)));
        assert_eq!(Line::of("scenario 12:", 9), Line::Scenario(None));
        assert_eq!(Line::of("I give up", 9), Line::Prose);
    }
}
