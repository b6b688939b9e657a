//! `-o`: one file, whole or not at all.

use crate::{Folder, PUZZLES, SOLUTIONS};

#[test]
fn the_file_holds_what_would_be_printed_in_the_layout_of_its_ending() {
    let folder = Folder::with(&[("a", &PUZZLES.concat())]);
    for command in ["solve", "count", "grade", "hint", "dedup", "minlex", "minimize", "convert"] {
        for (name, layout) in [("o", ""), ("o.CSV", "--to csv"), ("new/o.tsv", "--to tsv")] {
            folder.run(&format!("{command} a -o {name}")).gives(0, "");
            folder.run(&format!("{command} a {layout} -o -")).gives(0, &folder.read(name));
        }
    }
    assert!(folder.read("new/o.tsv").starts_with("file\tline\tid\tgivens\t"));
    folder.run("solve a --to line --output o.json").gives(0, "");
    assert_eq!(folder.read("o.json"), SOLUTIONS.concat());
}

#[test]
fn a_failed_run_keeps_the_old_file() {
    let folder = Folder::with(&[("a", PUZZLES[0]), ("d/o", PUZZLES[1]), ("prose", "Hello.\n")]);
    for (args, phrase) in [
        ("solve a gone", "any older file is kept"),
        ("solve a prose", "any older file is kept"),
        ("solve d/../d/o", "would overwrite the input"),
        ("solve d", "would overwrite the input"),
        ("check a d/o", "would overwrite the input"),
        ("hint a --marks d/o", "would overwrite the input"),
        ("dedup a --against d/o", "would overwrite the input"),
        ("dedup a --against gone", "nothing is written"),
        ("solve a --out e", "cannot be used with"),
    ] {
        folder.run(&format!("{args} -o d/o")).gives(2, "").says(phrase);
        assert_eq!(folder.read("d/o"), PUZZLES[1], "{args}");
    }
    folder.run("solve a -o d").gives(2, "").says("--out a directory");
    folder.run("solve a -o e/").gives(2, "").says("--out a directory");
    folder.run("solve a -o a.csv.gz").gives(2, "").says("would not be compressed");
    folder.run("solve a -o a.parquet").gives(2, "").says("writes no .parquet");
    assert_eq!(folder.files(""), ["a", "d/o", "prose"]);
}

#[test]
fn an_unreadable_row_keeps_its_place_in_the_file() {
    let folder = Folder::with(&[("a", &[&PUZZLES[0][1..], PUZZLES[1]].concat())]);
    folder.run("solve a -o o").gives(2, "");
    assert_eq!(folder.read("o"), ["unreadable\n", SOLUTIONS[1]].concat());
}

#[test]
fn a_directory_named_like_a_file_gets_a_warning() {
    let folder = Folder::with(&[("a", PUZZLES[0])]);
    folder.run("solve a --out o.csv").gives(0, "").says("use -o o.csv");
    assert_eq!(folder.read("o.csv/a.out"), SOLUTIONS[0]);
}

#[cfg(unix)]
#[test]
fn a_link_and_a_device_are_written_through() {
    let folder = Folder::with(&[("a", PUZZLES[0]), ("real", "old")]);
    std::os::unix::fs::symlink("real", folder.path("link")).unwrap();
    folder.run("solve a -o link").gives(0, "");
    assert!(folder.path("link").is_symlink());
    assert_eq!(folder.read("real"), SOLUTIONS[0]);
    folder.run("solve a -o /dev/null").gives(0, "");
}
