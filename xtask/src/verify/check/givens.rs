//! Reading the givens from the input a second time, in the plainest way, so that a misread shows.

use anyhow::{Result, ensure};
use serde_json::json;

use super::record::Record;

/// Checks each record whose text is plain enough against that text, and tells how many those were.
///
/// Plain are a queen's input, and a 9×9 in digits on one line, in nine rows or as lists.
pub fn check(input: &str, records: &[Record]) -> Result<usize> {
    let text = input.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let lines: Vec<&str> = text.split(['\n', '\r']).collect();
    let mut checked = 0;
    for record in records.iter().filter(|record| record.status != "unreadable") {
        let rest = lines.get((record.line as usize).saturating_sub(1)..).unwrap_or_default();
        let agrees = match (record.moves, record.givens.as_str()) {
            (Some(moves), _) => queen(&text).map(|read| read == json!([moves, record.givens])),
            (None, Some(givens)) if givens.len() == 81 => {
                let boards = boards(rest);
                let agrees = boards.contains(&givens.replace('0', "."));
                // A full board alone may be the stored solution of a puzzle that is not plain.
                (agrees || boards.iter().any(|board| board.contains('.'))).then_some(agrees)
            }
            _ => None,
        };
        ensure!(
            agrees != Some(false),
            "the givens of line {} are not those in the input",
            record.line
        );
        checked += usize::from(agrees.is_some());
    }
    for (number, line) in (1..).zip(&lines) {
        let is_puzzle = line.len() == 81 && line.chars().all(is_cell) && line.contains(['.', '0']);
        let is_read = || records.binary_search_by_key(&number, |record| record.line).is_ok();
        ensure!(!is_puzzle || is_read(), "the puzzle on line {number} has no record");
    }
    Ok(checked)
}

/// `k` and the rows, if the text is numbers within the statement's bounds and nothing else.
fn queen(text: &str) -> Option<serde_json::Value> {
    let number = |word: &str| word.parse().ok().filter(|&number: &usize| number <= 1_000_000_000);
    let numbers: Vec<usize> = text.split_whitespace().map(number).collect::<Option<_>>()?;
    let [_, columns @ (1..), moves, ref marks @ ..] = numbers[..] else { return None };
    Some(json!([moves, marks.chunks(columns).collect::<Vec<_>>()]))
}

fn is_cell(symbol: char) -> bool {
    symbol == '.' || symbol.is_ascii_digit()
}

/// The boards that start on the first of `lines`. Which of several is the puzzle is left open.
fn boards(lines: &[&str]) -> Vec<String> {
    let first = lines.first().copied().unwrap_or_default();
    let mut boards: Vec<String> = first.split(|symbol| !is_cell(symbol)).map(Into::into).collect();
    boards.extend(first.split('→').filter_map(cells));
    let rows = lines.iter().map_while(|line| cells(line)).filter(|row| !row.is_empty()).take(9);
    boards.push(rows.filter(|row| row.len() == 9).collect());
    boards.retain(|board| board.len() == 81);
    boards.iter().map(|board| board.replace('0', ".")).collect()
}

/// The cells of a line that has nothing but cells and punctuation.
fn cells(line: &str) -> Option<String> {
    let line = line.trim().trim_start_matches("grid=");
    let is_plain =
        line.chars().all(|symbol| is_cell(symbol) || " \t,|+-[]'\"‘’“”".contains(symbol));
    is_plain.then(|| line.chars().filter(|&symbol| is_cell(symbol)).collect())
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

    use super::*;

    fn record(line: u64, givens: &str) -> Record {
        let json = json!({"line": line, "status": "multiple", "givens": format!("{givens:.<81}")});
        Record::deserialize(json).unwrap()
    }

    #[test]
    fn a_misread_or_lost_puzzle_is_caught() {
        let line = format!("{:0<81}\n", "12");
        let rows = format!("1 2 . | . . . | . . .\n------+---\n{}", ".........\n".repeat(8));
        for input in [&line, &rows, &format!("7,{line}")] {
            assert_eq!(check(input, &[record(1, "12")]).unwrap(), 1, "{input}");
            assert!(check(input, &[record(1, "1")]).is_err(), "{input}");
        }
        assert!(check(&line.repeat(2), &[record(1, "12")]).is_err());
        assert_eq!(check("3x3:1_2zzz", &[record(1, "12")]).unwrap(), 0);
    }

    #[test]
    fn a_misread_queen_board_is_caught() {
        let json = json!({"line": 1, "status": "unique", "givens": [[9, 0, 4]], "moves": 1});
        let records = [Record::deserialize(json).unwrap()];
        assert_eq!(check("1 3 1\n9 0 4\n", &records).unwrap(), 1);
        assert!(check("1 3 1\n4 0 9\n", &records).is_err());
        assert!(check("1 3 2\n9 0 4\n", &records).is_err());
    }
}
