//! A puzzle and a player's progress, as a program gives them.

use gridsolve::grid::ValueSet;
use gridsolve::{Board, Candidates, Options, Puzzle, Variant, play};
use serde::Deserialize;

use crate::document::Loaded;
use crate::problem::{Problem, Result};

#[derive(Debug, Deserialize)]
#[serde(untagged)]
pub enum Input {
    Text(String),
    Cells(Vec<u8>),
}

impl Input {
    /// The Sudoku. Any other kind of puzzle is refused.
    pub fn load(&self) -> Result<Loaded> {
        let loaded = match self {
            Self::Text(text) => Loaded::parse(text, &Options::default())?,
            Self::Cells(cells) => {
                Puzzle::from(Board::new(cells.clone()).map_err(Problem::argument)?).into()
            }
        };
        loaded.sudoku()?;
        Ok(loaded)
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// A digit for each cell, 0 for none. It may leave the givens out.
    pub entries: Option<Vec<u8>>,
    /// The digits that each cell may still hold. An empty list allows all.
    pub marks: Option<Vec<Vec<u8>>>,
}

impl Progress {
    /// The givens and the entries together.
    pub fn filled(&self, puzzle: &Variant) -> Result<Vec<u8>> {
        let Some(entries) = &self.entries else { return Ok(puzzle.givens().to_vec()) };
        expect_cells("entries", entries.len(), puzzle)?;
        expect_digits("entries", entries.iter().filter(|&&digit| digit != 0), puzzle)?;
        let filled = play::filled(puzzle, entries);
        match (0..filled.len()).find(|&cell| ![0, filled[cell]].contains(&entries[cell])) {
            Some(cell) => Err(Problem::argument(format!("entries[{cell}] changes a given"))),
            None => Ok(filled),
        }
    }

    /// The marks as the library takes them.
    pub fn candidates(&self, puzzle: &Variant) -> Result<Candidates> {
        let marks = self.marks.as_deref().unwrap_or_default();
        if self.marks.is_some() {
            expect_cells("marks", marks.len(), puzzle)?;
            expect_digits("marks", marks.iter().flatten(), puzzle)?;
        }
        let in_cell = |(cell, value): (usize, u8)| {
            let marked: ValueSet = marks.get(cell).into_iter().flatten().copied().collect();
            match (value, marked.len()) {
                // The library takes a lone mark for an entry, and would never hint at its cell.
                (0, 0 | 1) => ValueSet::up_to(puzzle.size()),
                (0, _) => marked,
                _ => ValueSet::of(value),
            }
        };
        let cells = self.filled(puzzle)?.into_iter().enumerate().map(in_cell).collect();
        Candidates::new(cells).map_err(Problem::argument)
    }
}

fn expect_cells(name: &str, found: usize, puzzle: &Variant) -> Result<()> {
    let cells = puzzle.givens().len();
    let problem = || Problem::argument(format!("{name} has {found} cells, and the puzzle {cells}"));
    (found == cells).then_some(()).ok_or_else(problem)
}

fn expect_digits<'a>(
    name: &str,
    mut digits: impl Iterator<Item = &'a u8>,
    puzzle: &Variant,
) -> Result<()> {
    let size = puzzle.size();
    digits.find(|&&digit| !(1..=size).contains(&digit.into())).map_or(Ok(()), |digit| {
        Err(Problem::argument(format!("{name} holds {digit}, but digits go from 1 to {size}")))
    })
}
