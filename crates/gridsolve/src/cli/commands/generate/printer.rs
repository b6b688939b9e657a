//! Writing new Sudoku as they come.

use crate::formats::{Entry, Format, Record, Writer};
use crate::grid::Puzzle as Written;
use crate::{Generated, Puzzle, Result};
use serde_json::json;

use super::flags::Flags;
use crate::cli::flags::To;
use crate::cli::output::{self, Array};
use crate::cli::pipeline::Sink;
use crate::cli::report::{self, Report};

pub type Made = Result<Vec<Generated>>;

pub struct Printer<'a> {
    flags: &'a Flags,
    to: Option<Format>,
    /// Chosen for the first puzzle, which has the rules and fields of all the others.
    writer: Option<(Format, Writer)>,
    /// Under `--to npy` it takes the writer's place.
    array: Option<Array>,
    text: Vec<u8>,
    printed: u64,
    report: &'a mut Report,
}

impl<'a> Printer<'a> {
    /// Fails if the layout has no place for what was asked to go beside each puzzle.
    pub fn new(flags: &'a Flags, to: Option<To>, report: &'a mut Report) -> anyhow::Result<Self> {
        let (array, to) = ((to == Some(To::Npy)).then(Array::new), to.and_then(To::format));
        let refusal =
            "an array holds only the puzzles; `solve --to npy` makes one of their solutions";
        anyhow::ensure!(array.is_none() || !(flags.solutions || flags.grade), refusal);
        if let Some(to) = to.filter(|&to| to != Format::Line && !Self::has_fields(to)) {
            let has_solution = matches!(to, Format::Fpuzzles | Format::Link);
            let advice = "line, json, jsonl, csv and tsv have one";
            anyhow::ensure!(!flags.grade, "`{to}` has no place for a grade; {advice}");
            let fits = has_solution || !flags.solutions;
            anyhow::ensure!(fits, "`{to}` has no place for a solution; {advice}");
        }
        Ok(Self { flags, to, writer: None, array, text: Vec::new(), printed: 0, report })
    }

    pub fn has_fields(format: Format) -> bool {
        matches!(format, Format::Json | Format::Jsonl | Format::Csv | Format::Tsv)
    }

    pub fn close(&mut self) {
        if let Some(array) = self.array.take() {
            return array
                .finish(&mut output::stdout())
                .unwrap_or_else(|error| report::abort(&error.to_string()));
        }
        let start = || open(self.flags, self.to, None, &mut self.text);
        self.writer.get_or_insert_with(start).1.footer(&mut self.text);
        output::print(&self.text);
    }

    fn add(&mut self, made: Generated) -> anyhow::Result<()> {
        if let Some(array) = &mut self.array {
            return Ok(array
                .push(Some(Array::cells(&written(made.puzzle)).map_err(anyhow::Error::msg)?))?);
        }
        self.printed += 1;
        // A line would drop a setter's title without a word.
        if matches!(made.puzzle, Puzzle::Variant(_)) {
            self.to.get_or_insert(Format::Jsonl);
        }
        let mut record = Record::new(self.printed, Ok(written(made.puzzle)));
        if self.flags.solutions {
            record = made.solution.to_filled().into_iter().fold(record, Record::with_solution);
        }
        let rating = made.rating.map(|rating| ("rating", json!(rating)));
        let difficulty = made.difficulty.map(|difficulty| ("difficulty", json!(difficulty)));
        let fields: Vec<_> = rating.into_iter().chain(difficulty).collect();
        let entry = Entry::new("<generated>", &record).with_fields(&fields);
        let text = &mut self.text;
        let (format, writer) =
            self.writer.get_or_insert_with(|| open(self.flags, self.to, Some(&entry), text));
        if self.printed > 1 {
            text.extend_from_slice(writer.separator(&record));
        }
        writer.write(&entry, text)?;
        if *format == Format::Line && (self.flags.solutions || self.flags.grade) {
            let solution = self.flags.solutions.then(|| made.solution.to_string());
            let named = || made.difficulty.map(|difficulty| difficulty.to_string());
            let grade = made.rating.map(|rating| rating.to_string()).or_else(named);
            text.pop();
            for word in solution.into_iter().chain(grade.filter(|_| self.flags.grade)) {
                text.extend(format!(" {word}").bytes());
            }
            text.push(b'\n');
        }
        Ok(())
    }
}

/// Chooses the layout, and writes its header.
fn open(
    flags: &Flags,
    to: Option<Format>,
    first: Option<&Entry<'_>>,
    text: &mut Vec<u8>,
) -> (Format, Writer) {
    let format = to.unwrap_or_else(|| {
        let line = Writer::new(Some(Format::Line));
        let fits = first.is_none_or(|first| line.write(first, &mut Vec::new()).is_ok());
        let is_bare = !flags.solutions && !flags.grade;
        if fits && is_bare { Format::Line } else { Format::Jsonl }
    });
    let writer = first.into_iter().fold(Writer::new(Some(format)), Writer::with_columns_of);
    writer.header(Some(flags.count), text);
    (format, writer)
}

fn written(puzzle: Puzzle) -> Written {
    match puzzle {
        Puzzle::Grid(grid) => Written::Grid(grid),
        Puzzle::Board(board) => Written::Board(board),
        Puzzle::Variant(variant) => Written::Variant(variant),
        Puzzle::Tudoku(_) | Puzzle::Queen(_) | Puzzle::Cover(_) => {
            unreachable!("a series has only Sudoku")
        }
    }
}

impl Sink for Printer<'_> {
    type Chunk = Made;

    fn bytes(made: &Made) -> usize {
        made.as_deref().map_or(0, size_of_val)
    }

    fn write(&mut self, made: Made) {
        let made = made.unwrap_or_else(|error| {
            self.close();
            report::abort(&error.to_string())
        });
        let count = made.len() as u64;
        if let Err(error) = made.into_iter().try_for_each(|made| self.add(made)) {
            report::abort(&error.to_string());
        }
        output::print(&self.text);
        self.text.clear();
        self.report.count_made(count);
    }
}
