//! From bytes to records.

use std::fs::File;
use std::io::{self, Read};
use std::iter::FusedIterator;
use std::ops::Range;
use std::path::Path;
use std::str::FromStr;

use grid_core::Grid;
use grid_formats::{Kind, Options, ReadError};

use crate::error::{Error, Result};
use crate::puzzle::Puzzle;
use crate::record::{Content, Record};

/// The records of one input in any format that the command reads, as they are asked for.
///
/// Each `Ok` item stands for one puzzle, even a broken one, so the nth is the nth puzzle. An `Err` is a
/// fault in no puzzle's place, and reading goes on after it wherever it can. What is only worth a warning is no
/// item: see [`take_warnings`](Self::take_warnings).
///
/// ```
/// use gridsolve::{Options, Reader, Solver, Status};
///
/// let file = "id,puzzle\nsmall,1.....2..3.....4\n";
/// for record in Reader::new(file.as_bytes(), &Options::default())? {
///     assert_eq!(Solver::new().solve(&record?.puzzle()?)?.status, Status::Unique);
/// }
/// # Ok::<(), gridsolve::Error>(())
/// ```
#[derive(Debug)]
pub struct Reader<R> {
    kind: Kind,
    /// Nothing once an exact cover problem, which is read whole, has been given.
    records: Option<grid_formats::Reader<R>>,
    has_lost_cover: bool,
    warnings: Vec<ReadError>,
}

impl Reader<File> {
    /// Opens a file. One whose name ends in `.dlx` or `.dlx.gz` is an exact cover problem.
    ///
    /// # Errors
    /// As [`new`](Self::new), or when the file cannot be opened.
    pub fn open(path: impl AsRef<Path>, options: &Options) -> Result<Self> {
        Self::named(File::open(&path)?, path.as_ref(), options.clone())
    }
}

impl<R: Read> Reader<R> {
    /// Reads as much of `input` as it takes to tell what it holds. It needs no buffer.
    ///
    /// # Errors
    /// When the input fails, or its start does not settle how to read it.
    pub fn new(input: R, options: &Options) -> Result<Self> {
        let mut options = options.clone();
        options.explain = true;
        let records = grid_formats::Reader::new(input, &options)?;
        Ok(Self {
            kind: records.kind(),
            records: Some(records),
            has_lost_cover: false,
            warnings: Vec::new(),
        })
    }

    /// As [`open`](Reader::open), for a file that the caller has opened.
    #[doc(hidden)]
    pub fn named(input: R, path: &Path, mut options: Options) -> Result<Self> {
        let name = path.as_os_str().as_encoded_bytes();
        let ends_in = |ending: &str| {
            name.rchunks(ending.len()).next().unwrap_or(name).eq_ignore_ascii_case(ending.as_ref())
        };
        if ends_in(".dlx") || ends_in(".dlx.gz") {
            options.kind.get_or_insert(Kind::Cover);
        }
        Self::new(input, &options)
    }

    /// The problem that the input poses.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// Whether the input has failed before its end, as a truncated gzip does, so that records are lost.
    pub fn has_broken_off(&self) -> bool {
        self.has_lost_cover || self.records.as_ref().is_some_and(|records| records.has_broken_off())
    }

    /// What was passed over since the last call, such as a list beside a puzzle that may be a rule.
    #[inline]
    pub fn take_warnings(&mut self) -> Vec<ReadError> {
        std::mem::take(&mut self.warnings)
    }

    /// The only record of an input that should hold just one.
    ///
    /// # Errors
    /// When there is none, or another, or a fault beside it.
    pub fn single(&mut self) -> Result<Record> {
        let first = self.next().ok_or(Error::NoPuzzle(None))??;
        first.puzzle()?;
        match self.next().transpose()? {
            Some(second) => {
                Err(ReadError::new(second.line(), "a second puzzle starts here").into())
            }
            None => Ok(first),
        }
    }

    /// See [`grid_formats::Reader::next_buffered`].
    #[doc(hidden)]
    #[inline]
    pub fn next_buffered(&mut self) -> Option<Result<Record>> {
        self.next_by(grid_formats::Reader::next_buffered)
    }

    /// See [`grid_formats::Reader::next_plain_lines`].
    #[doc(hidden)]
    #[inline]
    pub fn next_plain_lines(&mut self, grids: &mut Vec<Grid>, most: usize) -> Range<u64> {
        self.records.as_mut().map_or(0..0, |records| records.next_plain_lines(grids, most))
    }

    /// See [`grid_formats::Reader::row`].
    #[cfg(feature = "cli")]
    #[inline]
    pub(crate) fn row(&mut self, record: &Record) -> Result<grid_formats::same::Row, &'static str> {
        let row =
            record.details().zip(self.records.as_mut()).and_then(|(record, all)| all.row(record));
        row.unwrap_or(Err("an exact cover problem has no rows"))
    }

    /// See [`grid_formats::Reader::rest`].
    #[cfg(feature = "cli")]
    pub(crate) fn rest(&mut self) -> Option<Vec<u8>> {
        self.records.as_mut()?.rest()
    }

    #[inline]
    fn next_by(
        &mut self,
        next: impl Fn(
            &mut grid_formats::Reader<R>,
        ) -> Option<Result<grid_formats::Record, grid_formats::Error>>,
    ) -> Option<Result<Record>> {
        loop {
            match next(self.records.as_mut()?)? {
                Ok(record) => return Some(Ok(Record(Content::Board(record, self.kind)))),
                Err(grid_formats::Error::Warning(warning)) => self.warnings.push(warning),
                Err(error) => return Some(Err(error.into())),
            }
        }
    }

    fn cover(&mut self) -> Option<Result<Record>> {
        let mut text = Watched {
            text: self.records.take()?.into_text()?,
            has_failed: &mut self.has_lost_cover,
        };
        Some(Ok(Record(match sudoku_dlx::read_dlx(&mut text) {
            Ok(file) => Content::Cover(file.into()),
            Err(fault) => {
                Content::Board(grid_formats::Record::new(fault.line(), Err(fault)), self.kind)
            }
        })))
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if self.kind == Kind::Cover {
            return self.cover();
        }
        self.next_by(Iterator::next)
    }
}

impl<R: Read> FusedIterator for Reader<R> {}

/// Notes whether reading fails, which `read_dlx` reports like a fault in the text.
struct Watched<'a, R> {
    text: R,
    has_failed: &'a mut bool,
}

impl<R: Read> Read for Watched<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let is_final = |error: &io::Error| error.kind() != io::ErrorKind::Interrupted;
        self.text.read(buffer).inspect_err(|error| *self.has_failed |= is_final(error))
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    /// Reads text that holds one puzzle, in any format but DLX, for which see [`Cover`](crate::Cover).
    fn from_str(text: &str) -> Result<Self> {
        Reader::new(text.as_bytes(), &Options::default())?.single()?.puzzle()
    }
}
