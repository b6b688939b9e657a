//! The bytes of an input, kept until they are cut into rows.

use std::io::{self, Read};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
const READ_SIZE: usize = 32 << 10;

/// Stands between an input and its reader. Its clones share the bytes.
#[derive(Clone, Debug, Default)]
pub struct Tape(Arc<Mutex<Bytes>>);

#[derive(Debug, Default)]
pub struct Bytes {
    bytes: Vec<u8>,
    /// How many have been cut, and how many given to the reader.
    cut: usize,
    given: usize,
    encoding: Encoding,
    /// What waits for the rest of its character.
    undecoded: Vec<u8>,
    is_over: bool,
}

#[derive(Clone, Copy, Debug, Default)]
enum Encoding {
    #[default]
    Unknown,
    /// UTF-8, or any other in which ASCII is itself.
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

impl Tape {
    pub fn bytes(&self) -> MutexGuard<'_, Bytes> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Reads from `input`, and keeps a copy.
    pub fn read(&self, input: &mut impl Read, out: &mut [u8]) -> io::Result<usize> {
        let tape = &mut *self.bytes();
        loop {
            // With a byte held back, a row that the reader has seen has its `\r\n` on the tape.
            let held = usize::from(!tape.is_over && !tape.bytes.ends_with(b"\n"));
            let mut ready =
                &tape.bytes[tape.given..tape.given.max(tape.bytes.len().saturating_sub(held))];
            if !ready.is_empty() || tape.is_over {
                return ready.read(out).inspect(|count| tape.given += count);
            }
            tape.fill(input)?;
        }
    }
}

impl Bytes {
    pub fn uncut(&self) -> &[u8] {
        &self.bytes[self.cut..]
    }

    pub fn cut(&mut self, length: usize) -> Vec<u8> {
        self.cut += length;
        self.bytes[self.cut - length..self.cut].to_vec()
    }

    fn fill(&mut self, input: &mut impl Read) -> io::Result<()> {
        let done = self.cut.min(self.given);
        self.bytes.drain(..done);
        (self.cut, self.given) = (self.cut - done, self.given - done);

        let mut buffer = vec![0; READ_SIZE];
        let count = input.read(&mut buffer)?;
        self.is_over = count == 0;
        self.undecoded.extend_from_slice(&buffer[..count]);
        self.encoding = match (self.encoding, &self.undecoded[..]) {
            (Encoding::Unknown, [0xff, 0xfe, ..] | [1..=0xff, 0, ..]) => {
                Encoding::Utf16(u16::from_le_bytes)
            }
            (Encoding::Unknown, [0xfe, 0xff, ..] | [0, 1..=0xff, ..]) => {
                Encoding::Utf16(u16::from_be_bytes)
            }
            (Encoding::Unknown, [_]) if !self.is_over => return Ok(()),
            (Encoding::Unknown, _) => Encoding::Bytes,
            (known, _) => known,
        };
        let Encoding::Utf16(unit) = self.encoding else {
            self.bytes.append(&mut self.undecoded);
            return Ok(());
        };
        let mut units: Vec<u16> = self.undecoded.as_chunks().0.iter().copied().map(unit).collect();
        units.pop_if(|last| !self.is_over && (0xd800..0xdc00).contains(last));
        self.undecoded.drain(..2 * units.len());
        self.bytes.extend(String::from_utf16_lossy(&units).bytes());
        Ok(())
    }
}

/// Where the line that holds `start` ends, and where the next one starts.
pub fn line_end(bytes: &[u8], start: usize) -> (usize, usize) {
    match memchr::memchr2(b'\n', b'\r', &bytes[start..]).map(|length| start + length) {
        Some(end) => (end, end + 1 + usize::from(bytes[end..].starts_with(b"\r\n"))),
        None => (bytes.len(), bytes.len()),
    }
}
