//! The symbols that stand for values.

use std::fmt;
use std::str::FromStr;

/// The symbols in which a Sudoku's values are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Alphabet {
    /// `digits`: `1`–`9`, then `A`–`P` for 10–25.
    #[default]
    Digits,
    /// `hex`: `0`–`9`, then letters, so `0`–`F` on a 16×16 board.
    Hex,
    /// `letters`: from `A`, so `A`–`P` on a 16×16 board.
    Letters,
    /// `numbers`: `1`–`25`, where cells are set apart. Elsewhere it is `digits`.
    Numbers,
}

/// A word that names no [`Alphabet`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not an alphabet: use digits (1-G), hex (0-F), letters (A-P) or numbers (1-16)")]
pub struct ParseAlphabetError(String);

impl Alphabet {
    /// Every alphabet.
    pub const ALL: &[Self] = &[Self::Digits, Self::Hex, Self::Letters, Self::Numbers];

    /// Its name.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Digits => "digits",
            Self::Hex => "hex",
            Self::Letters => "letters",
            Self::Numbers => "numbers",
        }
    }

    /// How a value from 1 to 25 is written where it stands alone, as in a sentence.
    #[doc(hidden)]
    pub fn spell(self, value: u8) -> String {
        match self.symbols().get(usize::from(value)) {
            Some(&symbol) if self != Self::Numbers => char::from(symbol).into(),
            _ => value.to_string(),
        }
    }

    /// The symbol of each value, after that of a blank.
    pub(crate) const fn symbols(self) -> &'static [u8; 26] {
        match self {
            Self::Digits | Self::Numbers => b".123456789ABCDEFGHIJKLMNOP",
            Self::Hex => b".0123456789ABCDEFGHIJKLMNO",
            Self::Letters => b".ABCDEFGHIJKLMNOPQRSTUVWXY",
        }
    }
}

impl fmt::Display for Alphabet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// Takes a name, or the range of a 16×16 board: `1-G`, `0-F`, `A-P` or `1-16`.
impl FromStr for Alphabet {
    type Err = ParseAlphabetError;

    fn from_str(word: &str) -> Result<Self, ParseAlphabetError> {
        match word.to_ascii_lowercase().as_str() {
            "digits" | "1-g" | "1-9" => Ok(Self::Digits),
            "hex" | "0-f" => Ok(Self::Hex),
            "letters" | "a-p" => Ok(Self::Letters),
            "numbers" | "1-16" => Ok(Self::Numbers),
            _ => Err(ParseAlphabetError(word.to_owned())),
        }
    }
}
