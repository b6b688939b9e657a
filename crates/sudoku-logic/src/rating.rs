//! A place on the Sudoku Explainer scale.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

/// How hard a step or a puzzle is, on the Sudoku Explainer scale.
///
/// It parses from and displays as a number with one decimal. With a `+`, as in `9.1+`, it is a lower
/// bound: grading stopped at a cap or ran out of budget. A bound sorts just after its number, except
/// for [`BEYOND`](Self::BEYOND).
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rating(pub(crate) u16);

/// A string that is not a [`Rating`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a rating: expected 0.0 to 25.4 with at most one decimal, and maybe a +")]
pub struct ParseRatingError(String);

/// Added to the tenths of a lower bound.
const OR_MORE: u16 = 1 << 8;

impl Rating {
    /// The rating of a full grid.
    pub const ZERO: Self = Self(0);
    /// The top of the scale: no published puzzle rates higher. A later release may raise it.
    pub const HIGHEST: Self = Self(119);
    /// `8.8+`: a puzzle that needs dynamic chains, graded no further. It sorts after every other
    /// rating, so as a cap or as the end of a range it means no limit.
    pub const BEYOND: Self = Self(88).or_more();

    /// The rating of so many tenths: 45 is 4.5, and 255 is [`BEYOND`](Self::BEYOND).
    pub const fn from_tenths(tenths: u8) -> Self {
        if tenths == u8::MAX { Self::BEYOND } else { Self(tenths as u16) }
    }

    /// The rating in tenths, unless it is only a lower bound, as [`BEYOND`](Self::BEYOND) is.
    pub const fn tenths(self) -> Option<u8> {
        if self.0 < OR_MORE { Some(self.0 as u8) } else { None }
    }

    /// The number without any `+`.
    #[must_use]
    pub const fn lower_bound(self) -> Self {
        Self(self.0 % OR_MORE)
    }

    /// This number as a lower bound.
    pub(crate) const fn or_more(self) -> Self {
        Self(self.0 | OR_MORE)
    }

    /// This rating, so many tenths harder.
    pub(crate) const fn plus(self, tenths: usize) -> Self {
        Self(self.0 + tenths as u16)
    }
}

impl Ord for Rating {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        let key = |it: Self| if it == Self::BEYOND { u16::MAX } else { it.0.swap_bytes() };
        key(*self).cmp(&key(*other))
    }
}

impl PartialOrd for Rating {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self(tenths), plus) = (self.lower_bound(), if self.0 < OR_MORE { "" } else { "+" });
        f.pad(&format!("{}.{}{plus}", tenths / 10, tenths % 10))
    }
}

impl fmt::Debug for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Rating {
    type Err = ParseRatingError;

    fn from_str(text: &str) -> Result<Self, ParseRatingError> {
        let number = text.strip_suffix('+').unwrap_or(text);
        let (whole, tenth) = number.split_once('.').unwrap_or((number, "0"));
        let well_formed = whole.starts_with(|c: char| c.is_ascii_digit()) && tenth.len() == 1;
        match format!("{whole}{tenth}").parse().map(Self::from_tenths) {
            Ok(rating) if well_formed && rating != Self::BEYOND => {
                Ok(if number == text { rating } else { rating.or_more() })
            }
            _ => Err(ParseRatingError(text.to_owned())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rating_reads_back() {
        for rating in (0..=u8::MAX).map(Rating::from_tenths) {
            assert_eq!(rating.to_string().parse(), Ok(rating));
            assert_eq!(rating.or_more().to_string().parse(), Ok(rating.or_more()));
        }
        assert_eq!("7".parse(), Ok(Rating(70)));
        assert_eq!(format!("{} {:>4}", Rating::BEYOND, Rating(45)), "8.8+  4.5");
    }

    #[test]
    fn a_bound_sorts_after_its_number_and_beyond_sorts_last() {
        let ratings = ["3.0", "3.0+", "3.1", "8.8", "9.1+", "25.4", "25.4+", "8.8+"];
        assert!(ratings.map(|text| text.parse::<Rating>().unwrap()).is_sorted_by(|a, b| a < b));
    }

    #[test]
    fn near_misses_are_refused() {
        for text in [
            "", ".", ".5", "4.", "4.55", "+4", "-1", "4,5", "25.5", "99", "4.5++", "+", "25.5+",
            "4.x",
        ] {
            assert!(text.parse::<Rating>().is_err(), "{text:?}");
        }
    }
}
