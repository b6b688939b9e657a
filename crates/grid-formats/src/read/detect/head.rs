//! The start of an input, looked at without using it up.

use std::io::{self, Read};

use grid_core::text::internals::Source;
use grid_core::text::{Decoded, decode};

use crate::read::stream::Unread;

/// How much of an input is looked at, in bytes.
const HEAD: usize = 64 << 10;

/// A line of the head that is not blank.
#[derive(Debug)]
pub struct Line {
    pub text: String,
    pub number: u64,
    pub start: usize,
    pub indent: usize,
}

impl Line {
    pub fn is_comment(&self) -> bool {
        self.text.starts_with('#') || self.text.starts_with("//") || self.text.starts_with("```")
    }

    pub fn source(&self) -> Source<'_> {
        Source { line: self.number, text: &self.text }
    }
}

pub struct Head<'a, R> {
    input: &'a mut Decoded<R>,
    start: usize,
    number: u64,
    is_all: bool,
    /// Whether more may be read. It may not once the writer could be waiting for an answer.
    pub may_wait: bool,
}

impl<'a, R: Read> Head<'a, R> {
    pub fn new(input: &'a mut Decoded<R>) -> Self {
        Self { input, start: 0, number: 0, is_all: false, may_wait: true }
    }

    /// What has arrived.
    pub fn bytes(&self) -> &[u8] {
        self.input.buffer()
    }

    /// The lines that have been looked at.
    pub fn seen(&self) -> &[u8] {
        &self.bytes()[..self.start.min(self.bytes().len())]
    }

    /// The whole input, if its end has arrived.
    pub fn whole(&self) -> Option<&[u8]> {
        self.is_all.then(|| self.bytes())
    }

    pub fn rewind(&mut self) {
        (self.start, self.number) = (0, 0);
    }

    /// Reads on until `is_enough` of the text, the limit or the end.
    pub fn fill(&mut self, is_enough: impl Fn(&[u8]) -> bool) -> io::Result<&[u8]> {
        while self.may_wait
            && !self.is_all
            && !is_enough(self.input.buffer())
            && self.input.buffer().len() < HEAD
        {
            self.is_all = !self.input.fill_more()?;
        }
        Ok(self.input.buffer())
    }

    pub fn next(&mut self) -> io::Result<Option<Line>> {
        loop {
            let start = self.start;
            let bytes =
                self.fill(|bytes| bytes.get(start..).is_some_and(|rest| rest.contains(&b'\n')))?;
            let Some(rest) = bytes.get(start..).filter(|rest| !rest.is_empty() && start < HEAD)
            else {
                return Ok(None);
            };
            let line = &rest[..memchr::memchr(b'\n', rest).unwrap_or(rest.len())];
            let text = if line.is_ascii() {
                String::from_utf8_lossy(line)
            } else {
                io::read_to_string(decode(line))?.into()
            };
            let (length, indent) = (line.len(), text.len() - text.trim_start().len());
            let text = text.trim_matches(' ').to_owned();
            (self.start, self.number) = (start + length + 1, self.number + 1);
            if !text.trim().is_empty() {
                return Ok(Some(Line { text, number: self.number, start, indent }));
            }
        }
    }

    pub fn take(&mut self, count: usize) -> io::Result<Vec<Line>> {
        std::iter::from_fn(|| self.next().transpose()).take(count).collect()
    }

    pub fn unread(&self, line: &Line) -> Unread<'_> {
        Unread {
            bytes: &self.input.buffer()[line.start..],
            line: line.number,
            is_last: self.is_all,
        }
    }
}
