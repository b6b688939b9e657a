//! The calls as JavaScript makes them. `e2e` tests the page and the package around them.

use serde_json::{Value, json};

use crate::{package_call, page_call};

const CLASSIC: &str =
    "....9....5..6.839..1..72...4.6..32....8...4....29..7.5...43..2..817.6..4....1....";
const VARIANT: &str = include_str!("../../../fixtures/variants/mixed.json");

fn reply(call: Value, input: &str) -> Value {
    serde_json::from_str(&page_call(&call.to_string(), input.as_bytes(), f64::INFINITY)).unwrap()
}

fn page(call: Value) -> Value {
    let reply = reply(call, "");
    assert_eq!(reply["problem"], Value::Null);
    reply["value"].clone()
}

fn package(call: Value) -> Value {
    serde_json::from_str(&package_call(&call.to_string(), &[], f64::INFINITY)).unwrap()
}

fn open(text: &str) -> Value {
    reply(json!({ "open": { "settings": {} } }), text)["value"]["items"][0]["document"].clone()
}

fn edit(document: &Value, edit: Value) -> Value {
    page(json!({ "edit": { "document": document, "edit": edit } }))
}

fn draw(tool: &str, cells: &[usize], sum: Option<u32>) -> Value {
    json!({ "draw": { "tool": tool, "cells": cells, "sum": sum } })
}

#[test]
fn a_document_reads_back_as_itself() {
    let hex = format!("{:.<256}", "0123456789ABCDEF");
    let killer = include_str!("../../../fixtures/hints/killer.jsonl");
    let tudoku = include_str!("../../../fixtures/demo/tudoku.in");
    for text in [CLASSIC, VARIANT, &hex, killer, tudoku, "1 3 1\n9 0 4\n", &".".repeat(16)] {
        let document = open(text);
        assert!(document.is_object(), "{text}");
        assert_eq!(page(json!({ "view": { "document": document } }))["document"], document);
    }
}

#[test]
fn a_setter_s_words_are_kept_and_are_no_rules() {
    let mut view = json!({ "document": open(CLASSIC) });
    for key in ["title", "author", "ruleText"] {
        view = edit(&view["document"], json!({ key: "Anti-king <b>killer</b> thermometers" }));
        assert_eq!(view[key], "Anti-king <b>killer</b> thermometers");
    }
    let link = page(json!({ "export": { "document": view["document"], "to": "link" } }));
    assert_eq!(open(link.as_str().unwrap()), view["document"]);
}

#[test]
fn a_clue_replaces_its_like_and_must_fit_its_cells() {
    let mut view = json!({ "document": page(json!({ "blank": { "size": 9 } })) });
    for change in [
        draw("cage", &[1, 0], Some(3)),
        draw("x", &[9, 0], None),
        draw("cage", &[0, 1], Some(4)),
        draw("blackDot", &[0, 9], None),
    ] {
        view = edit(&view["document"], change);
    }
    let rules =
        Vec::from_iter(view["sudoku"]["clues"].as_array().unwrap().iter().map(|it| &it["rule"]));
    let cage = json!({ "rule": "cage", "cells": [0, 1], "sum": 4 });
    assert_eq!(rules, [&cage, &json!({ "rule": "ratio", "cells": [0, 9], "ratio": 2 })]);
    for (tool, cells) in [("v", &[8, 9][..]), ("renban", &[0, 2]), ("arrow", &[0]), ("odd", &[81])]
    {
        let call =
            json!({ "edit": { "document": view["document"], "edit": draw(tool, cells, None) } });
        assert_eq!(reply(call, "")["problem"]["code"], "argument", "{tool}");
    }
}

#[test]
fn a_removed_rule_leaves_no_drawing_in_the_link() {
    let link = |document: &Value| page(json!({ "export": { "document": document, "to": "link" } }));
    let one = edit(&open(CLASSIC), draw("whispers", &[9, 10], None));
    let two = edit(&one["document"], draw("renban", &[0, 1], None));
    let reopened = open(link(&two["document"]).as_str().unwrap());
    let removed = edit(&reopened, json!({ "remove": { "rule": "renban", "line": [0, 1] } }));
    assert_eq!(link(&removed["document"]), link(&one["document"]));
}

#[test]
fn a_few_pencil_marks_do_not_rule_digits_out() {
    let text = |marks: Vec<Vec<u8>>| {
        let progress = json!({ "marks": marks });
        page(json!({ "help": { "document": open(CLASSIC), "progress": progress } }))[0]["text"]
            .to_string()
    };
    // The first cell is 6.
    let mut marks = vec![Vec::new(); 81];
    marks[0] = vec![2, 3];
    assert!(text(marks.clone()).contains("Look at"));
    marks[1..].fill((1..=9).collect());
    assert!(text(marks).contains("No digit is wrong, but the pencil marks"));
}

#[test]
fn the_frames_of_any_sudoku_end_in_its_solution() {
    for text in [CLASSIC, VARIANT] {
        let explained = page(json!({ "explain": { "document": open(text) } }));
        let frames = explained["frames"].as_array().unwrap();
        let solution = &package(json!({ "solve": { "puzzle": text } }))["value"]["solution"];
        for frame in &frames[frames.len() - 2..] {
            assert_eq!(&frame["overlay"]["entries"], solution);
        }
    }
}

#[test]
fn a_contradiction_is_a_chain_from_the_digit_that_it_removes() {
    let steps = &package(json!({ "steps": { "puzzle": VARIANT } }))["value"];
    let mut steps = steps.as_array().unwrap().iter();
    let step = steps.find(|step| step["technique"] == "contradiction").unwrap();
    let (chain, removed) = (step["chains"][0].as_array().unwrap(), &step["eliminations"][0]);
    assert_eq!([&chain[0]["cells"][0], &chain[0]["digit"]], [&removed["cell"], &removed["digit"]]);
    assert!(chain.len() > 1 && chain[0]["holds"] == true);
}

#[test]
fn bad_arguments_are_named() {
    let message = |call| package(call)["problem"]["message"].as_str().unwrap().to_owned();
    let check = |entries: Vec<u8>| {
        message(json!({ "check": { "puzzle": CLASSIC, "progress": { "entries": entries } } }))
    };
    assert_eq!(check(vec![0; 80]), "entries has 80 cells, and the puzzle 81");
    assert_eq!(check(vec![10; 81]), "entries holds 10, but digits go from 1 to 9");
    assert_eq!(check(vec![1; 81]), "entries[4] changes a given");
    assert!(message(json!({ "solve": { "puzzle": "1 3 1\n9 0 4\n" } })).contains("takes a Sudoku"));
}
