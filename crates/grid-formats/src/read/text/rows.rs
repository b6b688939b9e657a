//! The rows of a table in Markdown, HTML or LaTeX: a data set, or else the cells of a grid.

use grid_core::text::internals::{Sorter, Source, Symbol};

use crate::read::Options;
use crate::read::recognise::{Field, Table};

#[derive(Debug)]
enum State {
    Start,
    /// The first row, which may name the columns, and its line.
    Named(Vec<String>, u64),
    Data(Box<Table>),
    Cells,
}

#[derive(Debug)]
pub struct Rows {
    options: Options,
    state: State,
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

impl Rows {
    pub fn new(options: &Options) -> Self {
        Self { options: options.clone(), state: State::Start }
    }

    pub fn push(&mut self, cells: Vec<String>, line: u64, sorter: &mut Sorter) {
        let text = cells.join(" | ");
        let mut offset = 0;
        let field = |cell: &String| {
            offset += cell.len() + 3;
            Field { text: cell.clone().into(), offset: offset - cell.len() - 3 }
        };
        let fields = [cells.iter().map(field).collect::<Vec<_>>()];
        if let State::Named(names, first) = &self.state {
            let table = Table::new(names, *first, &fields, &self.options)
                .map_err(|fault| sorter.push_fault(fault));
            self.state =
                table.ok().flatten().map_or(State::Cells, |table| State::Data(table.into()));
        }
        let words = cells
            .iter()
            .filter(|cell| !is_cell(cell) && cell.len() < 30 && cell.contains(char::is_alphabetic))
            .count();
        match &mut self.state {
            State::Start
                if 2 * words > cells.len() || words > 0 && cells.len() < 4 && text.len() < 70 =>
            {
                self.state = State::Named(cells, line)
            }
            State::Start if is_heading(&cells) => self.state = State::Cells,
            State::Data(table) => sorter.push(table.read(Source { line, text: &text }, &fields[0])),
            _ => {
                self.state = State::Cells;
                push_cells(&cells, line, sorter);
            }
        }
    }

    pub fn finish(&mut self, sorter: &mut Sorter) {
        self.state = State::Start;
        sorter.sort(Source { line: 0, text: "" });
    }
}

/// Gives a row of cells to the reader of grids, and any other row to the readers of text.
fn push_cells(cells: &[String], line: u64, sorter: &mut Sorter) {
    // A row may have a label such as `r1`.
    let cells =
        &cells[usize::from(matches!(cells.len(), 5 | 7 | 10 | 17) && !is_cell(&cells[0]))..];
    let is_row = cells.len() > 3
        && cells.iter().filter(|cell| !is_cell(cell)).count() < 2
        && cells.iter().all(|cell| cell.len() < 16);
    let cell = |cell: &String| if is_row && cell.is_empty() { ".".into() } else { cell.clone() };
    let text = cells.iter().map(cell).collect::<Vec<String>>().join(" | ");
    let text = if is_row { format!("| {text} |") } else { text };
    (line..).zip(text.lines()).for_each(|(line, text)| sorter.sort(Source { line, text }));
}
