//! A checker that shares no code with the solvers: it is short and slow, so that it is plainly right.

mod cover;
mod queen;
mod sudoku;
mod tudoku;
mod variant;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::Value;

pub use self::tudoku::check_output as tudoku_output;

/// A line of `gridsolve solve --to jsonl`.
#[derive(Debug, Deserialize)]
pub struct Record {
    pub line: u64,
    pub status: String,
    #[serde(default)]
    givens: Value,
    #[serde(default)]
    pub solution: Value,
    /// The `k` of a queen's board.
    moves: Option<i64>,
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

/// Checks the record of an exact cover `problem`, and that `output` names the same options.
pub fn cover_output(problem: &str, record: &Record, output: &str) -> Result<()> {
    let Some(chosen) = Option::<Vec<String>>::deserialize(&record.solution)? else { return Ok(()) };
    cover::check(problem, &chosen).context("the checker rejects the cover")?;
    let missing = chosen.iter().find(|&option| !output.contains(option));
    ensure!(missing.is_none(), "the output lacks the checked option {missing:?}");
    Ok(())
}

/// Checks that a case's own output, whatever its layout, holds the checked solutions in order.
pub fn output_shows(records: &[Record], output: &str) -> Result<()> {
    let digits = |text: &str| text.chars().filter(char::is_ascii_digit).collect::<String>();
    let shown = digits(output);
    let mut rest = shown.as_str();
    // Boards above 9×9 are answered in the alphabet that they came in.
    let in_digits = |record: &&Record| record.solution.as_str().is_none_or(|text| text.len() <= 81);
    for record in records.iter().filter(in_digits) {
        let found = rest.split_once(&digits(&record.solution.to_string()));
        ensure!(found.is_some(), "the output lacks the checked solution of line {}", record.line);
        rest = found.map_or(rest, |(_, after)| after);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn output_must_hold_each_solution_in_order() {
        let record = |solution: &str| {
            let json = serde_json::json!({"line": 1, "status": "unique", "solution": solution});
            Record::deserialize(json).unwrap()
        };
        let records = [record("1234"), record("4321")];
        assert!(output_shows(&records, "1 2\n3 4\n\n4 3\n2 1\n").is_ok());
        assert!(output_shows(&records, "4321\nnone\n").is_err());
        assert!(output_shows(&records, "1234\n4312\n").is_err());
    }
}
