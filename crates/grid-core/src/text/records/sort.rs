//! Sends each line to the reader of its layout.

use std::sync::Arc;

use super::grid::{self, Grids, Row};
use super::pair::{Found, Pairs, announces_answer};
use super::symbol::{Source, Symbol, has_long_word, is_mark};
use super::tree::{Builder, Literal, TreeReader, is_headless_object, list_start, object_start};
use super::values::{Context, side};
use super::{Hints, line, respell};
use crate::Status;
use crate::text::{Alphabet, ReadError, Record};

/// More cells than this on a line are no row, even a damaged one or one of pencil marks.
const WIDEST_ROW: usize = 29;
/// A literal that goes on for more lines than this is no stray bracket.
const MOST_REREAD: usize = 200;

/// Takes lines of text, and gathers their boards in `pairs`.
#[derive(Debug)]
pub struct Sorter {
    context: Context,
    grids: Grids,
    literal: Literal,
    /// The lines that the open literal went on for, while it has given no board. If it is never
    /// closed, it was a stray bracket, and they are read again without it.
    swallowed: Option<Vec<(u64, String)>>,
    /// Whether the text before the open literal announces a solution.
    is_announced: bool,
    /// The `#`, `+` or `o` that stood for blanks in the last row.
    rare_blank: Option<char>,
    /// The lines of nine such marks that came just before this one.
    mark_lines: Vec<u64>,
    pub pairs: Pairs,
    /// Whether a board has just ended, so that its writer may be waiting for the answer.
    has_ended_board: bool,
}

impl Sorter {
    pub fn new(hints: Hints, trees: Box<dyn TreeReader>) -> Self {
        let (grids, pairs, rare_blank, mark_lines, is_announced, has_ended_board) =
            Default::default();
        let (context, literal) = (Context::new(hints), Literal::new(Builder::new(trees)));
        Self {
            context,
            grids,
            literal,
            swallowed: Some(Vec::new()),
            is_announced,
            rare_blank,
            mark_lines,
            pairs,
            has_ended_board,
        }
    }

    pub fn is_in_literal(&self) -> bool {
        self.literal.tree.is_open()
    }

    /// Whether nothing waits that a plain line could change.
    pub(super) fn is_clear(&self) -> bool {
        self.pairs.is_clear()
            && !self.grids.is_open()
            && !self.is_in_literal()
            && self.context.last == Some((9, Alphabet::Digits))
    }

    /// Whether a plain line or grid is what it seems.
    pub(super) fn takes_plain(&self) -> bool {
        !self.is_in_literal()
            && self.context.hints.size.is_none_or(|size| size == 9)
            && self.context.hints.alphabet.is_none()
    }

    pub(super) fn is_between_grids(&self) -> bool {
        self.grids.is_settled()
    }

    /// Takes a plain line that was read by the fast path.
    pub(super) fn push_line(&mut self, record: Record) {
        self.context.last = Some((9, Alphabet::Digits));
        self.push([Found::new(record, false)]);
    }

    /// Takes a plain grid that was read by the fast path.
    pub(super) fn push_grid(&mut self, record: Record) {
        self.context.last = Some((9, Alphabet::Digits));
        let title = self.grids.take_title();
        self.close();
        self.pairs.push(grid::titled(Found::new(record, false), title.as_deref()));
        self.has_ended_board = true;
    }

    /// Stops waiting for more lines if their writer may be waiting for us. Gives whether it did.
    pub(super) fn answer_early(&mut self) -> bool {
        let has_ended_board = std::mem::take(&mut self.has_ended_board);
        let is_due =
            self.context.hints.is_live && (has_ended_board || self.grids.is_complete(self.context));
        if is_due {
            self.close();
            self.pairs.decide_early();
        }
        is_due
    }

    pub(super) fn finish(&mut self) {
        self.close();
        self.pairs.decide();
    }

    pub fn sort(&mut self, source: Source<'_>) {
        if source.text.is_empty() && !self.is_in_literal() {
            return self.grids.push_gap(grid::BLANK);
        }
        // DOS ends a file with this character.
        let text = source.text.trim_end_matches('\u{1a}');
        if self.is_in_literal() && self.literal.goes_on(text, has_long_word(text)) {
            self.swallowed.iter_mut().for_each(|lines| lines.push((source.line, text.into())));
            self.swallowed.take_if(|lines| lines.len() > MOST_REREAD);
            return self.sort_literals(Source { text, ..source }, Some(0), true);
        }
        self.finish_literal();
        let text = respell::plain_digits(text);
        let dotted = respell::dotted(&text, self.rare_blank);
        if dotted.is_none() && respell::is_nine_marks(&text) && self.mark_lines.len() < 9 {
            self.mark_lines.push(source.line);
        } else if grid::rule(&text).is_none() || dotted.is_some() {
            for line in
                std::mem::take(&mut self.mark_lines).into_iter().filter(|_| dotted.is_some())
            {
                self.grids.forget_rule();
                self.sort_text(Source { line, text: "........." });
            }
            self.rare_blank = dotted.as_ref().map(|(_, mark)| *mark);
        }
        self.sort_text(Source { text: dotted.as_ref().map_or(&text, |(text, _)| text), ..source });
        self.gather();
    }

    fn sort_text(&mut self, source: Source<'_>) {
        let text = source.text.trim_start();
        if source.text.len() < 9 && source.text.trim_matches(' ').is_empty() {
            self.grids.push_gap(grid::BLANK);
        } else if let Some(gap) = grid::rule(text).filter(|_| !text.ends_with(['[', '{', '('])) {
            self.grids.push_gap(gap);
        } else if is_comment(text) {
            self.grids.push_prose(text);
        } else if let Some(start) = object_start(source.text) {
            self.sort_object(source, start);
        } else if is_headless_object(text) && has_long_word(text) {
            let fault = source.fault(0, "broken JSON: the object has lost its start");
            self.push([Found::broken(source.line, fault)]);
        } else {
            self.sort_cells(source, has_long_word(text) || line::is_spaced_out(source.text));
        }
    }

    fn sort_object(&mut self, source: Source<'_>, start: usize) {
        let (before, object) = source.text.split_at(start);
        // A table doubles the quotes of a field, and a string escapes them.
        let quote = ["\"\"", "\\\""].into_iter().find(|quote| object[1..].starts_with(quote));
        let object = quote.map_or(object.into(), |quote| object.replace(quote, "\""));
        let text = match has_long_word(before) && object.starts_with('{') {
            // In `PUZZLE {"diagonals": true}` the object is about the puzzle.
            true => format!("{{givens: {before:?}, {}", &object[1..]),
            false => format!("{before}{object}"),
        };
        self.close();
        self.sort_literals(Source { text: &text, ..source }, None, true);
    }

    /// Reads the literals of a line, or of a piece of one that is too long to hold. The first starts
    /// or goes on at `start`, if that is known.
    pub(super) fn sort_literals(
        &mut self,
        source: Source<'_>,
        mut start: Option<usize>,
        ends_line: bool,
    ) {
        let (shared, mut end) = (Arc::from(source.text), 0);
        let next = |rest: &str| [object_start(rest), list_start(rest)].into_iter().flatten().min();
        while let Some(length) = start.take().or_else(|| next(&source.text[end..])) {
            let before = &source.text[end..end + length];
            self.is_announced |=
                ["→", "⇒", "->", "=>"].iter().any(|arrow| before.contains(arrow) && end > 0)
                    || announces_answer(before);
            end = self.literal.read(source, &shared, end + length);
            self.gather();
            if !self.is_in_literal() {
                (self.is_announced, self.swallowed) = (false, Some(Vec::new()));
            }
        }
        if ends_line {
            self.literal.end_line();
        }
        self.has_ended_board = !self.is_in_literal() || self.literal.may_be_over(source.line);
    }

    fn sort_cells(&mut self, source: Source<'_>, has_board: bool) {
        let row = (!has_board && source.text.len() < 4096 && !source.text.contains("[["))
            .then(|| Row::read(source))
            .flatten();
        let is_one_row = |row: &Row| {
            row.cells.len() <= WIDEST_ROW
                && row.text.matches(['[', '{']).count() <= 1
                && source.text.matches(['[', '{', '(']).count()
                    <= source.text.matches([']', '}', ')']).count()
                && source.text.len() < row.text.len() + 40
                && !row.text.contains("((")
        };
        if !has_board && !row.as_ref().is_some_and(is_one_row) && list_start(source.text).is_some()
        {
            self.close();
            return self.sort_literals(source, None, true);
        }
        if let Some(found) =
            row.as_ref().and_then(|row| grid::row_with_more(row, &mut self.context))
        {
            return self.push([found]);
        }
        let is_whole = |row: &Row| match row.cells.len() {
            ..=WIDEST_ROW => self.is_small_board(row),
            cells => {
                (side(cells).is_some() || (72..90).contains(&cells))
                    && source.text.split([' ', ',', ';', '\t']).count() >= cells
            }
        };
        let found = match row {
            Some(row) if is_whole(&row) => {
                self.grids.expect_line_of(row.cells.len(), &mut self.context);
                self.close();
                vec![grid::whole_row(&row, &mut self.context)]
            }
            Some(row) if row.cells.len() <= WIDEST_ROW && !has_small_board(&row) => {
                let is_short = row.cells.len() < 16;
                self.grids.push_row(row, &mut self.context);
                self.has_ended_board = !is_short
                    && self.context.last_size().is_none_or(|size| size < 6)
                    && self.grids.is_all_low();
                return;
            }
            _ => self.read_line(source),
        };
        self.push(found);
    }

    fn is_small_board(&self, row: &Row) -> bool {
        match self.context.hints.size {
            Some(size) => size.saturating_mul(size).abs_diff(row.cells.len()) <= 2,
            None => {
                grid::is_small_board(row.symbols())
                    && (row.is_bare() || row.is_uniform())
                    && !self.grids.goes_on(row)
            }
        }
    }

    fn read_line(&mut self, source: Source<'_>) -> Vec<Found> {
        let refuse = |cause| vec![Found::broken(source.line, source.fault(0, cause))];
        let word = source.text.trim_end();
        if word.parse().is_ok_and(|status| !matches!(status, Status::Unique | Status::Solved)) {
            return refuse(format!("the verdict `{word}` stands in a board's place"));
        }
        let found = line::read(source, &mut self.context);
        if found.is_empty() && word.split(' ').any(is_game_id) {
            return refuse("this seems to be a Solo game id, and cannot be read".into());
        } else if found.is_empty() {
            self.grids.push_prose(source.text);
        }
        found
    }

    /// Takes boards that need no more lines.
    pub fn push(&mut self, found: impl IntoIterator<Item = Found>) {
        let mut found = found.into_iter();
        let Some(mut first) = found.next() else { return };
        let title = self.grids.take_title();
        first.is_answer =
            first.is_full && first.record.id().or(title.as_deref()).is_some_and(announces_answer);
        self.close();
        self.pairs.push(first);
        found.for_each(|found| self.pairs.push(found));
        self.has_ended_board = true;
    }

    /// Takes a fault that stands in no puzzle's place.
    pub fn push_fault(&mut self, fault: ReadError) {
        self.close();
        self.pairs.push_fault(fault);
    }

    /// Ends any grid or literal that has begun.
    pub fn close(&mut self) {
        if self.grids.is_open() || self.is_in_literal() {
            self.finish_literal();
            self.grids.finish(&mut self.context);
            self.gather();
        }
    }

    fn finish_literal(&mut self) {
        while self.is_in_literal() {
            self.literal.finish();
            self.gather();
            for (line, text) in self.swallowed.replace(Vec::new()).unwrap_or_default() {
                self.sort(Source { line, text: &text });
            }
        }
    }

    fn gather(&mut self) {
        self.swallowed.take_if(|_| !self.literal.tree.found.is_empty());
        let Builder { found, faults, .. } = &mut self.literal.tree;
        for mut found in found.drain(..) {
            found.is_answer |= std::mem::take(&mut self.is_announced);
            self.context.last = found.size_and_alphabet().or(self.context.last);
            self.pairs.push(found);
        }
        faults.drain(..).for_each(|fault| self.pairs.push_fault(fault));
        self.grids.found.drain(..).for_each(|found| self.pairs.push(found));
    }
}

/// Whether a word starts as `3x3:a5b1_2` does, and must not pass for prose.
fn is_game_id(word: &str) -> bool {
    word.split_once(':').is_some_and(|(shape, cells)| {
        matches!(shape.as_bytes(), [b'2'..=b'5', b'x', b'2'..=b'5', ..] | [b'4'..=b'9', b'j', ..])
            && cells.contains(|c: char| c.is_ascii_digit() || c == 'z')
            && cells.contains(|c: char| c.is_ascii_lowercase() || c == '_')
    })
}

/// Whether the row is a 4×4 on one line, and its id or label.
fn has_small_board(row: &Row) -> bool {
    let is_board =
        |word: &str| word.len() == 16 && grid::is_small_board(word.chars().map(Symbol::Char));
    row.cells.len() > 16 && row.text.split([' ', ',', ';', ':', '\t']).any(is_board)
}

/// Whether the line is a comment. `#12` before a puzzle is its id.
fn is_comment(text: &str) -> bool {
    let is_numbered = text.strip_prefix('#').is_some_and(|rest| {
        let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        let puzzle = after.trim_start_matches([' ', '\t', ':', ',', ';']);
        (1..9).contains(&(rest.len() - after.len()))
            && puzzle.len() < after.len()
            && puzzle.chars().take_while(|&c| is_mark(c) || c.is_alphabetic()).count()
                >= line::NEARLY
    });
    ["#", "//", "%", "-- ", ";;"].iter().any(|mark| text.starts_with(mark))
        && !is_numbered
        && !is_row(text)
}

/// Whether what starts like a comment is a row with blanks first.
fn is_row(text: &str) -> bool {
    text.starts_with([';', '-'])
        && !has_long_word(text)
        && Row::read(Source { line: 0, text }).is_some()
}
