//! Bytes are unpacked and decoded, a parser is picked for the text, and one recogniser finds the
//! puzzles in the trees and tables that it gives.

mod bytes;
mod detect;
mod error;
mod options;
mod parse;
mod recognise;
mod stream;
mod text;

use std::io::{BufRead, Read};
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use grid_core::Grid;
use grid_core::text::{Decoded, Layout, ReadError, Record, Records, Scenarios, Setting, Style};
use grid_core::text::{decode, read_queen_board};

use crate::Kind;
use crate::same::{Container, Cutter, Row, Tape};
use bytes::Unpacked;
use detect::Detected;
pub use error::{Error, OtherContent};
pub use options::{InputFormat, Options};
pub(crate) use recognise::{FEWEST_BEYOND_CHANCE, Role, board_columns, keeps_most_givens};
use stream::{Item, Stream};
pub(crate) use text::is_puzzle_line;

/// The records of one input, read as they are asked for.
///
/// Each `Ok` item stands for one puzzle, even one that is broken, so the nth is the nth puzzle.
/// Reading goes on after an `Err` wherever it can.
#[derive(Debug)]
pub struct Reader<R> {
    kind: Kind,
    source: Source<Unpacked<R>>,
    /// Whether there has been an item other than a warning.
    has_items: bool,
    /// A warning that came first, and counts only if a puzzle follows.
    warning: Option<ReadError>,
    /// What the input seems to be, should it hold no puzzle.
    other: Option<OtherContent>,
    gives_warnings: bool,
    has_broken_off: Arc<AtomicBool>,
    cutter: Option<Box<Cutter>>,
}

#[derive(Debug)]
enum Source<R> {
    Text(Box<Records<R>>),
    SadMan(Box<Records<R>>),
    Stream(Box<Stream<R>>),
    Tudoku(Box<Scenarios<Decoded<R>>>),
    /// A queen board, until it is read, or an exact cover problem.
    Whole(Option<Box<Decoded<R>>>),
}

impl<R: Read> Reader<R> {
    /// Reads as much of `input` as it takes to tell what it holds. It needs no buffer.
    ///
    /// # Errors
    /// When the input fails or is not text, when it fits two kinds, or when it is a table whose
    /// puzzle column is unclear.
    pub fn new(input: R, options: &Options) -> Result<Self, Error> {
        let has_broken_off = Arc::default();
        let tape = options.keep_rows.then(Tape::default);
        let bytes = Unpacked::new(input, options, Arc::clone(&has_broken_off), tape.clone());
        let size = bytes.size();
        let mut text = decode(bytes);
        // What passes through from a data file must stay as the user wrote it.
        text.keep_spaces(true);
        let detected = detect::detect(&mut text, options).map_err(|error| {
            let error = match error {
                Error::Io(error) => error.downcast().map_or_else(Error::Io, Error::OtherContent),
                error => error,
            };
            match error {
                Error::OtherContent(_) if !options.explain => Error::NoPuzzle,
                error => error,
            }
        })?;
        text.keep_spaces(
            matches!(detected, Detected::Parsed(_, format) if format != InputFormat::Xml),
        );
        let mut options = options.clone();
        options.hints.size = options.hints.size.or(size.get().copied());
        let options = &options;
        let kind = if let Detected::Other(kind) = detected { kind } else { Kind::Sudoku };
        let (source, other) = match detected {
            Detected::Text(other) => (Source::Text(text::records(text, options).into()), other),
            Detected::SadMan => (Source::SadMan(text::records(text, options).into()), None),
            Detected::Parsed(parser, format) => {
                let seems = format!("{} with no board in it", format.as_str().to_uppercase());
                let other =
                    OtherContent::new(seems, "a board is a string of cells or a list of rows");
                let is_keyed = !matches!(format, InputFormat::Csv | InputFormat::Clues);
                (
                    Source::Stream(Stream::new(text, parser).into()),
                    is_keyed.then(|| other.with_setting(Setting::Column)),
                )
            }
            Detected::Other(Kind::Tudoku) => (Source::Tudoku(Scenarios::new(text).into()), None),
            Detected::Other(_) => (Source::Whole(Some(text.into())), None),
        };
        let has_items = matches!(kind, Kind::Tudoku | Kind::Cover);
        let (other, gives_warnings) = (other.filter(|_| options.explain), options.explain);
        let container = || match &source {
            Source::Text(_) => Container::Lines(None),
            Source::Stream(stream) => stream.parser.container(),
            _ => Container::Other,
        };
        let cutter = tape.map(|tape| Cutter::new(tape, container()).into());
        Ok(Self {
            kind,
            source,
            has_items,
            warning: None,
            other,
            gives_warnings,
            has_broken_off,
            cutter,
        })
    }

    /// With [`Options::keep_rows`], the bytes of `record`, or why it has none of its own. It must be
    /// asked of each record in turn.
    #[doc(hidden)]
    #[inline]
    pub fn row(&mut self, record: &Record) -> Option<Result<Row, &'static str>> {
        let cutter = self.cutter.as_mut()?;
        let extent = match &mut self.source {
            Source::Stream(stream) => stream.parser.take_extent(record.line()),
            _ => 0,
        };
        Some(cutter.cut(record, extent))
    }

    /// With [`Options::keep_rows`], the bytes that follow the last row.
    #[doc(hidden)]
    pub fn rest(&mut self) -> Option<Vec<u8>> {
        self.cutter.as_mut().map(|cutter| cutter.rest())
    }

    /// The problem that the input poses.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// Whether the input has failed before its end, as a truncated gzip does, so that an unknown
    /// number of records is lost. The failure itself is an [`Error::Read`].
    pub fn has_broken_off(&self) -> bool {
        self.has_broken_off.load(Ordering::Relaxed)
    }

    /// The next item, if it can be had without waiting for input.
    ///
    /// On `None`, answer what you hold and call [`next`](Iterator::next). Only Sudoku are ever
    /// sent one by one, so Tudoku and queen inputs are read on regardless.
    #[inline]
    pub fn next_buffered(&mut self) -> Option<Result<Record, Error>> {
        self.take(false)
    }

    /// Appends up to `most` of the next records to `grids`, for as long as each is a classic puzzle
    /// on a line with no id or solution, and gives their lines. It never waits, and may take none.
    ///
    /// This is the same as calling [`next`](Iterator::next), at a third of the cost.
    pub fn next_plain_lines(&mut self, grids: &mut Vec<Grid>, most: usize) -> Range<u64> {
        let (Source::Text(records), None) = (&mut self.source, &self.cutter) else { return 0..0 };
        let lines = records.next_plain_lines(grids, most);
        self.has_items |= !lines.is_empty();
        lines
    }

    /// The decoded text of a [`Kind::Cover`] input, which has no records.
    pub fn into_text(self) -> Option<impl BufRead> {
        match self.source {
            Source::Whole(text) if self.kind == Kind::Cover => text,
            _ => None,
        }
    }

    #[inline]
    fn take(&mut self, may_wait: bool) -> Option<Result<Record, Error>> {
        loop {
            if let Some(warning) = self.warning.take_if(|_| self.has_items) {
                return Some(Err(Error::Warning(warning)));
            }
            let item = match &mut self.source {
                Source::Text(records) if may_wait => records.next(),
                Source::Text(records) => records.next_buffered(),
                _ => self.take_other(may_wait),
            };
            match item {
                Some(Err(warning)) if warning.is_warning() => {
                    self.warning = self.gives_warnings.then_some(warning)
                }
                Some(item) => {
                    self.has_items = true;
                    return Some(item.map_err(Error::Read));
                }
                None if may_wait && !std::mem::replace(&mut self.has_items, true) => {
                    self.warning = None;
                    return Some(Err(self
                        .other
                        .take()
                        .map_or(Error::NoPuzzle, Error::OtherContent)));
                }
                None => return None,
            }
        }
    }

    fn take_other(&mut self, may_wait: bool) -> Option<Item> {
        let styled =
            |record: Record, layout| record.with_style(Style::default().with_layout(layout));
        match &mut self.source {
            Source::SadMan(records) => {
                let item = if may_wait { records.next() } else { records.next_buffered() };
                Some(item?.map(|record| styled(record, Layout::Line)))
            }
            Source::Stream(stream) => stream.take(may_wait),
            Source::Tudoku(scenarios) => Some(scenarios.next()?.map(|scenario| {
                styled(Record::new(scenario.line, scenario.grid.map(Into::into)), Layout::Grid)
            })),
            Source::Whole(text) if self.kind == Kind::Queen => {
                let board = read_queen_board(text.take()?).map(Into::into);
                Some(Ok(styled(Record::new(1, board), Layout::Spaced)))
            }
            _ => None,
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, Error>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.take(true)
    }
}

impl<R: Read> std::iter::FusedIterator for Reader<R> {}
