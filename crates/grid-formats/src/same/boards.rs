//! Changing a 9×9 puzzle and its answers in a record, each in its own spelling.

use std::ops::Range;
use std::sync::Arc;

use grid_core::text::Record;
use grid_core::{Grid, Puzzle};

use super::row::{Edit, Form, Row, spells, write_edited};
use super::search::{Board, CELLS, Search};
use super::spelling::digits;
use super::table::unquoted;
use crate::read::Role;

/// The boards of a record that belong to its puzzle: the puzzle itself, its stored solution, anything
/// else that mostly agrees with either, a mask of the givens, and its candidates.
#[derive(Debug)]
pub struct Boards<'a> {
    record: &'a Record,
    row: Option<&'a Row>,
    /// Without a row, the record's columns one after another.
    text: Vec<u8>,
    columns: Vec<Range<usize>>,
    boards: Vec<Board>,
    candidates: Vec<Range<usize>>,
    leaves_stale_board: bool,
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
        let search = |spares_keys: bool| {
            let (boards, candidates, other_digits) = Default::default();
            let mut search =
                Search { bytes, puzzle, solution, spares_keys, boards, candidates, other_digits };
            match row.map(|row| (&row.form, row.text.clone())) {
                Some((&Form::Json { value, .. }, text)) => search.json(value..text.end),
                Some((Form::Table(table), text)) => {
                    let fields =
                        table.fields(bytes, text).into_iter().map(|it| unquoted(bytes, it));
                    search.table(&table.names, &Vec::from_iter(fields));
                }
                None => {
                    search.table(&Vec::from_iter(record.columns().map(|it| it.0.into())), &columns)
                }
            }
            search
        };
        let mut found = search(true);
        // The puzzle itself may be in a column called `id` or `minlex`.
        if row.is_some() && found.boards.iter().all(|board| board.grid != *puzzle) {
            found = search(false);
        }
        let leaves_stale_board = found.leaves_stale_board();
        let Search { boards, candidates, .. } = found;
        let has = |grid: &Grid| boards.iter().any(|board| board.grid == *grid);
        let may_be_there = row.is_some()
            || record.columns().any(|it| Role::of(it.0) == Role::Solution && it.1.len() >= CELLS);
        if row.is_some() && !has(puzzle) {
            return Err(
                "the puzzle is spelt in a way that cannot be rewritten in place; use --to jsonl",
            );
        }
        // With one candidate in each cell, they may have been read as the solution.
        let is_marked =
            |grid: &Grid| candidates.iter().any(|it| spells(&bytes[it.clone()], grid.values()));
        if may_be_there && !solution.is_none_or(|grid| has(grid) || is_marked(grid)) {
            return Err("the stored solution is spelt in a way that cannot be rewritten in place");
        }
        Ok(Self { record, row, text, columns, boards, candidates, leaves_stale_board })
    }

    /// Whether some text of the record shows the puzzle or its answer, and will not be changed.
    pub fn leaves_stale_board(&self) -> bool {
        self.leaves_stale_board
    }

    /// The row, with each board as `change` makes it. That must keep the number of blanks.
    pub fn row(&self, change: impl Fn(&Grid) -> Grid) -> Option<Row> {
        let (row, mut bytes) = (self.row?, Vec::new());
        write_edited(&row.bytes, 0..row.bytes.len(), &self.edits(&row.bytes, change), &mut bytes);
        let text = row.text.start..row.text.end + bytes.len() - row.bytes.len();
        Some(Row { bytes, text, lead: row.lead, form: row.form.clone(), holds: row.holds })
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
            let place = digits(given, 0..given.len()).next().map_or(0, |(_, at)| at);
            let spell = |value: u8| match value {
                0 => blank.to_vec(),
                _ if *is_mask => given.to_vec(),
                _ => [&given[..place], &[b'0' + value], &given[place + 1..]].concat(),
            };
            edits.extend(cells.iter().cloned().zip(change(grid).values().map(spell)));
        }
        for old in &self.candidates {
            edits.push((old.clone(), changed_candidates(&bytes[old.clone()], &change)));
        }
        edits.sort_by_key(|(old, _)| old.start);
        edits
    }
}

/// Moves the places of one digit at a time, as those make a board.
fn changed_candidates(old: &[u8], change: impl Fn(&Grid) -> Grid) -> Vec<u8> {
    let mut new = vec![b'.'; old.len()];
    for slot in 0..9 {
        let places = std::array::from_fn(|cell| old[9 * cell + slot].saturating_sub(b'0'));
        let moved = change(&Grid::from_values(places).expect("a candidate is a digit or a dot"));
        for (cell, &digit) in moved.values().iter().enumerate().filter(|(_, digit)| **digit > 0) {
            new[9 * cell + usize::from(digit) - 1] = b'0' + digit;
        }
    }
    new
}
