//! Finding a 9×9 puzzle and its answers in a record, to write others in their spelling.

use std::ops::Range;
use std::sync::Arc;

use grid_core::text::Record;
use grid_core::{Grid, Puzzle};

use super::json;
use super::row::{Edit, Form, Row, trimmed, write_edited};
use super::table::unquoted;
use crate::read::{Role, board_columns};

const CELLS: usize = 81;
/// What may stand for a blank among digits. A full board needs none, and a frame may have dots.
const BLANKS: [&[u8]; 10] = [b"", b"0.", b"0", b".", b"_", b"*", b"xX", b"-", b"?", b" "];
/// The longest cell of a list, as in `\"5.0\"`.
const LONGEST_CELL: usize = 8;

/// The boards of a record that belong to its puzzle: the puzzle itself, its stored solution, anything
/// else that keeps most of its givens, and a mask of those.
#[derive(Debug)]
pub struct Boards<'a> {
    record: &'a Record,
    row: Option<&'a Row>,
    /// Without a row, the record's columns one after another.
    text: Vec<u8>,
    columns: Vec<Range<usize>>,
    boards: Vec<Board>,
}

#[derive(Debug)]
struct Board {
    grid: Grid,
    cells: Vec<Range<usize>>,
    is_mask: bool,
}

impl<'a> Boards<'a> {
    /// Those in `row`, or else in the columns of `record`, whose puzzle is `puzzle`.
    ///
    /// # Errors
    /// When the puzzle or its solution is there in a spelling that cannot be changed.
    pub fn find(
        record: &'a Record,
        puzzle: &Grid,
        row: Option<&'a Row>,
    ) -> Result<Self, &'static str> {
        let (mut text, mut columns) = (Vec::new(), Vec::new());
        for (_, value) in record.columns().filter(|_| row.is_none()) {
            columns.push(text.len()..text.len() + value.len());
            text.extend(value.bytes().chain([b'\n']));
        }
        let solution =
            if let Some(Puzzle::Grid(grid)) = record.solution() { Some(grid) } else { None };
        let bytes = row.map_or(&text, |row| &row.bytes);
        let mut search = Search { bytes, puzzle, solution, boards: Vec::new() };
        match row.map(|row| (&row.form, row.text.clone())) {
            Some((&Form::Json { value, .. }, text)) => search.json(value..text.end),
            Some((Form::Table(table), text)) => {
                let fields = table.fields(bytes, text).into_iter().map(|it| unquoted(bytes, it));
                search.table(&table.names, &Vec::from_iter(fields));
            }
            None => search.table(&Vec::from_iter(record.columns().map(|it| it.0.into())), &columns),
        }
        let boards = search.boards;
        let has = |grid: &Grid| boards.iter().any(|board| board.grid == *grid);
        let may_be_there = row.is_some()
            || record.columns().any(|it| Role::of(it.0) == Role::Solution && it.1.len() >= CELLS);
        if row.is_some() && !has(puzzle) {
            return Err(
                "the puzzle is spelt in a way that cannot be rewritten in place; use --to jsonl",
            );
        }
        if may_be_there && !solution.is_none_or(has) {
            return Err("the stored solution is spelt in a way that cannot be rewritten in place");
        }
        Ok(Self { record, row, text, columns, boards })
    }

    /// The row, with each board as `change` makes it. That must keep the number of blanks.
    pub fn row(&self, change: impl Fn(&Grid) -> Grid) -> Option<Row> {
        let (row, mut bytes) = (self.row?, Vec::new());
        write_edited(&row.bytes, 0..row.bytes.len(), &self.edits(&row.bytes, change), &mut bytes);
        let text = row.text.start..row.text.end + bytes.len() - row.bytes.len();
        Some(Row { bytes, text, lead: row.lead, form: row.form.clone() })
    }

    /// The same for the record's columns.
    pub fn columns(&self, change: impl Fn(&Grid) -> Grid) -> Vec<(Arc<str>, String)> {
        let edits = self.edits(&self.text, change);
        let column = |((name, _), range): ((&str, _), &Range<usize>)| {
            let mut value = Vec::new();
            write_edited(&self.text, range.clone(), &edits, &mut value);
            (name.into(), String::from_utf8_lossy(&value).into_owned())
        };
        self.record.columns().zip(&self.columns).map(column).collect()
    }

    fn edits(&self, bytes: &[u8], change: impl Fn(&Grid) -> Grid) -> Vec<Edit> {
        let mut edits = Vec::with_capacity(CELLS * self.boards.len());
        for Board { grid, cells, is_mask } in &self.boards {
            let sample = |is_blank: bool| {
                let cell = grid.values().iter().position(|&value| (value == 0) == is_blank);
                cell.map_or(&[][..], |cell| &bytes[cells[cell].clone()])
            };
            let (blank, given) = (sample(true), sample(false));
            let spell = |value: u8| match value {
                0 => blank.to_vec(),
                _ if *is_mask => given.to_vec(),
                _ => given
                    .iter()
                    .map(|&byte| if is_given(&byte) { b'0' + value } else { byte })
                    .collect(),
            };
            edits.extend(cells.iter().cloned().zip(change(grid).values().map(spell)));
        }
        edits.sort_by_key(|(old, _)| old.start);
        edits
    }
}

struct Search<'a> {
    bytes: &'a [u8],
    puzzle: &'a Grid,
    solution: Option<&'a Grid>,
    boards: Vec<Board>,
}

impl Search<'_> {
    /// Looks in each field, and in each run of them with a cell or a row apiece.
    fn table(&mut self, names: &[String], fields: &[Range<usize>]) {
        fields.iter().for_each(|field| self.text(field.clone()));
        if fields.len() < 9 {
            return;
        }
        let runs = match names {
            [] => {
                Vec::from_iter((CELLS..=fields.len()).map(|end| Vec::from_iter(end - CELLS..end)))
            }
            _ => board_columns(names),
        };
        let mut free = 0;
        for run in runs {
            if names.is_empty() && run[0] < free {
                continue;
            }
            let parts = run.iter().map(|&column| match (fields.get(column)?.clone(), run.len()) {
                (field, CELLS) => Some(vec![field]),
                (field, count) => cells(self.bytes, field, CELLS / count),
            });
            let all = parts.collect::<Option<Vec<_>>>().map(|parts| parts.concat());
            // Without names, only a board that is known shows where the run starts.
            if all.is_some_and(|all| self.add(all, names.is_empty())) {
                free = run[0] + CELLS;
            }
        }
    }

    fn json(&mut self, value: Range<usize>) {
        let bytes = self.bytes;
        match bytes[value.start] {
            b'[' if !bytes[value.clone()].contains(&b'{') && self.whole(value.clone()) => {}
            b'[' | b'{' => json::members(bytes, value.start).for_each(|it| self.json(it.value)),
            _ => self.text(unquoted(bytes, value)),
        }
    }

    /// Takes the text for one board, or else each run of 81 digits and dots in it.
    fn text(&mut self, text: Range<usize>) {
        if text.len() < CELLS || self.whole(text.clone()) {
            return;
        }
        let mut start = text.start;
        for run in self.bytes[text].split(|byte| !byte.is_ascii_digit() && *byte != b'.') {
            if run.len() == CELLS {
                self.whole(start..start + CELLS);
            }
            start += run.len() + 1;
        }
    }

    fn whole(&mut self, text: Range<usize>) -> bool {
        cells(self.bytes, text, CELLS).is_some_and(|cells| self.add(cells, false))
    }

    /// Keeps the board with these cells, if it belongs to the puzzle.
    fn add(&mut self, cells: Vec<Range<usize>>, must_be_known: bool) -> bool {
        let values: Option<Vec<u8>> =
            cells.iter().map(|cell| value(&self.bytes[cell.clone()])).collect();
        let Some(grid) = values.and_then(|all| Grid::from_values(all.try_into().ok()?)) else {
            return false;
        };
        let pairs = || self.puzzle.values().iter().zip(grid.values());
        let givens = || pairs().filter(|(given, _)| **given > 0);
        let keeps_givens =
            4 * givens().filter(|(given, value)| given == value).count() > 3 * givens().count();
        let marks = |mark: u8| {
            pairs().all(|(&given, &value)| value == if given > 0 { mark } else { 1 - mark })
        };
        let is_known = grid == *self.puzzle || Some(&grid) == self.solution;
        let is_mask = !is_known && (marks(0) || marks(1));
        let belongs = is_known || !must_be_known && (is_mask || keeps_givens);
        self.boards.extend(belongs.then_some(Board { grid, cells, is_mask }));
        belongs
    }
}

fn is_given(byte: &u8) -> bool {
    matches!(byte, b'1'..=b'9')
}

/// The digit in a cell such as `5`, `"5"` or `5.0`, or 0 for one such as `.`, `null` or `-1`.
fn value(cell: &[u8]) -> Option<u8> {
    let mut digits = cell.iter().filter(|byte| is_given(byte));
    match (digits.next(), digits.next()) {
        (_, Some(_)) => None,
        _ if cell.len() > LONGEST_CELL => None,
        (Some(digit), _) if !cell.contains(&b'-') => Some(digit - b'0'),
        _ => Some(0),
    }
}

/// The cells in `text`, if it has `count` of them: as the items of lists, or a character each.
fn cells(bytes: &[u8], text: Range<usize>, count: usize) -> Option<Vec<Range<usize>>> {
    let items = |separators: &[u8]| {
        let mut start = text.start;
        let items = bytes[text.clone()].split(|byte| separators.contains(byte)).map(|item| {
            start += item.len() + 1;
            trimmed(bytes, start - 1 - item.len()..start - 1, b"[](){} \t\r\n")
        });
        items.collect::<Vec<_>>()
    };
    let words = || Vec::from_iter(items(b" \t\n").into_iter().filter(|word| !word.is_empty()));
    let are_cells = |cells: &Vec<Range<usize>>| {
        let texts = || cells.iter().map(|cell| &bytes[cell.clone()]);
        // One cell is the pattern for all, so none may have a quote or a bar that is its row's.
        let are_alike = |is_blank: bool| {
            let mut lengths =
                texts().filter(|it| (value(it) == Some(0)) == is_blank).map(<[u8]>::len);
            lengths.next().is_none_or(|first| lengths.all(|length| length == first))
        };
        cells.len() == count
            && texts().all(|it| value(it).is_some())
            && are_alike(true)
            && are_alike(false)
    };
    let characters = |blanks: &[u8]| {
        let places = text.clone().filter(|&at| is_given(&bytes[at]) || blanks.contains(&bytes[at]));
        Vec::from_iter(places.map(|at| at..at + 1))
    };
    let listed = (text.len() > count).then(|| [items(b","), words()]).into_iter().flatten();
    listed.chain(BLANKS.into_iter().map(characters)).find(are_cells)
}
