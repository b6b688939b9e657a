//! Windows-1252.

use crate::print::drawing::{Drawing, Item};
use crate::print::{Figure, PrintError};

/// Windows-1252 from 0x80 to 0x9F, with a space where it has nothing. Elsewhere it is Unicode.
const SIGNS: &str = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

/// The text in Windows-1252.
pub(super) fn encode(text: &str) -> Result<Vec<u8>, PrintError> {
    let byte = |character: char| match character {
        ' '..='~' | '\u{a0}'..='\u{ff}' => Ok(character as u8),
        _ => (0x80..)
            .zip(SIGNS.chars())
            .find_map(|(byte, sign)| (sign == character).then_some(byte))
            .ok_or(PrintError::Character(character)),
    };
    text.chars().map(byte).collect()
}

/// The text with a stand-in for each character that [`encode`] would refuse.
pub(super) fn encodable(text: &str) -> String {
    let spelt = |character: char| match character {
        '≥' => ">=".into(),
        '≤' => "<=".into(),
        '≠' => "!=".into(),
        '−' | '‐' | '‑' => "-".into(),
        _ if encode(character.encode_utf8(&mut [0; 4])).is_ok() => String::from(character),
        _ => "?".into(),
    };
    text.chars().map(spelt).collect()
}

/// A setter's words come with the puzzle, so one odd character must not stop a whole booklet.
fn with_encodable_text(mut drawing: Drawing) -> Drawing {
    for item in &mut drawing.items {
        if let Item::Text { text, .. } = item
            && !text.is_ascii()
        {
            *text = encodable(text);
        }
    }
    drawing
}

impl Figure {
    /// The puzzle, for a PDF.
    pub(super) fn draw(&self) -> Drawing {
        with_encodable_text(self.draw_with(None, true))
    }

    /// The solution, for a PDF. The rules need not be stated again.
    pub(super) fn draw_solution(&self) -> Option<Drawing> {
        self.solution().map(|values| with_encodable_text(self.draw_with(Some(values), false)))
    }
}
