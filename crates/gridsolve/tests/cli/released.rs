//! What a release wrote, every later one reads.
//!
//! `tests/released/VERSION/SET/COMMAND.LAYOUT` is what that version's `COMMAND --to LAYOUT` wrote for
//! one set of puzzles. These files never change.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::{Folder, Run};

const PUZZLE: [&str; 6] = ["givens", "box", "regions", "diagonals", "cages", "moves"];

fn children(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

/// The records of a file of JSON lines, by a parser that is not the one under test.
fn records(path: &Path) -> Vec<Value> {
    let text = fs::read_to_string(path).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn check(file: &Path) {
    let run = Run::of(Folder::with(&[]).command("convert --quiet --to jsonl").arg(file));
    assert_eq!((run.status, &*run.stderr), (0, ""), "{}", file.display());

    let is_data =
        ["json", "jsonl", "csv"].iter().any(|layout| file.extension().unwrap() == *layout);
    let is_solved = file.file_stem().unwrap() == "solve";
    let stated =
        records(&file.with_file_name(if is_solved { "solve.jsonl" } else { "convert.jsonl" }));
    let read = run.json_lines();
    assert_eq!(read.len(), stated.len(), "{}", file.display());
    for (read, stated) in read.iter().zip(&stated) {
        let same = |ours: &str, theirs: &str| {
            assert_eq!(read[ours], stated[theirs], "{ours} of {}", file.display());
        };
        if is_solved && !is_data {
            same("givens", "solution");
            continue;
        }
        PUZZLE.iter().for_each(|key| same(key, key));
        if is_data {
            same("id", "id");
            if file.file_stem().unwrap() != "count" && stated["solution"].is_string() {
                same("solution", "solution");
            }
        }
        if file.extension().unwrap() == "csv" {
            same("source", "source");
        }
    }
}

#[test]
fn every_layout_of_every_release_reads_back() {
    let releases = children(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released"));
    let sets = releases.iter().flat_map(|release| children(release));
    let files: Vec<_> = sets.flat_map(|set| children(&set)).collect();
    for layout in ["line", "grid", "spaced", "boxed", "list", "tudoku", "json", "jsonl", "csv"] {
        assert!(files.iter().any(|file| file.extension().unwrap() == layout), "no {layout} file");
    }
    files.iter().for_each(|file| check(file));
}
