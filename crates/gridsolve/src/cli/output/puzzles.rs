//! Writing a record's puzzle, or another in its place, rather than an answer.

use crate::formats::{self, Entry, Format, ReadError};
use crate::grid::text::Style;
use crate::{Error, Result};

use super::chunk::Heading;
use super::fields::Field;
use super::record_writer::RecordWriter;
use super::settings::Form;

impl RecordWriter<'_, '_> {
    /// Writes the puzzle as it was read.
    #[inline]
    pub fn puzzle(&mut self) -> Result<()> {
        self.puzzle_with(&[])
    }

    /// The same, with `fields` in JSON and CSV.
    #[inline]
    pub fn puzzle_with(&mut self, fields: &[Field]) -> Result<()> {
        self.record().details().map_or(Ok(()), |record| self.unsolved(record, fields))
    }

    /// Writes the puzzle of `record` in the place of the one that was read.
    pub fn other_puzzle(&mut self, record: &formats::Record) -> Result<()> {
        self.unsolved(record, &[])
    }

    /// Writes `puzzle` in the place of the one that was read, with that one's id and columns.
    pub fn changed_puzzle(
        &mut self,
        puzzle: formats::Puzzle,
        style: Style,
        solution: Option<&formats::Puzzle>,
    ) -> Result<()> {
        let Some(read) = self.record().details() else { return Ok(()) };
        self.other_puzzle(&changed(read, puzzle, style, solution.cloned()))
    }

    /// Writes the word `unreadable` where [`puzzle`](Self::puzzle) would write a puzzle.
    pub fn no_puzzle(&mut self, error: &Error) {
        let Some(record) = self.record().details() else { return self.no_answer(error, &[]) };
        let refused = record.puzzle().is_ok().then(|| {
            let fault = ReadError::new(record.line(), error.to_string());
            formats::Record::new(record.line(), Err(fault)).with_style(record.style())
        });
        self.other_puzzle(refused.as_ref().unwrap_or(record)).expect("every layout holds a status");
    }

    #[inline]
    fn unsolved(&mut self, record: &formats::Record, fields: &[Field]) -> Result<()> {
        if self.form() != Form::Entries {
            self.puzzle_part(record, fields);
            return Ok(());
        }
        let is_counted = self.format() == Format::Tudoku;
        let heading = if is_counted { Heading::NameAndCount } else { Heading::Name };
        self.write(&Entry::new(self.file(), record).with_fields(fields), record, heading)
    }
}

/// A record of `puzzle` with the id and columns of `read`.
pub fn changed(
    read: &formats::Record,
    puzzle: formats::Puzzle,
    style: Style,
    solution: Option<formats::Puzzle>,
) -> formats::Record {
    let columns = read.columns().map(|(name, value)| (name.into(), value.to_owned()));
    let mut record =
        formats::Record::new(read.line(), Ok(puzzle)).with_style(style).with_columns(columns);
    let bare = read.columns().map(|(name, _)| name).filter(|name| read.is_bare_column(name));
    record = record.with_bare_columns(bare.map(Into::into).collect());
    record = read.id().into_iter().fold(record, formats::Record::with_id);
    solution.into_iter().fold(record, formats::Record::with_solution)
}
