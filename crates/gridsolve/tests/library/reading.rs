//! From text to puzzles, and the audit of what is stored beside them.

use gridsolve::{Options, Puzzle, Reader, Solver, Stored};

use crate::{CLASSIC, KILLER, QUEEN, SOLUTION, anti_knight, puzzle};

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

#[test]
fn a_puzzle_parses_back_from_its_text_with_every_rule() {
    let jigsaw = r#"{"givens":"1......2.......3","regions":"1112132233423444","diagonals":true}"#;
    let tall = format!(r#"{{"givens":"{:.<36}","box":[3,2]}}"#, 1);
    for stated in [KILLER, QUEEN, jigsaw, &tall, "1.....2..3.....4"]
        .map(puzzle)
        .into_iter()
        .chain([anti_knight(6)])
    {
        assert_eq!(puzzle(&stated.to_string()), stated);
    }
}

#[test]
fn a_warning_is_no_item() {
    let object = format!(r#"{{"puzzle":"{CLASSIC}","extras":[[1,2],[3,4]]}}"#);
    let mut reader = Reader::new(object.as_bytes(), &Options::default()).unwrap();
    assert_eq!(reader.by_ref().map(Result::unwrap).count(), 1);
    assert!(reader.take_warnings()[0].cause().contains("extras"));
}
