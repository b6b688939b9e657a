//! The fields of a table's rows, with their quotes.

use std::ops::Range;

use super::json::skip;
use super::row::trimmed;

/// What the rows of one table share.
#[derive(Clone, Debug)]
pub struct Table {
    pub delimiter: u8,
    pub header_line: Option<u64>,
    pub names: Vec<String>,
    /// Whether each row starts with a field that the header skips, as R writes them.
    pub has_row_names: bool,
}

impl Table {
    /// The table with no header that has this line. A bare puzzle is its only column.
    pub(super) fn of_line(line: &[u8]) -> Self {
        let delimiter = b"\t;,| ".iter().copied().find(|mark| line.trim_ascii().contains(mark));
        let delimiter = delimiter.unwrap_or(b',');
        Self { delimiter, header_line: None, names: Vec::new(), has_row_names: false }
    }

    /// The fields of the row in `row`, without its name. A quote that is left open counts as text.
    pub(super) fn fields(&self, bytes: &[u8], row: Range<usize>) -> Vec<Range<usize>> {
        let (bytes, mut start, mut fields) = (&bytes[..row.end], row.start, Vec::new());
        loop {
            let unquoted = closing_quote(bytes, skip(bytes, start, b" ")).unwrap_or(start);
            let length = memchr::memchr(self.delimiter, &bytes[unquoted..]);
            let end = length.map_or(row.end, |length| unquoted + length);
            fields.push(start..end);
            if end == row.end {
                fields.drain(..usize::from(self.has_row_names && fields.len() > 1));
                return fields;
            }
            start = end + 1;
        }
    }

    /// `text` as a field.
    pub(super) fn spell(&self, text: &str) -> Vec<u8> {
        match text.bytes().any(|byte| byte == self.delimiter || b"\"\r\n".contains(&byte)) {
            true => format!("\"{}\"", text.replace('"', "\"\"")).into_bytes(),
            false => text.into(),
        }
    }
}

/// Where the quote at `at`, if one is there, is closed.
fn closing_quote(bytes: &[u8], mut at: usize) -> Option<usize> {
    bytes.get(at).filter(|&&byte| byte == b'"')?;
    loop {
        at += 1 + memchr::memchr(b'"', &bytes[at + 1..])?;
        if bytes.get(at + 1) != Some(&b'"') {
            return Some(at);
        }
        at += 1;
    }
}

/// A field or a JSON value without the spaces and quotes around it.
pub(super) fn unquoted(bytes: &[u8], field: Range<usize>) -> Range<usize> {
    let inner = trimmed(bytes, field.clone(), b" ");
    match bytes[inner.clone()] {
        [b'"', .., b'"'] | [b'\'', .., b'\''] => inner.start + 1..inner.end - 1,
        _ => field,
    }
}
