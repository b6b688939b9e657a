//! What the keys of an f-puzzles object mean, and what is refused.

use grid_core::variant::{Direction, Margin, Rule, Variant};
use grid_formats::fpuzzles::read;
use serde_json::{Value, json};

/// A blank 4×4 with these further keys.
pub fn object(mut keys: Value) -> Value {
    let blank = [("size", json!(4)), ("grid", json!(vec![vec![json!({}); 4]; 4]))];
    for (key, value) in blank {
        keys.as_object_mut().unwrap().entry(key).or_insert(value);
    }
    keys
}

fn with_first_cell(cell: Value) -> Value {
    let mut puzzle = object(json!({}));
    puzzle["grid"][0][0] = cell;
    puzzle
}

fn variant(keys: Value) -> Variant {
    read(&object(keys)).unwrap().0
}

#[test]
fn clues_are_placed_and_blanks_take_their_defaults() {
    let variant = variant(json!({
        "antiking": false, "negative": ["ratio", "foglight"], "clock": [], "odd": null,
        "killercage": [{ "cells": ["R1C2", "r2c2"], "value": 7 }, { "cells": ["R4C4"], "value": "0" }],
        "difference": [{ "cells": ["R1C1", "R1C2"], "value": "" }],
        "xv": [{ "cells": ["R1C1", "R2C1"], "value": "v" }, { "cells": ["R3C1", "R4C1"] }],
        "littlekillersum": [{ "cell": "R5C0", "direction": "UR", "value": "9" }],
        "sandwichsum": [{ "cell": "R2C5", "value": "0" }, { "cell": "R0C1", "value": "" }],
        "whispers": [{ "lines": [["R1C1", "R2C2"], ["R3C3"]] }],
        "dutchwhispers": [{ "lines": [["R4C4"]] }],
    }));
    let expected = [
        Rule::NegativeRatio,
        Rule::Cage { cells: vec![1, 5], sum: Some(7) },
        Rule::Cage { cells: vec![15], sum: None },
        Rule::Difference { cells: [0, 1], difference: 1 },
        Rule::V { cells: [0, 4] },
        Rule::LittleKiller { start: 12, direction: Direction::UpRight, sum: 9 },
        Rule::Sandwich { margin: Margin::Right(1), sum: 0 },
        Rule::Whispers { line: vec![0, 5], difference: 2 },
        Rule::Whispers { line: vec![10], difference: 2 },
        Rule::Whispers { line: vec![15], difference: 1 },
    ];
    assert_eq!(variant.rules(), expected);
    assert_eq!(variant.notes().unused(), None);
}

#[test]
fn only_the_setter_s_digits_and_marks_count() {
    let first = |cell| read(&with_first_cell(cell)).unwrap().0.candidates().cells()[0].to_string();
    assert_eq!(first(json!({ "value": 2, "centerPencilMarks": [1] })), "1234");
    assert_eq!(first(json!({ "givenPencilMarks": [] })), "1234");
    assert_eq!(first(json!({ "givenPencilMarks": [4, "1"] })), "14");
    assert_eq!(first(json!({ "value": "2", "given": true, "givenPencilMarks": [1] })), "2");
}

#[test]
fn each_refusal_names_its_cause() {
    let cage =
        |cells: Value, value: Value| json!({ "killercage": [{ "cells": cells, "value": value }] });
    let little = |cell, cells: Value| json!({ "littlekillersum": [{ "cell": cell, "cells": cells, "direction": "DR", "value": 3 }] });
    for (keys, cause) in [
        (json!({ "clock": [{}] }), r#""clock" is no rule that we know"#),
        (json!({ "negative": ["sum"] }), r#"in "negative": "sum" is no rule that we know"#),
        (json!({ "antiking": "no" }), r#"in "antiking": "no" is neither true nor false"#),
        (json!({ "size": 3 }), "the size is 3, but boards go from 4×4 to 25×25"),
        (json!({ "size": 6 }), r#""grid" is not 6 rows of 6 cells"#),
        (json!({ "odd": ["R1C1"] }), r#"in "odd" 1: "R1C1" is not an object"#),
        (json!({ "renban": [{ "cells": ["R1C1"] }] }), r#"in "renban" 1: it has no "lines""#),
        (json!({ "ratio": [{ "cells": ["R1C1"] }] }), "it needs 2 cells, not 1"),
        (json!({ "xv": [{ "cells": ["R1C1", "R1C2"], "value": "XV" }] }), "neither X nor V"),
        (json!({ "xsum": [{ "cell": "R0C0", "value": 3 }] }), "R0C0 is not in the margin"),
        (json!({ "xsum": [{ "cell": "R0C1", "value": "?" }] }), r#""?" is not a whole number"#),
        (cage(json!(["R5C1"]), json!(3)), r#"in "killercage" 1: R5C1 is off the 4×4 board"#),
        (cage(json!(["A1"]), json!(3)), r#""A1" names no cell"#),
        (cage(json!(["R1C1", "R1C1"]), json!(3)), "it names r1c1 twice"),
        (cage(json!(["R1C1"]), json!("99999999999")), "is too large"),
        (little("R1C1", json!([])), "R1C1 does not point from the margin into the board"),
        (little("R0C3", json!(["R1C3"])), "its cells are not the diagonal"),
        (with_first_cell(json!({ "value": 5, "given": true })), "in R1C1: 5 is not from 1 to 4"),
        (with_first_cell(json!({ "region": 1 })), r#"region "1" has 5 cells, not 4"#),
        (with_first_cell(json!({ "doubler": true })), r#"in R1C1: "doubler" is no rule"#),
    ] {
        let error = read(&object(keys)).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn drawings_that_may_be_rules_are_counted() {
    let line = |last| json!({ "lines": [[last, "R1C1"]], "fromConstraint": "Renban" });
    let variant = variant(json!({
        "ruleset": "Lines are renbans.",
        "renban": [{ "lines": [["R1C1", "R1C2"]] }],
        "line": [line("R1C2"), line("R2C1")],
        "killercage": [{ "cells": ["R4C4"], "value": ">3" }],
        "cage": [{ "cells": [], "value": "title: Two lines" }],
    }));
    assert_eq!(variant.notes().unused().unwrap(), "the rule text and 2 drawings (1 line, 1 cage)");
    assert_eq!(variant.notes().title.as_deref(), Some("Two lines"));
    assert_eq!(variant.rules()[0], Rule::Cage { cells: vec![15], sum: None });
}

#[test]
fn a_stored_solution_is_passed_on_unchecked() {
    let stored = |keys| read(&object(keys)).unwrap().1.map(|solution| solution.values().to_vec());
    let label = format!("solution: {}", "1".repeat(16));
    for keys in [
        json!({ "solution": vec![1; 16] }),
        json!({ "solution": vec!["1"; 16].join(",") }),
        json!({ "cage": [{ "value": label }] }),
    ] {
        assert_eq!(stored(keys), Some(vec![1; 16]));
    }
    assert_eq!(stored(json!({ "solution": vec!["."; 16] })), None);
}

#[test]
fn a_rule_in_an_unexpected_place_is_not_dropped() {
    let cells = json!(["R1C1", "R1C2"]);
    for (keys, named) in [
        (json!({ "killercage": [{ "cells": cells, "sum": 3 }] }), "sum"),
        (json!({ "killercage": [{ "cells": cells, "unique": false }] }), "unique"),
        (json!({ "arrow": [{ "cells": ["R1C1"], "line": cells }] }), "line"),
        (json!({ "metadata": { "antiknight": true } }), "antiknight"),
        (json!({ "cage": [{ "value": "antiking: true" }] }), "antiking"),
    ] {
        let cause = read(&object(keys)).unwrap_err();
        assert!(cause.contains(&format!("{named:?}")), "{cause}");
    }
    let unused = |keys| variant(keys).notes().unused();
    assert!(unused(json!({ "cage": [{ "cells": cells, "value": "product: 12" }] })).is_some());
    assert!(unused(json!({ "metadata": { "wraparound": true } })).is_some());
    assert_eq!(unused(json!({ "metadata": { "title": "Two", "msgcorrect": "Yes" } })), None);
}
