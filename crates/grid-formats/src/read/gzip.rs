//! Input that may be compressed.

use std::io::{self, Chain, Cursor, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use flate2::read::MultiGzDecoder;

const MAGIC: [u8; 2] = [0x1f, 0x8b];

/// The input's bytes, decompressed if they are gzip. The first read tells, so that costs none.
#[derive(Debug)]
pub struct Inflated<R> {
    plain: Option<R>,
    gzip: Option<Box<Decoder<R>>>,
    is_known: bool,
    has_failed: Arc<AtomicBool>,
}

/// Reads what has been looked at, and then the rest.
type Decoder<R> = MultiGzDecoder<Chain<Cursor<Vec<u8>>, R>>;

impl<R> Inflated<R> {
    pub fn new(input: R, has_failed: Arc<AtomicBool>) -> Self {
        Self { plain: Some(input), gzip: None, is_known: false, has_failed }
    }
}

impl<R: Read> Read for Inflated<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        self.inflate(out).inspect_err(|error| {
            self.has_failed.store(error.kind() != io::ErrorKind::Interrupted, Ordering::Relaxed);
        })
    }
}

impl<R: Read> Inflated<R> {
    fn inflate(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let Some(plain) = &mut self.plain else {
            return self.gzip.as_mut().map_or(Ok(0), |gzip| gzip.read(out));
        };
        let mut read = plain.read(out)?;
        if std::mem::replace(&mut self.is_known, true) {
            return Ok(read);
        }
        if out[..read] == MAGIC[..1] {
            read += plain.read(&mut out[1..])?;
        }
        if !out[..read].starts_with(&MAGIC) {
            return Ok(read);
        }
        let head = Cursor::new(out[..read].to_vec());
        self.gzip = self.plain.take().map(|rest| MultiGzDecoder::new(head.chain(rest)).into());
        self.read(out)
    }
}
