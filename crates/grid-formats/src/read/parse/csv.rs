//! CSV and TSV.
//!
//! The parser is given one row at a time, so that a quote that is left open spoils no other row.

use std::collections::VecDeque;
use std::sync::Arc;

use csv_core::{ReadFieldResult, ReaderBuilder, Terminator};
use grid_core::text::internals::{Source, offset_in};
use grid_core::text::{ReadError, Record};

use crate::read::recognise::{Field, Role, Table, skips_row_names};
use crate::read::stream::{Item, Parser, Unread};
use crate::read::{InputFormat, Options};
use crate::same::{self, Container};

/// What may part the fields of a row.
pub const DELIMITERS: [char; 4] = ['|', ';', '\t', ','];
/// How many rows show what the columns hold.
const SAMPLE: usize = 8;
/// How many lines a quoted field may run on for.
const TALLEST_FIELD: usize = 5000;

/// Splits rows into fields.
#[derive(Debug)]
pub struct Splitter {
    delimiter: char,
    /// It is built at the first quote, since that takes longer than reading a small file.
    parser: Option<Box<csv_core::Reader>>,
}

/// A clone of `csv_core`'s parser lacks some of its tables, so each splitter builds its own.
impl Clone for Splitter {
    fn clone(&self) -> Self {
        Self { parser: None, ..*self }
    }
}

impl Splitter {
    pub fn new(delimiter: char) -> Self {
        Self { delimiter, parser: None }
    }

    fn bare_fields<'a>(&self, row: &'a str) -> Vec<Field<'a>> {
        let field = |text: &'a str| Field {
            text: text.trim_matches('"').into(),
            offset: offset_in(row, text),
        };
        row.split(self.delimiter).map(field).collect()
    }

    /// The fields of a row, unless a quote is left open.
    pub fn fields<'a>(&mut self, row: &'a str) -> Option<Vec<Field<'a>>> {
        if !row.contains('"') {
            return Some(self.bare_fields(row));
        }
        let delimiter = self.delimiter as u8;
        let parser = self.parser.get_or_insert_with(|| {
            ReaderBuilder::new()
                .delimiter(delimiter)
                .terminator(Terminator::Any(b'\r'))
                .build()
                .into()
        });
        parser.reset();
        // Decoded text has no carriage return, so this one ends the row unless a quote is open.
        let input = [row.as_bytes(), b"\r"].concat();
        let (mut fields, mut out, mut offset) = (Vec::new(), vec![0; input.len()], 0);
        loop {
            // People write `a, "b, c"`.
            let spaces = input[offset..].iter().take_while(|&&byte| byte == b' ').count();
            offset += if input[offset + spaces] == b'"' { spaces } else { 0 };
            let (ReadFieldResult::Field { record_end }, read, written) =
                parser.read_field(&input[offset..], &mut out)
            else {
                return None;
            };
            fields.push(Field {
                text: String::from_utf8_lossy(&out[..written]).into_owned().into(),
                offset,
            });
            offset += read;
            if record_end || offset == input.len() {
                return Some(fields);
            }
        }
    }

    /// The first row and its fields, if all of it has arrived. A line that `is_row` starts a new one.
    fn row<'a>(
        &mut self,
        unread: Unread<'a>,
        is_row: impl Fn(&[Field<'_>]) -> bool,
    ) -> Option<(&'a str, Vec<Field<'a>>)> {
        let mut end = unread.line_end(0)?;
        let first = unread.text(0..end);
        if let Some(fields) = self.fields(first) {
            return Some((first, fields));
        }
        let is_whole = is_row(&self.bare_fields(first));
        for _ in 0..TALLEST_FIELD {
            if end + 1 >= unread.bytes.len() && unread.is_last {
                break;
            }
            let start = end + 1;
            end = unread.line_end(start)?;
            let line = unread.text(start..end);
            // Inside a field, a quote is doubled unless it closes the field.
            let may_close = line.matches('"').count() % 2 == 1;
            if (is_whole || !may_close)
                && is_row(&self.fields(line).unwrap_or_else(|| self.bare_fields(line)))
            {
                break;
            }
            if may_close && let Some(fields) = self.fields(unread.text(0..end)) {
                return Some((unread.text(0..end), fields));
            }
        }
        Some((first, self.bare_fields(first)))
    }
}

/// The line that names a table's columns.
#[derive(Clone, Debug)]
pub struct Header {
    splitter: Splitter,
    pub names: Vec<String>,
    line: u64,
}

fn splitter(line: &str, options: &Options) -> Option<Splitter> {
    let count = |&delimiter: &char| line.matches(delimiter).count();
    let delimiters = if options.from == Some(InputFormat::Tsv) { &['\t'][..] } else { &DELIMITERS };
    let delimiter = delimiters
        .iter()
        .copied()
        .max_by_key(count)
        .filter(|best| count(best) > 0 || options.from.is_some())?;
    Some(Splitter::new(delimiter))
}

/// Whether the line numbers the cells of a 9×9, as pandas does with columns that have no names.
pub fn numbers_cells(line: &str) -> bool {
    // In a list, these are the cells of a cage.
    if !line.contains("79") || line.contains(['[', '{', '(']) {
        return false;
    }
    let bare = line.replace(['"', ' '], "");
    ["79,80", "79;80", "79\t80"].iter().any(|last| bare.contains(last))
}

impl Header {
    /// The header that `source` can be. A frame of bars makes none, nor does code.
    pub fn read(Source { line, text }: Source<'_>, options: &Options) -> Option<Self> {
        let is_code = text.ends_with(['{', '[', '('])
            || text.contains(" = ")
            || text.trim_end_matches([',', ';']).ends_with([']', '}']) && text.contains(", ")
            || text.contains("undefined,");
        let is_wordy = text.contains(char::is_alphabetic) || numbers_cells(text);
        let mut splitter =
            splitter(text, options).filter(|_| is_wordy && !is_code && !text.starts_with('|'))?;
        let names: Vec<String> =
            splitter.fields(text)?.iter().map(|field| field.text.trim().to_owned()).collect();
        let is_word = |name: &&String| {
            name.contains(|c: char| c.is_alphabetic() && !c.eq_ignore_ascii_case(&'x'))
        };
        // An index column often has no name.
        let words = names.iter().filter(is_word).count()
            + usize::from(names.len() == 2 && names[0].is_empty());
        (words > 1 || names.len() > 80 || options.from.is_some()).then_some(Self {
            splitter,
            names,
            line,
        })
    }

    /// Numbers for the columns of a table that starts with the row `source`.
    pub fn numbered(source: Source<'_>, options: &Options) -> Self {
        let mut splitter = splitter(source.text, options).unwrap_or(Splitter::new(' '));
        let count = splitter.fields(source.text).map_or(1, |fields| fields.len());
        Self {
            splitter,
            names: (1..=count).map(|number| number.to_string()).collect(),
            line: source.line,
        }
    }

    /// Whether `line` can be a row. Under a puzzle's name, even a damaged one or the start of one is.
    pub fn fits(&mut self, line: &str) -> bool {
        let names_a_puzzle =
            || self.names.len() > 80 || self.names.iter().any(|name| Role::of(name).is_puzzle());
        let names_a_solution = || self.names.iter().any(|name| Role::of(name) == Role::Solution);
        match self.splitter.fields(line).map(|fields| fields.len()) {
            Some(count) if count == self.names.len() => true,
            // Answers alone, after R's row names.
            Some(count) if count == self.names.len() + 1 && names_a_solution() => true,
            Some(count) => count > 1 && count.abs_diff(self.names.len()) < 3 && names_a_puzzle(),
            None => names_a_puzzle(),
        }
    }
}

#[derive(Debug)]
pub struct Csv {
    splitter: Splitter,
    table: Table,
    /// The line of the first row.
    first_line: u64,
    /// The lines of rows such as `,,` since the last record. At the end they are a spreadsheet's padding.
    empty_rows: Vec<u64>,
    /// Only where rows are kept.
    shape: Option<Arc<same::Table>>,
    /// There, the first line and the number of further lines of each row that takes several.
    tall_rows: VecDeque<(u64, usize)>,
}

impl Csv {
    /// The table whose rows start with `rows`, if it holds puzzles.
    pub fn new(
        header: Header,
        rows: Unread<'_>,
        options: &Options,
    ) -> Result<Option<Self>, ReadError> {
        let Header { mut splitter, names, line } = header;
        let (mut sample, mut rest) = (Vec::new(), rows);
        while sample.len() < SAMPLE
            && !rest.bytes.is_empty()
            && let Some((text, fields)) = splitter.row(rest, |_| false)
        {
            rest.bytes = rest.bytes.get(text.len() + 1..).unwrap_or_default();
            sample.extend((fields.len() > 1 || names.len() == 1).then_some(fields));
        }
        // In a row with a field too few or too many, the others are in the wrong columns.
        let widths: Vec<usize> = sample.iter().map(Vec::len).collect();
        let usual = widths.iter().max_by_key(|&&width| {
            (widths.iter().filter(|&&other| other == width).count(), width == names.len())
        });
        sample.retain(|row| Some(&row.len()) == usual);
        let header_line = (line < rows.line).then_some(line);
        let has_row_names = header_line.is_some() && skips_row_names(&names, &sample, options);
        let unnamed = has_row_names.then(String::new);
        let columns = Vec::from_iter(unnamed.into_iter().chain(names.iter().cloned()));
        let table = Table::new(&columns, line, &sample, options)?;
        let names = if header_line.is_some() { names } else { Vec::new() };
        let delimiter = splitter.delimiter as u8;
        let shape = same::Table { delimiter, header_line, names, has_row_names };
        Ok(table.map(|table| Self {
            shape: options.keep_rows.then(|| shape.into()),
            tall_rows: VecDeque::new(),
            splitter,
            table,
            first_line: rows.line,
            empty_rows: Vec::new(),
        }))
    }
}

impl Parser for Csv {
    fn container(&self) -> Container {
        self.shape.clone().map_or(Container::Other, Container::Table)
    }

    fn take_extent(&mut self, line: u64) -> usize {
        let is_tall = self.tall_rows.front().is_some_and(|row| row.0 == line);
        is_tall.then(|| self.tall_rows.pop_front()).flatten().map_or(0, |row| row.1)
    }

    fn step(&mut self, unread: Unread<'_>, items: &mut VecDeque<Item>) -> Option<usize> {
        if unread.line < self.first_line {
            return Some(unread.line_end(0)? + 1);
        }
        let (text, fields) = self.splitter.row(unread, |fields| self.table.is_row(fields))?;
        if let Some(found) = self.table.read(Source { line: unread.line, text }, &fields) {
            let fault = |line| ReadError::new(line, "expected a puzzle, found nothing");
            items.extend(
                self.empty_rows.drain(..).map(|line| Ok(Record::new(line, Err(fault(line))))),
            );
            items.extend(found.into_items());
            if self.shape.is_some() && text.contains('\n') {
                self.tall_rows.push_back((unread.line, text.matches('\n').count()));
            }
        } else if !text.trim_matches(' ').is_empty()
            && fields.iter().all(|field| field.text.trim().is_empty())
        {
            self.empty_rows.push(unread.line);
        }
        Some(text.len() + 1)
    }
}
