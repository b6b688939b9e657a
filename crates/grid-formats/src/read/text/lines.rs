//! Lines that are in no table: apps' ids and links, pencil marks, and what would pass for prose.

use grid_core::text::Record;
use grid_core::text::internals::{Found, Place, Sorter, Source, has_long_word};

use super::marks::{self, Marks};
use super::solo::{self, SavedGame};
use super::stated::Stated;
use crate::read::Options;
use crate::read::recognise::kinds;

/// A map of regions takes no more lines than this, so a bracket left open hides little.
const LONGEST_MAP: u64 = 30;

#[derive(Debug)]
pub struct Lines {
    pub marks: Marks,
    pub stated: Stated,
    saved_game: SavedGame,
    /// The line after the last one that was a board in quotes and a comma.
    next_in_list: Option<u64>,
    /// How many brackets of a map of regions are open, and its first line.
    open_map: Option<(usize, u64)>,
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

/// Whether the line has a word of 81 characters, of which some are digits and the rest alike.
fn has_word_like_board(text: &str) -> bool {
    let is_board = |word: &str| {
        let others = || word.chars().filter(|c| !matches!(c, '1'..='9'));
        let blank = others().next();
        word.chars().count() == 81
            && (20..=64).contains(&others().count())
            && others().all(|other| Some(other) == blank)
    };
    let is_comment = ["# ", "//", "%", "-- ", ";;"].iter().any(|mark| text.starts_with(mark));
    text.len() >= 81 && !is_comment && text.split(|c| " \t,;:|\"'<>".contains(c)).any(is_board)
}

/// The row in `p = "530070000" +` or `p = """530070000`, if more strings or lines are to follow.
fn assigned_row(text: &str) -> Option<&str> {
    let value = text.split_once('=')?.1.trim();
    let string = value.trim_start_matches(['(', ' ']).strip_prefix(['"', '\'', '`'])?;
    let (row, rest) = string.trim_start_matches(['"', '\'']).split_at_checked(9)?;
    let goes_on = value.starts_with('(') && !rest.contains(')')
        || rest.is_empty()
        || rest.ends_with(['+', '\\']);
    let is_row = row.chars().all(|c| c.is_ascii_digit() || c == '.') && row.contains(['0', '.']);
    (goes_on && is_row && rest.chars().all(|c| "\"'` +\\".contains(c))).then_some(row)
}

/// The list, or its start, that the line assigns to `regions`.
fn assigned_map(text: &str) -> Option<&str> {
    let (left, list) = text.split_once('=').filter(|(left, _)| left.len() < 60)?;
    let is_named = || left.split([' ', ':']).any(|name| name.eq_ignore_ascii_case("regions"));
    let is_object = text.contains('{') && text.contains(':');
    let is_map = |list: &&str| list.starts_with(['[', '{']) && !is_object && !left.contains('(');
    Some(list.trim_start()).filter(|list| is_map(list) && is_named())
}

impl Lines {
    pub fn new(options: &Options) -> Self {
        let (marks, saved_game, next_in_list, open_map) = Default::default();
        Self { marks, stated: Stated::new(options), saved_game, next_in_list, open_map }
    }

    pub fn read(&mut self, source: Source<'_>, sorter: &mut Sorter) {
        if self.pass_over_map(source, sorter) || self.marks.read(source, sorter) {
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
                self.stated.read(source, sorter);
                let text = assigned_row(source.text).unwrap_or(source.text);
                self.sort(Source { text, ..source }, sorter);
            }
        }
    }

    pub fn is_idle(&self) -> bool {
        self.marks.is_idle() && !self.is_in_map()
    }

    pub fn is_in_map(&self) -> bool {
        self.open_map.is_some()
    }

    /// Takes the lines of `regions = […]`, whose labels would pass for a full grid.
    fn pass_over_map(&mut self, source: Source<'_>, sorter: &mut Sorter) -> bool {
        let is_near =
            |&(_, first): &(usize, u64)| (first..first + LONGEST_MAP).contains(&source.line);
        let open = self.open_map.take().filter(is_near).filter(|_| !has_long_word(source.text));
        let list = match (open, assigned_map(source.text)) {
            (Some(_), _) => source.text,
            (None, Some(list)) => {
                self.stated.read(source, sorter);
                list
            }
            (None, None) => return false,
        };
        let (mut depth, first) = open.unwrap_or((0, source.line));
        let is_end = |character| {
            depth += usize::from("[{".contains(character));
            depth -= usize::from("]}".contains(character));
            depth == 0
        };
        match list.find(is_end) {
            Some(end) => self.sort(Source { text: &list[end + 1..], ..source }, sorter),
            None => self.open_map = Some((depth, first)),
        }
        true
    }

    /// Gives `sorter` the line, and speaks up if that passes over what stands for a board.
    pub fn sort(&mut self, source: Source<'_>, sorter: &mut Sorter) {
        let (text, count) = (source.text.trim(), sorter.pairs.count);
        let is_empty_item = ["\"\"", "''", "None", "null"].contains(&text.trim_end_matches(','));
        if is_empty_item && self.next_in_list == Some(source.line) && !sorter.is_in_literal() {
            self.next_in_list = Some(source.line + 1);
            let fault = source.fault(0, "this holds no puzzle, unlike those beside it");
            return sorter.push([Found::broken(source.line, fault)]);
        }
        let was_in_literal = sorter.is_in_literal();
        sorter.sort(source);
        if sorter.pairs.count > count {
            let is_item = text.starts_with(['"', '\'']) && text.ends_with(',');
            self.next_in_list = (is_item && has_long_word(text)).then_some(source.line + 1);
        } else if !was_in_literal && !sorter.is_in_literal() && has_word_like_board(text) {
            let cause = "this looks like a board, and is not read";
            sorter.push_fault(source.fault(0, cause).into_warning());
        }
    }
}
