//! The sizes of pages and margins, as a printer states them.

use std::fmt;
use std::str::FromStr;

use crate::names::{ParseNameError, named};
use crate::print::drawing::Point;

/// The points in each unit.
const UNITS: [(&str, f64); 4] =
    [("in", 72.0), ("mm", 72.0 / 25.4), ("cm", 72.0 / 2.54), ("pt", 1.0)];
/// The longest side that PDF readers are sure to open, in points.
const LONGEST: f64 = 14_400.0;
const PAPERS: [(&str, &str); 8] = [
    ("a3", "297x420mm"),
    ("a4", "210x297mm"),
    ("a5", "148x210mm"),
    ("a6", "105x148mm"),
    ("b5", "176x250mm"),
    ("letter", "8.5x11in"),
    ("legal", "8.5x14in"),
    ("tabloid", "11x17in"),
];

/// Text that is no [`Length`], [`PageSize`] or [`Margins`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {0}")]
pub struct ParseSizeError(&'static str);

named! {
    /// The office sizes. [`PageSize`] has any other.
    #[derive(Default)]
    Paper {
        /// 210 × 297 mm.
        #[default]
        A4 = "a4",
        /// 8.5 × 11 inches.
        Letter = "letter",
    }
}

/// A distance on paper, up to 200 inches. It parses from `0.5in`, `12mm`, `1.2cm`, `36pt` or `0`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Length {
    hundredths_of_points: u32,
}

impl Length {
    pub(super) fn points(self) -> f32 {
        self.hundredths_of_points as f32 / 100.0
    }

    /// `text` may leave out its unit if there is a `usual` one, as the 6 of `6x9in` does.
    fn parse(text: &str, usual: Option<f64>) -> Option<Self> {
        let (number, unit) = split_unit(text);
        let number: f64 = number.parse().ok()?;
        let points = number * unit.or(usual).or((number == 0.0).then_some(1.0))?;
        let length = Self { hundredths_of_points: (points * 100.0).round() as u32 };
        (0.0..=LONGEST).contains(&points).then_some(length)
    }
}

fn split_unit(text: &str) -> (&str, Option<f64>) {
    let text = text.trim();
    let split = |&(name, points)| Some((text.strip_suffix(name)?.trim_end(), Some(points)));
    UNITS.iter().find_map(split).unwrap_or((text, None))
}

/// The lengths of a list whose last unit stands for any that is left out.
fn lengths(text: &str, separators: &[char]) -> Option<Vec<Length>> {
    let text = text.to_lowercase();
    text.split(separators).map(|part| Length::parse(part, split_unit(&text).1)).collect()
}

impl FromStr for Length {
    type Err = ParseSizeError;

    fn from_str(text: &str) -> Result<Self, ParseSizeError> {
        Self::parse(&text.to_lowercase(), None)
            .ok_or(ParseSizeError("a length in in, mm, cm or pt, such as 0.5in; at most 200in"))
    }
}

/// The width and height of a page. It parses from `6x9in` or `148x210mm`, or from `a3` to `a6`, `b5`,
/// `letter`, `legal` or `tabloid`. The default is A4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PageSize([Length; 2]);

impl PageSize {
    pub(super) fn points(self) -> Point {
        Point(self.0[0].points(), self.0[1].points())
    }
}

impl Default for PageSize {
    fn default() -> Self {
        Paper::default().into()
    }
}

impl From<Paper> for PageSize {
    fn from(paper: Paper) -> Self {
        paper.as_str().parse().expect("each paper is in the table")
    }
}

impl FromStr for PageSize {
    type Err = ParseSizeError;

    fn from_str(text: &str) -> Result<Self, ParseSizeError> {
        let named = PAPERS.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
        match lengths(named.map_or(text, |paper| paper.1), &['x', '×']).as_deref() {
            Some(&[width, height]) if width.min(height) > Length::default() => {
                Ok(Self([width, height]))
            }
            _ => Err(ParseSizeError(
                "a size such as 6x9in or 148x210mm, with sides of at most 200in; \
                 or a3, a4, a5, a6, b5, letter, legal or tabloid",
            )),
        }
    }
}

/// The edges of a page that stay blank. They parse from one [`Length`] for all, or from
/// `TOP,SIDES,BOTTOM`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Margins {
    pub(super) top: Length,
    pub(super) sides: Length,
    pub(super) bottom: Length,
}

impl FromStr for Margins {
    type Err = ParseSizeError;

    fn from_str(text: &str) -> Result<Self, ParseSizeError> {
        match lengths(text, &[',']).as_deref() {
            Some(&[all]) => Ok(Self { top: all, sides: all, bottom: all }),
            Some(&[top, sides, bottom]) => Ok(Self { top, sides, bottom }),
            // Two lengths mean nothing, since `1,5cm` may be one with a decimal comma.
            _ => Err(ParseSizeError(
                "a length such as 0.5in, or TOP,SIDES,BOTTOM such as 15,12,20mm",
            )),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_is_a_name_or_two_lengths() {
        let points = |text: &str| text.parse().map(PageSize::points).ok();
        for text in ["6x9in", "6in x 9in", "6×9IN", "152.4x228.6mm", "15.24cmx648pt"] {
            assert_eq!(points(text), Some(Point(432.0, 648.0)), "{text}");
        }
        assert_eq!(points("A5"), Some(Point(419.53, 595.28)));
        assert!(PAPERS.iter().all(|(name, _)| points(name).is_some()));
        for text in ["", "6x9", "6in", "0x9in", "-6x9in", "nanx9in", "6x201in", "1x2x3in", "a9"] {
            assert_eq!(points(text), None, "{text}");
        }
    }

    #[test]
    fn only_zero_needs_no_unit() {
        let points = |text: &str| text.parse().map(Length::points).ok();
        assert_eq!(["0", "1", "0.5in"].map(points), [Some(0.0), None, Some(36.0)]);
        let Margins { top, sides, bottom } = "1,2,3pt".parse().unwrap();
        assert_eq!([top, sides, bottom].map(Length::points), [1.0, 2.0, 3.0]);
    }

    #[test]
    fn a_decimal_comma_is_not_read_as_two_margins() {
        assert!("1,5cm".parse::<Margins>().is_err());
    }
}
