//! From the input's bytes to those of a text: gzip is inflated, and NumPy's arrays are written out.

mod numpy;

use std::io::{self, BufRead, BufReader, Chain, Cursor, Read};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use flate2::bufread::GzDecoder;

use super::{Options, OtherContent};
use crate::same::Tape;

const GZIP: &[u8] = b"\x1f\x8b";
const EXPORT: &str = "export its puzzles as CSV";
const UNPACK: &str = "decompress it first, or use gzip";
const PICTURE: &str = "pictures are not read, so type its digits, a row on each line";
/// How files that are no text begin, what they are, and the way out.
const OTHERS: [(&[u8], &str, &str); 15] = [
    (b"PAR1", "a Parquet file", EXPORT),
    (b"ARROW1", "an Arrow file", EXPORT),
    (b"SQLite f", "an SQLite database", EXPORT),
    (b"\x89HDF", "an HDF5 file", EXPORT),
    (b"\x80\x04\x95", "a Python pickle", EXPORT),
    (b"\x80\x05\x95", "a Python pickle", EXPORT),
    (b"\xd0\xcf\x11\xe0", "a spreadsheet or an office document", EXPORT),
    (b"\xfd7zXZ", "compressed with xz", UNPACK),
    (b"\x28\xb5\x2f\xfd", "compressed with Zstandard", UNPACK),
    (b"BZh9", "compressed with bzip2", UNPACK),
    (b"7z\xbc\xaf", "a 7z archive", UNPACK),
    (b"\x89PNG", "a PNG image", PICTURE),
    (b"\xff\xd8\xff", "a JPEG image", PICTURE),
    (b"%PDF-", "a PDF", PICTURE),
    (b"%!PS", "PostScript", PICTURE),
];

/// The input as the bytes of a text. The first read tells what it is, so that costs no other.
#[derive(Debug)]
pub struct Unpacked<R> {
    bytes: Bytes<R>,
    tape: Option<Tape>,
}

impl<R: Read> Unpacked<R> {
    pub fn new(
        input: R,
        options: &Options,
        has_failed: Arc<AtomicBool>,
        tape: Option<Tape>,
    ) -> Self {
        let input = Inflated { plain: Some(input), gzip: None, is_known: false };
        let (options, size) = (Some(options.clone()), Arc::default());
        Self { bytes: Bytes { input, lines: None, size, options, has_failed }, tape }
    }

    /// After the first read, the size of the boards if a NumPy file states it and its lines do not.
    pub fn size(&self) -> Arc<OnceLock<usize>> {
        Arc::clone(&self.bytes.size)
    }
}

impl<R: Read> Read for Unpacked<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        match &self.tape {
            Some(tape) => tape.read(&mut self.bytes, out),
            None => self.bytes.read(out),
        }
    }
}

#[derive(Debug)]
struct Bytes<R> {
    input: Inflated<R>,
    /// The lines that a NumPy file came to.
    lines: Option<Cursor<Vec<u8>>>,
    size: Arc<OnceLock<usize>>,
    /// The options, until the first read.
    options: Option<Options>,
    has_failed: Arc<AtomicBool>,
}

impl<R: Read> Bytes<R> {
    /// # Errors
    /// One that holds an [`OtherContent`] says that the input is no text.
    fn read_first(&mut self, out: &mut [u8], options: &Options) -> io::Result<usize> {
        let magics = OTHERS.iter().map(|other| other.0).chain(numpy::MAGICS);
        let read = read_magic(&mut self.input, out, magics)?;
        if let Some(&(_, seems, advice)) =
            OTHERS.iter().find(|other| out[..read].starts_with(other.0))
        {
            return Err(io::Error::other(OtherContent::new(seems, advice)));
        }
        if !numpy::MAGICS.iter().any(|magic| out[..read].starts_with(magic)) {
            return Ok(read);
        }
        if options.keep_rows {
            let advice = "it has no rows to keep, so give --to npy or another layout";
            return Err(io::Error::other(OtherContent::new(
                "a NumPy file or a zip archive",
                advice,
            )));
        }
        let (lines, size) = numpy::lines(out[..read].chain(&mut self.input), options)?;
        if let Some(size) = size {
            self.size.get_or_init(|| size);
        }
        self.lines.insert(Cursor::new(lines)).read(out)
    }
}

impl<R: Read> Read for Bytes<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let read = match (self.options.take(), &mut self.lines) {
            (Some(options), _) => self.read_first(out, &options),
            (None, Some(lines)) => lines.read(out),
            (None, None) => self.input.read(out),
        };
        read.inspect_err(|error| {
            self.has_failed.store(error.kind() != io::ErrorKind::Interrupted, Ordering::Relaxed)
        })
    }
}

/// Reads once, and on for as long as what has come may be the start of one of `magics`.
fn read_magic<'a>(
    input: &mut impl Read,
    out: &mut [u8],
    magics: impl Iterator<Item = &'a [u8]> + Clone,
) -> io::Result<usize> {
    let mut read = 0;
    while magics.clone().any(|magic| magic.len() > read && magic.starts_with(&out[..read])) {
        match input.read(&mut out[read..]) {
            Ok(0) => break,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            more => read += more?,
        }
    }
    Ok(read)
}

/// Reads what has been looked at, and then the rest.
type Compressed<R> = BufReader<Chain<Cursor<Vec<u8>>, R>>;

#[derive(Debug)]
struct Inflated<R> {
    plain: Option<R>,
    gzip: Option<Box<GzDecoder<Compressed<R>>>>,
    is_known: bool,
}

impl<R: Read> Read for Inflated<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        if let Some(plain) = &mut self.plain {
            if std::mem::replace(&mut self.is_known, true) {
                return plain.read(out);
            }
            let read = read_magic(plain, out, [GZIP].into_iter())?;
            let Some(rest) = self.plain.take_if(|_| out[..read].starts_with(GZIP)) else {
                return Ok(read);
            };
            let compressed =
                BufReader::with_capacity(32 << 10, Cursor::new(out[..read].to_vec()).chain(rest));
            self.gzip = Some(GzDecoder::new(compressed).into());
        }
        while let Some(member) = &mut self.gzip {
            let read = member.read(out)?;
            if read > 0 || out.is_empty() {
                return Ok(read);
            }
            // Another member may follow, or the zeros that fill a tape's last block.
            let rest = member.get_mut();
            while rest.fill_buf()?.first() == Some(&0) {
                rest.consume(1);
            }
            let has_more = !rest.buffer().is_empty();
            self.gzip = self
                .gzip
                .take()
                .filter(|_| has_more)
                .map(|member| GzDecoder::new(member.into_inner()).into());
        }
        Ok(0)
    }
}
