//! Where in its line each record of JSON starts, for those who keep its bytes.
//!
//! A record knows only its line, and a whole document may be on one. So a value's offset rides in the
//! high half of its line number while the tree is read, and is taken out before anyone sees the record.

use std::collections::VecDeque;

use grid_core::text::ReadError;

use crate::read::stream::Item;

#[derive(Debug, Default)]
pub struct Offsets {
    /// That of the unread text.
    current: usize,
    /// Those of the records that have been given, or 0 for one that is not known.
    pub found: VecDeque<usize>,
}

/// The line itself of a number from [`Offsets::marked`].
pub fn unmarked(line: u64) -> u64 {
    line & u64::from(u32::MAX)
}

impl Offsets {
    fn after(&self, read: &[u8]) -> usize {
        memchr::memrchr(b'\n', read).map_or(self.current + read.len(), |end| read.len() - end - 1)
    }

    pub fn advance(&mut self, read: &[u8]) {
        self.current = self.after(read);
    }

    /// `line`, with the offset of what follows `skipped`.
    pub fn marked(&self, line: u64, skipped: &[u8]) -> u64 {
        line | (self.after(skipped) as u64) << u32::BITS
    }

    /// Takes the offsets out of the items from `start` on.
    pub fn take_from(&mut self, items: &mut VecDeque<Item>, start: usize) {
        for item in items.range_mut(start..) {
            match item {
                Ok(record) => {
                    self.found.push_back((record.line() >> u32::BITS) as usize);
                    let puzzle = record.puzzle().cloned().map_err(on_its_line);
                    *record = record.clone().with_puzzle(unmarked(record.line()), puzzle);
                }
                Err(fault) => *fault = on_its_line(fault),
            }
        }
    }
}

fn on_its_line(fault: &ReadError) -> ReadError {
    let new = ReadError::new(unmarked(fault.line()), fault.cause());
    let new = fault.excerpt().into_iter().fold(new, |new, (text, at)| new.with_excerpt(text, at));
    let new = fault.setting().into_iter().fold(new, ReadError::with_setting);
    if fault.is_warning() { new.into_warning() } else { new }
}
