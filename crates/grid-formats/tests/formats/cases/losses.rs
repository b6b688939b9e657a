//! Rows, members, clues and rules that must not vanish, and data that must not pass for a rule.

use std::io::{Cursor, Write};

use grid_formats::{Options, Reader};

use super::containers::{clues, npy};
use super::{check, describe, expand, rows, spaced};
use crate::{PUZZLE, SOLUTION, puzzles, read, read_with};

const LOST: &str = "holds no puzzle";

fn reversed(cells: &str) -> String {
    cells.chars().rev().collect()
}

#[test]
fn warnings_are_given_only_on_request() {
    let input = expand(r#"{"puzzle":"<p>","worms":[[1]]}"#);
    let items: Vec<_> = Reader::new(input.as_bytes(), &Options::default()).unwrap().collect();
    assert!(matches!(items[..], [Ok(_)]));
    assert_eq!(read(&input).1.len(), 1);
}

#[test]
fn a_link_to_the_page_is_read_whole_or_refused() {
    check(&[
        ("https://example.org/#v=1&p=<p>", &["p"]),
        ("https://example.org/#v=1&k=tudoku&p=<p>", &["gridsolve page"]),
        ("<p> https://example.org/#v=1&z=eJwz", &["p"]),
        ("<p>\n# from https://example.org/#v=1&z=eJwz\n<p>", &["p", "p"]),
        ("https://example.org/#v=onepage&p=3\n<p>", &["p"]),
    ]);
}

#[test]
fn every_row_and_puzzle_column_counts() {
    let names: String = (0..81).map(|cell| format!("p{cell},s{cell},")).collect();
    let cells: String =
        PUZZLE.chars().zip(SOLUTION.chars()).flat_map(|(p, s)| [p, ',', s, ',']).collect();
    let row_names: String = (1..=9).map(|row| format!(",row{row}")).collect();
    check(&[
        ("puzzle,solution\n<p>,<s>\n,\n\n<p>,<s>\n,\n,\n", &["p+", "found nothing", "p+"]),
        ("id,puzzle\n#1,<p>\n#2,\n# more, later\n#3,<p>", &["p", "found nothing", "p"]),
        (&format!("{names}id\n{cells}7\n"), &["p+"]),
        (&format!("id{row_names}\n1,{}\n", rows(PUZZLE).join(",")), &["p"]),
        (&format!("puzzle1,puzzle2\n<p>,{}", reversed(PUZZLE)), &["both hold puzzles"]),
        ("puzzle_line,puzzle_list\n<p>,\"<l>\"", &["p"]),
    ]);
}

#[test]
fn rows_with_no_puzzle_keep_their_places_without_a_header() {
    for (row, lost, read) in [
        ("1,<p>,easy", "2,,easy", "p"),
        ("1,<p>,easy", "2,", "p"),
        ("1,<p>,easy", "2,N/A,hard", "p"),
        ("1,<p>,easy", "2,oops,hard", "p"),
        ("1,<p>,1.5", "20,,2.0", "p"),
        ("a1,<p>", "a2,53..7....6", "p"),
        ("b-16,<p>,easy", "b-17,,hard", "p"),
        ("<p>,easy", ",hard", "p"),
        ("<p>,<s>", ",<s>", "p+"),
        ("<s>,<p>", "<s>,", "p+"),
        ("1,<p>,<s>", "#2,,<s>", "p+"),
        (r#""1","<p>","a, b""#, r#""2","","c, d""#, "p"),
        ("<p>", r#""""#, "p"),
    ] {
        for (delimiter, place) in [",", ";", "\t", "|"]
            .into_iter()
            .flat_map(|delimiter| [0, 1, 150, 200].map(|place| (delimiter, place)))
        {
            let (mut lines, mut expected) = (vec![row; 200], vec![read; 200]);
            lines.insert(place, lost);
            expected.insert(place, LOST);
            check(&[(&lines.join("\n").replace(',', delimiter), &expected)]);
        }
    }
    check(&[
        ("puzzle\n<p>\n\"\"\n<p>\n", &["p", LOST, "p"]),
        ("<p>,<s>\n,\n\n<p>,<s>\n,\n,\n", &["p+", LOST, "p+"]),
        (",<s>\n", &[LOST]),
    ]);
    assert_eq!(read(&expand("1,<p>,easy\n2,,easy\n")).0[1].id(), Some("2"));
}

#[test]
fn numbered_columns_may_be_quoted_or_spaced() {
    let names: Vec<String> = (0..81).map(|cell| cell.to_string()).collect();
    let table = format!(",{}\n0,{}", names.join(","), spaced(&PUZZLE.replace('.', "0"), ","));
    let quoted = format!("\"{}\"", table.replace(',', "\",\"").replace('\n', "\"\n\""));
    check(&[(&quoted, &["p"]), (&table.replace(',', ", "), &["p"])]);
}

#[test]
fn titles_among_rows_are_no_records() {
    check(&[
        ("Monday,,\n,,\n1,<p>,easy\n,,\nHard ones,,\n,,\n2,<p>,hard\n", &["p", "p"]),
        ("1,<p>\n# later,\nMore, and harder\nid,puzzle\n2,<p>\nThanks,\n", &["p", "p"]),
        ("0,1\n<p>,<s>\n", &["p+"]),
        ("<p>;<s>\n; a remark\n<p>;<s>\n", &["p+", "p+"]),
        ("Here is one, <p>\nThanks,\n", &["p"]),
        ("1,<p>\n<p>,\n,<p>\n3,<s>\n", &["p", "p", "p", "s"]),
    ]);
}

#[test]
fn no_rule_is_passed_over_in_silence() {
    let six =
        |rule: &str| puzzles(&read(&format!(r#"{{"puzzle":"1{}",{rule}}}"#, ".".repeat(35))).0);
    for rule in [r#""region_width":2"#, r#""sub_rows":3"#, r#""block":"3x2""#, r#""boxes":[3,2]"#] {
        assert_eq!(six(rule), six(r#""box":[3,2]"#), "{rule}");
    }
    assert_eq!(six(r#""box_rows":4"#), [None]);
    check(&[
        (r#"{"puzzle":"<p>","isX":true}"#, &["states a rule"]),
        ("<sudoku><grid><p></grid><antiknight/></sudoku>", &["states a rule"]),
        ("<sudoku><grid><p></grid><thermos/></sudoku>", &["p"]),
        ("Puzzle: \"<p>\"\nDiagonals: true\n", &["9 Boxes"]),
        ("puzzle name: a\npuzzle: <p>\ndiagonals: true\n", &["9 Boxes"]),
        (r#"{"puzzle":"<p>","title":"Anti-Knight Sudoku"}"#, &["p", "may name a variant"]),
        (
            "prompt,puzzle\nSolve,<p>\nA thermo,<p>\nA thermo,<p>",
            &["p", "p", "p", "may name a variant"],
        ),
        ("category,puzzle\nkiller,<p>\ndaily,<p>", &["states a rule", "p"]),
    ]);
}

#[test]
fn data_is_not_taken_for_a_rule() {
    check(&[
        ("puzzle,x_wing,skyscraper\n<p>,0,1", &["p"]),
        (r#"{"puzzle":"<p>","skyscraper":true}"#, &["states a rule"]),
        (r#"{"puzzle":"<p>","num_constraints":324,"magic":"SDK1","variant":"default"}"#, &["p"]),
        (r#"{"puzzle":"<p>","constraints":["row","column","box"]}"#, &["p"]),
        (r#"{"puzzle":"<p>","constraints":["row","knight"]}"#, &["states a rule"]),
        (r#"{"puzzle":"<p>","cages":[{"sum":8,"cells":"r1c1r1c2"}]}"#, &["9 Boxes"]),
    ]);
}

#[test]
fn members_of_a_collection_keep_their_places() {
    let other = reversed(PUZZLE);
    let flagged = clues(r#"{"row":R,"col":C,"value":V,"fixed":true},"#, 1);
    check(&[
        (&format!("easy: <p>\nmedium: {}\nhard: <p>\n", &PUZZLE[..40]), &["p", LOST, "p"]),
        (r#"{"a":"<p>","b":"","c":"<p>","author":""}"#, &["p", LOST, "p"]),
        (r#"{"puzzle":{"0":"<p>","1":null},"solution":{"0":"<s>","1":null}}"#, &["p+", LOST]),
        ("puzzles:\n  - <p>\n  -\n  - <p>\n", &["p", LOST, "p"]),
        (&format!(r#"[{{"clues":[{flagged}]}},{{"puzzle":"<p>"}}]"#), &["p", "p"]),
        (
            &format!(r#"[{{"clues":[{}]}},{{"puzzle":"<p>"}}]"#, flagged.replace("fixed", "hue")),
            &["a clue is read only", "p"],
        ),
        (&format!(r#"{{"name":"{other}","hard":"<p>"}}"#), &[&other, "p"]),
        (&format!(r#"{{"name":"{other}","puzzle":"<p>"}}"#), &["p"]),
        (&format!(r#"{{"puzzle1":"{other}","puzzle2":"<p>","solution2":"<s>"}}"#), &[&other, "p+"]),
        (&format!(r#"{{"easy":"{other}","hard":"<p>","hard_solution":"<s>"}}"#), &[&other, "p+"]),
    ]);
}

#[test]
fn no_line_among_clues_is_dropped() {
    let damaged = &["expected a row, a column and a value"][..];
    check(&[
        (&clues("rRcC=V\n", 1).replace("r5c4", "R5C4"), &["p"]),
        (&format!("row,col,value\n{}", clues("R,C,V.0\n", 1)), &["p"]),
        (&format!("row,col,value\n{}r5,c5,five\n", clues("R,C,V\n", 1)), damaged),
        (&format!("{}cage(1,8).\n", clues("given(R,C,V).\n", 1)), damaged),
        (&format!("{}\n<p>\n\n<P>\n", clues("R C V\n", 1)), &["p", "p", "p"]),
        (&format!("row,col,value,is_given\n0,2,4,False\n{}", clues("R,C,V,True\n", 0)), &["p"]),
    ]);
}

#[test]
fn no_numpy_row_or_array_is_dropped() {
    let found = |bytes: Vec<u8>| {
        let (records, faults) = read_with(&bytes[..], &Options::default());
        records.iter().map(describe).chain(faults).collect::<Vec<_>>()
    };
    let digits = |shape, cells: &str| {
        npy("|u1", "False", shape, cells.bytes().map(|cell| cell.saturating_sub(b'0')))
    };
    let strings =
        found(npy("|S81", "False", "(3,)", format!("{PUZZLE}{:81}{PUZZLE}", "n/a").into_bytes()));
    assert_eq!(Vec::from_iter(strings.iter().map(|found| found == "p")), [true, false, true]);
    assert_eq!(found(npy("|S1", "False", "(9, 9)", PUZZLE.bytes())), ["p"]);
    assert_eq!(found(digits("(1, 9, 9, 1)", PUZZLE)), ["p"]);
    let square = digits("(16, 16)", &"1.....2..3.....4".repeat(16));
    assert!(found(square.clone())[0].contains("16 puzzles of 4×4"));
    let mut options = Options::default();
    for (size, count) in [(4, 16), (16, 1)] {
        options.hints.size = Some(size);
        assert_eq!(read_with(&square[..], &options).0.len(), count);
    }
    for (name, array, cause) in [
        ("solutions.npy", digits("(2, 81)", &SOLUTION.repeat(2)), "but 2 in"),
        ("difficulty.npy", digits("(16,)", &SOLUTION[..16]), "p"),
        ("regions.npy", digits("(1, 81)", SOLUTION), "states a rule"),
        ("anti_knight.npy", npy("|b1", "False", "()", [1]), "states a rule"),
    ] {
        let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (name, array) in [("puzzles.npy", digits("(1, 81)", PUZZLE)), (name, array)] {
            archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
            archive.write_all(&array).unwrap();
        }
        let found = found(archive.finish().unwrap().into_inner());
        assert!(found == [cause] || cause != "p" && found[0].contains(cause), "{found:?}");
    }
}
