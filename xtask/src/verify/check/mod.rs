//! A checker that shares no code with the solvers: it is short and slow, so that it is plainly right.

mod cover;
mod givens;
mod queen;
mod record;
mod sudoku;
mod tudoku;
mod variant;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

pub use self::givens::check as givens;
pub use self::record::Record;
pub use self::tudoku::check_output as tudoku_output;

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
