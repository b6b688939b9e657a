//! Sudoku as lines, grids and lists.
//!
//! Each line goes to the reader of its layout, which gives boards, whole or broken. `pair` then
//! tells puzzles from stored solutions. Plain lines skip all of that.

mod grid;
mod line;
pub mod pair;
mod plain;
mod respell;
pub mod sort;
pub mod symbol;
pub mod tree;
pub mod values;

use std::fmt::Debug;
use std::io::{BufRead, Read};
use std::ops::Range;
use std::panic::{RefUnwindSafe, UnwindSafe};

use super::{Alphabet, Decoded, ReadError, Record, Style, decode};
use crate::Grid;
use pair::Found;
use sort::Sorter;
use symbol::Source;
use tree::{Lists, TreeReader};

/// The longest line, in bytes. A line of lists may be any length.
const LONGEST_LINE: usize = 1 << 20;

/// What the caller knows about an input, where its text alone may not say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hints {
    /// The length of each board's side.
    pub size: Option<usize>,
    /// The symbols of the values.
    pub alphabet: Option<Alphabet>,
    /// Whether whoever writes the input may wait for an answer, as at a terminal or a pipe. A puzzle
    /// is then given as soon as it ends, even though the next lines might have been its solution.
    pub is_live: bool,
}

/// The Sudoku of a text, as lines, grids or lists in any mixture, read as they are asked for.
///
/// Titles, comments and prose are passed over. A broken board is a [`Record`] that holds its error,
/// so the others keep their places. An `Err` item is a fault in no puzzle's place: a broken stored
/// solution, or input that fails, which ends the reading.
///
/// ```
/// use grid_core::text::{Hints, Records, decode};
///
/// let text = "Grid 1\n12..\n34..\n....\n...1\n\n[[1, 2, 0, 0], [3, 4, 0, 0], [0, 0, 0, 0]]";
/// let mut records = Records::new(decode(text.as_bytes()), Hints::default());
/// assert_eq!(records.next().unwrap()?.id(), Some("Grid 1"));
/// let broken = records.next().unwrap()?;
/// assert_eq!(broken.puzzle().unwrap_err().to_string(), "line 7: expected 4 rows, found 3");
/// # Ok::<(), grid_core::text::ReadError>(())
/// ```
#[derive(Debug)]
pub struct Records<R> {
    input: Decoded<R>,
    /// The number of the next line.
    line: u64,
    sorter: Sorter,
    filter: Option<Box<dyn LineFilter>>,
    is_live: bool,
    /// How many grids at the start of the buffer are known to be plain.
    plain_grids: usize,
    /// Whether a plain line can be handed over without the sorter.
    is_clear: bool,
    /// How much of the input's buffer is known to hold no line end.
    searched: usize,
    long_line: Option<LongLine>,
    /// Whether the buffer holds the last of the input.
    has_arrived: bool,
    is_over: bool,
    failure: Option<ReadError>,
}

/// What becomes of the rest of a line that is over the limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum LongLine {
    ReadInPieces,
    Skipped,
}

/// Sees each line first, to read what this crate does not know: tables in markup, and apps' ids.
pub trait LineFilter: Debug + Send + Sync + UnwindSafe + RefUnwindSafe {
    /// Gives `sorter` the line, or what it stands for.
    fn read(&mut self, source: Source<'_>, sorter: &mut Sorter);

    /// Whether it would pass a plain puzzle on as it is.
    fn is_idle(&self) -> bool;

    /// Gives `sorter` what it has held back.
    fn finish(&mut self, sorter: &mut Sorter);
}

/// Every board in `text`, which is a string or a field on `line`, whole or broken.
pub fn boards(text: &str, line: u64, hints: Hints) -> Vec<Found> {
    read_within(
        text,
        line,
        hints,
        Lists::new(
            hints,
            Some(|text, line, hints| read_within(text, line, hints, Lists::new(hints, None))),
        ),
    )
}

fn read_within(text: &str, line: u64, hints: Hints, lists: Lists) -> Vec<Found> {
    let is_classic = hints.size.is_none_or(|size| size == 9) && hints.alphabet.is_none();
    let grid = text.as_bytes().try_into().ok().and_then(Grid::from_ascii).filter(|_| is_classic);
    if grid.is_some() || text.len() < 16 {
        return Vec::from_iter(
            grid.map(|grid| Found::new(Record::new(line, Ok(grid.into())), false)),
        );
    }
    let hints = Hints { is_live: false, ..hints };
    let mut found: Vec<Found> = Vec::new();
    for item in Records::with_readers(decode(text.as_bytes()), hints, Box::new(lists), None)
        .starting_at(line)
    {
        match (item, found.last_mut()) {
            (Ok(record), _) => found.push(Found::new(record, false)),
            (Err(fault), last) => last.into_iter().for_each(|last| last.faults.push(fault.clone())),
        }
    }
    found
}

type Item = Result<Record, ReadError>;

impl<R: Read> Records<R> {
    /// Reads `input`.
    pub fn new(input: Decoded<R>, hints: Hints) -> Self {
        Self::with_readers(input, hints, Box::new(Lists::new(hints, Some(boards))), None)
    }

    #[doc(hidden)]
    pub fn with_readers(
        input: Decoded<R>,
        hints: Hints,
        trees: Box<dyn TreeReader>,
        filter: Option<Box<dyn LineFilter>>,
    ) -> Self {
        Self {
            input,
            line: 1,
            sorter: Sorter::new(hints, trees),
            filter,
            is_live: hints.is_live,
            plain_grids: 0,
            has_arrived: false,
            is_clear: false,
            searched: 0,
            long_line: None,
            is_over: false,
            failure: None,
        }
    }

    /// Counts lines from `line`, for a text that is part of a larger one.
    #[must_use]
    pub fn starting_at(self, line: u64) -> Self {
        Self { line, ..self }
    }

    /// The next item, if it can be had without waiting for input.
    ///
    /// On `None`, answer what you hold and call [`next`](Iterator::next).
    #[inline]
    pub fn next_buffered(&mut self) -> Option<Item> {
        self.take_plain().map(Ok).or_else(|| self.take_any(false))
    }

    /// Appends up to `most` of the next records to `grids`, for as long as each is a classic puzzle
    /// on a line with no id or solution, and gives their lines. It never waits, and may take none.
    ///
    /// This is the same as calling [`next`](Iterator::next), at a third of the cost.
    pub fn next_plain_lines(&mut self, grids: &mut Vec<Grid>, most: usize) -> Range<u64> {
        let (buffer, first) = (self.input.buffer(), self.line);
        let mut used = 0;
        for _ in 0..if self.is_clear { most } else { 0 } {
            let Some((grid, length)) = plain::line(&buffer[used..]) else { break };
            grids.push(grid);
            used += length;
            self.line += 1;
        }
        self.input.consume(used);
        first..self.line
    }

    #[inline]
    fn take_plain(&mut self) -> Option<Record> {
        if !self.is_clear {
            return None;
        }
        let (grid, length) = plain::line(self.input.buffer())?;
        self.input.consume(length);
        self.line += 1;
        Some(Record::new(self.line - 1, Ok(grid.into())))
    }

    fn is_filter_idle(&self) -> bool {
        self.filter.as_ref().is_none_or(|filter| filter.is_idle())
    }

    /// Gives the sorter the next board ready-made if it is plain, and gives whether it was. `None`
    /// says that more must arrive to tell.
    fn sort_plain(&mut self) -> Option<bool> {
        let buffer = self.input.buffer();
        if buffer.first() == Some(&b'\n')
            || self.long_line.is_some()
            || !self.sorter.takes_plain()
            || !self.is_filter_idle()
        {
            return Some(false);
        }
        if self.plain_grids == 0 {
            if let Some((record, length)) = plain::record(buffer, self.line) {
                self.sorter.push_line(record);
                return Some(self.advance(length, 1));
            }
            if self.sorter.is_between_grids() {
                let may_be_all = self.is_live && !self.input.has_more_buffered();
                self.plain_grids = plain::count_grids(buffer, self.has_arrived, may_be_all)?;
            }
        }
        let Some((grid, layout, length)) =
            (self.plain_grids > 0).then(|| plain::grid(buffer)).flatten()
        else {
            return Some(false);
        };
        let style = Style::default().with_layout(layout);
        self.sorter.push_grid(Record::new(self.line, Ok(grid.into())).with_style(style));
        self.plain_grids -= 1;
        Some(self.advance(length, 9))
    }

    fn advance(&mut self, length: usize, lines: u64) -> bool {
        self.input.consume(length);
        self.line += lines;
        self.searched = 0;
        true
    }

    fn take_any(&mut self, may_wait: bool) -> Option<Item> {
        loop {
            let item = self.sorter.pairs.pop(self.is_over);
            self.is_clear = self.sorter.is_clear()
                && self.long_line.is_none()
                && self.searched == 0
                && self.is_filter_idle();
            if item.is_some() || self.is_over {
                return item.or_else(|| self.failure.take().map(Err));
            }
            if let Some(record) = self.take_plain() {
                return Some(Ok(record));
            }
            if self.sort_plain().is_some_and(|is_plain| is_plain || self.sort_line())
                || !self.input.has_more_buffered() && self.sorter.answer_early()
            {
                continue;
            }
            self.is_clear = false;
            if !may_wait {
                return None;
            }
            self.wait();
        }
    }

    /// Gives the sorter the next line, if all of it has arrived.
    fn sort_line(&mut self) -> bool {
        let buffer = self.input.buffer();
        let end = memchr::memchr(b'\n', &buffer[self.searched..]).map(|end| self.searched + end);
        self.searched = 0;
        match end {
            _ if end.unwrap_or(buffer.len()) > LONGEST_LINE => self.sort_long_line(),
            Some(end) => {
                self.sort(end, true);
                self.input.consume(end + 1);
                self.line += 1;
                self.long_line = None;
            }
            None => {
                self.searched = buffer.len();
                return false;
            }
        }
        true
    }

    fn sort_long_line(&mut self) {
        let piece = &self.input.buffer()[..LONGEST_LINE];
        let is_list = self
            .long_line
            .map_or(self.sorter.is_in_literal() || piece[..200].contains(&b'['), |rest| {
                rest == LongLine::ReadInPieces
            });
        let end =
            piece.iter().rposition(|&byte| byte == b',').filter(|_| is_list).map(|comma| comma + 1);
        if let Some(end) = end {
            self.sort(end, false);
        } else if self.long_line != Some(LongLine::Skipped) {
            let cause = format!("the line is longer than the limit of {LONGEST_LINE} bytes");
            self.sorter.push([Found::broken(self.line, ReadError::new(self.line, cause))]);
            self.sorter.pairs.decide();
        }
        self.long_line = Some(end.map_or(LongLine::Skipped, |_| LongLine::ReadInPieces));
        self.input.consume(end.unwrap_or(LONGEST_LINE));
    }

    fn sort(&mut self, end: usize, ends_line: bool) {
        let text = str::from_utf8(&self.input.buffer()[..end]).unwrap_or_default();
        let source = Source { line: self.line, text };
        match (self.long_line, &mut self.filter) {
            (Some(LongLine::Skipped), _) => {}
            (None, Some(filter)) if ends_line => filter.read(source, &mut self.sorter),
            (None, None) if ends_line => self.sorter.sort(source),
            _ => self.sorter.sort_literals(
                source,
                self.sorter.is_in_literal().then_some(0),
                ends_line,
            ),
        }
    }

    fn wait(&mut self) {
        if !self.has_arrived {
            let more = self.input.fill_more();
            self.has_arrived = !matches!(more, Ok(true));
            let line =
                || self.line + memchr::memchr_iter(b'\n', self.input.buffer()).count() as u64;
            self.failure = more.err().map(|error| ReadError::new(line(), error.to_string()));
            return;
        }
        // After a failure, the last line is only the start of one.
        if self.failure.is_none() {
            self.sort(self.input.buffer().len(), true);
        }
        self.input.consume(self.input.buffer().len());
        self.filter.iter_mut().for_each(|filter| filter.finish(&mut self.sorter));
        self.sorter.finish();
        self.is_over = true;
    }
}

impl<R: Read> Iterator for Records<R> {
    type Item = Item;

    #[inline]
    fn next(&mut self) -> Option<Item> {
        self.take_plain().map(Ok).or_else(|| self.take_any(true))
    }
}

impl<R: Read> std::iter::FusedIterator for Records<R> {}
