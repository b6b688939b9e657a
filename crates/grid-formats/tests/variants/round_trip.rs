//! What is written reads back whole, and a layout that cannot hold a puzzle refuses it.

use grid_core::variant::{Notes, Rule, Shape, Variant};
use grid_core::{Board, Cage, Candidates, Grid, Status, ValueSet};
use grid_formats::{
    Entry, Format, Options, Puzzle, Reader, Record, WriteError, Writer, fpuzzles, link,
};
use serde_json::{Value, json};

use crate::fpuzzles::object;
use crate::random;

const WHOLE: [Format; 5] =
    [Format::Json, Format::Jsonl, Format::Csv, Format::Fpuzzles, Format::Link];

fn written(puzzle: impl Into<Puzzle>, format: Format) -> Result<String, WriteError> {
    let (record, mut out) = (Record::new(1, Ok(puzzle.into())), Vec::new());
    let writer = Writer::new(Some(format));
    writer.header(Some(1), &mut out);
    writer.write(&Entry::new("", &record), &mut out)?;
    writer.footer(&mut out);
    Ok(String::from_utf8(out).unwrap())
}

fn read(text: &str) -> Puzzle {
    let records: Result<Vec<_>, _> =
        Reader::new(text.as_bytes(), &Options::default()).unwrap().collect();
    let [record] = &records.expect(text)[..] else { panic!("not one record in {text}") };
    record.puzzle().expect(text).clone()
}

fn blank() -> Variant {
    Variant::new(Shape::new(4).unwrap())
}

#[test]
fn every_rule_comes_back() {
    for seed in 0..24 {
        let variant = random::variant(seed, 1 + seed as usize % 8);
        for format in WHOLE {
            let text = written(variant.clone(), format).unwrap();
            assert!(!text.contains(['\u{1b}', '\u{202e}']), "{text}");
            assert_eq!(read(&text), variant.clone().into(), "seed {seed}: {text}");
        }
    }
}

#[test]
fn a_board_comes_back_as_a_board() {
    let board = Board::new(vec![0; 36]).unwrap().with_box(3, 2).unwrap().with_diagonals(true);
    let killer = board.with_cages(vec![Cage::new(7, [1, 0])]).unwrap();
    for puzzle in [Puzzle::from(killer), Grid::EMPTY.into()] {
        for format in WHOLE {
            assert_eq!(read(&written(puzzle.clone(), format).unwrap()), puzzle);
        }
    }
}

#[test]
fn drawings_come_back_and_rules_get_one_picture() {
    let mut stated = object(json!({
        "renban": [{ "lines": [["R1C1", "R1C2"]] }, { "lines": [["R2C1", "R2C2"]] }],
        "line": [{ "lines": [["R1C2", "R1C1"]], "outlineC": "#123456" }],
        "text": [{ "cells": ["R0C1"], "value": "?" }],
        "negative": ["foglight"], "fogofwar": ["R1C1"], "successMessage": "Done",
    }));
    stated["grid"][3][3]["c"] = "#FF0000".into();
    let variant = fpuzzles::read(&stated).unwrap().0;
    for format in WHOLE {
        assert_eq!(read(&written(variant.clone(), format).unwrap()), variant.clone().into());
    }
    let mut again: Value =
        serde_json::from_str(&written(variant, Format::Fpuzzles).unwrap()).unwrap();
    let added = again["line"].as_array_mut().unwrap().pop().unwrap();
    assert_eq!((&again, &added["lines"]), (&stated, &json!([["R2C1", "R2C2"]])));
}

#[test]
fn an_answer_is_written_beside_its_puzzle() {
    let record = Record::new(1, Ok(blank().with_rule(Rule::Odd { cell: 0 }).unwrap().into()));
    let solution = Board::new(vec![1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1]).unwrap().into();
    let answer = |status, solution, format| {
        let (entry, mut out) = (Entry::new("", &record).with_answer(status, solution), Vec::new());
        Writer::new(Some(format)).write(&entry, &mut out).unwrap();
        String::from_utf8(out).unwrap()
    };
    let object =
        link::read(&answer(Status::Solved, Some(&solution), Format::Link)).unwrap().unwrap();
    let (variant, stored) = fpuzzles::read(&object).unwrap();
    assert_eq!((record.puzzle(), stored), (Ok(&variant.into()), Some(solution.clone())));
    assert_eq!(answer(Status::Multiple, None, Format::Fpuzzles), "multiple\n");
    assert_eq!(answer(Status::Solved, Some(&solution), Format::Line), "1234341221434321\n");
}

fn lost(variant: &Variant, format: Format) -> Option<&'static str> {
    written(variant.clone(), format).err().map(|error| match error {
        WriteError::Lossy { lost, .. } => lost,
        _ => unreachable!("{error}"),
    })
}

#[test]
fn a_layout_that_would_lose_a_rule_refuses() {
    let drawn = fpuzzles::read(&object(json!({ "circle": [{ "cells": ["R1C1"] }] }))).unwrap().0;
    let rules = random::every_rule(blank().shape(), &mut fastrand::Rng::with_seed(1));
    for &format in Format::ALL.iter().filter(|format| !WHOLE.contains(format)) {
        for rule in &rules {
            assert!(lost(&blank().with_rule(rule.clone()).unwrap(), format).is_some(), "{rule:?}");
        }
        assert!(lost(&drawn, format).is_some());
    }
    let no_marks = Variant::from(Candidates::new(vec![ValueSet::EMPTY; 16]).unwrap());
    assert_eq!(lost(&no_marks, Format::Link), Some("cell without candidates"));
    assert_eq!(lost(&no_marks, Format::Line), Some("pencil marks"));
    let zero = blank().with_rule(Rule::Cage { cells: vec![0], sum: Some(0) }).unwrap();
    assert_eq!(lost(&zero, Format::Fpuzzles), Some("sum of 0"));
}

#[test]
fn a_title_is_no_rule() {
    let mut notes = Notes::default();
    notes.title = Some("Empty".into());
    let classic = Variant::from(Grid::EMPTY).with_notes(notes);
    assert_eq!(written(classic.clone(), Format::Line), written(Grid::EMPTY, Format::Line));
    assert_eq!(written(classic, Format::Tudoku), written(Grid::EMPTY, Format::Tudoku));
}

#[test]
fn pencil_marks_come_back_from_a_line_and_a_frame() {
    let mut random = fastrand::Rng::with_seed(1);
    for size in [4, 6, 9].repeat(8).into_iter().chain([5, 8, 12, 16, 25]) {
        let most = random.usize(2..=size);
        let cell = |_| (0..random.usize(1..=most)).map(|_| random.u8(1..=size as u8)).collect();
        let variant = Variant::from(Candidates::new((0..size * size).map(cell).collect()).unwrap());
        for format in [Format::Line, Format::Boxed] {
            let text = written(variant.clone(), format).unwrap();
            assert_eq!(read(&text), variant.clone().into(), "{text}");
        }
    }
}
