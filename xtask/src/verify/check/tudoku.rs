//! Checking that the `tudoku` binary applies its rule, and nothing stronger.

use anyhow::{Result, ensure};

use super::record::Record;
use super::sudoku::{Rules, values};

pub fn check_output(records: &[Record], output: &str) -> Result<()> {
    let is_row = |line: &&str| line.len() == 9 && line.bytes().all(|byte| byte.is_ascii_digit());
    let cells = values(&output.lines().filter(is_row).collect::<String>())?;
    let boards = cells.chunks(81);
    ensure!(
        boards.len() == records.len(),
        "{} boards for {} scenarios",
        boards.len(),
        records.len()
    );
    for (record, board) in records.iter().zip(boards) {
        let expected = apply_rule(values(record.givens.as_str().unwrap_or_default())?);
        // Where digits clash, how far the rule gets depends on the order of the steps.
        let clashes = Rules::default().has_repeat(&expected);
        ensure!(
            clashes || board == expected,
            "the rule does not give line {}'s answer",
            record.line
        );
    }
    Ok(())
}

fn apply_rule(mut board: Vec<usize>) -> Vec<usize> {
    let groups = Rules::default().groups(9);
    let forced = |board: &[usize], cells: &[usize]| {
        let blanks: Vec<_> = cells.iter().filter(|&&cell| board[cell] == 0).collect();
        let missing = (1..=9).find(|&digit| cells.iter().all(|&cell| board[cell] != digit))?;
        (blanks.len() == 1).then(|| (*blanks[0], missing))
    };
    while let Some((cell, digit)) = groups.iter().find_map(|cells| forced(&board, cells)) {
        board[cell] = digit;
    }
    board
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

    use super::*;

    fn accepts(givens: &str, answer: &str) -> bool {
        let json = serde_json::json!({"line": 2, "status": "", "givens": format!("{givens:.<81}")});
        let output = format!("Scenario #1:\n{answer}\n{}\n", "000000000\n".repeat(8));
        check_output(&[Record::deserialize(json).unwrap()], &output).is_ok()
    }

    #[test]
    fn the_rule_goes_as_far_as_it_can_and_no_further() {
        assert!(accepts("12345678", "123456789"));
        assert!(!accepts("12345678", "123456780"));
        assert!(accepts("1234567", "123456700"));
        assert!(!accepts("1234567", "123456789"));
        assert!(!accepts("12345678", ""));
    }
}
