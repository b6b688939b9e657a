//! Laying out what a command has to say about one record.

use std::convert::Infallible;
use std::fmt::Display;
use std::io::Write;

use crate::formats::{self, Entry, Format, printable};
use crate::grid::text::Layout;
use crate::{Answer, Diagnosis, Error, Grid, Kind, Record, Result, Solution, Status, queen};
use serde::Serialize;
use serde_json::Value;

use super::chunk::Heading;
use super::chunk_writer::ChunkWriter;
use super::fields::{Field, fields_of};
use super::settings::Form;
use crate::cli::report::Message;

/// How a command's own text sits in the output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spacing {
    /// One line, for scripts as much as for people.
    Line,
    /// Lines for people, which follow the last puzzle's directly.
    Block,
    /// Lines for people, with an empty one between puzzles.
    Paragraph,
}

pub struct RecordWriter<'r, 'a> {
    pub(super) writer: &'r mut ChunkWriter<'a>,
    record: &'r Record,
    /// Whether an empty line goes before the next entry, in place of the layout's own separator.
    wants_gap: bool,
    pub(super) has_written: bool,
}

impl<'r, 'a> RecordWriter<'r, 'a> {
    #[inline]
    pub fn new(writer: &'r mut ChunkWriter<'a>, record: &'r Record) -> Self {
        Self { writer, record, wants_gap: false, has_written: false }
    }

    pub fn record(&self) -> &'r Record {
        self.record
    }

    /// The index of the record's input.
    pub fn input(&self) -> usize {
        self.writer.position.input
    }

    #[inline]
    pub fn form(&self) -> Form {
        self.writer.output.settings.form
    }

    /// Whether the layout is JSON or CSV, which take fields and no text.
    #[inline]
    pub fn is_data(&self) -> bool {
        self.writer.output.settings.is_data()
    }

    /// Shows `message` after what has been written so far.
    pub fn say(&mut self, message: Message) {
        self.writer.say(message.or_on_line(self.record.line()));
    }

    /// Lets a long answer be written while it grows.
    pub fn flush_if_due(&mut self) {
        self.writer.flush_if_due();
    }

    /// Puts an empty line before this record's first entry, even in a layout that has none.
    pub fn set_apart(&mut self) {
        let has_own_gap =
            self.is_data() || self.format() == Format::Tudoku || self.record.details().is_none();
        self.wants_gap = !has_own_gap && !self.has_written;
    }

    /// Writes `answer` as the fields of a JSON or CSV record.
    #[inline]
    pub fn data(&mut self, status: Status, solution: Option<&Solution>, answer: &impl Serialize) {
        let written = self.entry(status, solution, &fields_of(answer));
        written.expect("JSON and CSV hold everything");
    }

    /// Writes `answer` as fields beside the record as it was read, with no status.
    pub fn facts(&mut self, answer: &impl Serialize) {
        let (fields, any) = (fields_of(answer), self.stand_in());
        if self.form() == Form::Same {
            return self.own_row(None, None, &fields);
        }
        let entry = match self.record.details() {
            Some(record) => Entry::new(self.file(), record),
            None => Entry::cover(self.file(), Status::Solved, None).without_answer(),
        };
        let written = self.write(&entry.with_fields(&fields), &any, Heading::None);
        written.expect("JSON and CSV hold everything");
    }

    /// In JSON and CSV every record has the same separator, so any can stand in for one that has no details.
    fn stand_in(&self) -> formats::Record {
        formats::Record::new(self.record.line(), Ok(Grid::EMPTY.into()))
    }

    /// Writes the solution, or the status in its place.
    #[inline]
    pub fn answer(&mut self, answer: &Answer) -> Result<()> {
        match &answer.cause {
            _ if self.is_data() => self.data(answer.status, answer.solution.as_ref(), answer),
            Some(wrong) => self.queen(&Err((**wrong).clone())),
            None => self.solution(answer.status, answer.solution.as_ref())?,
        }
        Ok(())
    }

    /// As [`answer`](Self::answer), with no further fields.
    #[inline]
    pub fn solution(&mut self, status: Status, solution: Option<&Solution>) -> Result<()> {
        match solution {
            Some(Solution::Walk(walk)) if !self.is_data() => self.queen(&Ok((**walk).clone())),
            _ => self.entry(status, solution, &[])?,
        }
        Ok(())
    }

    /// Writes the status that stands for `error`. JSON and CSV get the answer's `fields` too, empty.
    pub fn no_answer(&mut self, error: &Error, fields: &[&'static str]) {
        self.diagnosed(error, fields, None);
    }

    /// As [`no_answer`](Self::no_answer). JSON gets the `diagnosis` too; a CSV's columns are fixed.
    pub fn diagnosed(
        &mut self,
        error: &Error,
        fields: &[&'static str],
        diagnosis: Option<&Diagnosis>,
    ) {
        let mut fields: Vec<Field> = fields.iter().map(|&name| (name, Value::Null)).collect();
        let is_json = matches!(self.format(), Format::Json | Format::Jsonl);
        match error {
            Error::WrongBoard(wrong) => fields = vec![("cause", wrong.to_string().into())],
            Error::Unfinished(partial) => fields.extend(fields_of(partial)),
            // The writer itself gives the error of a record that was not read.
            Error::Unsupported(_) | Error::WrongEngine(_) if is_json => {
                fields.insert(0, ("error", error.to_string().into()));
            }
            _ => {}
        }
        let diagnosis = diagnosis.filter(|_| is_json).and_then(|it| serde_json::to_value(it).ok());
        fields.extend(diagnosis.map(|diagnosis| ("diagnosis", diagnosis)));
        self.entry(error.status(), None, &fields).expect("every layout holds a status");
    }

    /// Writes `text` and a newline.
    pub fn line(&mut self, spacing: Spacing, text: impl Display) {
        self.text(spacing, format_args!("{text}\n"));
    }

    /// Writes `text`, which is whole lines.
    pub fn text(&mut self, spacing: Spacing, text: impl Display) {
        self.bytes(spacing, |out| drop(write!(out, "{text}")));
    }

    fn bytes(&mut self, spacing: Spacing, write: impl FnOnce(&mut Vec<u8>)) {
        if self.form() != Form::Entries {
            return self.text_part();
        }
        let heading = if spacing == Spacing::Line { Heading::None } else { Heading::Name };
        let separator: &[u8] = if spacing == Spacing::Paragraph { b"\n" } else { b"" };
        let Ok(()) = self.add(heading, separator, |out| {
            write(out);
            Ok::<_, Infallible>(())
        });
    }

    /// Writes the output of the queen's statement, which `--to line` puts on one line.
    fn queen(&mut self, answer: &Result<queen::Walk, queen::WrongBoard>) {
        let (spacing, lang) = (self.spacing(), self.writer.output.settings.lang);
        match (answer, spacing) {
            (Ok(walk), Spacing::Line) => {
                self.line(spacing, walk.to_string().trim_end().replace('\n', "; "));
            }
            _ => self.bytes(spacing, |out| drop(queen::write_answer(out, answer, lang))),
        }
    }

    fn cover(
        &mut self,
        status: Status,
        options: Option<&[String]>,
        fields: &[Field],
    ) -> Result<()> {
        let options = options.map(|options| options.iter().map(String::as_str));
        if self.is_data() {
            let options: Option<Vec<&str>> = options.map(Iterator::collect);
            let entry = Entry::cover(self.file(), status, options.as_deref()).with_fields(fields);
            return self.write(&entry, &self.stand_in(), Heading::None);
        }
        let options: Option<Vec<_>> = options.map(|options| options.map(printable).collect());
        match (options, self.spacing()) {
            (None, spacing) => self.line(spacing, status),
            (Some(options), Spacing::Line) => self.line(Spacing::Line, options.join("; ")),
            (Some(options), spacing) => {
                self.line(
                    spacing,
                    options.iter().flat_map(|text| [text, "\n"]).collect::<String>(),
                );
            }
        }
        Ok(())
    }

    #[inline]
    fn entry(
        &mut self,
        status: Status,
        solution: Option<&Solution>,
        fields: &[Field],
    ) -> Result<()> {
        let Some(record) = self.record.details() else {
            let options =
                if let Some(Solution::Options(all)) = solution { Some(&**all) } else { None };
            return self.cover(status, options, fields);
        };
        if self.form() != Form::Entries {
            self.answer_part(status, solution, fields);
            return Ok(());
        }
        let filled = solution.and_then(Solution::to_filled);
        let entry = Entry::new(self.file(), record).with_number(self.writer.position.earlier);
        let entry = entry.with_answer(status, filled.as_ref()).with_fields(fields);
        self.write(&entry, record, Heading::Name)
    }

    /// Writes the entry of `record`, under `heading` if its layout is one for people.
    #[inline]
    pub(super) fn write(
        &mut self,
        entry: &Entry,
        record: &formats::Record,
        heading: Heading,
    ) -> Result<()> {
        use Format::{Boxed, Grid, List, Spaced, Tudoku};

        let layout = self.writer.layout(entry);
        let is_for_people = matches!(self.format(), Grid | Spaced | Boxed | List | Tudoku);
        let heading = if is_for_people { heading } else { Heading::None };
        Ok(self.add(heading, layout.separator(record), |out| layout.write(entry, out))?)
    }

    #[inline]
    fn add<E>(
        &mut self,
        heading: Heading,
        separator: &'static [u8],
        write: impl FnOnce(&mut Vec<u8>) -> Result<(), E>,
    ) -> Result<(), E> {
        let separator = if self.wants_gap { b"\n" } else { separator };
        let place = (self.writer.position.input, heading, separator);
        self.writer.chunk.add(place, |out| write(out).map(|()| 1))?;
        (self.wants_gap, self.has_written) = (false, true);
        Ok(())
    }

    #[inline]
    pub(super) fn file(&self) -> &'a str {
        self.writer.output.file(self.writer.position.input)
    }

    /// How queen and exact cover answers are spaced: they have one layout for people.
    fn spacing(&self) -> Spacing {
        if self.format() == Format::Line { Spacing::Line } else { Spacing::Block }
    }

    /// The layout that was asked for, or else the one that suits the input.
    #[inline]
    pub(super) fn format(&self) -> Format {
        let layout = self.record.details().map(|record| record.style().layout());
        self.writer.output.settings.format.unwrap_or(match (self.writer.position.kind, layout) {
            (Kind::Tudoku, _) => Format::Tudoku,
            (Kind::Queen | Kind::Cover, _) | (_, Some(Layout::Spaced)) => Format::Spaced,
            (_, Some(Layout::Grid)) => Format::Grid,
            (_, Some(Layout::List)) => Format::List,
            _ => Format::Line,
        })
    }
}
