//! Finding each input's answers, and reading them in step with its puzzles.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::contest::{answer_names, is_named_as_input};
use crate::{Attempt, Attempts, Options, Puzzle, Record, Result};

use super::batch::{Batch, Item, Position};
use super::file::{Input, Origin};
use crate::cli::report::{Exit, Message, shown};

/// How a reader's complaint about a stored solution starts. To `check` that is a verdict, or beside the point.
const ABOUT_STORED: &str = "in the stored solution";

/// Where the answers to be checked are.
#[derive(Debug)]
pub enum AnswerPlace {
    /// Beside each puzzle in its record.
    Stored,
    /// The same, unless a file found in a directory has a file of answers next to it.
    Nearby,
    /// A file, or `-` for standard input.
    File(PathBuf),
    /// A directory that mirrors the inputs.
    Mirror(PathBuf),
    /// On the command line.
    Argument(String),
}

#[derive(Debug)]
pub struct Answers {
    pub place: AnswerPlace,
    pub options: Options,
}

/// The answers to the input that is being read.
pub enum OpenAnswers {
    Stored,
    File(String, Box<Attempts<'static>>),
    /// They could not be found or read, which has been said.
    Lost,
}

impl Answers {
    fn open(&self, input: &Input, position: Position) -> Result<OpenAnswers, Box<Message>> {
        let path = match &self.place {
            AnswerPlace::Stored => return Ok(OpenAnswers::Stored),
            AnswerPlace::Nearby => match answer_beside(input) {
                Some(path) => path,
                None => return Ok(OpenAnswers::Stored),
            },
            AnswerPlace::File(path) => path.clone(),
            AnswerPlace::Argument(_) => "<argument>".into(),
            AnswerPlace::Mirror(folder) => mirrored(folder, input).ok_or_else(|| {
                Message::warning(format_args!("found no answers to it in {}", shown(folder)))
            })?,
        };
        let name = shown(&path);
        let mut options = self.options.clone();
        options.kind = Some(position.kind);
        let open = || -> Result<_> {
            let bytes: Box<dyn Read + Send> = match &self.place {
                AnswerPlace::Argument(text) => Box::new(io::Cursor::new(text.clone())),
                _ if path == Path::new("-") => Box::new(io::stdin()),
                _ => Box::new(File::open(&path)?),
            };
            Attempts::new(bytes, &options)
        };
        let attempts = open().map_err(|error| unreadable(&name, &error))?;
        Ok(OpenAnswers::File(name, Box::new(attempts)))
    }

    /// Gives each puzzle of `batch` its attempt. `open` carries over from the batch before.
    pub(super) fn pair(&self, batch: &mut Batch, inputs: &[Input], open: &mut Option<OpenAnswers>) {
        let (mut puzzles, mut position) = (batch.puzzles.iter(), None);
        for item in std::mem::take(&mut batch.items) {
            let mut say = |message| batch.items.push(Item::Message(message));
            if let (Item::Lines(_) | Item::Record(_) | Item::Unreadable(..), None) = (&item, &open)
            {
                let position: Position = position.expect("a batch starts with its place");
                let opened = self.open(&inputs[position.input], position);
                *open = Some(opened.map_err(|message| say(*message)).unwrap_or(OpenAnswers::Lost));
            }
            match (&item, &mut *open) {
                (Item::At(at), _) => position = Some(*at),
                (Item::Lines(lines), Some(open)) => {
                    let puzzles = puzzles.by_ref().take((lines.end - lines.start) as usize);
                    batch.attempts.extend(puzzles.map(|puzzle| open.next(puzzle, None, &mut say)));
                }
                (Item::Record(record), Some(open)) => {
                    let attempt = |puzzle| open.next(puzzle, Some(record), &mut say);
                    batch.attempts.extend(puzzles.next().map(attempt));
                }
                (Item::Unreadable(..), Some(open)) => open.read(Attempts::skip, &mut say),
                (Item::Message(message), _) if message.text().starts_with(ABOUT_STORED) => continue,
                (Item::End { .. }, _) => {
                    open.take().and_then(OpenAnswers::finish).into_iter().for_each(say)
                }
                _ => {}
            }
            batch.items.push(item);
        }
    }
}

impl OpenAnswers {
    #[inline]
    fn next(
        &mut self,
        puzzle: &Puzzle,
        record: Option<&Record>,
        say: impl FnMut(Message),
    ) -> Attempt {
        match (&self, record) {
            (Self::Stored, Some(record)) => Attempt::stored_in(record, puzzle),
            _ => self.read(|attempts| attempts.next_for(puzzle), say),
        }
    }

    #[inline]
    fn read<T: Default>(
        &mut self,
        read: impl FnOnce(&mut Attempts<'static>) -> Result<T>,
        mut say: impl FnMut(Message),
    ) -> T {
        let Self::File(name, attempts) = self else { return T::default() };
        match read(attempts) {
            Ok(found) => found,
            Err(error) => {
                say(unreadable(name, &error));
                *self = Self::Lost;
                T::default()
            }
        }
    }

    fn finish(self) -> Option<Message> {
        let Self::File(name, attempts) = self else { return None };
        match attempts.surplus() {
            Ok(line) => line.map(|line| {
                let text = format_args!("{name} goes on after the last answer, on line {line}");
                Message::warning(text).with_exit(Exit::Faulty)
            }),
            Err(error) => Some(unreadable(&name, &error)),
        }
    }
}

fn unreadable(name: &str, error: &crate::Error) -> Message {
    let cause = Message::of_error(error).text().replace("--column", "--answer-column");
    Message::error(format_args!("cannot read the answers in {name}: {cause}"))
}

fn answer_beside(input: &Input) -> Option<PathBuf> {
    let is_found = matches!(input.origin, Origin::Found { .. });
    is_found.then(|| answer_names(&input.path).into_iter().find(|path| path.is_file()))?
}

/// The input's answers under `folder`: by any name that answers have, or else by its own.
fn mirrored(folder: &Path, input: &Input) -> Option<PathBuf> {
    let relative =
        if input.origin == Origin::Stdin { "stdin".as_ref() } else { input.relative_path() };
    let names =
        answer_names(relative).into_iter().chain([relative.with_extension("out"), relative.into()]);
    let is_other = |path: &PathBuf| path.canonicalize().ok() != input.path.canonicalize().ok();
    names.map(|name| folder.join(name)).find(|path| path.is_file() && is_other(path))
}

/// Drops the files found in directories that are the answers to others, such as `01.a` or `output1.txt`.
pub fn drop_answers(inputs: &mut Vec<Input>) {
    let answers: HashSet<PathBuf> = inputs.iter().filter_map(answer_beside).collect();
    inputs.retain(|input| input.origin == Origin::Named || !answers.contains(&input.path));
}

/// Whether the file's name, or a file of answers beside it, shows it to be a test's input.
pub fn is_test(input: &Input) -> bool {
    is_named_as_input(&input.path) || answer_beside(input).is_some()
}
