//! `print`: what it proves, what it refuses, and the files that it writes.

use std::fs;

use crate::{Folder, PUZZLES};

const FOUR: &str = "1.....2..3....4.\n";
const EMPTY_ROWS: &str = "[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]";

fn texts(svg: &str) -> Vec<&str> {
    svg.lines().filter_map(|line| Some(line.strip_suffix("</text>")?.split_once('>')?.1)).collect()
}

fn pdf(folder: &Folder, name: &str) -> String {
    String::from_utf8_lossy(&fs::read(folder.path(name)).unwrap()).into_owned()
}

#[test]
fn the_help_names_every_flag_and_no_other() {
    let folder = Folder::with(&[]);
    let flags = |text: &str| {
        let words = text.split(|letter: char| letter != '-' && !letter.is_ascii_lowercase());
        let mut flags: Vec<_> =
            words.filter(|word| word.starts_with("--")).map(String::from).collect();
        flags.sort();
        flags.dedup();
        flags
    };
    let script = folder.run("completions fish").stdout;
    let offered = script.lines().filter(|line| line.contains("using_subcommand print\""));
    let offered = offered.collect::<String>().replace(" -l ", " --");
    assert_eq!(flags(&folder.run("print --help").stdout), flags(&offered));
}

#[test]
fn every_kind_of_board_is_proved_and_a_faulty_one_is_marked() {
    let variant = format!(r#"{{"size":4,"antiking":true,"grid":{EMPTY_ROWS}}}"#);
    for (board, cause, note) in [
        ("11..............", "a:2: the givens clash", "The givens clash"),
        ("1...............", "a:2: printed, but it has several solutions", "Several solutions"),
        (&variant, "a:2: printed, but it has no solution", "No solution"),
    ] {
        let folder = Folder::with(&[("a", &format!("\n{board}\n"))]);
        folder.run("print a -o a.svg --hide rating,difficulty").gives(1, "").says(cause);
        assert_eq!(texts(&folder.read("a.svg")).last(), Some(&note));
    }
}

#[test]
fn a_folder_gets_a_numbered_svg_for_each_board_and_solution() {
    let table = format!("id,puzzle,difficulty\nk1,{0},Tricky\nk2,{0},hard\n", FOUR.trim());
    let folder = Folder::with(&[("a", PUZZLES[0]), ("b", FOUR), ("c.csv", &table)]);
    let run = folder
        .run("print a b c.csv --out o --solutions --first-number 9 --ids --lang ru --label easy=E");
    run.gives(0, "").says("3 files, 4 puzzles (4 unique)");
    let names =
        ["puzzle", "solution"].map(|kind| (9..13).map(move |n| format!("{kind}-{n:04}.svg")));
    assert_eq!(folder.files("o"), names.into_iter().flatten().collect::<Vec<_>>());
    let shown = |name: &str| texts(&folder.read(format!("o/{name}.svg"))).join(" ");
    assert_eq!(shown("puzzle-0010"), "1 2 3 4 E");
    assert_eq!(shown("puzzle-0011"), "1 2 3 4 k1 Tricky");
    assert_eq!(shown("solution-0012"), "1 2 3 4 3 4 2 1 4 3 1 2 2 1 4 3 k2 Сложно");
}

#[test]
fn an_older_solution_beside_a_new_puzzle_is_named() {
    let folder = Folder::with(&[("a", &FOUR.repeat(3)), ("b", PUZZLES[0])]);
    folder.run("print a --out o --solutions").gives(0, "");
    let run = folder.run("print b --out o --first-number 2").gives(0, "");
    run.says("warning: 1 solution of an earlier run").says("solution-0002.svg");
    for flags in ["--solutions", "--first-number 4"] {
        assert_eq!(folder.run(&format!("print b -q --out o {flags}")).gives(0, "").stderr, "");
    }
}

#[test]
fn the_rating_and_the_difficulty_can_each_be_hidden() {
    let folder = Folder::with(&[("a", PUZZLES[0])]);
    let note = |flags: &str| {
        folder.run(&format!("print a -o a.svg {flags}")).gives(0, "");
        texts(&folder.read("a.svg")).last().unwrap().to_string()
    };
    let both = note("");
    assert_eq!(format!("{} {}", note("--hide rating"), note("--hide difficulty")), both);
    assert_eq!(note("--hide rating --hide difficulty").len(), 1, "the last given");
}

#[test]
fn a_low_max_rating_does_not_make_a_puzzle_easy() {
    let hard = "7...23...12.4.7....8..6....2.8....97.........39....6.4....4..7....7.8.51...59...8";
    let folder = Folder::with(&[("a", hard)]);
    for (flags, note) in [("", "Hard 2.8"), ("--hide difficulty", "1.1+")] {
        folder.run(&format!("print a -o a.svg --max-rating 1 {flags}")).gives(0, "");
        assert_eq!(texts(&folder.read("a.svg")).last(), Some(&note));
    }
}

#[test]
fn each_file_is_a_chapter_and_threads_change_no_byte() {
    let folder = Folder::with(&[("d/1-warm_up.txt", FOUR), ("d/2-hard.txt", &PUZZLES.concat())]);
    let book = "print d --label hard=Tough --paper 6x9in --solutions --black";
    folder.run(&format!("{book} --chapters -o a.pdf --jobs 1")).gives(0, "");
    folder.run(&format!("{book} --chapters -o b.pdf --jobs 2")).gives(0, "");
    assert_eq!(fs::read(folder.path("a.pdf")).unwrap(), fs::read(folder.path("b.pdf")).unwrap());
    let named = pdf(&folder, "a.pdf");
    assert_eq!(named.matches("[0 0 432 648]").count(), 3);
    assert!(named.contains("(Warm up)") && named.contains("(Tough)"));
    folder.run(&format!("{book} --chapter One --chapter Two -o a.pdf")).gives(0, "");
    assert!(pdf(&folder, "a.pdf").contains("(Two)"));
}

#[test]
fn what_cannot_be_printed_is_named_before_any_board_is_solved() {
    let table = format!("id,puzzle\nx,1...............\n独,{FOUR}");
    let folder = Folder::with(&[("a", "1...............\n"), ("b.csv", &table), ("数.txt", FOUR)]);
    for (flags, phrase) in [
        ("--title Я数", "--title: character 2 of \"Я数\": no font has '数' (U+6570)"),
        ("--label easy=数", "--label easy: character 1"),
        ("数.txt --chapters", "the chapter of 数.txt"),
        ("b.csv --ids", "b.csv:3: in the puzzle's own words: no font has '独' (U+72EC)"),
        ("--font a", "--font a: the font cannot be used: it is not a TrueType"),
        ("--font gone.ttf", "--font gone.ttf: "),
        ("--paper a6 --margin 5cm", "no room"),
        ("--paper 6x9", "6x9in"),
        ("--chapter A --chapter B", "2 names for 1 file"),
        ("--label answers=A", "solutions"),
        ("--author A", "--title"),
        ("--first-page 0", "a page number, from 1"),
        ("--intro -数", "--intro: character 2"),
    ] {
        let run = folder.run(&format!("print a {flags} -o a.pdf")).gives(2, "").says(phrase);
        assert!(!run.stderr.contains("several"), "{}", run.stderr);
    }
    folder.run("print a --out o --font a").gives(2, "").says("an SVG has no --font");
    folder.run("print a --out b.csv").gives(2, "").says("not a directory");
    assert_eq!(folder.files(""), ["a", "b.csv", "数.txt"]);
}

#[test]
fn an_emoji_in_a_setters_rules_is_refused_with_ways_on() {
    let puzzle = format!(r#"{{"size":4,"ruleset":"Merry 🎄","grid":{EMPTY_ROWS}}}"#);
    let folder = Folder::with(&[("a", &puzzle)]);
    let run = folder.run("print a -o a.pdf").gives(2, "");
    run.says("a:1: in the puzzle's own words: no font has '🎄'").says("--font").says("--out DIR");
    folder.run("print a --out o").gives(1, "").says("several solutions");
    assert!(texts(&folder.read("o/puzzle-0001.svg")).contains(&"Merry 🎄"));
}
