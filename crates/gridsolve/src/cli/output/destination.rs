//! Finished chunks, in order, to standard output or to files.

use std::io::{self, BufWriter, Write};

use super::chunk::{Chunk, Piece};
use super::document::Document;
use super::files::Files;
use super::settings::Output;
use super::stdout::{Stdout, stdout};
use crate::cli::pipeline::Sink;
use crate::cli::report::{self, Report, cause_of};

/// About what a piece takes in memory: a message may hold a line of the input.
const BYTES_PER_PIECE: usize = 256;

pub struct Destination<'a> {
    target: Target<'a>,
    report: &'a mut Report,
}

enum Target<'a> {
    Stdout(Document<'a, BufWriter<Stdout>>),
    Files(Files<'a>),
}

impl<'a> Destination<'a> {
    pub fn new(output: &'a Output<'a>, report: &'a mut Report) -> Self {
        let stdout = || Target::Stdout(Document::new(output, stdout(), output.inputs.len() > 1));
        Self { target: Files::new(output).map_or_else(stdout, Target::Files), report }
    }

    pub fn finish(self) {
        if let Target::Stdout(document) = self.target {
            document.finish(0).unwrap_or_else(|error| abort(&error));
        }
    }
}

impl Sink for Destination<'_> {
    type Chunk = Chunk;

    fn bytes(chunk: &Chunk) -> usize {
        chunk.text.capacity() + chunk.in_parts + chunk.pieces.len() * BYTES_PER_PIECE
    }

    fn write(&mut self, Chunk { text, pieces, tally, .. }: Chunk) {
        match &mut self.target {
            Target::Stdout(document) => {
                let written = pieces.into_iter().try_for_each(|piece| match piece {
                    Piece::Entries(entries) => document.add(&entries, &text),
                    Piece::Part { input, line, part } => document.add_part(input, line, part),
                    Piece::End { input, .. } => document.end_input(input),
                    // Where both streams go to one place, a message stands before its puzzle's answer.
                    Piece::Message(message) => {
                        document.out().flush().map(|()| self.report.say(&message))
                    }
                });
                written.and_then(|()| document.out().flush()).unwrap_or_else(|error| abort(&error));
            }
            Target::Files(files) => {
                let messages = pieces.into_iter().filter_map(|piece| files.write(piece, &text));
                messages.for_each(|message| self.report.say(&message));
            }
        }
        self.report.add(&tally);
    }
}

/// Standard output deals with its own failures, so this is a layout's refusal or a temporary file's failure.
fn abort(error: &io::Error) -> ! {
    if error.kind() == io::ErrorKind::InvalidData {
        report::abort(&error.to_string());
    }
    report::abort(&format!("cannot keep the output in a temporary file: {}", cause_of(error)))
}
