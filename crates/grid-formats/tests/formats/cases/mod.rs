//! Inputs with one point each.
//!
//! In an input, `<p>` and `<s>` are a puzzle and its solution on a line, `<P>` and `<S>` the same as
//! bare grids, and `<l>` the puzzle as a list. In what is expected, `p` is the puzzle, `s` the
//! solution read as one, `+` a stored solution, and anything else is part of an error.

mod containers;
mod data;
mod detection;
mod losses;
mod plain;
mod prose;

use grid_formats::{Options, Record};

use crate::{PUZZLE, SOLUTION, read_with};

fn rows(cells: &str) -> Vec<&str> {
    (0..9).map(|row| &cells[9 * row..][..9]).collect()
}

fn expand(input: &str) -> String {
    let list: Vec<Vec<u32>> = rows(PUZZLE)
        .iter()
        .map(|row| row.chars().map(|c| c.to_digit(10).unwrap_or(0)).collect())
        .collect();
    input
        .replace("<p>", PUZZLE)
        .replace("<s>", SOLUTION)
        .replace("<P>", &rows(PUZZLE).join("\n"))
        .replace("<S>", &rows(SOLUTION).join("\n"))
        .replace("<l>", &format!("{list:?}"))
}

fn describe(record: &Record) -> String {
    let name = match record.puzzle().map(|puzzle| puzzle.to_board()) {
        Err(fault) => return fault.to_string(),
        Ok(None) if record.puzzle().is_ok_and(|puzzle| puzzle.values().is_empty()) => {
            "queen".into()
        }
        Ok(None) => "variant".to_owned(),
        Ok(Some(board)) => match board.to_grid() {
            Some(grid) => grid.to_string().replace(PUZZLE, "p").replace(SOLUTION, "s"),
            None => format!("{} {:?} {}", board.size(), board.regions(), record.style().alphabet()),
        },
    };
    name + if record.solution().is_some() { "+" } else { "" }
}

fn check_with(options: &Options, cases: &[(&str, &[&str])]) {
    let mut failures = String::new();
    for &(input, expected) in cases {
        let (records, faults) = read_with(expand(input).as_bytes(), options);
        let found: Vec<String> = records.iter().map(describe).chain(faults).collect();
        let fits = |(found, expected): (&String, &&str)| {
            found == expected || expected.len() > 2 && found.contains(expected)
        };
        if found.len() != expected.len() || !found.iter().zip(expected).all(fits) {
            failures += &format!("{input:.300?}\n  gave {found:?}\n  not {expected:?}\n");
        }
    }
    assert!(failures.is_empty(), "{failures}");
}

fn check(cases: &[(&str, &[&str])]) {
    check_with(&Options::default(), cases);
}

/// The puzzle as a grid, with each row written by `row`.
fn grid(row: impl Fn(usize, &str) -> String) -> String {
    rows(PUZZLE).into_iter().enumerate().map(|(index, cells)| row(index, cells) + "\n").collect()
}

fn spaced(cells: &str, between: &str) -> String {
    cells.chars().map(String::from).collect::<Vec<_>>().join(between)
}
