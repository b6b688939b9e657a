//! From a board's symbols to its values: the size, the alphabet, and which symbol fits neither.

use super::Hints;
use super::symbol::{RARE_BLANKS, Source, Symbol, is_blank_mark};
use crate::text::{Alphabet, ReadError, Record, Setting, Style};
use crate::{Board, Puzzle};

pub const PENCIL_MARKS: &str = "these are pencil marks (candidates), not givens";
const SAMURAI: &str =
    "this seems to be a Samurai sheet, whose five grids overlap; only single grids are solved";

/// What is wrong with a board, and at which of its symbols. That may be one past the last.
#[derive(Debug)]
pub struct Flaw {
    pub index: usize,
    cause: String,
    setting: Option<Setting>,
}

impl Flaw {
    fn new(index: usize, cause: impl Into<String>) -> Self {
        Self { index, cause: cause.into(), setting: None }
    }

    pub fn at(self, source: Source<'_>, offset: usize) -> ReadError {
        self.setting.into_iter().fold(source.fault(offset, self.cause), ReadError::with_setting)
    }
}

/// What is known about an input: what the caller said, and what its boards have been so far.
#[derive(Clone, Copy, Debug)]
pub struct Context {
    pub hints: Hints,
    /// The size and alphabet of the last board.
    pub last: Option<(usize, Alphabet)>,
    /// The blank mark of the last board, which tells an empty board from a rule drawn in dashes.
    pub blank: Option<char>,
}

/// A board and the alphabet that it was written in.
pub type Reading = Result<(Puzzle, Alphabet), ReadError>;

pub fn record(line: u64, reading: Reading, style: Style) -> Record {
    let style = reading.as_ref().map_or(style, |&(_, alphabet)| style.with_alphabet(alphabet));
    Record::new(line, reading.map(|(puzzle, _)| puzzle)).with_style(style)
}

/// The side of a board of this many cells.
pub fn side(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|&side| side * side == cells && (4..=25).contains(&side))
}

impl Context {
    pub fn new(hints: Hints) -> Self {
        Self { hints, last: None, blank: None }
    }

    pub fn last_size(&self) -> Option<usize> {
        self.last.map(|(size, _)| size)
    }

    /// The board that these symbols spell, row by row.
    pub fn read(&mut self, symbols: &[Symbol]) -> Result<(Puzzle, Alphabet), Flaw> {
        let size = self.size_of(symbols)?;
        if let Some(blank) = rare_blank(symbols) {
            let usual = |&symbol: &Symbol| if symbol == blank { Symbol::Empty } else { symbol };
            return self.read(&symbols.iter().map(usual).collect::<Vec<_>>());
        }
        let has_high_value =
            symbols.iter().any(|symbol| symbol.is_given() && symbol.digit().is_none());
        let nines = symbols.iter().filter(|symbol| symbol.digit() == Some(9)).count();
        if size == 21 && !has_high_value && nines > 3 && self.hints.size.is_none() {
            return Err(Flaw::new(0, SAMURAI));
        }
        let alphabet = self.alphabet_of(symbols, size)?;
        let value = |(index, &symbol)| {
            value(symbol, alphabet, size).ok_or_else(|| misfit(symbols, index, size))
        };
        let values = symbols.iter().enumerate().map(value).collect::<Result<Vec<u8>, _>>()?;
        let blanks = || (0..values.len()).filter(|&index| values[index] == 0);
        if let Some(index) = lone_blank_mark(symbols, blanks()) {
            return Err(misfit(symbols, index, size));
        }
        self.last = Some((size, alphabet));
        if let Some(Symbol::Char(blank)) = blanks().next().map(|index| symbols[index]) {
            self.blank = Some(blank);
        }
        let board = Board::new(values).map_err(|error| Flaw::new(0, error.to_string()))?;
        Ok((board.into(), alphabet))
    }

    fn size_of(&self, symbols: &[Symbol]) -> Result<usize, Flaw> {
        let found = symbols.len();
        let above = |size| symbols.iter().filter(|symbol| symbol.digit() > Some(size)).count();
        // A 9×9 that is cut short may come to another square by chance.
        let fits = |&size: &usize| {
            self.hints.size.map_or_else(|| above(size) < 3, |wanted| size == wanted)
        };
        if let Some(size) = side(found).filter(fits) {
            return Ok(size);
        }
        let is_classic = (18..130).contains(&found) && above(8) > 0;
        let nearest = (4..=25_usize).find(|size| (size * size).abs_diff(found) < 3);
        let meant =
            self.hints.size.or(nearest.or(self.last_size()).filter(|_| !is_classic)).unwrap_or(9);
        let expected = meant.saturating_mul(meant);
        let cause = match found {
            729 if meant == 9 => PENCIL_MARKS.to_owned(),
            640.. => format!("found {found} cells, but the largest board is 25×25"),
            _ => format!("expected {expected} cells, found {found}"),
        };
        Err(Flaw::new(found.min(expected), cause))
    }

    fn alphabet_of(&self, symbols: &[Symbol], size: usize) -> Result<Alphabet, Flaw> {
        if let Some(alphabet) = self.hints.alphabet {
            return Ok(alphabet);
        }
        let count = |test: &dyn Fn(char) -> bool| {
            symbols.iter().filter(|symbol| matches!(symbol, Symbol::Char(c) if test(*c))).count()
        };
        let is_letter = |c: char| c.is_ascii_alphabetic() && !is_blank_mark(c);
        let (digits, letters) = (count(&|c| matches!(c, '1'..='9')), count(&is_letter));
        if size <= 9 {
            let is_lettered = digits == 0 && letters > 1;
            return Ok(if is_lettered { Alphabet::Letters } else { Alphabet::Digits });
        }
        if letters == 0 && symbols.iter().any(|symbol| matches!(symbol, Symbol::Number(_))) {
            return Ok(Alphabet::Numbers);
        }
        let highest = char::from(Alphabet::Digits.symbols()[size]);
        let beyond = count(&|c| is_letter(c) && c.to_ascii_uppercase() > highest);
        if beyond > digits {
            return Ok(Alphabet::Letters);
        }
        // No value is in a board more often than the board has rows.
        let zeros = count(&|c| c == '0');
        if zeros > size
            || count(&|c| c.to_ascii_uppercase() == highest) > 0
            || digits + letters == 0
        {
            return Ok(Alphabet::Digits);
        }
        match self.last {
            _ if zeros > 0 => Ok(Alphabet::Hex),
            Some((last, alphabet)) if last == size => Ok(alphabet),
            _ if digits > 0 && size != 16 => Ok(Alphabet::Digits),
            _ => {
                let rival = if digits > 0 { "hex" } else { "letters" };
                let cause = format!("the symbols fit both `digits` and `{rival}`");
                Err(Flaw { setting: Some(Setting::Alphabet), ..Flaw::new(0, cause) })
            }
        }
    }
}

fn value(symbol: Symbol, alphabet: Alphabet, size: usize) -> Option<u8> {
    let character = match symbol {
        Symbol::Char(character) => character,
        Symbol::Empty => return Some(0),
        Symbol::Number(number) => {
            return (alphabet == Alphabet::Numbers && number as usize <= size)
                .then_some(number as u8);
        }
        Symbol::Word => return None,
    };
    let capital = character.to_ascii_uppercase();
    let place = alphabet.symbols()[..=size].iter().position(|&known| char::from(known) == capital);
    place.map(|value| value as u8).or(symbol.is_blank_mark().then_some(0))
}

/// The `#`, `+` or `o` that stands in every cell without a digit.
fn rare_blank(symbols: &[Symbol]) -> Option<Symbol> {
    let mut others = symbols.iter().filter(|symbol| symbol.number().is_none());
    let first = *others
        .next()
        .filter(|first| matches!(first, Symbol::Char(c) if RARE_BLANKS.contains(c)))?;
    (others.clone().count() > 0 && others.all(|&other| other == first)).then_some(first)
}

/// The one `x` or `?` among blanks that are all written another way: a slip, and no blank.
fn lone_blank_mark(symbols: &[Symbol], blanks: impl Iterator<Item = usize>) -> Option<usize> {
    let is_usual =
        |&index: &usize| matches!(symbols[index], Symbol::Char('.' | '0') | Symbol::Empty);
    let (usual, unusual): (Vec<usize>, Vec<usize>) = blanks.partition(is_usual);
    match unusual[..] {
        [index] if usual.len() > 9 || symbols[index] == Symbol::Char('?') => Some(index),
        _ => None,
    }
}

fn misfit(symbols: &[Symbol], index: usize, size: usize) -> Flaw {
    let is_pencilled =
        size <= 9 && symbols.iter().filter(|symbol| symbol.is_pencil_marks()).count() > 1;
    let cause = match symbols[index] {
        _ if is_pencilled => PENCIL_MARKS.to_owned(),
        Symbol::Char(symbol) if size == 9 && !symbol.is_ascii_digit() => {
            format!("{symbol:?} is neither a digit nor a blank")
        }
        Symbol::Char(symbol) => format!("{symbol:?} is no value of a {size}×{size} board"),
        Symbol::Number(number) => format!("{number} is no value of a {size}×{size} board"),
        Symbol::Empty | Symbol::Word => "this is neither a value nor a blank".to_owned(),
    };
    Flaw::new(index, cause)
}

/// What is wrong with `text`, if it is a board that a spreadsheet has turned into `5.3007E+80`.
pub fn rounded(text: &str) -> Option<String> {
    let (digits, exponent) =
        text.trim().split_once("E+").or_else(|| text.trim().split_once("e+"))?;
    let is_board = digits.replace(',', ".").parse::<f64>().is_ok()
        && exponent.parse().is_ok_and(|exponent: u8| (30..=80).contains(&exponent));
    is_board.then(|| format!("a spreadsheet has rounded this to {text}, and its digits are lost; export it again with the column formatted as text"))
}
