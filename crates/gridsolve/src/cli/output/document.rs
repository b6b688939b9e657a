//! One output, from its header to its footer.

use std::io::{self, Seek, Write};
use std::mem;

use crate::Kind;
use crate::formats::same::Splicer;
use tempfile::SpooledTempFile;

use super::array::Array;
use super::chunk::{Entries, Heading, Part};
use super::settings::{Form, Output};

/// Tudoku's input starts with its count, so its entries are held back: beyond this size, in a file.
pub(super) const MAX_HELD: usize = 16 << 20;

pub(super) struct Document<'a, W> {
    output: &'a Output<'a>,
    out: W,
    has_titles: bool,
    /// The input and heading of the last entries.
    last: Option<(usize, Heading)>,
    /// The entries that wait to be counted, and their number so far.
    held: Option<(SpooledTempFile, u64)>,
    body: Body,
}

/// What lays out the parts.
enum Body {
    Entries,
    /// With room for the bytes of one row.
    Same(Box<Splicer>, Vec<u8>),
    Array(Array),
}

/// The error of a layout that cannot hold what it is given.
pub(super) fn refusal(cause: impl Into<String>) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, cause.into())
}

impl<'a, W: Write> Document<'a, W> {
    pub fn new(output: &'a Output<'a>, out: W, has_titles: bool) -> Self {
        let body = match output.settings.form {
            Form::Entries => Body::Entries,
            Form::Same => Body::Same(Splicer::new(output.fields).into(), Vec::new()),
            Form::Array => Body::Array(Array::new()),
        };
        Self { output, out, has_titles, last: None, held: None, body }
    }

    pub fn out(&mut self) -> &mut W {
        &mut self.out
    }

    pub fn add(&mut self, entries: &Entries, text: &[u8]) -> io::Result<()> {
        match self.last.replace((entries.input, entries.heading)) {
            None => self.header(entries.input, None).and_then(|()| self.title(entries))?,
            Some((input, _)) if input != entries.input && entries.heading != Heading::None => {
                self.title(entries)?
            }
            // Lines get no `==> path <==`, so an empty line parts them from the grids under the last one.
            Some((_, Heading::Name | Heading::NameAndCount))
                if entries.heading == Heading::None =>
            {
                writeln!(self.out)?
            }
            Some(_) => self.out.write_all(entries.separator)?,
        }
        let text = &text[entries.text.clone()];
        if entries.heading != Heading::NameAndCount {
            return self.out.write_all(text);
        }
        let (held, count) = self.held.get_or_insert_with(|| (SpooledTempFile::new(MAX_HELD), 0));
        *count += entries.count;
        held.write_all(text)
    }

    /// Adds a part of the record on `line` of `input`.
    pub fn add_part(&mut self, input: usize, line: u64, part: Part) -> io::Result<()> {
        let added = match (&mut self.body, part) {
            (_, Part::Refusal(cause)) => Err(refusal(cause)),
            (Body::Array(array), Part::Board(board)) => array.push(board.as_deref()),
            (Body::Same(splicer, bytes), part) => {
                bytes.clear();
                let spliced = match part {
                    Part::Passed(row) => splicer.pass(&row, bytes),
                    Part::Row(row, values) => splicer.write(&row, &values, bytes),
                    Part::Rest(rest) => {
                        splicer.end_input(&rest, bytes);
                        Ok(())
                    }
                    _ => unreachable!("a board is for an array"),
                };
                spliced.map_err(refusal).and_then(|()| self.out.write_all(bytes))
            }
            _ => unreachable!("each part is of the output's own form"),
        };
        added.map_err(|error| match error.kind() {
            io::ErrorKind::InvalidData => {
                refusal(format!("{}:{line}: {error}", self.output.inputs[input]))
            }
            _ => error,
        })
    }

    pub fn end_input(&mut self, input: usize) -> io::Result<()> {
        let Some((mut held, count)) = self.held.take() else { return Ok(()) };
        self.header(input, Some(count))?;
        held.rewind()?;
        io::copy(&mut held, &mut self.out).map(drop)
    }

    /// Ends the document, which holds the answers to `input` and perhaps others.
    pub fn finish(mut self, input: usize) -> io::Result<W> {
        let mut footer = Vec::new();
        match mem::replace(&mut self.body, Body::Entries) {
            Body::Entries => {
                if self.last.is_none() {
                    self.header(input, None)?;
                }
                self.output.writer(input, Kind::Sudoku).footer(&mut footer);
            }
            Body::Same(mut splicer, _) => splicer.finish(&mut footer),
            Body::Array(array) => array.finish(&mut self.out)?,
        }
        self.out.write_all(&footer)?;
        self.out.flush()?;
        Ok(self.out)
    }

    fn header(&mut self, input: usize, count: Option<u64>) -> io::Result<()> {
        let kind = if count.is_some() { Kind::Tudoku } else { Kind::Sudoku };
        let mut header = Vec::new();
        self.output.writer(input, kind).header(count, &mut header);
        self.out.write_all(&header)
    }

    fn title(&mut self, entries: &Entries) -> io::Result<()> {
        match self.has_titles && entries.heading != Heading::None {
            true => writeln!(self.out, "==> {} <==", self.output.inputs[entries.input]),
            false => Ok(()),
        }
    }
}
