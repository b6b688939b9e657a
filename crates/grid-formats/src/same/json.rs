//! Where the values of JSON start and end. The reader has parsed them already, so nothing is checked.

use std::ops::Range;

pub const SPACES: &[u8] = b" \t\r\n";

/// The first place from `at` that holds none of `set`.
pub fn skip(bytes: &[u8], at: usize, set: &[u8]) -> usize {
    at + bytes[at..].iter().take_while(|byte| set.contains(byte)).count()
}

/// The end of the string, word or mark at `at`. A string may be in Python's quotes, and ends on its line.
pub fn token_end(bytes: &[u8], at: usize) -> Option<usize> {
    let is_mark = |byte: &u8| b"{}[],: \t\r\n".contains(byte);
    match *bytes.get(at)? {
        quote @ (b'"' | b'\'') => {
            let mut end = at + 1;
            loop {
                end += memchr::memchr3(quote, b'\\', b'\n', bytes.get(end..)?)?;
                match bytes[end] {
                    b'\\' => end += 2,
                    last => return (last == quote).then_some(end + 1),
                }
            }
        }
        mark if is_mark(&mark) => Some(at + 1),
        _ => Some(at + bytes[at..].iter().take_while(|byte| !is_mark(byte)).count()),
    }
}

/// The end of the value at `at`, unless it is cut short.
pub fn value_end(bytes: &[u8], mut at: usize) -> Option<usize> {
    let mut depth = 0_usize;
    loop {
        match bytes.get(at)? {
            b'{' | b'[' => depth += 1,
            b'}' | b']' => depth = depth.checked_sub(1)?,
            _ => {}
        }
        at = token_end(bytes, at)?;
        if depth == 0 {
            return Some(at);
        }
    }
}

/// A member of an object, or with an empty key an item of a list.
pub struct Member {
    /// With its quotes.
    pub key: Range<usize>,
    pub value: Range<usize>,
}

impl Member {
    pub fn is_named(&self, bytes: &[u8], name: &str) -> bool {
        bytes.get(self.key.start + 1..self.key.end.saturating_sub(1)) == Some(name.as_bytes())
    }
}

/// The member of an object that starts at `at`, or after a comma there.
pub fn member(bytes: &[u8], at: usize, has_key: bool) -> Option<Member> {
    let start = skip(bytes, at, b", \t\r\n");
    let key = start..if has_key { value_end(bytes, start)? } else { start };
    let start = skip(bytes, key.end, b": \t\r\n");
    Some(Member { key, value: start..value_end(bytes, start)? })
}

/// What is in the object or list that starts at `at`.
pub fn members(bytes: &[u8], at: usize) -> impl Iterator<Item = Member> {
    let has_keys = bytes[at] == b'{';
    let next = move |last: &Member| member(bytes, last.value.end, has_keys);
    std::iter::successors(member(bytes, at + 1, has_keys), next)
}

/// Whether the object at `at` has a colon in each member, and commas between them, up to its end.
pub fn is_punctuated(bytes: &[u8], at: usize) -> bool {
    let mut end = at + 1;
    let is_sound = members(bytes, at).all(|Member { key, value }| {
        let comma: &[u8] = if end == at + 1 { b"" } else { b"," };
        let before = std::mem::replace(&mut end, value.end)..key.start;
        bytes[before].trim_ascii() == comma && bytes[key.end..value.start].trim_ascii() == b":"
    });
    is_sound && bytes.get(skip(bytes, end, b", \t\r\n")) == Some(&b'}')
}
