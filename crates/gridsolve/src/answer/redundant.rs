//! The answer to "which givens could go".

use std::fmt;

use grid_core::Status;
use grid_core::text::Alphabet;
use serde::Serialize;
use sudoku_logic::coach::Candidate;

use crate::solution::Solution;

/// What [`Solver::redundant_givens`](crate::Solver::redundant_givens) found.
///
/// It displays on one line, as `r1c1=5 r4c2=7` or else as `minimal`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Redundant {
    status: Status,
    solution: Solution,
    #[serde(rename = "redundant")]
    givens: Vec<Candidate>,
    #[serde(skip)]
    alphabet: Alphabet,
}

impl Redundant {
    pub(crate) fn new(solution: Solution, givens: Vec<Candidate>) -> Self {
        Self { status: Status::Unique, solution, givens, alphabet: Alphabet::Numbers }
    }

    /// The givens, row by row, without any one of which there is still only one solution.
    pub fn givens(&self) -> &[Candidate] {
        &self.givens
    }

    /// The only solution.
    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    /// Displays digits in the symbols in which the puzzle is written, not in numbers from 1.
    #[must_use]
    pub fn with_alphabet(self, alphabet: Alphabet) -> Self {
        Self { alphabet, ..self }
    }
}

impl fmt::Display for Redundant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = |it: &Candidate| format!("{}={}", it.cell, self.alphabet.spell(it.digit));
        let words: Vec<_> = self.givens.iter().map(word).collect();
        if words.is_empty() { f.write_str("minimal") } else { f.write_str(&words.join(" ")) }
    }
}
