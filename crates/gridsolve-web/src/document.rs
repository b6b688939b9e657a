//! A puzzle as JavaScript holds it, and as the library does.

use gridsolve::formats::{self, Alphabet};
use gridsolve::grid::variant::Notes;
use gridsolve::{Options, Puzzle, Reader, Record, Variant};
use serde::{Deserialize, Serialize};

use crate::problem::{Problem, Result};

/// A puzzle as the page keeps it. It is in addresses and saved work, so its fields must stay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Document {
    kind: Kind,
    /// As [`Loaded::text`] writes it, or anything else that the command reads.
    text: String,
    /// The symbols to show. Those of `text` may be others.
    alphabet: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Sudoku,
    Tudoku,
    Queen,
}

/// A puzzle that has been read.
#[derive(Clone, Debug)]
pub struct Loaded {
    pub puzzle: Puzzle,
    /// A Sudoku with its title and drawings, which `puzzle` may have left behind.
    variant: Option<Variant>,
    pub alphabet: Alphabet,
}

impl Document {
    pub fn load(&self) -> Result<Loaded> {
        let mut options = Options::default();
        options.kind = (self.kind == Kind::Queen).then_some(gridsolve::Kind::Queen);
        let mut loaded = Loaded::parse(&self.text, &options)?;
        loaded.alphabet = self.alphabet.parse().map_err(Problem::argument)?;
        Ok(if self.kind == Kind::Tudoku { loaded.into_tudoku() } else { loaded })
    }
}

impl Loaded {
    /// The one puzzle of `text`.
    pub fn parse(text: &str, options: &Options) -> Result<Self> {
        Self::of_record(&Reader::new(text.as_bytes(), options)?.single()?)
    }

    pub fn of_record(record: &Record) -> Result<Self> {
        let puzzle = record.puzzle()?;
        if matches!(puzzle, Puzzle::Cover(_)) {
            return Err(puzzle.unsupported("only the gridsolve command takes those").into());
        }
        let variant = record.details().and_then(|it| it.puzzle().ok()?.to_variant());
        // The rated steps of a classic 9×9 speak of 1 to 9, whatever it is written in.
        let alphabet =
            if puzzle.as_grid().is_some() { Alphabet::Digits } else { record.alphabet() };
        Ok(Self { puzzle, variant, alphabet })
    }

    /// The same symbols and kind of puzzle, with other givens or rules.
    pub fn edited(&self, variant: Variant) -> Self {
        let edited = Self { alphabet: self.alphabet, ..variant.into() };
        if matches!(self.puzzle, Puzzle::Tudoku(_)) { edited.into_tudoku() } else { edited }
    }

    fn into_tudoku(self) -> Self {
        match self.puzzle {
            Puzzle::Grid(grid) => Self { puzzle: Puzzle::Tudoku(grid), ..self },
            _ => self,
        }
    }

    pub fn sudoku(&self) -> Result<&Variant> {
        self.variant.as_ref().ok_or_else(|| self.puzzle.unsupported("this takes a Sudoku").into())
    }

    pub fn notes(&self) -> Option<&Notes> {
        self.variant.as_ref().map(Variant::notes).filter(|&notes| *notes != Notes::default())
    }

    /// A line for a classic 9×9, JSON for any other Sudoku, or a queen's input. Nothing is lost.
    pub fn text(&self) -> String {
        match &self.variant {
            Some(variant) if self.notes().is_some() || self.puzzle.as_grid().is_none() => {
                serde_json::to_string(variant).expect("a variant is plain data")
            }
            _ => self.puzzle.to_string(),
        }
    }

    pub fn document(&self) -> Document {
        let kind = match self.puzzle {
            Puzzle::Tudoku(_) => Kind::Tudoku,
            Puzzle::Queen(_) => Kind::Queen,
            _ => Kind::Sudoku,
        };
        Document { kind, text: self.text(), alphabet: self.alphabet.to_string() }
    }

    /// The puzzle as the writers take it.
    pub fn to_written(&self) -> Result<formats::Puzzle> {
        Ok(match (&self.puzzle, self.notes()) {
            (Puzzle::Queen(board), _) => formats::Puzzle::Queen(board.clone()),
            (Puzzle::Grid(grid) | Puzzle::Tudoku(grid), None) => (*grid).into(),
            (Puzzle::Board(board), None) => formats::Puzzle::Board(board.clone()),
            _ => formats::Puzzle::Variant(Box::new(self.sudoku()?.clone())),
        })
    }
}

impl From<Variant> for Loaded {
    fn from(variant: Variant) -> Self {
        Self { puzzle: variant.clone().into(), variant: Some(variant), alphabet: Alphabet::Digits }
    }
}

impl From<Puzzle> for Loaded {
    fn from(puzzle: Puzzle) -> Self {
        Self { variant: puzzle.to_variant(), puzzle, alphabet: Alphabet::Digits }
    }
}
