//! What `generate` writes is read back whole.

use crate::Folder;

const LAYOUT: &str = r##"{"size":4,"title":"Tiny","grid":[[{"value":1,"given":true},{},{},{}],
[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],"thermometer":[{"lines":[["R2C1","R2C2"]]}],
"circle":[{"cells":["R4C4"],"baseC":"#FF0000"}]}"##;

#[test]
fn each_board_reads_back_from_each_layout_that_takes_it() {
    let folder = Folder::with(&[("layout.json", LAYOUT)]);
    let rich = ["", "--to json", "--to csv", "--to fpuzzles", "--to link"];
    let plain = ["", "--to line", "--to jsonl"];
    for (board, layouts) in [
        ("--size 6 --variant killer,diagonal", &rich[..]),
        ("--size 5 --variant jigsaw", &rich),
        ("--rules layout.json", &rich),
        ("--size 4", &plain),
        ("--clues 40", &plain),
        ("--size 16 --difficulty easy", &plain),
    ] {
        let generate =
            |rest: &str| folder.run(&format!("generate -q -n 2 --seed 1 {board} {rest}"));
        let made = generate("--solutions").json_lines();
        for layout in layouts {
            for extra in ["", "--solutions"] {
                generate(&format!("{layout} {extra} -o made")).gives(0, "");
                let solved = folder.run("solve -q made --to jsonl");
                assert_eq!((solved.status, &*solved.stderr), (0, ""), "{board} {layout} {extra}");
                let pair = |it: &serde_json::Value| [it["givens"].clone(), it["solution"].clone()];
                let is_same = solved.json_lines().iter().map(pair).eq(made.iter().map(pair));
                assert!(is_same, "{board} {layout} {extra}");
            }
        }
    }
}

#[test]
fn the_threads_change_nothing() {
    let folder = Folder::with(&[]);
    for board in ["--size 4 -n 60", "--size 6 --variant killer -n 9", "--clues 30..40 -n 1100"] {
        let run = |jobs| folder.run(&format!("generate -q --seed 3 {board} --jobs {jobs}"));
        run(3).gives(0, &run(1).stdout);
    }
}

#[test]
fn a_setters_notes_are_kept() {
    let folder = Folder::with(&[("layout.json", LAYOUT)]);
    let run = folder.run("generate --seed 1 --rules layout.json --to fpuzzles").says("1 drawing");
    let made = &run.json_lines()[0];
    assert_eq!((&made["title"], &made["circle"][0]["baseC"]), (&"Tiny".into(), &"#FF0000".into()));
    folder.write("made.json", &run.stdout);
    let again = folder.run("generate --seed 2 --rules made.json --to fpuzzles");
    again.gives(0, &run.stdout).says("one solution already");
}

#[test]
fn the_layout_is_not_overwritten() {
    let folder = Folder::with(&[("layout.json", LAYOUT)]);
    let run = folder.run("generate --seed 1 --rules layout.json -o ./layout.json");
    run.gives(2, "").says("would overwrite the input layout.json");
    assert_eq!(folder.read("layout.json"), LAYOUT);
}

#[test]
fn a_refusal_prints_nothing_and_keeps_the_old_file() {
    let two = "1...............\n2...............\n";
    let folder = Folder::with(&[("old.txt", "old"), ("two.txt", two)]);
    for (args, status, reason) in [
        ("--size 6 --variant killer --to line", 2, "would lose this puzzle's cages"),
        ("--solutions --to boxed", 2, "no place for a solution"),
        ("--clues 16", 2, "at least 17"),
        ("--clues 45..36", 2, "the range is empty"),
        ("--size 6x4", 2, "square"),
        ("--rules missing.json", 2, "missing.json"),
        ("--rules two.txt", 2, "a second puzzle"),
        ("--rules 11..............", 1, "clash"),
    ] {
        for output in ["", "-o old.txt"] {
            folder
                .run(&format!("generate --seed 1 {args} {output}"))
                .gives(status, "")
                .says(reason);
            assert_eq!(folder.read("old.txt"), "old");
        }
    }
}
