//! Named bands of the rating.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::Rating;

/// A named band of [`Rating`]s. It parses from and displays as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// Below 1.5: looking at one box at a time is enough.
    Easy,
    /// From 1.5 and below 2.5: every step places a digit.
    Medium,
    /// From 2.5 and below 5.0.
    Hard,
    /// From 5.0.
    Diabolical,
}

/// A word that names no [`Difficulty`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a difficulty: expected easy, medium, hard or diabolical")]
pub struct ParseDifficultyError(String);

impl Difficulty {
    /// Every band, easiest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Diabolical];

    /// The band's name.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Diabolical => "diabolical",
        }
    }

    /// The ratings in the band.
    pub const fn ratings(self) -> RangeInclusive<Rating> {
        match self {
            Self::Easy => Rating::ZERO..=Rating(14),
            Self::Medium => Rating(15)..=Rating(24),
            Self::Hard => Rating(25)..=Rating(49),
            Self::Diabolical => Rating(50)..=Rating::BEYOND,
        }
    }
}

impl From<Rating> for Difficulty {
    fn from(rating: Rating) -> Self {
        let band = Self::ALL.iter().find(|band| band.ratings().contains(&rating.lower_bound()));
        *band.expect("the bands cover every rating")
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl FromStr for Difficulty {
    type Err = ParseDifficultyError;

    fn from_str(word: &str) -> Result<Self, ParseDifficultyError> {
        let band = Self::ALL.iter().find(|band| band.as_str() == word);
        band.copied().ok_or_else(|| ParseDifficultyError(word.to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bands_change_at_their_stated_ratings() {
        let band = |tenths| Difficulty::from(Rating::from_tenths(tenths));
        let starts: Vec<_> = (1..=u8::MAX).filter(|&t| band(t) != band(t - 1)).collect();
        assert_eq!(starts, [15, 25, 50]);
        assert_eq!([0, 15, 25, 50].map(band), Difficulty::ALL);
    }

    #[test]
    fn names_read_back() {
        for &band in Difficulty::ALL {
            assert_eq!(band.to_string().parse(), Ok(band));
        }
        assert!("fiendish".parse::<Difficulty>().is_err());
    }
}
