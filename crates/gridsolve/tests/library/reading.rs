//! From text to puzzles, and the audit of what is stored beside them.

use gridsolve::{Options, Puzzle, Reader, Solver, Stored};

use crate::{CLASSIC, SOLUTION, puzzle};

#[test]
fn parsing_takes_exactly_one_puzzle() {
    assert_eq!(puzzle(CLASSIC).to_string(), CLASSIC);
    let error = format!("{CLASSIC}\n{CLASSIC}\n").parse::<Puzzle>().unwrap_err();
    assert_eq!(error.to_string(), "line 2: a second puzzle starts here");
    assert!(CLASSIC[1..].parse::<Puzzle>().is_err());
}

#[test]
fn a_stored_solution_is_audited() {
    let wrong = SOLUTION.replacen("64", "46", 1);
    let table = format!("puzzle,solution\n{CLASSIC},{SOLUTION}\n{CLASSIC},{wrong}\n");
    let audit = |record: gridsolve::Result<gridsolve::Record>| {
        let record = record.unwrap();
        let mut answer = Solver::new().solve(&record.puzzle().unwrap()).unwrap();
        answer.audit(&record);
        answer.stored.unwrap()
    };
    let audits: Vec<_> =
        Reader::new(table.as_bytes(), &Options::default()).unwrap().map(audit).collect();
    let [Stored::Right, Stored::Wrong(how)] = &audits[..] else { panic!("{audits:?}") };
    assert_eq!(how.to_string(), "r1c1 is 4 but should be 6 (2 cells differ)");
}
