use std::collections::BTreeMap;

use grid_core::text::Alphabet;
use grid_core::variant::{Rule, Shape};
use grid_core::{Budget, Variant};
use sudoku_logic::coach::{Coach, Step};

/// Each row is the one above it moved along by 3, or by 4 to start a band.
fn solution() -> Vec<u8> {
    (0..81).map(|cell: usize| ((cell / 9 * 3 + cell / 27 + cell) % 9 + 1) as u8).collect()
}

/// The first hint on a board with only these rules, and the solution's digits in `givens`.
fn hint(givens: &[usize], rules: &[Rule]) -> Vec<Step> {
    let solution = solution();
    let givens: Vec<_> =
        (0..81).map(|c| if givens.contains(&c) { solution[c] } else { 0 }).collect();
    let puzzle = Variant::new(Shape::new(9).unwrap()).with_givens(givens).unwrap();
    let mut coach = Coach::new(&puzzle.with_rules(rules.to_vec()).unwrap(), &solution).unwrap();
    coach.hint(&Budget::new()).unwrap()
}

fn cage(cells: &[usize]) -> Rule {
    let sum = cells.iter().map(|&cell| u32::from(solution()[cell])).sum();
    Rule::Cage { cells: cells.to_vec(), sum: Some(sum) }
}

#[test]
fn hints_read_well_and_leave_out_steps_that_the_digit_does_not_need() {
    let idle = cage(&[79, 80]);
    let hints = BTreeMap::from([
        ("blank", hint(&[], &[])),
        ("cage", hint(&[28], &[idle.clone(), cage(&[0, 1, 2]), cage(&[0, 9]), cage(&[0, 1])])),
        ("outie", hint(&[], &[cage(&[0, 1, 2, 3]), cage(&[9, 10, 11]), cage(&[18, 19, 20])])),
        ("thermometer", hint(&[3], &[idle, Rule::Thermometer { line: vec![0, 1, 2, 3] }])),
        ("dots", hint(&[1], &[Rule::Ratio { cells: [0, 1], ratio: 2 }, Rule::Odd { cell: 0 }])),
    ]);
    let mut text = String::new();
    for (name, steps) in hints {
        text += &format!("{name}: look at {}\n", steps[0].place());
        steps.iter().for_each(|step| text += &format!("  [{}] {step}\n", step.difficulty()));
    }
    insta::assert_snapshot!(text);
}

#[test]
fn digits_are_written_as_the_puzzle_writes_them() {
    let in_letters =
        |steps: Vec<Step>| steps[0].clone().with_alphabet(Alphabet::Letters).to_string();
    assert_eq!(
        in_letters(hint(&[0, 1, 3, 4, 5, 6, 7, 8], &[])),
        "Last cell: row 1 lacks only C. Place C in r1c3."
    );
    assert!(in_letters(hint(&[1], &[cage(&[1, 2])])).ends_with("Place 3 (written C) in r1c3."));
}

#[cfg(feature = "serde")]
#[test]
fn a_step_is_data_too() {
    let step = &hint(&[1], &[cage(&[1, 2])])[0];
    let expected = serde_json::json!({
        "technique": "cage-combination",
        "rule": "killer cage",
        "difficulty": "easy",
        "cells": ["r1c2", "r1c3"],
        "placements": [{"cell": "r1c3", "digit": 3}],
        "eliminations": [],
        "text": step.to_string(),
    });
    assert_eq!(serde_json::to_value(step).unwrap(), expected);
}
