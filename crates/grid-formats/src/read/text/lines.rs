//! Lines that are in no table: apps' ids and links, pencil marks, and words about rules.

use grid_core::text::internals::{Found, Place, Sorter, Source};
use grid_core::text::{Record, Setting};

use super::marks::{self, Marks};
use super::solo::{self, SavedGame};
use crate::read::Options;
use crate::read::recognise::wording::{adds_a_rule, names_a_variant};
use crate::read::recognise::{Names, Role, kinds};

#[derive(Debug)]
pub struct Lines {
    pub marks: Marks,
    saved_game: SavedGame,
    names: Names,
    /// Whether words about rules still matter. They are warned of once, and may be ignored.
    minds_rules: bool,
}

/// The puzzle of a line that is an app's id or link, or pencil marks.
pub fn puzzle(source: Source<'_>) -> Option<Found> {
    if let Some(puzzle) = solo::read(source) {
        return Some(Found::new(Record::new(source.line, puzzle), false));
    }
    let text = Some(source.text.trim()).filter(|text| text.len() > 16)?;
    // A sentence may end in a link to its puzzle, or to a page about it.
    let last_word = || text.rsplit([' ', '\t', '(']).next().filter(|word| word.starts_with("http"));
    let linked = || kinds::in_text(last_word()?.trim_end_matches(')')).filter(Result::is_ok);
    let reading = kinds::in_text(text).or_else(linked).or_else(|| marks::in_line(text))?;
    Some(kinds::found(reading, &Place { line: source.line, text: source.text.into(), offset: 0 }))
}

impl Lines {
    pub fn new(options: &Options) -> Self {
        let minds_rules = !options.ignore.iter().any(|name| name.eq_ignore_ascii_case("rules"));
        let (marks, saved_game) = Default::default();
        Self { marks, saved_game, names: Names::new(options), minds_rules }
    }

    pub fn read(&mut self, source: Source<'_>, sorter: &mut Sorter) {
        if self.marks.read(source, sorter) {
            return;
        }
        let saved = self
            .saved_game
            .read(source)
            .map(|puzzle| Found::new(Record::new(source.line, puzzle), false));
        if self.saved_game.is_open() {
            return sorter.push(saved);
        }
        match puzzle(source) {
            Some(found) => sorter.push([found]),
            None => {
                self.note_rule(source, sorter);
                sorter.sort(source);
            }
        }
    }

    /// Says so if the line states a rule, which the boards near it are read without.
    fn note_rule(&mut self, source: Source<'_>, sorter: &mut Sorter) {
        let text = source.text;
        let is_wordy = text.bytes().filter(u8::is_ascii_lowercase).nth(4).is_some();
        if !is_wordy || text.contains('{') && text.contains(':') {
            return;
        }
        let assigned =
            text.split_once('=').filter(|(_, value)| value.trim_start().starts_with(['[', '{']));
        let name =
            assigned.and_then(|(name, _)| name.split(':').next()?.split_whitespace().next_back());
        let is_rule =
            name.is_some_and(|name| (Role::Regions..=Role::Cages).contains(&self.names.role(name)));
        let fault = |cause| source.fault(0, cause).with_setting(Setting::Ignore);
        if adds_a_rule(text) && self.names.role("rules") != Role::Ignored {
            sorter.pairs.refusal =
                Some(fault("these \"rules\" go beyond classic Sudoku, and are not read"));
        } else if self.minds_rules && (is_rule || names_a_variant(text)) {
            self.minds_rules = false;
            sorter.push_fault(
                fault("this speaks of \"rules\" that the boards are read without").into_warning(),
            );
        }
    }
}
