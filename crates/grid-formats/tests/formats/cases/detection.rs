//! Telling what a file holds, and where its faults are.

use grid_formats::{Error, Kind, Options, Reader};

use super::{check, expand, grid, spaced};
use crate::{PUZZLE, read};

#[test]
fn pencil_marks_are_never_taken_for_givens() {
    let candidates = |cells: &str| spaced(cells, " ").replace('.', "1249");
    check(&[
        (&grid(|_, cells| candidates(cells)), &["variant"]),
        (&candidates(PUZZLE), &["variant"]),
        (&"12345678.".repeat(81), &["variant"]),
        (&expand("<l>").replace('0', "[1, 2, 4]"), &["variant"]),
        (&expand("<l>").replace('0', "124"), &["pencil marks"]),
        (&"1.3..6... ".repeat(9), &["pencil marks"]),
        (&format!("{{\"candidates\": {:?}}}", [[1, 2]; 81]), &["variant"]),
    ]);
}

#[test]
fn a_leader_of_dots_is_no_board() {
    let dots = ".".repeat(72);
    check(&[(&format!("Solving{dots} done\nRules{dots}12"), &["no puzzle found"])]);
}

#[test]
fn apps() {
    let saved: String = PUZZLE
        .chars()
        .map(|c| if c == '.' { "7|-|1|".into() } else { format!("{c}|-|0|") })
        .collect();
    check(&[
        ("<opensudoku><!-- <game data=\"<p>\"/> --><game\n data='<p>'/></opensudoku>", &["p"]),
        (&format!("<opensudoku><game data=\"version: 1&#10;{saved}\"/></opensudoku>"), &["p"]),
        ("<opensudoku>\n<game data=\"<p>\n<game data=\"<p>\"/>", &["line 2:", "p", "ends before"]),
        ("3x3:1zzz2\n3x3:1zzza2\n3x3:0zzzb", &["found 80", "1...", "0 is no value"]),
        (
            "3x3k:zzzc,a_b,c3\n9j:zzzc,a_b\n3x3#1234",
            &["walls do not fit", "walls do not fit", "random seed"],
        ),
        ("3x3:4_9b7.8a2_7d9a1e3b9c9a8d8a2c5\n2x2:1o", &["'.' has no meaning", "4 Boxes"]),
        ("<p>\n3x3:1zzza2\n2x2:1o\n<p>", &["p", "1...", "4 Boxes", "p"]),
        ("<p>\n4x4:easy\n9x9:level2\n<p> 3x3:1zzza2", &["p", "p"]),
        ("99999999x99999999:a1b2c3d4e5f6g7h8i9a1b2c3d4e5f6g7", &["4×4 to 25×25"]),
    ]);
}

#[test]
fn other_files_hold_no_puzzle() {
    for text in [
        "",
        "\n\n",
        "\u{7f}ELF\0\0\0\rIHDR\0\0\0\u{10}\0\0\0\u{10}",
        "# Notes\n\n1. Open\n2. Solve\n\n| a | b |\n|---|---|\n| 1 | 2 |\n\nThere are 6670903752021072936960 grids.",
        "FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT.\nv1.2.3\n2.0.1\n2024-01-31\n",
        "const ORDER: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];",
        "save({'givens': ''.join(cells), 'checked': True})",
        "1\n2\n3\n4\n5\n6\n7\n8\n9\n",
        "Notes on anti-knight Sudoku\n",
    ] {
        assert_eq!(read(text), (Vec::new(), vec!["no puzzle found".to_owned()]), "{text}");
    }
}

#[test]
fn a_file_without_puzzles_is_said_to_be_what_it_seems() {
    let cases: [(&[u8], &str); 8] = [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "a PNG image"),
        (b"%PDF-1.7\n0000000015\n", "a PDF"),
        (b"PAR1\x15\x04", "a Parquet file"),
        (b"name,score\nann,12\nbob,30\n", r#"its columns ["name", "score"]"#),
        (br#"{"name": "sudoku", "private": true, "files": [[1, 2]]}"#, "JSON with no board"),
        (b"5.3007E+80\n7.6E+76\n", "rounded"),
        (b"version https://git-lfs.github.com/spec/v1\nsize 71\n", "Git LFS"),
        (b"<!DOCTYPE html>\n<p>Not found</p>\n", "a web page"),
    ];
    for (bytes, seems) in cases {
        let first = |options: &Options| {
            Reader::new(bytes, options).and_then(|mut items| items.next().unwrap())
        };
        let mut options = Options::default();
        assert!(matches!(first(&options), Err(Error::NoPuzzle)), "{seems}");
        options.explain = true;
        let first = first(&options);
        assert!(
            matches!(&first, Err(Error::OtherContent(other)) if other.to_string().contains(seems)),
            "{seems}: {first:?}"
        );
    }
}

#[test]
fn the_kind_is_told_from_the_content() {
    let digits = expand("<P>").replace('.', "0");
    let three_first = grid(|_, cells| spaced(cells, " ").replace('.', " "));
    let boxes = grid(|_, cells| {
        format!("{} {} {}", &cells[..3], &cells[3..6], &cells[6..]).replace('.', "0")
    });
    for (text, kind) in [
        (format!("1\n{digits}"), Kind::Tudoku),
        (format!("\n4000000000\n\n{digits}"), Kind::Tudoku),
        ("0\n".into(), Kind::Tudoku),
        (format!("1\n{digits}\n2\n{digits}"), Kind::Sudoku),
        (expand("1\n<p>"), Kind::Sudoku),
        (digits.clone(), Kind::Sudoku),
        ("2 2 1\n0 5\n7 0".into(), Kind::Queen),
        ("2 2 1\n0 5\n7".into(), Kind::Queen),
        ("99999 99999 1\n".into(), Kind::Queen),
        (format!("9 9 3\n{}", grid(|_, cells| spaced(cells, " ").replace('.', "0"))), Kind::Queen),
        (three_first, Kind::Sudoku),
        (boxes, Kind::Sudoku),
        ("0 1 0 1\n1 0 1 0\n1 1 0 0\n".into(), Kind::Cover),
        ("110\n011\n001\n".into(), Kind::Cover),
        (format!("110000000\n{}", "000000000\n".repeat(8)), Kind::Sudoku),
        ("1 1 1\n0\n".into(), Kind::Queen),
    ] {
        assert_eq!(
            Reader::new(text.as_bytes(), &Options::default()).unwrap().kind(),
            kind,
            "{text}"
        );
    }
}

#[test]
fn a_fault_points_at_its_place_in_the_source_line() {
    let stray = PUZZLE.replacen('9', "q", 1);
    for input in [
        "7 <p> easy",
        "id,puzzle\n7,\"<p>\"",
        "{\"id\": 7, \"puzzle\": \"<p>\"}",
        "<game data=\"<p>\"/>",
        "<P>",
    ] {
        let text = expand(&input.replace("<p>", &stray)).replace("6..195", "6..1q5");
        let (records, _) = read(&text);
        let fault = records[0].puzzle().unwrap_err();
        let (excerpt, offset) = fault.excerpt().unwrap();
        assert_eq!(text.lines().nth(fault.line() as usize - 1), Some(excerpt));
        assert!(excerpt[offset..].starts_with('q'), "{excerpt} {offset}");
    }
}
