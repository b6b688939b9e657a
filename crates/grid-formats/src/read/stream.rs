//! Feeds a family's parser as the text arrives, in bounded memory.

use std::collections::VecDeque;
use std::fmt::Debug;
use std::io::{BufRead, Read};

use grid_core::text::internals::{Builder, Found};
use grid_core::text::{Decoded, ReadError, Record};

use crate::same::Container;

/// A record, or a fault in no puzzle's place.
pub type Item = Result<Record, ReadError>;

/// The longest record, in bytes.
pub const LONGEST: usize = 1 << 20;

/// The text that has arrived and is not yet read.
#[derive(Clone, Copy, Debug)]
pub struct Unread<'a> {
    pub bytes: &'a [u8],
    /// The line on which it starts.
    pub line: u64,
    /// Whether the input ends with it.
    pub is_last: bool,
}

impl<'a> Unread<'a> {
    /// The text of a range that starts and ends between characters.
    pub fn text(self, range: std::ops::Range<usize>) -> &'a str {
        str::from_utf8(&self.bytes[range]).unwrap_or_default()
    }

    /// All of the input, once it has arrived.
    pub fn whole(self) -> Option<&'a str> {
        self.is_last.then(|| self.text(0..self.bytes.len()))
    }

    /// Where the line that holds `start` ends, if that has arrived.
    pub fn line_end(self, start: usize) -> Option<usize> {
        let end = memchr::memchr(b'\n', self.bytes.get(start..)?).map(|length| start + length);
        end.or(self.is_last.then_some(self.bytes.len()))
    }
}

/// The reader of one family of files.
pub trait Parser: Debug + Send + Sync {
    /// Reads what `unread` starts with, and gives its length, or `None` if more must arrive first.
    fn step(&mut self, unread: Unread<'_>, items: &mut VecDeque<Item>) -> Option<usize>;

    /// Gives what it still holds when the input ends on `line`, and what is wrong with that.
    fn finish(&mut self, _line: u64, _items: &mut VecDeque<Item>) {}

    /// Whether what one step reads may be no longer than [`LONGEST`].
    fn has_limit(&self) -> bool {
        true
    }

    /// What the records stand in, for those who keep their rows.
    fn container(&self) -> Container {
        Container::Other
    }

    /// For each record in turn, what [`Cutter::cut`](crate::same::Cutter::cut) needs besides its `line`.
    fn take_extent(&mut self, _line: u64) -> usize {
        0
    }
}

pub fn take_records(tree: &mut Builder, items: &mut VecDeque<Item>) {
    if !tree.found.is_empty() || !tree.faults.is_empty() {
        items.extend(
            tree.found.drain(..).flat_map(Found::into_items).chain(tree.faults.drain(..).map(Err)),
        );
    }
}

#[derive(Debug)]
pub struct Stream<R> {
    input: Decoded<R>,
    pub parser: Box<dyn Parser>,
    items: VecDeque<Item>,
    line: u64,
    /// Whether the rest of a line that is over the limit is being passed over.
    is_skipping: bool,
    is_last: bool,
    is_over: bool,
}

impl<R: Read> Stream<R> {
    pub fn new(input: Decoded<R>, parser: Box<dyn Parser>) -> Self {
        let items = VecDeque::new();
        Self { input, parser, items, line: 1, is_skipping: false, is_last: false, is_over: false }
    }

    pub fn take(&mut self, may_wait: bool) -> Option<Item> {
        while self.items.is_empty() && !self.is_over {
            if let Some(length) = self.step() {
                let read = &self.input.buffer()[..length];
                self.line += count_lines(read);
                self.input.consume(length);
            } else if self.is_last {
                self.parser.finish(self.line, &mut self.items);
                self.is_over = true;
            } else if may_wait {
                self.wait();
            } else {
                break;
            }
        }
        self.items.pop_front()
    }

    fn step(&mut self) -> Option<usize> {
        let bytes = Some(self.input.buffer()).filter(|bytes| !bytes.is_empty())?;
        let unread = Unread { bytes, line: self.line, is_last: self.is_last };
        if self.is_skipping {
            let end = unread.line_end(0);
            self.is_skipping = end.is_none();
            return Some(end.map_or(bytes.len(), |end| bytes.len().min(end + 1)));
        }
        let length = self.parser.step(unread, &mut self.items);
        if length.is_none() && bytes.len() > LONGEST && self.parser.has_limit() {
            let cause = format!("the record is longer than the limit of {LONGEST} bytes");
            self.items.push_back(Ok(Record::new(self.line, Err(ReadError::new(self.line, cause)))));
            self.is_skipping = true;
            return Some(0);
        }
        length.map(|length| length.min(bytes.len()))
    }

    fn wait(&mut self) {
        match self.input.fill_more() {
            Ok(has_more) => self.is_last = !has_more,
            Err(error) => {
                self.items.push_back(Err(ReadError::new(self.line, error.to_string())));
                self.is_over = true;
            }
        }
    }
}

pub fn count_lines(bytes: &[u8]) -> u64 {
    memchr::memchr_iter(b'\n', bytes).count() as u64
}
