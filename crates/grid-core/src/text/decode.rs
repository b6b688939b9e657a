//! From bytes as people save them to UTF-8 with `\n` line ends.

use std::io::{self, BufRead, Read};

/// The buffer starts small, so that a small file is cheap, and doubles whenever a read fills it.
const FIRST_BUFFER: usize = 4 << 10;
const LAST_BUFFER: usize = 64 << 10;

/// Windows-1252 from 0x80 to 0x9F. Above that it agrees with Unicode.
const WINDOWS_1252: &str = "€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";

/// Reads `input` as text, whichever way it was saved.
///
/// The result is valid UTF-8 in which every line ends in `\n` (but perhaps the last) and every Unicode
/// space is a plain one. Byte order marks and zero-width spaces are dropped. The input may be UTF-16
/// of either byte order, marked or not, or UTF-8, in which a stray byte counts as Windows-1252.
/// A line is available as soon as its end has arrived.
///
/// ```
/// let utf16 = b"\xff\xfe1\0\xa0\x002\0\r\0\n\0";
/// assert_eq!(std::io::read_to_string(grid_core::text::decode(&utf16[..]))?, "1 2\n");
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn decode<R: Read>(input: R) -> Decoded<R> {
    Decoded {
        input,
        raw: Vec::new(),
        undecoded: 0,
        encoding: None,
        text: Text::default(),
        start: 0,
        has_more_buffered: false,
        finished: false,
    }
}

/// The text that [`decode`] gives.
#[derive(Debug)]
pub struct Decoded<R> {
    input: R,
    raw: Vec<u8>,
    /// How many bytes at the front of `raw` wait for the rest of their character.
    undecoded: usize,
    encoding: Option<Encoding>,
    text: Text,
    /// Where the unread part of `text` starts.
    start: usize,
    has_more_buffered: bool,
    finished: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
}

impl Encoding {
    /// The encoding of text that starts with `head`, unless it takes more bytes to tell.
    fn of(head: &[u8]) -> Option<Self> {
        let mut evidence = 0;
        for (index, pair) in head.chunks(2).enumerate() {
            match *pair {
                [0xff, 0xfe] if index == 0 => return Some(Self::Utf16Le),
                [0xfe, 0xff] if index == 0 => return Some(Self::Utf16Be),
                // Box drawing is U+25xx, whose other byte may be anything, even zero.
                [0x25, _] | [_, 0x25] if index < 512 => {}
                [1..=0xff, 0] => return Some(Self::Utf16Le),
                [0, 1..=0xff] => return Some(Self::Utf16Be),
                [b'\n' | b'\r'] if evidence > 0 => return Some(Self::Utf8),
                [b'\n' | b'\r', _] | [_, b'\n' | b'\r'] => return Some(Self::Utf8),
                [_, 1..=5] | [1..=5, _] if index < 512 => {}
                [_, _] if evidence == 7 || index >= 512 => return Some(Self::Utf8),
                _ => evidence += 1,
            }
        }
        None
    }
}

impl<R: Read> Decoded<R> {
    /// The text that can be had without another read, which might block.
    #[inline]
    pub fn buffer(&self) -> &[u8] {
        &self.text.bytes[self.start..]
    }

    /// Reads on, to make [`buffer`](Self::buffer) longer. Gives `false` at the end of the input.
    ///
    /// # Errors
    /// When the input fails.
    pub fn fill_more(&mut self) -> io::Result<bool> {
        self.text.bytes.drain(..std::mem::take(&mut self.start));
        let known = self.text.bytes.len();
        while self.text.bytes.len() == known && !self.finished {
            self.refill()?;
        }
        Ok(self.text.bytes.len() > known)
    }

    /// Keeps Unicode's spaces and line separators as they are, or makes them plain from here on.
    #[doc(hidden)]
    pub fn keep_spaces(&mut self, is_kept: bool) {
        self.text.keeps_spaces = is_kept;
        if !is_kept && !self.buffer().is_ascii() {
            let (unread, after_cr) = (self.text.bytes.split_off(self.start), self.text.after_cr);
            self.text.after_cr = false;
            self.text.push_utf8(&unread, true);
            self.text.after_cr = after_cr;
        }
    }

    /// Whether the last read filled its buffer and stopped within a line, as one from `cat` does.
    pub(super) fn has_more_buffered(&self) -> bool {
        self.has_more_buffered && !self.text.bytes.ends_with(b"\n")
    }

    fn refill(&mut self) -> io::Result<()> {
        if self.raw.is_empty() {
            self.raw.resize(FIRST_BUFFER, 0);
        }
        let read = match self.input.read(&mut self.raw[self.undecoded..]) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            read => read?,
        };
        let filled = self.undecoded + read;
        self.finished = read == 0;
        self.has_more_buffered = filled == self.raw.len();
        if self.has_more_buffered && filled < LAST_BUFFER {
            self.raw.resize(2 * filled, 0);
        }
        let raw = &self.raw[..filled];
        self.encoding = self.encoding.or_else(|| Encoding::of(raw));
        self.text.bytes.reserve(filled);
        let used = match self.encoding {
            None if !self.finished => 0,
            None | Some(Encoding::Utf8) => self.text.push_utf8(raw, self.finished),
            Some(Encoding::Utf16Le) => self.text.push_utf16(raw, self.finished, u16::from_le_bytes),
            Some(Encoding::Utf16Be) => self.text.push_utf16(raw, self.finished, u16::from_be_bytes),
        };
        self.raw.copy_within(used..filled, 0);
        self.undecoded = filled - used;
        Ok(())
    }
}

impl<R: Read> BufRead for Decoded<R> {
    #[inline]
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.buffer().is_empty() {
            self.fill_more()?;
        }
        Ok(self.buffer())
    }

    #[inline]
    fn consume(&mut self, amount: usize) {
        self.start = self.text.bytes.len().min(self.start + amount);
    }
}

impl<R: Read> Read for Decoded<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let read = self.fill_buf()?.read(out)?;
        self.consume(read);
        Ok(read)
    }
}

/// Decoded text. Each `push` of raw bytes returns how many it used.
#[derive(Debug, Default)]
struct Text {
    bytes: Vec<u8>,
    after_cr: bool,
    keeps_spaces: bool,
}

impl Text {
    fn push(&mut self, character: char) {
        let after_cr = std::mem::replace(&mut self.after_cr, character == '\r');
        match character {
            '\n' if after_cr => {}
            '\u{80}'..'\u{feff}' if self.keeps_spaces => {
                self.bytes.extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes());
            }
            '\u{feff}' | '\u{200b}' | '\u{2060}' | '\u{200e}' | '\u{200f}' => {}
            '\r' | '\u{2028}' | '\u{2029}' => self.bytes.push(b'\n'),
            _ if character.is_ascii() => self.bytes.push(character as u8),
            _ if character.is_whitespace() => self.bytes.push(b' '),
            _ => self.bytes.extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes()),
        }
    }

    fn push_ascii(&mut self, ascii: &[u8]) {
        let Some(&last) = ascii.last() else { return };
        let mut start = usize::from(self.after_cr && ascii[0] == b'\n');
        for cr in memchr::memchr_iter(b'\r', ascii) {
            self.bytes.extend_from_slice(&ascii[start..cr]);
            self.bytes.push(b'\n');
            start = cr + 1 + usize::from(ascii.get(cr + 1) == Some(&b'\n'));
        }
        // One large copy would use `rep movsb`, which is slow on some CPUs.
        ascii[start..].chunks(1024).for_each(|piece| self.bytes.extend_from_slice(piece));
        self.after_cr = last == b'\r';
    }

    fn push_utf8(&mut self, raw: &[u8], last: bool) -> usize {
        if raw.is_ascii() {
            self.push_ascii(raw);
            return raw.len();
        }
        let mut used = 0;
        for chunk in raw.utf8_chunks() {
            chunk.valid().chars().for_each(|character| self.push(character));
            used += chunk.valid().len();
            if !last && used + chunk.invalid().len() == raw.len() {
                break;
            }
            for &byte in chunk.invalid() {
                let special = WINDOWS_1252.chars().nth(usize::from(byte & 0x7f));
                self.push(special.unwrap_or(char::from(byte)));
            }
            used += chunk.invalid().len();
        }
        used
    }

    fn push_utf16(&mut self, raw: &[u8], last: bool, unit: fn([u8; 2]) -> u16) -> usize {
        let (mut pairs, odd) = raw.as_chunks();
        if let [rest @ .., end] = pairs
            && !last
            && (0xd800..0xdc00).contains(&unit(*end))
        {
            pairs = rest;
        }
        for character in char::decode_utf16(pairs.iter().copied().map(unit)) {
            self.push(character.unwrap_or(char::REPLACEMENT_CHARACTER));
        }
        if last && !odd.is_empty() {
            self.push(char::REPLACEMENT_CHARACTER);
        }
        2 * pairs.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Gives one byte a read.
    struct Trickle<'a>(&'a [u8]);

    impl Read for Trickle<'_> {
        fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut out[..1])
        }
    }

    fn text(bytes: &[u8]) -> String {
        let whole = io::read_to_string(decode(bytes)).unwrap();
        assert_eq!(io::read_to_string(decode(Trickle(bytes))).unwrap(), whole);
        whole
    }

    #[test]
    fn every_encoding_gives_the_same_text() {
        let long = "é1\n".repeat(5000);
        for plain in ["1 2\n\n3", "\n1\n", "┌───┐\n│😀│\n", "Сценарий\n1\n", "% a\n", &long]
        {
            for (mark, end) in [("", "\n"), ("\u{feff}", "\r\n"), ("", "\r")] {
                let saved = format!("{mark}{}", plain.replace('\n', end).replace(' ', "\u{a0}"));
                assert_eq!(text(saved.as_bytes()), plain);
                for order in [u16::to_le_bytes, u16::to_be_bytes] {
                    let bytes: Vec<u8> = saved.encode_utf16().flat_map(order).collect();
                    assert_eq!(text(&bytes), plain);
                }
            }
        }
    }

    #[test]
    fn stray_bytes_are_windows_1252() {
        assert_eq!(text(b"\x91a\x92\xa0caf\xe9"), "‘a’ café");
    }

    #[test]
    fn a_line_is_ready_once_its_end_has_come() {
        for line in ["12\n", "123\n", "123\r"] {
            let mut decoded = decode(line.as_bytes());
            assert_eq!(decoded.fill_buf().unwrap().len(), line.len());
            assert!(!decoded.finished);
        }
    }
}
