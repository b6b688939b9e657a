//! One step of a hint, on any board.

use std::fmt;

use grid_core::text::Alphabet;
use serde::Serialize;
use sudoku_logic::coach::{self, Candidate, Cell};
use sudoku_logic::{Difficulty, Rating};

/// One deduction: it places a digit, or eliminates candidates. It displays in words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum HintStep {
    /// A step of a classic 9×9, rated on the Sudoku Explainer scale.
    Rated(sudoku_logic::Step),
    /// A step of any other Sudoku.
    Coached(coach::Step),
}

impl HintStep {
    /// The technique as one word, such as `hidden-single`.
    pub fn technique(&self) -> &'static str {
        match self {
            Self::Rated(step) => step.technique().as_str(),
            Self::Coached(step) => step.technique().as_str(),
        }
    }

    /// The technique as a person names it, such as `Hidden single` or `Thermometer`.
    pub fn title(&self) -> String {
        match self {
            Self::Rated(step) => step.title(),
            Self::Coached(step) => step.title(),
        }
    }

    /// Where to look, such as `box 4` or `the 12 cage at r1c1`.
    pub fn place(&self) -> String {
        match self {
            Self::Rated(step) => step.place(),
            Self::Coached(step) => step.place(),
        }
    }

    /// The rating, which only a step of a classic 9×9 has.
    pub fn rating(&self) -> Option<Rating> {
        match self {
            Self::Rated(step) => Some(step.rating()),
            Self::Coached(_) => None,
        }
    }

    /// The band of the rating, or else the coach's own coarse measure.
    pub fn difficulty(&self) -> Difficulty {
        match self {
            Self::Rated(step) => step.rating().into(),
            Self::Coached(step) => step.difficulty(),
        }
    }

    /// The cells that justify the step, row by row.
    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Self::Rated(step) => step.cells().map(cell).collect(),
            Self::Coached(step) => step.cells().collect(),
        }
    }

    /// The digit that the step writes in, if any.
    pub fn placement(&self) -> Option<Candidate> {
        match self {
            Self::Rated(step) => step.placements().map(candidate).next(),
            Self::Coached(step) => step.placements().next(),
        }
    }

    /// The candidates that the step removes, without those that a placement rules out.
    pub fn eliminations(&self) -> Vec<Candidate> {
        match self {
            Self::Rated(step) => step.eliminations().map(candidate).collect(),
            Self::Coached(step) => step.eliminations().collect(),
        }
    }

    pub(super) fn with_alphabet(self, alphabet: Alphabet) -> Self {
        match self {
            Self::Rated(_) => self,
            Self::Coached(step) => Self::Coached(step.with_alphabet(alphabet)),
        }
    }
}

fn cell(cell: grid_core::Cell) -> Cell {
    Cell { row: cell.row(), column: cell.column() }
}

fn candidate(candidate: sudoku_logic::Candidate) -> Candidate {
    Candidate { cell: cell(candidate.cell), digit: candidate.digit.get() }
}

impl fmt::Display for HintStep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rated(step) => step.fmt(f),
            Self::Coached(step) => step.fmt(f),
        }
    }
}
