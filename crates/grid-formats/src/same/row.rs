//! One record as its input spells it.

use std::ops::Range;
use std::sync::Arc;

use super::table::Table;

pub(super) const APART: &str = "this puzzle's solution is stored apart from it";

/// The bytes of one record, and those between it and the one before.
#[derive(Clone, Debug)]
pub struct Row {
    pub(super) bytes: Vec<u8>,
    /// Where what stays without the row ends: a header, comments, or the start of a JSON document.
    /// From there to the text are the comma and spaces before an item of JSON.
    pub(super) lead: usize,
    /// The record itself. Only its line ending follows.
    pub(super) text: Range<usize>,
    pub(super) form: Form,
    pub(super) holds: Holds,
}

/// What a row holds, as far as that limits what a line with no header can take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Holds {
    #[default]
    Puzzle,
    /// A puzzle and its solution, so a further board would read as the next puzzle.
    Solution,
    /// A link or an app's id, which runs to the end of its line.
    Link,
}

#[derive(Clone, Debug)]
pub(super) enum Form {
    Table(Arc<Table>),
    Json {
        /// Where it starts, after any key.
        value: usize,
        content: Content,
        /// Whether it is in a list or a map, rather than a document of its own.
        is_item: bool,
    },
}

/// What a row of JSON is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Content {
    Object,
    /// A puzzle as a string or a list.
    Board,
    Damaged,
}

impl Row {
    /// About how many bytes of memory it holds.
    pub fn size(&self) -> usize {
        self.bytes.len()
    }

    pub(super) fn is_item(&self) -> bool {
        matches!(self.form, Form::Json { is_item: true, .. })
    }
}

/// New bytes for a range of old ones.
pub(super) type Edit = (Range<usize>, Vec<u8>);

/// Appends `range` of `bytes` with those of `edits` that lie in it. They are in order.
pub(super) fn write_edited(bytes: &[u8], range: Range<usize>, edits: &[Edit], out: &mut Vec<u8>) {
    let mut at = range.start;
    for (old, new) in edits {
        if old.start >= at && old.end <= range.end {
            out.extend_from_slice(&bytes[at..old.start]);
            out.extend_from_slice(new);
            at = old.end;
        }
    }
    out.extend_from_slice(&bytes[at..range.end]);
}

/// `range` without the bytes of `set` at its ends.
pub(super) fn trimmed(bytes: &[u8], range: Range<usize>, set: &[u8]) -> Range<usize> {
    let is_in_set = |byte: &&u8| set.contains(byte);
    let start = range.start + bytes[range.clone()].iter().take_while(is_in_set).count();
    start..range.end - bytes[start..range.end].iter().rev().take_while(is_in_set).count()
}

/// Whether `text` has room for a board, and has its digits in a row if it is no larger than 9×9.
pub(super) fn spells(text: &[u8], values: &[u8]) -> bool {
    let digits = Vec::from_iter(text.iter().copied().filter(|byte| matches!(byte, b'1'..=b'9')));
    let givens =
        Vec::from_iter(values.iter().filter(|&&value| value > 0).map(|value| b'0' + value));
    text.len() >= values.len()
        && (values.len() > 81 || memchr::memmem::find(&digits, &givens).is_some())
}
