//! The variants whose layouts can be made up.

use std::fmt;
use std::str::FromStr;

/// A variant that a [`Series`](crate::Series) lays out by itself. It parses from and displays as
/// its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum VariantKind {
    /// No digit repeats on either long diagonal.
    Diagonal,
    /// Connected regions of any shape take the place of the boxes.
    Jigsaw,
    /// Connected cages with sums cover the board.
    Killer,
}

/// A word that names no [`VariantKind`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a variant that can be generated: expected killer, jigsaw or diagonal")]
pub struct ParseVariantKindError(String);

impl VariantKind {
    /// Every kind.
    pub const ALL: &[Self] = &[Self::Killer, Self::Jigsaw, Self::Diagonal];

    /// The kind's name.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Diagonal => "diagonal",
            Self::Jigsaw => "jigsaw",
            Self::Killer => "killer",
        }
    }
}

impl fmt::Display for VariantKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl FromStr for VariantKind {
    type Err = ParseVariantKindError;

    fn from_str(word: &str) -> Result<Self, ParseVariantKindError> {
        let kind = Self::ALL.iter().find(|kind| kind.as_str() == word);
        kind.copied().ok_or_else(|| ParseVariantKindError(word.to_owned()))
    }
}
