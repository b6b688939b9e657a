//! The library as WebAssembly, where the standard clock panics. `.ci/bare-library` runs this.

#![cfg(target_family = "wasm")]

use std::time::Duration;

use gridsolve::{
    Board, Budget, Error, GaveUp, Puzzle, Rule, Series, Shape, Solver, Status, Variant,
};
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test]
fn a_new_puzzle_is_read_solved_and_graded() {
    let solver = Solver::new().with_budget(Budget::new().with_time(Duration::from_secs(600)));
    let puzzle = solver.generate(&Series::new(1)).unwrap().puzzle;
    assert_eq!(puzzle.to_string().parse::<Puzzle>().unwrap(), puzzle);
    assert_eq!(solver.solve(&puzzle).unwrap().status, Status::Unique);
    assert!(solver.grade(&puzzle).unwrap().solution.solves(puzzle.as_grid().unwrap()));
}

#[wasm_bindgen_test]
fn a_time_limit_stops_each_engine() {
    let solver = Solver::new().with_budget(Budget::new().with_time(Duration::from_millis(20)));
    let anti_king = Variant::new(Shape::new(9).unwrap()).with_rule(Rule::AntiKing).unwrap();
    let [classic, large] = [81, 625].map(|cells| Board::new(vec![0; cells]).unwrap().into());
    for puzzle in [classic, large, Puzzle::from(anti_king)] {
        assert!(matches!(solver.count(&puzzle, u64::MAX), Err(Error::GaveUp(GaveUp::Time))));
    }
}
