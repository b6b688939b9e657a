//! Grades, caps and verdicts.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use grid_core::{Budget, Cell, GaveUp, Grid, Status};
use sudoku_logic::{Puzzle, Rating};

use crate::puzzles::{examples, famous, solution};

#[test]
fn the_examples_keep_their_grades() {
    for (puzzle, grade) in examples() {
        assert_eq!(puzzle.grade().to_string(), grade, "{}", puzzle.givens());
        assert_eq!(puzzle.explain().grade(), puzzle.grade());
    }
}

#[test]
fn a_cap_turns_down_just_the_puzzles_above_it() {
    for (puzzle, _) in examples() {
        let grade = puzzle.grade();
        let just_below = Rating::from_tenths(grade.rating().tenths().unwrap_or(u8::MAX) - 1);
        assert_eq!(puzzle.grade_up_to(grade.rating()), Some(grade));
        assert_eq!(puzzle.grade_up_to(just_below), None);
    }
}

#[test]
fn famous_puzzles_get_their_published_ratings() {
    for (puzzle, rating) in famous() {
        assert_eq!(puzzle.grade().rating().to_string(), rating, "{}", puzzle.givens());
    }
}

#[test]
fn a_cap_leaves_each_rating_beyond_it_a_lower_bound() {
    let escargot = famous().next().unwrap().0;
    let capped = |cap: &str| escargot.full_grade(cap.parse().unwrap(), &Budget::new()).to_string();
    assert_eq!(capped("10.5"), "10.5/1.2/1.2 nested-chain");
    assert_eq!(capped("9"), "9.1+/1.2/1.2 beyond-ladder");
    assert_eq!(capped("1.0"), "1.1+/1.1+/1.1+ beyond-ladder");
    let old_top = escargot.full_grade(Rating::from_tenths(87), &Budget::new());
    assert_eq!((old_top.grade().rating(), old_top.gave_up()), (Rating::BEYOND, None));
}

#[test]
fn a_budget_stops_a_long_step_and_leaves_a_lower_bound() {
    let nugget = famous().last().unwrap().0;
    let checks = Arc::new(AtomicU32::new(0));
    let counter = Arc::clone(&checks);
    let budget =
        Budget::new().with_cancel_callback(move || counter.fetch_add(1, Ordering::Relaxed) == 5000);
    let explanation = nugget.explain_up_to(Rating::BEYOND, &budget);
    let grade = explanation.full_grade();
    assert!(explanation.steps().len() < 5, "the budget is checked thousands of times a step");
    assert_eq!(grade.gave_up(), Some(GaveUp::Cancelled));
    assert!(grade.to_string().ends_with("+/11.3 beyond-ladder"), "{grade}");

    let one_step =
        famous().next().unwrap().0.full_grade(Rating::BEYOND, &Budget::new().with_nodes(1));
    assert_eq!(one_step.to_string(), "1.2+/1.2/1.2 beyond-ladder");
}

#[test]
fn the_scale_starts_with_a_full_grid_and_a_last_cell() {
    let mut grid = solution(&examples().next().unwrap().0);
    let full = Puzzle::new(grid).unwrap();
    assert_eq!(full.grade().to_string(), "0.0 full-grid");
    assert_eq!(full.steps().next(), None);
    grid.set(Cell::new(40).unwrap(), None);
    assert_eq!(Puzzle::new(grid).unwrap().grade().to_string(), "1.0 last-cell");
}

#[test]
fn a_grid_without_one_solution_gets_its_verdict() {
    let starting = |cells: &str| format!("{cells:.<81}").parse::<Grid>().unwrap();
    let unique = *examples().next().unwrap().0.givens();
    let grids = [Grid::EMPTY, starting("12345678.........9"), starting("11"), unique];
    let verdicts = Puzzle::batch(&grids);
    assert_eq!(verdicts, grids.map(Puzzle::new));
    let statuses: Vec<_> = verdicts.iter().map(|it| it.err().map(|error| error.status())).collect();
    assert_eq!(
        statuses,
        [Some(Status::Multiple), Some(Status::NoSolution), Some(Status::Invalid), None]
    );
}
