//! `--out`: a file for each input.

use std::io::{self, BufWriter};
use std::path::PathBuf;

use super::atomic::AtomicFile;
use super::chunk::Piece;
use super::document::Document;
use super::settings::Output;
use crate::cli::report::{Message, cause_of, shown};

pub(super) struct Files<'a> {
    output: &'a Output<'a>,
    targets: &'a [PathBuf],
    /// The current input's file, or the first thing that went wrong with it.
    open: Option<io::Result<Document<'a, BufWriter<AtomicFile>>>>,
}

impl<'a> Files<'a> {
    /// `None` without `--out`.
    pub fn new(output: &'a Output<'a>) -> Option<Self> {
        Some(Self { output, targets: output.targets.as_ref()?, open: None })
    }

    /// Writes one piece of a chunk, and gives whatever there is to say.
    pub fn write(&mut self, piece: Piece, text: &[u8]) -> Option<Box<Message>> {
        let (input, cause) = match piece {
            Piece::Message(message) => return Some(message),
            Piece::Entries(entries) => {
                let file = self.file(entries.input);
                self.open = Some(file.and_then(|mut file| file.add(&entries, text).map(|()| file)));
                return None;
            }
            Piece::Part { input, line, part } => {
                let file = self.file(input);
                self.open =
                    Some(file.and_then(|mut file| file.add_part(input, line, part).map(|()| file)));
                return None;
            }
            Piece::End { input, is_whole: true } => (input, cause_of(&self.commit(input).err()?)),
            Piece::End { input, is_whole: false } => {
                self.open = None;
                (input, "its input broke off, so any older file is kept".into())
            }
        };
        let target = shown(&self.targets[input]);
        Some(Box::new(Message::error(format_args!("cannot write {target}: {cause}"))))
    }

    fn file(&mut self, input: usize) -> io::Result<Document<'a, BufWriter<AtomicFile>>> {
        self.open.take().unwrap_or_else(|| {
            let file = BufWriter::new(AtomicFile::create(&self.targets[input])?);
            Ok(Document::new(self.output, file, false))
        })
    }

    fn commit(&mut self, input: usize) -> io::Result<()> {
        let mut document = self.file(input)?;
        document.end_input(input)?;
        document.finish(input)?.into_inner()?.commit()
    }
}
