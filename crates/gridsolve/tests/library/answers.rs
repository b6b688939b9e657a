//! What each call returns, and how it serializes.

use gridsolve::{Engine, Error, Goal, Puzzle, Shard, Solution, Solver, Status};
use serde_json::{json, to_value};

use crate::{CLASSIC, KILLER, QUEEN, SOLUTION, anti_knight, cover, mixture, puzzle, starting};

#[test]
fn an_answer_serializes_as_the_command_writes_it() {
    let solver = Solver::new();
    let solved = |puzzle| to_value(solver.solve(&puzzle).unwrap()).unwrap();
    assert_eq!(solved(puzzle(CLASSIC)), json!({"status": "unique", "solution": SOLUTION}));
    assert_eq!(solved(puzzle(QUEEN)), json!({"status": "unique", "solution": [[2, 0, 1]]}));
    assert_eq!(solved(cover("a b\na\nb\n")), json!({"status": "unique", "solution": ["a", "b"]}));
    assert_eq!(solved(starting("11")), json!({"status": "invalid", "solution": null}));
    assert!(solved(puzzle("1 3 1\n9 0 9\n"))["cause"].as_str().unwrap().contains("both hold 9"));

    let count = to_value(solver.count(&starting(""), 3).unwrap()).unwrap();
    assert_eq!(count, json!({"status": "multiple", "count": 3, "at_limit": true}));
    assert_eq!(to_value(solver.grade(&puzzle(CLASSIC)).unwrap()).unwrap()["rating"], "1.2");
}

#[test]
fn solving_counting_and_listing_agree_on_every_kind() {
    let (solver, mut statuses) = (Solver::new(), Vec::new());
    for puzzle in mixture() {
        let answer = solver.solve(&puzzle).unwrap();
        let count = solver.count(&puzzle, 5).unwrap();
        let listed: Vec<Solution> = solver.solutions(&puzzle).take(5).map(Result::unwrap).collect();
        assert_eq!((count.status, count.count), (answer.status, listed.len() as u64), "{puzzle}");
        assert!(answer.solution.is_none_or(|only| listed == [only]), "{puzzle}");

        let first = solver.clone().with_goal(Goal::First).solve(&puzzle).unwrap();
        assert_eq!(first.status == Status::Solved, !listed.is_empty(), "{puzzle}");
        statuses.push(answer.status);
    }
    let all = [Status::Unique, Status::Multiple, Status::NoSolution, Status::Invalid];
    assert!(all.iter().all(|status| statuses.contains(status)));
}

#[test]
fn the_shards_of_any_puzzle_add_up() {
    for puzzle in [puzzle("1..............."), puzzle(KILLER), puzzle(QUEEN), anti_knight(4)] {
        let count =
            |shard: Shard| Solver::new().with_shard(shard).count(&puzzle, 1000).unwrap().count;
        let parts = ["1/3", "2/3", "3/3"].map(|shard| count(shard.parse().unwrap()));
        assert_eq!(parts.iter().sum::<u64>(), count(Shard::WHOLE), "{puzzle}");
    }
}

#[test]
fn an_iterator_outlives_its_solver_and_puzzle_on_another_thread() {
    for (puzzle, count) in [(puzzle("1..............."), 72), (cover("a b\na\nb\na b\n"), 2)] {
        let mut solutions = Solver::new().solutions(&puzzle);
        drop(puzzle);
        assert!(solutions.next().is_some());
        assert_eq!(std::thread::spawn(|| solutions.count()).join().unwrap(), count - 1);
    }
}

#[test]
fn candidates_are_the_digits_of_the_listed_solutions() {
    let solver = Solver::new();
    for puzzle in [puzzle("1.....2..3......"), puzzle(KILLER), anti_knight(4)] {
        let solutions: Vec<_> = solver.solutions(&puzzle).map(Result::unwrap).collect();
        let found = solver.candidates(&puzzle).unwrap().candidates.unwrap();
        for (cell, digits) in found.cells().iter().enumerate() {
            let is_taken = |digit: &u8| solutions.iter().any(|s| s.values()[cell] == *digit);
            assert!(digits.iter().eq((1..=4).filter(is_taken)), "cell {cell} of {puzzle}");
        }
    }
    let clashing = solver.candidates(&starting("11")).unwrap();
    assert_eq!((clashing.status, clashing.candidates), (Status::Invalid, None));
}

#[test]
fn a_caller_can_match_on_why_there_is_no_answer() {
    let solver = Solver::new();
    assert!(matches!(solver.grade(&starting("")), Err(Error::NotUnique(Status::Multiple))));
    assert!(matches!(solver.grade(&puzzle(QUEEN)), Err(Error::Unsupported(_))));
    assert!(matches!(solver.explain(&puzzle("1 3 1\n9 0 9\n")), Err(Error::WrongBoard(_))));
    assert!(matches!("no puzzle here".parse::<Puzzle>(), Err(Error::NoPuzzle(_))));
    let refusal = solver.with_engine(Engine::Dlx).solve(&anti_knight(4)).unwrap_err();
    assert!(matches!(refusal, Error::WrongEngine(_)) && !refusal.to_string().contains("--"));
}
