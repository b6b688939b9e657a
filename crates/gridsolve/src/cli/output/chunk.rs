//! The output of one batch, until its turn comes to be written.

use std::ops::Range;
use std::sync::Arc;

use crate::formats::same::Row;
use serde_json::Value;

use crate::cli::report::{Message, Tally};

#[derive(Default)]
pub struct Chunk {
    pub(super) text: Vec<u8>,
    pub(super) pieces: Vec<Piece>,
    pub(super) tally: Tally,
    /// The bytes that its parts hold.
    pub(super) in_parts: usize,
}

pub(super) enum Piece {
    Entries(Entries),
    /// Of the record on this line of the input with this index.
    Part {
        input: usize,
        line: u64,
        part: Part,
    },
    Message(Box<Message>),
    /// The input with this index has been answered, as far as it could be read.
    End {
        input: usize,
        is_whole: bool,
    },
}

/// What can be laid out only in order, under `--to same` or `--to npy`.
pub(super) enum Part {
    /// A row that was read, whether or not it is kept.
    Passed(Arc<Row>),
    /// A row that is kept, and the values of the command's fields.
    Row(Arc<Row>, Vec<Value>),
    /// What follows an input's last row.
    Rest(Vec<u8>),
    /// A board's values, or zeros.
    Board(Option<Box<[u8]>>),
    /// Why the output cannot be written.
    Refusal(&'static str),
}

impl Part {
    pub fn size(&self) -> usize {
        size_of::<Piece>()
            + match self {
                Self::Passed(row) | Self::Row(row, _) => row.size(),
                Self::Rest(bytes) => bytes.len(),
                Self::Board(Some(values)) => values.len(),
                Self::Board(None) | Self::Refusal(_) => 0,
            }
    }
}

/// What is written for consecutive records of one input, with the separators between them.
pub(super) struct Entries {
    pub input: usize,
    pub heading: Heading,
    /// What stands between the first of them and any entry before it.
    pub separator: &'static [u8],
    pub count: u64,
    /// Their place in the chunk's text.
    pub text: Range<usize>,
}

/// What an input's entries have before them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Heading {
    None,
    /// The input's name, if there are several inputs.
    Name,
    /// That, and then their number, as in Tudoku's input.
    NameAndCount,
}

impl Chunk {
    /// Adds the entries that `write` appends to the text and counts. If it fails, nothing is added.
    #[inline]
    pub(super) fn add<E>(
        &mut self,
        (input, heading, separator): (usize, Heading, &'static [u8]),
        write: impl FnOnce(&mut Vec<u8>) -> Result<u64, E>,
    ) -> Result<u64, E> {
        let (start, text) = (self.text.len(), &mut self.text);
        let last = match self.pieces.last_mut() {
            Some(Piece::Entries(last)) if (last.input, last.heading) == (input, heading) => {
                text.extend_from_slice(separator);
                Some(last)
            }
            _ => None,
        };
        let count = write(text).inspect_err(|_| text.truncate(start))?;
        match last {
            _ if count == 0 => text.truncate(start),
            Some(last) => (last.count, last.text.end) = (last.count + count, text.len()),
            None => {
                let entries = Entries { input, heading, separator, count, text: start..text.len() };
                self.pieces.push(Piece::Entries(entries));
            }
        }
        Ok(count)
    }
}
