//! One answer of ours, as the checker sees it.

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::Value;

use super::{queen, sudoku, variant};

/// A line of `gridsolve solve --to jsonl`.
#[derive(Debug, Deserialize)]
pub struct Record {
    pub line: u64,
    pub status: String,
    #[serde(default)]
    pub(super) givens: Value,
    #[serde(default)]
    pub solution: Value,
    /// The `k` of a queen's board.
    pub(super) moves: Option<i64>,
    /// An object, if the puzzle is a variant. Anything else is a column that passed through.
    #[serde(default)]
    variant: Value,
    #[serde(flatten)]
    rules: sudoku::Rules,
}

impl Record {
    /// Whether this is a plain 9×9, which every engine takes, or could not be read.
    pub fn is_classic(&self) -> bool {
        self.status == "unreadable"
            || self.givens.as_str().is_some_and(|givens| givens.len() == 81)
                && self.rules.are_plain()
                && !self.variant.is_object()
    }

    /// Checks the status and the solution against the givens.
    pub fn check(&self) -> Result<()> {
        match (self.moves, self.givens.as_str()) {
            _ if self.status == "unreadable" => Ok(()),
            // An exact cover problem in a file that the checker cannot read.
            (None, None) if self.givens.is_null() => Ok(()),
            (Some(moves), _) => queen::check(
                &Vec::deserialize(&self.givens)?,
                moves,
                Option::deserialize(&self.solution)?,
            ),
            (None, Some(givens)) if self.variant.is_object() => {
                variant::check(givens, &self.variant, &self.status, self.solution.as_str())
            }
            (None, givens) => self.rules.check(
                givens.context("the record has no givens")?,
                &self.status,
                self.solution.as_str(),
            ),
        }
    }
}
