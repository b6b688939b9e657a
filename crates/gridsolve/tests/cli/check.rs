//! `check` with answers in other files.

use crate::{Folder, PUZZLES, QUEEN, SOLUTIONS};

#[test]
fn every_layout_that_solve_writes_is_right() {
    let folder = Folder::with(&[("a", &PUZZLES.concat())]);
    for layout in ["line", "grid", "spaced", "boxed", "list", "tudoku", "json", "jsonl", "csv"] {
        folder.write(
            "b",
            &folder.run(&format!("solve a --to {layout}")).stdout.replace('\n', " \r\n"),
        );
        folder.run("check a b").gives(0, "right\nright\nright\n");
    }
}

#[test]
fn answers_stay_in_step_across_batches_and_past_an_unreadable_puzzle() {
    let [puzzles, answers] = [PUZZLES, SOLUTIONS].map(|lines| lines.concat().repeat(1000));
    let puzzles = format!("{puzzles}{}{puzzles}", &PUZZLES[0][1..]);
    let folder = Folder::with(&[("a", &puzzles), ("b", &format!("{answers}none\n{answers}"))]);
    let right = "right\n".repeat(3000);
    folder
        .run("check a b -j2")
        .gives(2, &format!("{right}unreadable\n{right}"))
        .says("puzzle accuracy 99.98%");
}

#[test]
fn too_few_answers_and_too_many_both_fail() {
    let folder = Folder::with(&[("one", PUZZLES[0]), ("three", &PUZZLES.concat()), ("none", "")]);
    folder.write("two", &SOLUTIONS[..2].concat());
    folder
        .run("check three two")
        .gives(1, "right\nright\nmissing\n")
        .says("puzzle accuracy 66.66%");
    folder.run("check three two --only missing").gives(1, "missing\n");
    folder
        .run("check one two")
        .gives(1, "right\n")
        .says("two goes on after the last answer, on line 2");
    folder.run("check one none").gives(1, "missing\n");
    folder.run("check one typo").gives(2, "").says("typo: ");
}

#[test]
fn a_directory_of_answers_may_use_any_naming() {
    let folder = Folder::with(&[
        ("t/1.in", QUEEN),
        ("t/02", QUEEN),
        ("t/d/input3.txt", QUEEN),
        ("t/x.txt", QUEEN),
    ]);
    for name in ["1.OUT", "02.a", "d/output3.txt"] {
        folder.write(format!("mine/{name}"), "2 0 1\n");
    }
    folder
        .run("check t mine")
        .gives(1, "right\nright\nright\nmissing\n")
        .says("x.txt: found no answers");
    folder.write("mine/x.txt", "1 0 2\n");
    folder.run("check t mine").gives(1, "right\nright\nright\nwrong\n");
    folder.run("check t mine/x.txt").gives(2, "").says("must be one too");
    folder.run("solve t --out ours").gives(0, "");
    folder.run("check t ours").gives(0, &"right\n".repeat(4));
}

#[test]
fn a_directory_alone_is_checked_against_the_answers_in_it() {
    let stored = format!("{} {}", PUZZLES[0].trim(), SOLUTIONS[0]);
    let folder =
        Folder::with(&[("t/01", PUZZLES[1]), ("t/01.a", SOLUTIONS[2]), ("t/stored.txt", &stored)]);
    folder.run("check t").gives(1, "wrong\nright\n");
    folder.write("empty/README", "nothing here");
    folder.run("check empty").gives(1, "").says("nothing to check");
}

/// Six predictions: two right, two wrong, one cut short and one empty.
fn predictions() -> [String; 6] {
    let [right, other, _] = SOLUTIONS.map(str::trim);
    [right, right, other, &right.replace('1', "2"), &right[..70], ""].map(str::to_owned)
}

#[test]
fn solve_and_check_count_every_bad_prediction() {
    let puzzle = PUZZLES[0].trim();
    let lines = predictions().map(|guess| format!("{puzzle},{guess}\n")).concat();
    let objects =
        predictions().map(|guess| format!("{{\"puzzle\":\"{puzzle}\",\"answer\":\"{guess}\"}}\n"));
    let folder = Folder::with(&[
        ("lines", &lines),
        ("table", &format!("puzzle,solution\n{lines}")),
        ("json", &objects.concat()),
    ]);
    for file in ["lines", "table", "json"] {
        folder
            .run(&format!("check {file}"))
            .gives(1, "right\nright\nwrong\nwrong\nmalformed\nmissing\n");
        let counts =
            "2 wrong stored solutions, 1 malformed stored solution, 1 missing stored solution;";
        let kept = folder
            .run(&format!("solve {file} --only mismatch --to jsonl"))
            .says(counts)
            .json_lines();
        assert_eq!(
            Vec::from_iter(kept.iter().map(|record| &record["stored"])),
            ["wrong", "wrong", "malformed"]
        );
    }
}

#[test]
fn the_answer_column_outranks_the_solution() {
    let (puzzle, solution) = (PUZZLES[0].trim(), SOLUTIONS[0].trim());
    let guesses = predictions().into_iter().chain([puzzle.replacen('.', "6", 1), "no idea".into()]);
    let rows: String =
        guesses.clone().map(|guess| format!("{guess},{puzzle},{solution}\n")).collect();
    let object = |guess| {
        serde_json::json!({"guess": guess, "quiz": puzzle, "solution": solution}).to_string() + "\n"
    };
    let folder = Folder::with(&[
        ("table", &format!("guess,quiz,solution\n{rows}")),
        ("json", &String::from_iter(guesses.map(object))),
    ]);
    folder.write("puzzles", &PUZZLES[0].repeat(8));
    for file in ["table", "json"] {
        let both = r#"there are answers in each of ["guess", "solution"]"#;
        folder.run(&format!("check {file}")).gives(0, &"right\n".repeat(8)).says(both);
        let run = folder.run(&format!("check puzzles {file}"));
        run.gives(2, &"missing\n".repeat(8)).says(both).says("--answer-column");
    }
    for args in ["table", "json", "puzzles table", "puzzles json"] {
        let verdicts = "right\nright\nwrong\nwrong\nmalformed\nmissing\npartial\nmalformed\n";
        folder.run(&format!("check {args} --answer-column guess")).gives(1, verdicts);
    }
    folder.run("check table --answer-column typo").gives(2, "").says("there is no column");
    folder.run("check json --answer-column typo").says("found no answers");
}

#[test]
fn our_own_records_are_right_for_every_kind_and_status() {
    let folder = Folder::with(&[
        ("open", &[crate::line(""), crate::line("11")].concat()),
        ("queen", QUEEN),
        ("wrong", "1 2 1\n5 5\n"),
    ]);
    for (file, layout) in
        ["open", "queen", "wrong"].iter().flat_map(|file| [(file, "csv"), (file, "jsonl")])
    {
        folder.write("answers", &folder.run(&format!("solve {file} --to {layout}")).stdout);
        for args in [format!("check {file} answers"), "check answers".to_owned()] {
            let run = folder.run(&args);
            assert_eq!(run.status, 0, "{args} as {layout}: {run:?}");
        }
    }
}
