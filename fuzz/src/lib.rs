//! What every fuzz target checks, beyond that nothing panics or hangs.

use std::io::{self, Read};

use grid_core::text::{Records, decode};
use grid_formats::{
    Alphabet, Entry, Format, Hints, InputFormat, Kind, Options, Reader, Record, Writer,
};

/// Gives a few bytes a read.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let length = out.len().min(7);
        self.0.read(&mut out[..length])
    }
}

/// The text is UTF-8 with no carriage return, however the input is cut into reads.
pub fn check_decoding(data: &[u8]) {
    let text = io::read_to_string(decode(data)).unwrap();
    assert!(!text.contains('\r'));
    // UTF-16 without a byte order mark is a guess from the bytes that have arrived.
    if !data.contains(&0) || data.starts_with(&[0xff, 0xfe]) {
        assert_eq!(io::read_to_string(decode(Trickle(data))).unwrap(), text);
    }
}

pub fn check_text(data: &[u8]) {
    check_records(Records::new(decode(data), Hints::default()).flatten());
}

/// Reads `data` after a start that gives its family away.
pub fn check_after(start: &str, data: &[u8]) {
    check(start.as_bytes().chain(data), &Options::default());
}

pub fn check_kind(kind: Kind, data: &[u8]) {
    let mut options = Options::default();
    options.kind = Some(kind);
    check(data, &options);
}

pub fn check_as(format: InputFormat, data: &[u8]) {
    let mut options = Options::default();
    options.from = Some(format);
    check(data, &options);
}

/// Reads `data` as what follows the magic of an `.npy` file.
pub fn check_numpy(data: &[u8]) {
    check(b"\x93NUMPY".chain(data), &Options::default());
}

/// The last byte chooses the options.
pub fn check_any(data: &[u8]) {
    let Some((&choice, data)) = data.split_last() else { return };
    let mut options = Options::default();
    options.keep_columns = true;
    options.explain = true;
    options.hints.is_live = choice & 1 == 1;
    match usize::from(choice >> 1) {
        size @ 64..96 => options.hints.size = Some(size - 64),
        alphabet @ 96..100 => options.hints.alphabet = Some(Alphabet::ALL[alphabet - 96]),
        column @ 100..104 => options.column = Some((column - 100).to_string()),
        _ => {}
    }
    check(Trickle(data), &options);
}

fn check(input: impl Read, options: &Options) {
    if let Ok(reader) = Reader::new(input, options) {
        check_records(reader.flatten());
    }
}

/// A caret lies within its line, and a puzzle comes back from the JSON written for it.
fn check_records(records: impl Iterator<Item = Record>) {
    for record in records.take(100) {
        if let Some((text, offset)) = record.puzzle().err().and_then(|fault| fault.excerpt()) {
            assert!(text.is_char_boundary(offset));
        }
        let mut json = Vec::new();
        let bare = Record::new(1, record.puzzle().cloned().map_err(Clone::clone));
        Writer::new(Some(Format::Csv)).write(&Entry::new("", &record), &mut Vec::new()).unwrap();
        Writer::new(Some(Format::Jsonl)).write(&Entry::new("", &bare), &mut json).unwrap();
        let back = Reader::new(&json[..], &Options::default()).unwrap().next().unwrap().unwrap();
        let values = |record: &Record| record.puzzle().ok().map(|puzzle| puzzle.to_board());
        assert_eq!(values(&back), values(&record));
    }
}
