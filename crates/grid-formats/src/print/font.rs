//! The widths of Helvetica, by which a drawing is laid out.

use super::drawing::Style;

/// The widths of the printable ASCII characters, in thousandths of the font's size.
const REGULAR: [u16; 95] = [
    278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
    556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667,
    611, 778, 722, 278, 500, 667, 556, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
    667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500,
    222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
];
const BOLD: [u16; 95] = [
    278, 333, 474, 556, 556, 889, 722, 238, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
    556, 556, 556, 556, 556, 556, 556, 333, 333, 584, 584, 584, 611, 975, 722, 722, 722, 722, 667,
    611, 778, 722, 278, 556, 722, 611, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
    667, 611, 333, 278, 333, 584, 556, 333, 556, 611, 556, 611, 556, 333, 611, 611, 278, 278, 556,
    278, 889, 611, 611, 611, 611, 389, 556, 333, 611, 556, 778, 556, 556, 500, 389, 280, 389, 584,
];
/// Generous guesses at the rest: capitals such as Ж, ideographs, and any other.
const CAPITAL: u16 = 820;
const WIDE: u16 = 1000;
const OTHER: u16 = 620;

/// How wide a text is in a style. A PDF knows its fonts, and an SVG has only [`Style::width`].
pub(super) type Measure<'a> = &'a dyn Fn(&Style, &str) -> f32;

impl Style {
    pub fn width(&self, text: &str) -> f32 {
        let widths = if self.is_bold { &BOLD } else { &REGULAR };
        let width = |character: char| match widths.get((character as usize).wrapping_sub(32)) {
            Some(&width) => width,
            None if is_wide(character) => WIDE,
            None if character.is_uppercase() => CAPITAL,
            None => OTHER,
        };
        text.chars().map(|character| f32::from(width(character))).sum::<f32>() * self.size / 1000.0
    }

    /// The height of digits and capitals.
    pub fn cap_height(&self) -> f32 {
        0.71 * self.size
    }

    /// This style, made smaller if `text` would be over `room` wide.
    pub fn fitting(self, text: &str, room: f32) -> Self {
        Self { size: self.size * (room / self.width(text)).min(1.0), ..self }
    }
}

/// The text with a space for each character that would break a line of a PDF or an XML file.
pub(super) fn one_line(text: &str) -> String {
    text.replace(
        |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}'),
        " ",
    )
}

/// Whether it is a square sign of Chinese, Japanese or Korean.
pub(super) fn is_wide(character: char) -> bool {
    matches!(character, '\u{2e80}'..='\u{d7af}' | '\u{f900}'..='\u{faff}' | '\u{ff01}'..='\u{ff60}')
}
