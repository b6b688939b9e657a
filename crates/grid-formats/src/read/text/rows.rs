//! The rows of a table in Markdown, HTML or LaTeX: a data set, or else the cells of a grid.

use grid_core::text::internals::{Sorter, Source, Symbol, has_long_word};

use super::lines::Lines;
use crate::read::Options;
use crate::read::recognise::{Field, Table};

/// How many rows may lack a board before a table is taken for no data set.
const SAMPLE: usize = 40;

/// The cells of a row, and its line.
pub type Row = (Vec<String>, u64);

#[derive(Debug)]
enum State {
    Start,
    /// The first row, which may name the columns, and those after it until one tells.
    Named(Vec<Row>),
    Data(Box<Table>),
    Cells,
}

#[derive(Debug)]
pub struct Rows {
    options: Options,
    state: State,
    /// The reader of what is neither data nor cells.
    pub lines: Lines,
}

fn is_cell(text: &str) -> bool {
    Symbol::of(text) != Symbol::Word && text.len() < 4
}

/// Whether the cells letter or number the columns, after an empty corner.
fn is_heading(cells: &[String]) -> bool {
    let names = cells.concat().to_uppercase();
    cells.len() == 10
        && cells[0].is_empty()
        && ["ABCDEFGHI", "123456789", "012345678"].contains(&&*names)
}

/// The cells without any label such as `r1`, if they are a row of a grid.
fn grid_row(cells: &[String]) -> Option<&[String]> {
    let cells =
        &cells[usize::from(matches!(cells.len(), 5 | 7 | 10 | 17) && !is_cell(&cells[0]))..];
    let is_row = cells.len() > 3
        && cells.iter().filter(|cell| !is_cell(cell)).count() < 2
        && cells.iter().all(|cell| cell.len() < 16);
    is_row.then_some(cells)
}

fn may_name_columns(cells: &[String]) -> bool {
    let is_name =
        |cell: &&String| !is_cell(cell) && cell.len() < 30 && cell.contains(char::is_alphabetic);
    let (names, text) = (cells.iter().filter(is_name).count(), cells.join(" | "));
    (2 * names > cells.len() || names > 0 && cells.len() < 4 && text.len() < 70)
        && !has_long_word(&text)
}

/// The fields of a row that is written with ` | ` between its cells.
fn fields(cells: &[String]) -> Vec<Field<'_>> {
    let mut offset = 0;
    let field = |cell: &String| {
        offset += cell.len() + 3;
        Field { text: cell.clone().into(), offset: offset - cell.len() - 3 }
    };
    cells.iter().map(field).collect()
}

impl Rows {
    pub fn new(options: &Options) -> Self {
        Self { options: options.clone(), state: State::Start, lines: Lines::new(options) }
    }

    pub fn push(&mut self, cells: Vec<String>, line: u64, sorter: &mut Sorter) {
        match &mut self.state {
            State::Start if may_name_columns(&cells) => {
                self.state = State::Named(vec![(cells, line)])
            }
            State::Start if is_heading(&cells) => self.state = State::Cells,
            State::Named(held) => {
                let table = Table::new(&held[0].0, held[0].1, &[fields(&cells)], &self.options);
                let may_wait = held.len() < SAMPLE
                    && !has_long_word(&cells.join(" "))
                    && grid_row(&cells).is_none_or(|row| !row.iter().all(|cell| is_cell(cell)));
                held.push((cells, line));
                match table {
                    Ok(Some(table)) => self.settle(State::Data(table.into()), sorter),
                    Ok(None) if may_wait => {}
                    Ok(None) => self.settle(State::Cells, sorter),
                    Err(fault) => {
                        sorter.push_fault(fault);
                        self.settle(State::Cells, sorter);
                    }
                }
            }
            State::Data(table) => {
                sorter.push(table.read(Source { line, text: &cells.join(" | ") }, &fields(&cells)))
            }
            State::Start | State::Cells => {
                self.state = State::Cells;
                self.push_cells(&cells, line, sorter);
            }
        }
    }

    /// Goes on in `state`, first with the rows that were held.
    fn settle(&mut self, state: State, sorter: &mut Sorter) {
        if let State::Named(held) = std::mem::replace(&mut self.state, state) {
            held.into_iter().skip(1).for_each(|(cells, line)| self.push(cells, line, sorter));
        }
    }

    pub fn finish(&mut self, sorter: &mut Sorter) {
        self.settle(State::Cells, sorter);
        self.state = State::Start;
        self.lines.read(Source { line: 0, text: "" }, sorter);
    }

    /// Gives a row of cells to the reader of grids, and any other row to the readers of text.
    fn push_cells(&mut self, cells: &[String], line: u64, sorter: &mut Sorter) {
        let Some(row) = grid_row(cells) else {
            return self.read_text(&cells.join(" | "), line, sorter);
        };
        let row: Vec<&str> =
            row.iter().map(|cell| if cell.is_empty() { "." } else { cell.as_str() }).collect();
        sorter.sort(Source { line, text: &format!("| {} |", row.join(" | ")) });
    }

    /// Reads text that starts on `line` as if it stood in no table.
    pub fn read_text(&mut self, text: &str, line: u64, sorter: &mut Sorter) {
        for (line, text) in (line..).zip(text.lines()) {
            match sorter.is_in_literal() {
                true => self.lines.sort(Source { line, text }, sorter),
                false => self.lines.read(Source { line, text }, sorter),
            }
        }
    }
}
