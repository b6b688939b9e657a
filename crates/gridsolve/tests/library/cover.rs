//! The calls that only an exact cover problem has.

use gridsolve::{Attempt, Budget, Cover, Error, GaveUp, Judgement, Solver, Status};

use crate::{CLASSIC, cover, endless_cover, puzzle};

#[test]
fn a_count_cut_short_is_an_error_with_a_lower_bound() {
    let (solver, mut seen) = (Solver::new().with_budget(Budget::new().with_nodes(1000)), 0);
    let count = solver
        .count_with_progress(&endless_cover(), u64::MAX, |progress| seen = progress.solutions);
    let Err(Error::Unfinished(partial)) = count else { panic!("{count:?}") };
    assert_eq!((partial.why, partial.at_least), (GaveUp::Nodes, seen));
    assert!((1..1000).contains(&seen));
}

#[test]
fn the_cheapest_prove_a_status() {
    let status = |text, wanted| Solver::new().cheapest(&cover(text), wanted).unwrap().status;
    assert_eq!(status("a\na |2\n", 1), Status::Solved);
    assert_eq!(status("a\na |2\n", 2), Status::Unique);
    assert_eq!(status("a\na |2\na\n", 2), Status::Multiple);
    assert_eq!(status("a b\na |2\n", 2), Status::NoSolution);
    assert!(matches!(Solver::new().cheapest(&puzzle(CLASSIC), 1), Err(Error::Unsupported(_))));
}

#[test]
fn a_check_honours_multiplicities() {
    let problem = cover("2:3|a 0:2|b\na |4\na |4\na b |1\nb\nb a |2\n");
    let check = |answer| Solver::new().check(&problem, &Attempt::parse(answer, &problem)).unwrap();
    assert_eq!(check("a |4; a |4").verdict, Judgement::Right);
    assert_eq!(check("a; b; a b |1").verdict, Judgement::Right);
    assert_eq!(check("a b |1").verdict, Judgement::Partial);
    assert_eq!(check("a; a; a b; a b").to_string(), "wrong: a is covered more than 3 times");
    assert_eq!(
        check("a; a; a").to_string(),
        r#"wrong: "a" is used more often than the problem has it"#
    );
}

#[test]
fn scarce_items_are_named() {
    let scarce = |text: &str| text.parse::<Cover>().unwrap().scarce_items();
    assert_eq!(scarce("a 0:1|b | x\na\n"), None);
    assert_eq!(
        scarce("2|a b\na\n").unwrap(),
        r#"item "a" needs 2 options and is in 1; item "b" is in no option"#
    );
    assert!(
        scarce("a b c d e f g\n").unwrap().ends_with(r#""e" is in no option; and so for 2 more"#)
    );
}

#[test]
fn a_check_reads_the_json_that_solve_writes() {
    let verdict = |problem, answer| {
        let problem = cover(problem);
        Solver::new().check(&problem, &Attempt::parse(answer, &problem)).unwrap().verdict
    };
    let both = r#"{"status":"unique","solution":["a","b"]}"#;
    assert_eq!(verdict("a b\na\nb\n", both), Judgement::Right);
    assert_eq!(verdict("a b\na b\n", both), Judgement::Wrong);
    assert_eq!(verdict(":1|a\n", "[\n{\"solution\":[]}\n]\n"), Judgement::Right);
    let none = r#"{"status":"none","solution":null}"#;
    assert_eq!(verdict("a b\na\n", none), Judgement::Right);
    assert_eq!(verdict("a\na\n", none), Judgement::Wrong);
}
