//! What may stand in a cell, and where in the text it stands.

use crate::text::ReadError;

/// The most of a source line that an error keeps, in bytes.
const EXCERPT: usize = 2048;

/// Marks that stand for blanks only where nothing else does.
pub const RARE_BLANKS: [char; 3] = ['#', '+', 'o'];

/// What is written in a cell, before the alphabet is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    /// One character.
    Char(char),
    /// A number of two digits or more.
    Number(u32),
    /// Nothing, or a word for nothing.
    Empty,
    /// Any other word.
    Word,
}

/// A symbol and its byte offset in its line.
#[derive(Clone, Copy, Debug)]
pub struct Cell {
    pub symbol: Symbol,
    pub offset: usize,
}

impl Symbol {
    /// The symbol of a cell that is set apart from its neighbours.
    pub fn of(word: &str) -> Self {
        let mut characters = word.chars();
        match (characters.next(), characters.next()) {
            (None, _) => return Self::Empty,
            (Some(wide @ '０'..='９'), None) => {
                return Self::Char(char::from(b'0' + (wide as u32 - '０' as u32) as u8));
            }
            (Some(only), None) => return Self::Char(only),
            _ => {}
        }
        let nothings = [
            "null",
            "none",
            "nil",
            "nan",
            "-1",
            "..",
            "--",
            "__",
            "undefined",
            "nothing",
            "na",
            "np.nan",
            "missing",
            "empty",
            "blank",
            "nullptr",
            "<>",
        ];
        match Self::whole_number(word) {
            Some(digit @ 0..=9) => Self::Char(char::from(b'0' + digit as u8)),
            Some(number) => Self::Number(number),
            None if nothings.iter().any(|nothing| word.eq_ignore_ascii_case(nothing)) => {
                Self::Empty
            }
            None => Self::Word,
        }
    }

    /// The whole number that programs write as `5`, `5.`, `5.0`, `5.000e+00`, `5u8` or `5L`.
    pub fn whole_number(word: &str) -> Option<u32> {
        let end = word.trim_start_matches(|c: char| c.is_ascii_digit());
        let whole = word[..word.len() - end.len()].parse().ok()?;
        if ["", ".", "u8", "i8", "u32", "i32", "usize", "L"].contains(&end) {
            return Some(whole);
        }
        let number = word.parse::<f64>().ok().filter(|_| end.starts_with(['.', 'e', 'E']))?;
        (number.fract() == 0.0 && number <= 25.0).then_some(number as u32)
    }

    /// Whether it is written to say that a cell is blank, as `0` mostly is.
    pub fn is_blank_mark(self) -> bool {
        matches!(self, Self::Char(character) if character == '0' || is_blank_mark(character))
    }

    /// Whether it stands for a value, as far as one can tell without the alphabet.
    pub fn is_given(self) -> bool {
        self != Self::Empty && !self.is_blank_mark()
    }

    /// The digit from 1 to 9 that it is.
    pub fn digit(self) -> Option<usize> {
        match self {
            Self::Char(digit @ '1'..='9') => Some(digit as usize - '0' as usize),
            _ => None,
        }
    }

    /// The digit or longer number that it is.
    pub fn number(self) -> Option<usize> {
        match self {
            Self::Number(number) => Some(number as usize),
            _ => self.digit(),
        }
    }

    /// Whether it lists candidates, as `1579` does.
    pub fn is_pencil_marks(self) -> bool {
        matches!(self, Self::Number(number) if number.to_string().as_bytes().is_sorted_by(|a, b| a < b))
    }
}

/// Whether a character may stand for a blank in any alphabet.
pub fn is_blank_mark(character: char) -> bool {
    matches!(character, '.' | '-' | '_' | '*' | 'x' | 'X' | '?' | '·' | '•' | '–' | '—' | '□')
}

/// Whether a character is a digit or a blank.
pub fn is_mark(character: char) -> bool {
    character.is_numeric() || is_blank_mark(character)
}

pub fn is_quote(character: char) -> bool {
    matches!(character, '"' | '\'' | '‘' | '’' | '“' | '”' | '„' | '‚' | '«' | '»' | '`' | '´')
}

/// Whether the line has a word too long to be anything but a board or a broken one.
pub fn has_long_word(text: &str) -> bool {
    text.split(|c: char| !c.is_ascii_alphanumeric() && !is_mark(c)).any(|word| {
        word.len() >= 36 && word.contains(|c: char| c.is_ascii_alphanumeric() || c == '.')
    })
}

/// The words of `text` that lie between separators, each with its byte offset.
pub fn words(
    text: &str,
    is_separator: impl Fn(char) -> bool,
) -> impl Iterator<Item = (usize, &str)> {
    let words = text.split(is_separator).filter(|word| !word.is_empty());
    words.map(move |word| (offset_in(text, word), word))
}

/// Where `part`, a slice of `text`, starts.
pub fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// One line of the input.
#[derive(Clone, Copy, Debug)]
pub struct Source<'a> {
    pub line: u64,
    pub text: &'a str,
}

impl Source<'_> {
    /// A fault at this byte offset, shown in its line.
    pub fn fault(self, offset: usize, cause: impl Into<String>) -> ReadError {
        let text = self.text;
        let boundary = |at: usize| (0..=at.min(text.len())).rfind(|&at| text.is_char_boundary(at));
        let [start, offset, end] =
            [offset.saturating_sub(EXCERPT / 2), offset, offset + EXCERPT / 2]
                .map(|at| boundary(at).unwrap_or(0));
        let start = text[start..offset].rfind('\n').map_or(start, |end| start + end + 1);
        let line = text[start..end].split('\n').next().unwrap_or_default();
        ReadError::new(self.line, cause).with_excerpt(line, offset - start)
    }

    /// The fault in a string or field at `offset`, which was read on its own, shown in its whole line.
    pub fn relocate(self, offset: usize, fault: &ReadError) -> ReadError {
        let inner = fault.excerpt().and_then(|(text, inner)| {
            let rest = self.text.as_bytes().get(offset..)?;
            let near = &rest[..rest.len().min(text.len() + EXCERPT / 2)];
            Some(memchr::memmem::find(near, text.as_bytes())? + inner)
        });
        let moved = self.fault(offset + inner.unwrap_or(0), fault.cause());
        fault.setting().into_iter().fold(moved, ReadError::with_setting)
    }
}
