//! A puzzle given as the argument itself.

use crate::{Folder, PUZZLES, Run, SOLUTIONS};

#[test]
fn an_argument_that_names_no_file_is_read_as_a_puzzle() {
    let folder = Folder::with(&[("a", PUZZLES[1])]);
    folder.run(&format!("solve {} a {}", PUZZLES[0], PUZZLES[2])).gives(0, &SOLUTIONS.concat());
    for text in ["1.....2..3.....4", r#"{"puzzle": "1.....2..3.....4"}"#, "1...\n..2.\n.3..\n...4"]
    {
        Run::of(folder.command("solve --to line").arg(text)).gives(0, "1243342143122134\n");
    }
}

#[test]
fn a_mistyped_puzzle_is_located() {
    let typo = PUZZLES[0].replacen('.', "?", 1);
    Folder::with(&[])
        .run(&format!("solve {typo}"))
        .gives(2, "unreadable\n")
        .says("<argument-1>:1: ");
}

#[test]
fn a_mistyped_path_is_no_puzzle() {
    let folder = Folder::with(&[("d/a", "")]);
    for path in ["gone", "d/1000002003000004", "1000002003000004.txt"] {
        folder.run(&format!("solve {path}")).gives(2, "").says("No such file");
    }
}

#[test]
fn a_file_comes_before_a_puzzle_of_its_name() {
    let folder = Folder::with(&[("1000002003000004", PUZZLES[0])]);
    folder.run("solve 1000002003000004").gives(0, SOLUTIONS[0]);
}
