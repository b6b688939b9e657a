//! Putting the rows that are kept together again.

use std::mem;

use serde_json::Value;

use super::fields::Names;
use super::json::{self, SPACES};
use super::row::{Content, Form, Row, write_edited};
use super::table::Table;
use super::tape::{BYTE_ORDER_MARK, line_end};

const APART: &str = "so they cannot share an output; --out DIR gives each its own";

/// Writes one output. Each row is [passed](Self::pass), and then [written](Self::write) as often as it is kept.
#[derive(Debug)]
pub struct Splicer {
    fields: &'static [&'static str],
    names: Option<Names>,
    /// That of the first row.
    form: Option<Form>,
    /// How many columns a table has.
    width: usize,
    /// A table's header and what follows it, until the first row that is kept settles the new names.
    held: Vec<u8>,
    /// Where in that the header ends.
    header_end: Option<usize>,
    has_input_ended: bool,
    /// Whether the row at hand has been written.
    is_repeat: bool,
    /// The line ending that the output uses, and whether its last line lacks one.
    ending: Vec<u8>,
    is_mid_line: bool,
    /// In a list of JSON that has no item yet, the spaces before its first.
    first_indent: Option<Vec<u8>>,
}

impl Splicer {
    /// A writer that adds the fields with these names.
    pub fn new(fields: &'static [&'static str]) -> Self {
        let (names, form, width, held, header_end, first_indent) = Default::default();
        let (has_input_ended, is_repeat, is_mid_line) = Default::default();
        Self {
            fields,
            names,
            form,
            width,
            held,
            header_end,
            has_input_ended,
            is_repeat,
            ending: "\n".into(),
            is_mid_line,
            first_indent,
        }
    }

    /// Appends what stands before `row`, and stays even if the row does not.
    ///
    /// # Errors
    /// When it starts an input that cannot follow the ones before.
    pub fn pass(&mut self, row: &Row, out: &mut Vec<u8>) -> Result<(), String> {
        let mut lead = &row.bytes[..row.lead];
        self.is_repeat = false;
        match (&self.form, &row.form) {
            (None, form) => self.start(row, form),
            _ if !mem::take(&mut self.has_input_ended) => {}
            (Some(Form::Table(first)), Form::Table(table))
                if (first.delimiter, &first.names) == (table.delimiter, &table.names) =>
            {
                lead = lead.strip_prefix(BYTE_ORDER_MARK).unwrap_or(lead);
                lead = &lead[header_end(table, lead).map_or(0, |end| line_end(lead, end).1)..];
                self.end_line(out);
            }
            (Some(Form::Json { is_item: false, .. }), Form::Json { is_item: false, .. }) => {
                lead = lead.strip_prefix(BYTE_ORDER_MARK).unwrap_or(lead);
                self.end_line(out);
            }
            (Some(Form::Json { .. }), Form::Json { .. }) => {
                return Err(format!("this or an earlier input is one JSON document, {APART}"));
            }
            _ => {
                return Err(format!(
                    "an earlier input has other columns or another format, {APART}"
                ));
            }
        }
        self.write_between(lead, out);
        if lead.trim_ascii_end().last().is_some_and(|last| b"[{".contains(last)) && row.is_item() {
            self.first_indent = Some(row.bytes[row.lead..row.text.start].to_vec());
        }
        Ok(())
    }

    /// Appends `row` with `values`, one for each field.
    ///
    /// # Errors
    /// When the row has no place for them, or that would overwrite a value.
    pub fn write(&mut self, row: &Row, values: &[Value], out: &mut Vec<u8>) -> Result<(), String> {
        let (bytes, fields) = (&row.bytes, self.fields);
        let edits = match row.form {
            _ if fields.is_empty() => Vec::new(),
            Form::Table(ref table) => {
                let first = Some((row, values));
                let names = self.names.get_or_insert_with(|| Names::in_table(fields, table, first));
                names.edit_row(row, table, self.width, values)?
            }
            Form::Json { value: object, content: Content::Object, .. } => {
                let settle = || Names::in_object(fields, bytes, object, values);
                self.names.get_or_insert_with(settle).edit_object(bytes, object, values)
            }
            Form::Json { content: Content::Damaged, .. } => Vec::new(),
            Form::Json { content: Content::Board, .. } => {
                return Err(
                    "this puzzle is in no object that could take fields; use --to json".into()
                );
            }
        };
        let is_repeat = mem::replace(&mut self.is_repeat, true);
        if is_repeat && matches!(row.form, Form::Json { value, .. } if value > row.text.start) {
            return Err(
                "this record is under a key, which its copies cannot share; use --to json".into()
            );
        }
        self.write_header(out);
        if row.is_item() {
            let separator = &bytes[row.lead..row.text.start];
            let indent = self.first_indent.take();
            out.extend((indent.is_none() && !separator.contains(&b',')).then_some(b','));
            out.extend_from_slice(indent.as_deref().unwrap_or(separator));
        } else if is_repeat {
            self.end_line(out);
        }
        write_edited(bytes, row.text.start..bytes.len(), &edits, out);
        self.is_mid_line = !ends_line(bytes);
        Ok(())
    }

    /// Appends what follows an input's last row.
    pub fn end_input(&mut self, rest: &[u8], out: &mut Vec<u8>) {
        self.write_between(rest, out);
        self.has_input_ended = true;
    }

    /// Appends the header of a table that has kept no row.
    pub fn finish(&mut self, out: &mut Vec<u8>) {
        if let (None, Some(Form::Table(table))) = (&self.names, &self.form) {
            self.names = Some(Names::in_table(self.fields, table, None));
        }
        self.write_header(out);
    }

    fn start(&mut self, row: &Row, form: &Form) {
        let (end, next) = line_end(&row.bytes, 0);
        if end < next {
            self.ending = row.bytes[end..next].to_vec();
        }
        if let Form::Table(table) = form {
            self.header_end = header_end(table, &row.bytes[..row.lead]);
            self.width = match table.names.len() {
                0 if table.delimiter == b' ' => 1,
                0 => table.fields(&row.bytes, row.text.clone()).len(),
                width => width,
            };
        }
        self.form = Some(form.clone());
    }

    fn write_between(&mut self, mut bytes: &[u8], out: &mut Vec<u8>) {
        let start = json::skip(bytes, 0, SPACES);
        // With every item before it dropped, a comma would come right after the bracket.
        if start < bytes.len() && self.first_indent.take().is_some() && bytes[start] == b',' {
            bytes = &bytes[start + 1..];
        }
        if !bytes.is_empty() {
            self.is_mid_line = !ends_line(bytes);
        }
        if self.header_end.is_some() { &mut self.held } else { out }.extend_from_slice(bytes);
    }

    fn write_header(&mut self, out: &mut Vec<u8>) {
        let (Some(end), Some(Form::Table(table))) = (self.header_end.take(), &self.form) else {
            return;
        };
        let heading = self.names.as_ref().map(|names| names.heading(table)).unwrap_or_default();
        let held = mem::take(&mut self.held);
        write_edited(&held, 0..held.len(), &[(end..end, heading)], out);
    }

    fn end_line(&mut self, out: &mut Vec<u8>) {
        if self.is_mid_line {
            self.write_between(&self.ending.clone(), out);
        }
    }
}

fn ends_line(bytes: &[u8]) -> bool {
    matches!(bytes.last(), Some(b'\n' | b'\r'))
}

/// Where the header ends in what stands before a table's first row.
fn header_end(table: &Table, lead: &[u8]) -> Option<usize> {
    let lines = table.header_line?;
    Some((0..lines).fold((0, 0), |(_, next), _| line_end(lead, next)).0)
}
