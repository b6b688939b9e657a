//! What JSON and CSV say about an entry.

use std::borrow::Cow;

use grid_core::text::Record;
use grid_core::{Puzzle, Status};

use super::Entry;

/// The names that every entry has.
pub const NAMES: [&str; 6] = ["file", "line", "id", "givens", "status", "solution"];
/// The names that only some have. `other` holds the columns that a CSV's header has no place for.
const RESERVED: [&str; 7] = ["box", "moves", "regions", "diagonals", "cages", "error", "other"];
const RULES: [&str; 4] = ["box", "regions", "diagonals", "cages"];

impl<'a> Entry<'a> {
    pub(super) fn id(&self) -> Option<&'a str> {
        self.record?.id()
    }

    pub(super) fn status(&self) -> Option<&'static str> {
        let unreadable = self
            .record
            .is_some_and(|record| record.puzzle().is_err())
            .then_some(Status::Unreadable);
        self.answer.map(|(status, _)| status).or(unreadable).map(Status::as_str)
    }

    /// The answer's solution, or for an unsolved puzzle the stored one.
    pub(super) fn solution(&self) -> Option<&'a Puzzle> {
        self.answer.map_or(self.record?.solution(), |(_, solution)| solution)
    }

    /// The columns that pass through. One whose name we use ourselves gets a prefix.
    pub(super) fn columns(self) -> impl Iterator<Item = (Cow<'a, str>, &'a str)> {
        let all = move || self.record.into_iter().flat_map(Record::columns);
        let is_repeat = move |name, value| match name {
            "id" => self.id() == Some(value),
            "givens" => self.puzzle().is_some(),
            // These are written as the board's rules.
            _ if RULES.iter().any(|rule| rule.eq_ignore_ascii_case(name)) => {
                self.puzzle().is_some()
            }
            "other" => str::is_empty(value),
            _ => false,
        };
        all().filter(move |&(name, value)| !is_repeat(name, value)).map(move |(name, value)| {
            let fields = self.fields.iter().map(|field| field.0);
            let is_ours = NAMES.into_iter().chain(RESERVED).chain(fields).any(|own| own == name)
                || (name == "variant" && matches!(self.puzzle(), Some(Puzzle::Variant(_))));
            let mut name = Cow::Borrowed(name);
            while is_ours && all().any(|column| column.0 == name) {
                name = format!("source_{name}").into();
            }
            (name, value)
        })
    }
}

/// Whether a terminal might act on this character instead of showing it.
pub fn is_active(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
/// `text` with every character that a terminal might act on spelt out, as in `\u{1b}`.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_active) {
        return text.into();
    }
    let spell = |c: char| if is_active(c) { c.escape_default().to_string() } else { c.into() };
    text.chars().map(spell).collect()
}
