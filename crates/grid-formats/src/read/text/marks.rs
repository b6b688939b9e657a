//! Grids of pencil marks, told from grids of placed digits by any row that has several in a cell.

use grid_core::pencil_marks::{self, Row};
use grid_core::text::internals::{Place, Sorter, Source};

use crate::read::recognise::kinds::{self, Reading};

/// Fewer rows than this are numbers that happen to rise.
const FEWEST_ROWS: usize = 3;

#[derive(Debug, Default)]
pub struct Marks {
    rows: Vec<Row>,
    /// The lines of those rows and between them, in case they are no pencil marks.
    lines: Vec<Place>,
}

/// The pencil marks of a line with a word for each cell.
pub fn in_line(text: &str) -> Option<Reading> {
    let words = (text.len() > 161 && !text.contains(['.', '0']))
        .then(|| text.split([' ', ',', ';', '|', '\t']))?;
    kinds::in_words(&words.filter(|word| !word.is_empty()).map(String::from).collect::<Vec<_>>())
}

impl Marks {
    /// Gives whether it took the line.
    pub fn read(&mut self, source: Source<'_>, sorter: &mut Sorter) -> bool {
        let text = source.text;
        let row =
            (!text.contains(['.', '0']) && text.contains(' ')).then(|| Row::read(text)).flatten();
        // A whole 4×4 may stand on one line, and its writer be waiting.
        let row = row.filter(|row| {
            row.has_marks() || !self.rows.is_empty() || row.size() < 16 && !text.contains('-')
        });
        let is_frame =
            || !self.rows.is_empty() && self.lines.len() < 100 && pencil_marks::is_frame(text);
        let is_taken = row.is_some() || is_frame();
        let is_other = |row: &Row| {
            self.rows.first().is_some_and(|first| first.size() != row.size() && !first.has_marks())
        };
        if !is_taken || row.as_ref().is_some_and(is_other) {
            self.finish(sorter);
        }
        if is_taken {
            self.lines.push(Place { line: source.line, text: text.into(), offset: 0 });
            self.rows.extend(row);
        }
        if self.rows.first().is_some_and(|first| first.size() == self.rows.len()) {
            self.finish(sorter);
        }
        is_taken
    }

    pub fn is_idle(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn finish(&mut self, sorter: &mut Sorter) {
        let Self { rows, lines } = std::mem::take(self);
        if rows.len() >= FEWEST_ROWS && rows.iter().any(Row::has_marks) {
            let reading = pencil_marks::read_grid(&rows).map(|variant| (variant.into(), None));
            return sorter.push([kinds::found(reading, &lines[0])]);
        }
        lines.iter().for_each(|line| sorter.sort(line.source()));
    }
}
