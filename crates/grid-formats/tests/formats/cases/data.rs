//! Tables and JSON, and the rules that they state.

use grid_core::text::{Hints, Records, decode};
use grid_formats::Options;

use super::{check, check_with, expand};
use crate::{PUZZLE, read};

#[test]
fn a_table_states_rules_as_json_does() {
    let six = format!("12{}", ".".repeat(34));
    let regions = "111222111222333444333444555666555666".replacen("12", "21", 1);
    for (names, fields, members) in [
        ("box", "3x2", r#""box":[3,2]"#),
        ("Box", r#""[3, 2]""#, r#""box":[3,2]"#),
        ("box_width,box_height", "2,3", r#""box":[3,2]"#),
        ("box", "3×2", r#""blockRows":3"#),
        ("box,diagonals,cages", ",FALSE,", r#""box_width":40"#),
        ("diagonals", "TRUE", r#""diagonals":true"#),
        ("regions", &regions, &format!(r#""regions":"{regions}""#)),
        (
            "type,cages",
            r#"killer,"[{'sum':3,'cells':[0,1]}]""#,
            r#""cages":[{"sum":3,"cells":[0,1]}]"#,
        ),
    ] {
        let (table, faults) = read(&format!("puzzle,{names}\n{six},{fields}\n"));
        let (json, _) = read(&format!(r#"{{"givens":"{six}",{members}}}"#));
        assert_eq!(table[0].puzzle().unwrap(), json[0].puzzle().unwrap(), "{names}");
        assert!(faults.is_empty() && table[0].solution().is_none(), "{names}");
    }
    check(&[
        ("puzzle,box\n<p>,2x3\n<p>,3\n<p>,big", &["does not fit", "p", "`box` must be"]),
        ("puzzle,diagonals\n<p>,one", &["`diagonals` must be"]),
        ("puzzle,type,cages\n<p>,killer,", &["\"killer\""]),
        ("puzzle,symmetry_type\n<p>,diagonal", &["p"]),
    ]);
}

#[test]
fn no_name_hides_a_puzzle_of_its_own() {
    let other: String = PUZZLE.chars().rev().collect();
    let played = PUZZLE.replacen('.', "4", 1);
    let mask = PUZZLE.replace(char::is_numeric, "1");
    let cases: [(&str, &[&str]); 15] = [
        (r#"{"two_solutions":"<o>","easy":"<p>"}"#, &[&other, "p"]),
        (r#"{"easy":["<p>"],"advanced_techniques":["<o>","<o>"]}"#, &["p", &other, &other]),
        (r#"{"hard_puzzle":"<p>","evil":"<o>"}"#, &["p", &other]),
        (r#"{"history":[{"puzzle":"<p>"}]}"#, &["p"]),
        (r#"{"puzzle":null,"state":"<played>"}"#, &["expected a puzzle"]),
        (r#"{"board":"<empty>","evil":"<p>"}"#, &["..........", "p"]),
        (r#"{"ms":3,"output":"Loaded:\n<p>\n"}"#, &["p"]),
        (r#"{"currentBoard":<l>}"#, &["p"]),
        (r#"{"un_solved":"<p>","solved":"<s>"}"#, &["p+"]),
        (r#"{"<p>":"<s>","<o>":3}"#, &["p+", &other]),
        (r#"{"game":"<p>","state":"<played>","mask":"<mask>"}"#, &["p"]),
        (r#"{"puzzle":"<p>","board":"<played>","fixed":"<mask>"}"#, &["p"]),
        (r#"{"puzzle":"<p>","save":{"state":"<played>"}}"#, &["p"]),
        (r#"{"givens":"<p>","source":"<o>"}"#, &["p"]),
        (r#"[{"puzzle":"easy.txt","ms":3}]"#, &["JSON with no board"]),
    ];
    for (input, expected) in cases {
        let input = input.replace("<o>", &other).replace("<played>", &played);
        let input = input.replace("<mask>", &mask).replace("<empty>", &".".repeat(81));
        check(&[(&input, expected)]);
    }
    let sets = format!(r#"{{"easy":["<p>"],"solutions":["<s>"],"no_solution":["{other}"]}}"#);
    check(&[(&sets, &["p+", &other])]);
}

#[test]
fn tables() {
    check(&[
        ("a,b\n<p>,<p>", &["both hold puzzles"]),
        ("puzzle,grid\n7,<p>", &["p"]),
        (
            "id,puzzle\n1,\n2,<p>\n3,5.3E+80\n4\nid,puzzle\n5,<p>",
            &["found nothing", "p", "5.3E+80", "expected 2 fields", "p"],
        ),
        ("note,puzzle\n\"open,<p>\nfine,<p>\n\"a, \"\"b\"\"\",<p>", &["p", "p", "p"]),
        ("id,puzzle,solution\n1,<p>,<s>\n2,<s>\n3,<p>,\n", &["p+", "expected 3 fields", "p"]),
        ("puzzle,level\n\"<P>\",easy\n", &["p"]),
        ("puzzle,thermos\n<p>,\n<p>,r1c1 r1c2", &["p", "\"thermos\" states a rule"]),
        ("Sudoku, easy\n<p>\n<p>", &["p", "p"]),
        ("puzzle\n<p>", &["p"]),
        (
            "Puzzle,Solution,Givens\n<p>,<s>,30\n5,<p>,<s>,30\n<p>,<s>,30",
            &["p+", "expected 3 fields", "p+"],
        ),
    ]);
    let mut options = Options::default();
    options.column = Some("2".into());
    check_with(
        &options,
        &[
            ("a,b\n<p>,<s>", &["s"]),
            ("<s>;<p>", &["p+"]),
            (r#"{"2":"<s>","puzzle":"<p>"}"#, &["s"]),
        ],
    );
    options.column = Some("c".into());
    check_with(&options, &[("a,b\n<p>,<p>", &["there is no column \"c\""])]);
}

#[test]
fn json() {
    check(&[
        (r#"{"puzzle":"<p>","state":"<s>","solved":true,"steps":[{"a":1}]}"#, &["p"]),
        (r#"{"puzzles":["<p>","<p>"],"solutions":["<s>","<s>"]}"#, &["p+", "p+"]),
        (r#"{"new":{"grids":[{"value":<l>,"solution":"<s>"}]}}"#, &["p+"]),
        ("{'board': <l>, 'hard': False,}", &["p"]),
        ("```json\n{\"givens\":\"<p>\",\"box\":[\"3\",3.0]}\n```", &["p"]),
        (r#"{"givens":"<p>","anti_knight":true}"#, &["\"anti_knight\""]),
        (r#"{"givens":"<p>","zigzag":true}"#, &["\"zigzag\""]),
        (r#"{"givens":"<p>","zippers":[[1,2,3]]}"#, &["\"zippers\""]),
        (r#"{"givens":"<p>","variant":"windoku"}"#, &["\"windoku\""]),
        (r#"{"givens":"<p>","options":{"antiKing":1}}"#, &["\"antiKing\""]),
        (r#"{"givens":"<p>","variant":"classic","arrows":[],"ranking":3}"#, &["p"]),
        (r#"{"rules":["thermo"],"puzzles":[{"grid":"<p>"}]}"#, &["\"rules\""]),
        (r#"{"givens":"<p>","box":[2,3]}"#, &["a 2×3 box does not fit"]),
        (r#"{"givens":"<p>","cages":[{"sum":3,"cells":[80,81]}]}"#, &["names cell 81"]),
        (r#"{"givens":"<p>","cages":[{"sum":-3,"cells":[0]}]}"#, &["cage 1 needs a `sum`"]),
        (r#"{"givens":"12"}"#, &["expected a puzzle"]),
        (r#"{"givens":null,"solutions":"<s>","other":"<p>"}"#, &["expected a puzzle"]),
        (&expand("<l>").replace(char::is_numeric, r#"{"value":5}"#), &["an object for each cell"]),
        (
            "{\"givens\":\"<p>\",\"cages\":[\n{\"givens\":\"<p>\"}",
            &["line 1: the list is not closed", "p"],
        ),
        (
            "{\"givens\":\"<p>\"}\n\"givens\":\"<p>\"}\n{\"id\":3}\nnonsense\n{\"givens\":\"<p>\"}",
            &["p", "line 2:", "line 3:", "line 4:", "p"],
        ),
        (
            r#"[{"givens":"<p>", {"givens":"<p>"}, {"givens":"<p>"}"#,
            &["object is not closed", "p", "p", "list is not closed"],
        ),
        (
            &format!("{}\n{{\"givens\":\"<p>\"}}", "{\"a\":".repeat(9999)),
            &["nested more than 64 deep", "p"],
        ),
    ]);
}

#[test]
fn json_among_plain_puzzles_never_loses_a_rule() {
    let regions = format!(r#"{{"givens":"<p>","regions":"{}"}}"#, "012345678".repeat(9));
    for (object, expected) in [
        (r#"{"givens":"<p>","diagonals":true}"#, "9 Boxes"),
        (r#"{"anti_knight":true,"givens":"<p>"}"#, "states a rule"),
        (r#"{"board":<l>,"cages":[{"sum":8,"cells":[0,1]}]}"#, "9 Boxes"),
        (r#"{"givens":"1..4.4....2.2..3","box":[2,2],"diagonals":true}"#, "4 Boxes"),
        (&regions, "9 Jigsaw"),
        (r#"puzzle = {'givens': '<p>', 'diagonals': True}"#, "9 Boxes"),
        (r#"const puzzle = {givens: "<p>", diagonals: true};"#, "9 Boxes"),
        ("7\t{\"givens\":\"<p>\",\"diagonals\":true}", "9 Boxes"),
        (r#"<p> {"diagonals":true}"#, "9 Boxes"),
        (r#"a.txt,1,,"{""givens"":""<p>"",""diagonals"":true}",,,"#, "9 Boxes"),
        (r#"{"givens":"<p>","cages":[{"sum":8,"#, "not closed"),
        ("{\n  \"givens\": \"<p>\",\n  \"diagonals\": true\n}", "9 Boxes"),
        ("{\n  \"thermos\": [\n    [1, 2]\n  ],\n  \"board\":\n<l>\n}", "states a rule"),
    ] {
        let input = format!("<p>\n<p>\n<p>\n{object}\n<p>");
        check(&[(&input, &["p", "p", "p", expected, "p"])]);
        // The reader of plain layouts alone knows no rules, and must not drop one.
        let plain = Records::new(decode(expand(&input).as_bytes()), Hints::default())
            .flatten()
            .collect::<Vec<_>>();
        let is_read: Vec<bool> = plain.iter().map(|record| record.puzzle().is_ok()).collect();
        assert_eq!(is_read, [true, true, true, false, true], "{object}");
    }
    let many = "{\n \"givens\": \"<p>\",\n \"diagonals\": true\n}\n".repeat(70);
    check(&[(&format!("<p>\n{many}"), &[&["p"][..], &["9 Boxes"; 70]].concat())]);
    check(&[
        ("<p>\n{\"id\":3,\"puzzle\":\"<p>\",\"solution\":\"<s>\",\"xv\":null}", &["p", "p+"]),
        ("puzzles = {\n  'easy': '<p>',\n  'hard': <l>,\n}", &["p", "p"]),
        ("The \"Nugget\":\n<P>\n\nconfig = {\"debug\": true}", &["p"]),
        (
            "<p>\n{\"file\":\"a.txt\",\"line\":1,\"givens\":\"1..4.4....2.2..3\",\"status\":null}",
            &["p", "4 Boxes"],
        ),
    ]);
}

#[test]
fn json_lines_survive_the_loss_of_their_start() {
    let line = r#"{"givens":"<p>","diagonals":true}"#;
    for lost in [1, 2, 5, 11] {
        let input = format!("{}\n{line}\n{line}", &line[lost..]);
        check(&[(&input, &["line 1: broken JSON", "9 Boxes", "9 Boxes"])]);
    }
}

#[test]
fn a_named_variant_is_never_read_as_classic() {
    check(&[
        (
            "puzzle,variant\n<p>,killer\n<p>,Classic\n<p>,\n<p>,zigzag",
            &["\"killer\"", "p", "p", "\"zigzag\""],
        ),
        ("puzzle,type\n<p>,anti-knight\n<p>,daily\n<p>,X", &["anti-knight", "p", "\"X\""]),
        ("rules,puzzle\nanti-knight,<p>\nsudoku,<p>", &["anti-knight", "p"]),
        (r#"{"givens":"<p>","settings":{"zigzag":true}}"#, &["\"zigzag\""]),
        (r#"{"givens":"<p>","meta":{"no_touch":true}}"#, &["\"no_touch\""]),
        (r#"{"givens":"<p>","even":[0,5]}"#, &["\"even\""]),
        (r#"{"givens":"<p>","event":"final","settings":{"daily":true}}"#, &["p"]),
        (
            r#"{"diagonal":[{"givens":"<p>"},{"givens":"<p>","diagonals":true}]}"#,
            &["\"diagonal\"", "9 Boxes"],
        ),
    ]);
}
