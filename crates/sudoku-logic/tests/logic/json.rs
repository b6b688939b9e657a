//! What a program reads.

use serde_json::{from_value, json, to_value};
use sudoku_logic::{Difficulty, Rating, Technique};

use crate::puzzles::{examples, famous};

#[test]
fn a_step_carries_its_chain_and_its_words() {
    let mut steps = examples().flat_map(|(puzzle, _)| puzzle.steps());
    let step = steps.find(|step| step.technique() == Technique::Skyscraper).unwrap();
    let (start, gone) = (step.chains()[0].inferences()[0], step.eliminations().next().unwrap());
    let value = to_value(&step).unwrap();
    assert_eq!((&value["technique"], &value["rating"]), (&json!("skyscraper"), &json!("4.0")));
    assert_eq!(value["cells"].as_array().unwrap().len(), 4);
    assert_eq!(value["placements"], json!([]));
    let digit = gone.digit.get();
    assert_eq!(value["eliminations"][0], json!({"cell": gone.cell.to_string(), "digit": digit}));
    let cell = start.cells().next().unwrap().to_string();
    assert_eq!(value["chains"][0][0], json!({"cells": [cell], "digit": digit, "holds": false}));
    assert_eq!(value["text"], step.to_string());
}

#[test]
fn a_nested_step_carries_its_premises_and_inner_chains() {
    let mut steps = famous().next().unwrap().0.steps();
    let step = steps.find(|step| step.technique() == Technique::NestedChain).unwrap();
    let (value, mut inner_chains) = (to_value(&step).unwrap(), 0);
    for (chain, value) in step.chains().iter().zip(value["chains"].as_array().unwrap()) {
        assert_eq!(value[0]["premises"], json!([]));
        for (index, value) in value.as_array().unwrap().iter().enumerate() {
            let inner = chain.inner_step(index);
            assert_eq!(value["premises"], json!(chain.premises(index)));
            assert_eq!(value["inner"]["technique"], json!(inner.map(|it| it.technique())));
            inner_chains += usize::from(value["inner"]["chains"][0][1]["premises"] == json!([0]));
        }
    }
    assert!(inner_chains > 0);
}

#[test]
fn ratings_and_bands_read_back() {
    assert_eq!(to_value(Rating::BEYOND).unwrap(), "8.8+");
    assert_eq!(from_value::<Rating>(json!("8.8+")).unwrap(), Rating::BEYOND);
    assert_eq!(from_value::<Difficulty>(json!("hard")).unwrap(), Difficulty::Hard);
    assert!(from_value::<Rating>(json!("hard")).is_err());
}
