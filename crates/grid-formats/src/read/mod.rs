//! Decode, detect, then one reader for each family.

mod detect;
mod error;
mod field;
mod gzip;
mod json;
mod keys;
mod options;
mod sadman;
mod solo;
mod stream;
mod table;
mod xml;

use std::io::{BufRead, Read};
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use grid_core::Grid;
use grid_core::text::{Decoded, Layout, ReadError, Record, Records, Scenarios, Style};
use grid_core::text::{decode, read_queen_board};

use crate::Kind;
use detect::Family;
pub use error::{Error, OtherContent};
use gzip::Inflated;
pub use options::{InputFormat, Options};
use sadman::Sections;
use stream::Stream;

/// A record, or a fault in no puzzle's place.
type Item = Result<Record, ReadError>;

/// The records of one input, read as they are asked for.
///
/// Each `Ok` item stands for one puzzle, even one that is broken, so the nth is the nth puzzle.
/// Reading goes on after an `Err` wherever it can.
#[derive(Debug)]
pub struct Reader<R> {
    kind: Kind,
    source: Source<Inflated<R>>,
    /// Whether there has been an item.
    has_spoken: bool,
    has_broken_off: Arc<AtomicBool>,
}

#[derive(Debug)]
enum Source<R> {
    Text(Box<Records<R>>),
    SadMan(Box<Records<Sections<Decoded<R>>>>),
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
        let mut text = decode(Inflated::new(input, Arc::clone(&has_broken_off)));
        let family = detect::family(&mut text, options)?;
        let kind = family.kind();
        let source = match family {
            Family::Text => Source::Text(Records::new(text, options.hints).into()),
            Family::SadMan => {
                Source::SadMan(Records::new(decode(Sections::new(text)), options.hints).into())
            }
            Family::Parsed(parser) => Source::Stream(Stream::new(text, parser).into()),
            Family::Tudoku => Source::Tudoku(Scenarios::new(text).into()),
            Family::Queen | Family::Cover => Source::Whole(Some(text.into())),
        };
        Ok(Self {
            kind,
            source,
            has_broken_off,
            has_spoken: matches!(kind, Kind::Tudoku | Kind::Cover),
        })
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
        let Source::Text(records) = &mut self.source else { return 0..0 };
        let lines = records.next_plain_lines(grids, most);
        self.has_spoken |= !lines.is_empty();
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
        let item = match &mut self.source {
            Source::Text(records) if may_wait => records.next(),
            Source::Text(records) => records.next_buffered(),
            _ => self.take_other(may_wait),
        };
        let Some(item) = item else {
            let is_empty = may_wait && !std::mem::replace(&mut self.has_spoken, true);
            return is_empty.then_some(Err(Error::NoPuzzle));
        };
        self.has_spoken = true;
        Some(item.map_err(Error::Read))
    }

    fn take_other(&mut self, may_wait: bool) -> Option<Item> {
        let styled =
            |record: Record, layout| record.with_style(Style::default().with_layout(layout));
        match &mut self.source {
            Source::SadMan(records) if may_wait => {
                Some(records.next()?.map(|record| styled(record, Layout::Line)))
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
