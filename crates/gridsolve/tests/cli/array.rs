//! `--to npy`

use std::fs;

use crate::{Folder, PUZZLES, QUEEN, SOLUTIONS, line};

const SMALL: &str = "1.....2..3.....4\n";

#[test]
fn row_n_is_puzzle_n_and_zeros_stand_for_no_answer() {
    let folder = Folder::with(&[("a", &[&line("11"), PUZZLES[0], &line("")].concat())]);
    folder
        .run("solve a -o a.npy")
        .gives(1, "")
        .says("a:3: the array has zeros in this puzzle's place: multiple");
    let bytes = fs::read(folder.path("a.npy")).unwrap();
    let header = "{'descr': '|u1', 'fortran_order': False, 'shape': (3, 9, 9), }";
    assert_eq!(
        bytes[..128],
        [b"\x93NUMPY\x01\x00v\x00", format!("{header:117}\n").as_bytes()].concat()
    );
    let solution = Vec::from_iter(SOLUTIONS[0].trim_end().bytes().map(|digit| digit - b'0'));
    assert_eq!(bytes[128..], [&[0; 81], &*solution, &[0; 81]].concat());
    assert_eq!(folder.command("solve a --to npy").output().unwrap().stdout, bytes);
}

#[test]
fn an_array_reads_back() {
    for text in [PUZZLES.concat().repeat(500), SMALL.repeat(3), format!("{:.<256}\n", "1G")] {
        let folder = Folder::with(&[("a", &text)]);
        folder.run("convert a --to npy --out o").gives(0, "");
        folder.run("convert o/a.out").gives(0, &text);
    }
}

#[test]
fn sixteen_small_boards_are_not_one_large() {
    for board in [SMALL, "................\n"] {
        let folder = Folder::with(&[("a", &board.repeat(16))]);
        folder.run("convert a --size 4 -o a.npy").gives(0, "");
        folder.run("convert a.npy").gives(0, &board.repeat(16));
    }
}

#[test]
fn generated_puzzles_make_an_array() {
    let folder = Folder::with(&[]);
    folder.run("generate -n 5 --size 6 --seed 1 -o a.npy").gives(0, "");
    folder.run("convert a.npy").gives(0, &folder.run("generate -n 5 --size 6 --seed 1").stdout);
    folder.run("generate --variant diagonal --to npy").gives(2, "").says("would lose");
    folder.run("generate --solutions --to npy").gives(2, "").says("only the puzzles");
}

#[test]
fn what_an_array_cannot_hold_is_refused() {
    let diagonal = r#"{"givens": "1...............", "diagonals": true}"#;
    let folder = Folder::with(&[("a", PUZZLES[0]), ("b", SMALL), ("c", diagonal), ("d", QUEEN)]);
    for (args, phrase) in [
        ("solve a b --to npy", "b:1: an array holds boards of one size"),
        ("convert c -o o.npy", "would lose this puzzle's rules"),
        ("solve d --to npy", "no Sudoku board"),
        ("minimize --list a --to npy", "no Sudoku board"),
        ("grade a -o o.npy", "writes no .npy"),
    ] {
        folder.run(args).gives(2, "").says(phrase);
    }
    assert!(!folder.path("o.npy").exists());
}
