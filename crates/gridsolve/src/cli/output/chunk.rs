//! The output of one batch, until its turn comes to be written.

use std::ops::Range;

use crate::cli::report::{Message, Tally};

#[derive(Default)]
pub struct Chunk {
    pub(super) text: Vec<u8>,
    pub(super) pieces: Vec<Piece>,
    pub(super) tally: Tally,
}

pub(super) enum Piece {
    Entries(Entries),
    Message(Box<Message>),
    /// The input with this index has been answered, as far as it could be read.
    End {
        input: usize,
        is_whole: bool,
    },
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
