//! Records that are worked on together, perhaps from many files.

use std::io::Read;
use std::ops::Range;
use std::sync::Arc;

use crate::formats::same::Row;
use crate::{Attempt, Error, Grid, Kind, Puzzle, Reader, Record};

use crate::cli::report::Message;

/// Even a batch for one puzzle may hold this many messages and ends of files.
const FEWEST_ITEMS: usize = 256;
/// A file with one puzzle takes three items: its start, the puzzle and its end.
const ITEMS_PER_PUZZLE: usize = 4;

/// A place among the inputs' records.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    /// The index of the input.
    pub input: usize,
    pub kind: Kind,
    /// How many of its records came before.
    pub earlier: u64,
}

/// One thing that was read.
#[derive(Debug)]
pub enum Item {
    /// The items that follow are from here.
    At(Position),
    /// Each of these lines held the batch's next puzzle, a classic grid, and nothing else.
    Lines(Range<u64>),
    /// The record of the batch's next puzzle.
    Record(Record),
    /// A record with no puzzle, and why.
    Unreadable(Record, Box<Error>),
    /// Under `--to same`, the bytes of the record that follows, and its line.
    Row(Arc<Row>, u64),
    /// Under `--to same`, the bytes after the current input's last record.
    Rest(Vec<u8>),
    /// A fault of the current input that is in no puzzle's place.
    Message(Message),
    /// The current input has ended. It is not whole if it broke off, as a truncated gzip does.
    End { is_whole: bool },
    /// The current input broke off before its first record.
    BrokenOff,
    /// The current input gave nothing, and this is why.
    NotRead(Message),
}

#[derive(Debug, Default)]
pub struct Batch {
    pub items: Vec<Item>,
    /// The puzzles of the items, side by side as the library takes them.
    pub puzzles: Vec<Puzzle>,
    /// For `check`, the answer that is offered to each puzzle.
    pub attempts: Vec<Attempt>,
    /// Room for plain lines on their way from the reader.
    grids: Vec<Grid>,
}

impl Batch {
    pub(super) fn clear(&mut self) {
        self.items.clear();
        self.puzzles.clear();
        self.attempts.clear();
    }

    #[inline]
    pub(super) fn push(&mut self, record: Record) {
        self.items.push(match record.puzzle() {
            Ok(puzzle) => {
                self.puzzles.push(puzzle);
                Item::Record(record)
            }
            Err(error) => Item::Unreadable(record, Box::new(error)),
        });
    }

    /// Takes the plain lines that `reader` has at hand, as far as they fit, and tells how many.
    #[inline]
    pub(super) fn take_lines(&mut self, reader: &mut Reader<impl Read>, size: usize) -> u64 {
        let room = if self.is_full(size) { 0 } else { size - self.puzzles.len() };
        let lines = reader.next_plain_lines(&mut self.grids, room);
        let taken = lines.end - lines.start;
        if taken > 0 {
            self.puzzles.extend(self.grids.drain(..).map(Puzzle::Grid));
            self.items.push(Item::Lines(lines));
        }
        taken
    }

    /// Any puzzle but a classic grid may take long or be large, so it ends its batch.
    #[inline]
    pub(super) fn is_full(&self, size: usize) -> bool {
        self.puzzles.len() >= size
            || self.puzzles.last().is_some_and(|last| last.as_grid().is_none())
            || self.items.len() >= FEWEST_ITEMS.max(ITEMS_PER_PUZZLE * size)
    }
}
