//! One of the coach's deductions, as data.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use grid_core::ValueSet;
use grid_core::text::Alphabet;
use grid_core::variant::Rule;

use super::position::Effect;
use super::rules::{Clue, GroupName, Source};
use super::technique::Technique;
use crate::Difficulty;

/// A cell of a board of any size. It displays as `r1c2`, counting from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// From 0, at the top.
    pub row: usize,
    /// From 0, at the left.
    pub column: usize,
}

impl Cell {
    /// The cell with this number, counting row by row from 0, on a board of `size` rows.
    ///
    /// # Panics
    /// If `size` is 0.
    pub const fn at(index: usize, size: usize) -> Self {
        Self { row: index / size, column: index % size }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.column + 1)
    }
}

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Candidate {
    /// The cell.
    pub cell: Cell,
    /// From 1 to the board's size.
    pub digit: u8,
}

/// One deduction: it places a digit, or eliminates candidates.
///
/// It displays in words that a person can follow, on several lines if it is a contradiction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub(super) size: usize,
    pub(super) alphabet: Alphabet,
    /// Whether a rule of the puzzle treats digits as numbers, so that the words must too.
    pub(super) has_arithmetic: bool,
    pub(super) reason: Reason,
    pub(super) difficulty: Difficulty,
    pub(super) cells: Vec<usize>,
    pub(super) effect: Effect,
    /// What each cell that loses candidates keeps.
    pub(super) left: Vec<ValueSet>,
}

/// A `home` is the first house of the cell that the step is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    HiddenSingle {
        house: GroupName,
        value: u8,
        seen: Seen,
    },
    NakedSingle {
        home: GroupName,
        cell: usize,
        seen: Seen,
    },
    Intersection {
        house: GroupName,
        value: u8,
        cover: Option<GroupName>,
    },
    Subset {
        group: GroupName,
        values: ValueSet,
        is_hidden: bool,
    },
    /// `sets` are the candidates of the clue's cells before the step.
    Clue {
        clue: Arc<Clue>,
        sets: Vec<ValueSet>,
        ways: Ways,
        needed: Option<u8>,
    },
    /// The last step of the proof is a dead end.
    Contradiction {
        home: GroupName,
        cell: usize,
        value: u8,
        proof: Vec<Step>,
    },
    Reveal {
        home: GroupName,
    },
}

/// What rules out the other choices of a single.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Seen {
    pub groups: Vec<GroupName>,
    pub by_knight: bool,
    pub by_king: bool,
    /// Whether filled cells alone are not enough.
    pub needs_marks: bool,
}

/// How a clue can still be obeyed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Ways {
    /// Whether the step needs every filling to be tried.
    pub is_search: bool,
    /// A value for each cell, if there are few ways.
    pub fillings: Option<Vec<Vec<u8>>>,
    /// The sets of values that a cage or a renban line may hold.
    pub combinations: Option<Vec<ValueSet>>,
    /// The places that a sandwich or an X-sum may add up.
    pub stretches: Vec<Range<usize>>,
}

impl Step {
    /// Words the step in the symbols in which the puzzle is written, not in numbers from 1. Where
    /// the rules do arithmetic, only the placed digit is also given as a symbol.
    #[must_use]
    pub fn with_alphabet(self, alphabet: Alphabet) -> Self {
        Self { alphabet, ..self }
    }

    /// The technique used.
    pub fn technique(&self) -> Technique {
        match &self.reason {
            Reason::HiddenSingle { seen, .. } if self.cells.is_empty() && !seen.needs_marks => {
                Technique::LastCell
            }
            Reason::HiddenSingle { .. } => Technique::HiddenSingle,
            Reason::NakedSingle { .. } => Technique::NakedSingle,
            Reason::Intersection { .. } => Technique::Intersection,
            Reason::Subset { values, is_hidden, .. } => match (is_hidden, values.len()) {
                (false, 2) => Technique::NakedPair,
                (false, 3) => Technique::NakedTriple,
                (false, _) => Technique::NakedQuad,
                (true, 2) => Technique::HiddenPair,
                (true, 3) => Technique::HiddenTriple,
                (true, _) => Technique::HiddenQuad,
            },
            Reason::Clue { clue, .. } => match &clue.source {
                Source::Rule(rule) if matches!(**rule, Rule::Cage { .. }) => {
                    Technique::CageCombination
                }
                Source::Rule(_) => Technique::Rule,
                Source::Total { .. } => Technique::RuleOf45,
                Source::Leftovers(_) => Technique::Leftovers,
            },
            Reason::Contradiction { .. } => Technique::Contradiction,
            Reason::Reveal { .. } => Technique::Reveal,
        }
    }

    /// The puzzle's rule from which the step follows, if it follows from just one.
    pub fn rule(&self) -> Option<&Rule> {
        let Reason::Clue { clue, .. } = &self.reason else { return None };
        let Source::Rule(rule) = &clue.source else { return None };
        Some(rule)
    }

    /// The digit that a contradiction supposes, and the steps from it. The last is the dead end.
    #[doc(hidden)]
    pub fn supposition(&self) -> Option<(Candidate, &[Self])> {
        let Reason::Contradiction { cell, value, proof, .. } = &self.reason else { return None };
        Some((Candidate { cell: Cell::at(*cell, self.size), digit: *value }, proof))
    }

    /// How hard the step is to see, by the coach's own coarse measure.
    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// The cells that justify the step, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        self.cells.iter().map(|&cell| Cell::at(cell, self.size))
    }

    /// The digits that the step writes in.
    pub fn placements(&self) -> impl Iterator<Item = Candidate> + '_ {
        let placed =
            if let Effect::Place(cell, digit) = self.effect { Some((cell, digit)) } else { None };
        placed.into_iter().map(|(cell, digit)| Candidate { cell: Cell::at(cell, self.size), digit })
    }

    /// The candidates that the step removes, without those that a placement rules out.
    pub fn eliminations(&self) -> impl Iterator<Item = Candidate> + '_ {
        let lost = if let Effect::Remove(lost) = &self.effect { &lost[..] } else { &[] };
        lost.iter().flat_map(move |&(cell, digits)| {
            digits.iter().map(move |digit| Candidate { cell: Cell::at(cell, self.size), digit })
        })
    }
}
