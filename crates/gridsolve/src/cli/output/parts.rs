//! What a record comes to under `--to same` and `--to npy`, where the document does the laying out.

use std::sync::Arc;

use crate::formats::same::Row;
use crate::{Solution, Status, formats};
use serde_json::Value;

use super::array::Array;
use super::chunk::Part;
use super::fields::Field;
use super::record_writer::RecordWriter;
use super::settings::Form;
use crate::cli::report::Message;

impl RecordWriter<'_, '_> {
    /// Under `--to same`, the bytes of the record.
    pub fn row(&self) -> Option<Arc<Row>> {
        self.writer.row.clone()
    }

    /// Writes `row` in the place of the record's own.
    pub fn changed_row(&mut self, row: Row) {
        self.part(Part::Row(row.into(), Vec::new()));
    }

    /// Writes the record's row with those of `fields` that the command adds. Where `status` is not among
    /// them, it stands in for the first if that is empty, as in plain text.
    pub(super) fn own_row(
        &mut self,
        status: Option<Status>,
        solution: Option<&Solution>,
        fields: &[Field],
    ) {
        let word = || status.map(Status::as_str).into();
        let value = |(index, &name): (usize, &&str)| match name {
            "status" => word(),
            "solution" => serde_json::to_value(solution).unwrap_or_default(),
            _ => match fields.iter().find(|field| field.0 == name) {
                Some((_, value)) if !value.is_null() => value.clone(),
                _ if index == 0 => word(),
                _ => Value::Null,
            },
        };
        let values = self.writer.output.fields.iter().enumerate().map(value).collect();
        let row = self.row().expect("under --to same each record has its row");
        self.part(Part::Row(row, values));
    }

    /// Writes an answer.
    pub(super) fn answer_part(
        &mut self,
        status: Status,
        solution: Option<&Solution>,
        fields: &[Field],
    ) {
        match (self.form(), solution.and_then(Solution::to_filled)) {
            (Form::Same, _) => self.own_row(Some(status), solution, fields),
            (_, Some(filled)) => self.part(Part::Board(Some(filled.values().into()))),
            (_, None) => self.zeros(status),
        }
    }

    /// Writes an unsolved puzzle.
    pub(super) fn puzzle_part(&mut self, record: &formats::Record, fields: &[Field]) {
        match (self.form(), record.puzzle()) {
            (Form::Same, read) => {
                self.own_row(read.is_err().then_some(Status::Unreadable), None, fields)
            }
            (_, Ok(puzzle)) => self.part(
                Array::cells(puzzle).map_or_else(Part::Refusal, |it| Part::Board(Some(it.into()))),
            ),
            (_, Err(_)) => self.zeros(Status::Unreadable),
        }
    }

    /// Refuses text, which is all that there is for a queen or an exact cover problem.
    pub(super) fn text_part(&mut self) {
        self.part(Part::Refusal("this answer is no Sudoku board, so it needs another layout"));
    }

    fn zeros(&mut self, status: Status) {
        if !self.has_written {
            let text = format_args!("the array has zeros in this puzzle's place: {status}");
            self.say(Message::warning(text));
        }
        self.part(Part::Board(None));
    }

    fn part(&mut self, part: Part) {
        self.has_written = true;
        self.writer.add_part(self.record().line(), part);
    }
}
