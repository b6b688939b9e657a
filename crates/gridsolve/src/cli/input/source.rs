//! Reading inputs into batches.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::ops::Range;

use crate::{Error, Kind, Options, Reader, Record, Result};

use super::answers::{Answers, OpenAnswers};
use super::batch::{Batch, Item, Position};
use super::file::{Input, Origin};
use crate::cli::pipeline::{Remaining, Source};
use crate::cli::report::{Message, Progress};

/// Enough groups to keep the threads evenly busy.
const GROUPS: usize = 32;
/// The most files that one thread takes at a time.
const LARGEST_GROUP: usize = 128;
/// A pipe that brings this many puzzles at once is not waiting for each answer, so threads are worth starting.
const BULK: usize = 64;

/// Inputs that are read one after another, so that small files can share a batch.
pub struct InputGroup<'a> {
    inputs: &'a [Input],
    options: &'a Options,
    unopened: Range<usize>,
    open: Option<Box<OpenInput>>,
    answers: Option<&'a Answers>,
    open_answers: Option<OpenAnswers>,
}

struct OpenInput {
    reader: Reader<Counted>,
    position: Position,
    is_live: bool,
    keeps_rows: bool,
    /// What was read and did not fit in the last batch.
    ahead: Option<Result<Record>>,
}

impl<'a> InputGroup<'a> {
    pub fn split(
        inputs: &'a [Input],
        options: &'a Options,
        answers: Option<&'a Answers>,
    ) -> Vec<Self> {
        let size = (inputs.len() / GROUPS).clamp(1, LARGEST_GROUP);
        let group = |start: usize| {
            let unopened = start..inputs.len().min(start + size);
            Self { inputs, options, unopened, open: None, answers, open_answers: None }
        };
        (0..inputs.len()).step_by(size).map(group).collect()
    }

    /// Opens an input, or tells the batch why not.
    fn open(&self, index: usize, batch: &mut Batch) -> Option<Box<OpenInput>> {
        let input = &self.inputs[index];
        let is_live = input.is_live();
        let mut has_broken_off = false;
        let reader = match &input.obstacle {
            Some(obstacle) => Err((**obstacle).clone()),
            None => {
                let mut options = self.options.clone();
                options.hints.is_live = is_live;
                let reader = bytes(input).and_then(|bytes| {
                    let reader = Reader::named(bytes, &input.path, options);
                    has_broken_off = matches!(reader, Err(Error::Io(_)));
                    reader
                });
                reader.map_err(|error| describe(&error, input))
            }
        };
        let kind = reader.as_ref().map_or(Kind::Sudoku, Reader::kind);
        let position = Position { input: index, kind, earlier: 0 };
        batch.items.push(Item::At(position));
        batch.items.extend(has_broken_off.then_some(Item::BrokenOff));
        let reader = reader.map_err(|message| batch.items.push(Item::NotRead(message))).ok()?;
        let keeps_rows = self.options.keep_rows;
        Some(Box::new(OpenInput { reader, position, is_live, keeps_rows, ahead: None }))
    }

    fn read_puzzles(&mut self, batch: &mut Batch, size: usize) -> Remaining {
        batch.clear();
        batch.items.extend(self.open.iter().map(|open| Item::At(open.position)));
        loop {
            if let Some(open) = &mut self.open {
                match open.fill(batch, size, &self.inputs[open.position.input]) {
                    Remaining::Nothing => self.open = None,
                    remaining => return remaining,
                }
            }
            let Some(next) = self.unopened.clone().next() else { return Remaining::Nothing };
            // Opening a pipe may block, which must not hold up the answers to earlier files.
            if batch.is_full(size) || !batch.items.is_empty() && self.inputs[next].is_live() {
                return Remaining::Ready;
            }
            self.unopened.next();
            self.open = self.open(next, batch);
        }
    }
}

impl Source for InputGroup<'_> {
    type Batch = Batch;

    fn read(&mut self, batch: &mut Batch, size: usize) -> Remaining {
        let remaining = self.read_puzzles(batch, size);
        if let Some(answers) = self.answers {
            answers.pair(batch, self.inputs, &mut self.open_answers);
        }
        remaining
    }
}

impl OpenInput {
    /// Reads until the batch is full, the input ends, or more reading would keep an answer waiting.
    fn fill(&mut self, batch: &mut Batch, size: usize, input: &Input) -> Remaining {
        let mut has_read = false;
        loop {
            if self.ahead.is_none() {
                let lines = batch.take_lines(&mut self.reader, size);
                self.position.earlier += lines;
                has_read |= lines > 0;
            }
            let next = match self.ahead.take() {
                None if self.is_live && has_read => match self.reader.next_buffered() {
                    None if batch.puzzles.len() >= BULK => return Remaining::Ready,
                    None => return Remaining::Pending,
                    next => next,
                },
                None => self.reader.next(),
                next => next,
            };
            for warning in self.reader.take_warnings() {
                batch.items.push(Item::Message(Message::located(Message::warning, &warning)));
            }
            match next {
                None => {
                    let is_whole = !self.reader.has_broken_off();
                    batch.items.extend(self.reader.rest().filter(|_| is_whole).map(Item::Rest));
                    batch.items.push(Item::End { is_whole });
                    return Remaining::Nothing;
                }
                Some(Err(error @ Error::NoPuzzle(_))) => {
                    batch.items.push(Item::NotRead(describe(&error, input)));
                    return Remaining::Nothing;
                }
                Some(_) if batch.is_full(size) => {
                    self.ahead = next;
                    return Remaining::Ready;
                }
                Some(Ok(record)) => {
                    if self.keeps_rows && !self.take_row(&record, batch) {
                        return Remaining::Nothing;
                    }
                    self.position.earlier += 1;
                    batch.push(record);
                }
                Some(Err(error)) => batch.items.push(Item::Message(describe(&error, input))),
            }
            has_read = true;
        }
    }

    /// Gives the batch the bytes of `record`. If it has none of its own, the input ends there.
    fn take_row(&mut self, record: &Record, batch: &mut Batch) -> bool {
        let row = self
            .reader
            .row(record)
            .map(|row| batch.items.push(Item::Row(row.into(), record.line())));
        if let Err(cause) = row {
            let text = format_args!("--to same stops, as {cause}; choose a layout such as jsonl");
            batch.items.push(Item::Message(Message::error(text).or_on_line(record.line())));
            batch.items.push(Item::End { is_whole: false });
        }
        row.is_ok()
    }
}

fn bytes(input: &Input) -> Result<Counted> {
    Ok(Counted(match &input.origin {
        Origin::Stdin => Box::new(io::stdin()),
        Origin::Argument(text) => Box::new(Cursor::new(format!("{text}\n"))),
        _ => Box::new(File::open(&input.path)?),
    }))
}

/// A directory may hold anything, so a file in it that has no puzzle is only worth a note.
fn describe(error: &Error, input: &Input) -> Message {
    let message = Message::of_error(error);
    match input.origin {
        Origin::Found { .. } if matches!(error, Error::NoPuzzle(_)) => {
            Message::note(format_args!("skipped: {}", message.text()))
        }
        _ => message,
    }
}

/// Tells the progress bar how much has been read.
struct Counted(Box<dyn Read + Send>);

impl Read for Counted {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|&bytes| Progress::count_bytes(bytes))
    }
}
