//! `gridsolve augment`

use gridsolve::{Disguise, Puzzle};

use crate::{Folder, PUZZLES, SOLUTIONS, filled};

/// Writes a row for a puzzle and its solution.
type Spell = fn(&str, &str) -> String;

/// The first puzzle and its solution in disguise `number` of seed 7.
fn form(number: u64) -> [String; 2] {
    let boards = [PUZZLES[0], SOLUTIONS[0]].map(|text| text.parse::<Puzzle>().unwrap());
    let disguise = Disguise::new(&boards[0], 7, number).unwrap();
    boards.map(|board| disguise.apply(board.as_grid().unwrap()).to_string())
}

fn cells(board: &str, spell: impl Fn(char) -> String, comma: &str) -> String {
    Vec::from_iter(board.chars().map(spell)).join(comma)
}

fn rows(board: &str, spell: impl Fn(&str) -> String, comma: &str) -> String {
    Vec::from_iter((0..9).map(|row| spell(&board[9 * row..][..9]))).join(comma)
}

fn lists(board: &str, blank: &str, given: &str) -> String {
    let cell = |c: char| if c == '.' { blank.into() } else { given.replace('#', &c.to_string()) };
    format!("[{}]", rows(board, |row| format!("[{}]", cells(row, cell, ", ")), ", "))
}

#[test]
fn a_seed_gives_the_same_forms_in_every_release() {
    let folder = Folder::with(&[("a", &filled("P0,S0\n"))]);
    folder.run("augment a -n 2 --seed 7").gives(0, PINNED);
    assert_eq!(PINNED, [0, 1].map(|number| form(number).join(",") + "\n").concat());
}

const PINNED: &str = "\
.3.....5....571.3.2...6....8..614........2.6.9.......151..8..7.7....9.46.49...3.8,136248957498571632257963184825614793371892465964357821513486279782139546649725318
8..2...79.62...4.33.5..4.8.7.......6...5...1.6..879......953.2.5....1.....9....4.,814235679962187453375694182748312596293546817651879234486953721537421968129768345
";

#[test]
fn every_board_of_a_row_changes_in_its_own_spelling() {
    let names = |spell: fn(usize) -> String| Vec::from_iter((0..81).map(spell)).join(",") + "\n";
    let alternate = names(|cell| format!("p{cell},s{cell}"));
    let by_column =
        names(|cell| format!("r{}c{}", cell % 9 + 1, cell / 9 + 1)).replace('\n', ",solution\n");
    let nine = (1..=9).map(|row| format!("row{row},")).collect::<String>() + "solution\n";
    let spellings: [(&str, Spell); 16] = [
        ("puzzle,solution,prompt\n", |p, s| {
            format!(
                "{p},{s},\"Solve this 9x9 Sudoku.\n{}\nYou have 10 minutes.\"",
                rows(p, str::to_owned, "\n")
            )
        }),
        ("puzzle,solution,filled_in\n", |p, s| {
            let answers = p.chars().zip(s.chars()).map(|(p, s)| if p == '.' { s } else { '0' });
            format!("{p},{s},{}", String::from_iter(answers))
        }),
        ("puzzle,candidates\n", |p, s| {
            let slots =
                |digit| String::from_iter(('1'..='9').map(|it| if it == digit { it } else { '.' }));
            format!("{p},{}", cells(s, slots, ""))
        }),
        ("", |p, _| {
            format!(
                r#"{{"puzzle": "{p}", "mask": [{}]}}"#,
                cells(p, |c| (c != '.').to_string(), ", ")
            )
        }),
        ("id,quizzes,solutions\n", |p, s| format!("007,{},{s}", p.replace('.', "0"))),
        ("a;puzzle;answer;prediction\n", |p, s| format!("\"Solve {p}!\";\"{p}\";{s};{s}")),
        ("puzzle,solution\n", |p, s| {
            format!(
                "\"{}\",\"{}\"",
                lists(p, "\"\".\"\"", "\"\"#\"\""),
                rows(s, str::to_owned, "\n")
            )
        }),
        ("puzzle,mask\n", |p, _| {
            format!("{p},{}", cells(p, |c| u8::from(c != '.').to_string(), ""))
        }),
        (&alternate, |p, s| {
            Vec::from_iter(p.chars().zip(s.chars()).map(|(p, s)| format!("{p},{s}")))
                .join(",")
                .replace('.', "")
        }),
        (&by_column, |p, s| {
            (0..81).map(|at| format!("{},", &p[at % 9 * 9 + at / 9..][..1])).collect::<String>() + s
        }),
        (&nine, |p, s| format!("{},{s}", rows(p, str::to_owned, ","))),
        ("", |p, s| format!("{p}:1:{s}")),
        ("", |p, s| {
            format!(
                r#"{{"n": 1.50, "puzzle": {}, "solution": {}}}"#,
                lists(p, "null", "#"),
                lists(s, "", "#.0")
            )
        }),
        ("", |p, s| {
            format!(r#"{{"board": {}, "solution": {{"grid": "{s}"}}}}"#, lists(p, "-1", "#"))
        }),
        ("", |p, s| {
            format!(
                r#"{{"puzzle": [{}], "solution": "{}"}}"#,
                rows(p, |row| format!("\"{row}\""), ","),
                rows(s, str::to_owned, "\\n")
            )
        }),
        ("", |p, s| format!(r#"{{"puzzle": "{p}", "solutions": ["{s}"]}}"#)),
    ];
    for (header, spell) in spellings {
        let input = [header, &spell(PUZZLES[0].trim_end(), SOLUTIONS[0].trim_end())].concat();
        let forms = [0, 1].map(form).map(|[puzzle, solution]| spell(&puzzle, &solution));
        let folder = Folder::with(&[("a", &input)]);
        folder
            .run("augment a -n 2 --seed 7 --to same")
            .gives(0, &[header, &forms.join("\n")].concat());
    }
}

/// Augments a record with a prompt. Gives the new prompt, and what was said.
fn prompted(prompt: &str) -> (String, String) {
    let record = |puzzle: &str| format!(r#"{{"puzzle":"{}","prompt":""#, puzzle.trim_end());
    let input = record(PUZZLES[0]) + prompt + "\"}\n";
    let outcome = Folder::with(&[("a", &input)]).run("augment a -q --seed 7 --to same");
    let rest = outcome.stdout.strip_prefix(&record(&form(0)[0])).unwrap();
    (rest.strip_suffix("\"}\n").unwrap().to_owned(), outcome.stderr)
}

#[test]
fn a_board_within_text_changes() {
    let framed = |puzzle: &str, blank: &str| {
        let cell = |c: char| if c == '.' { blank.to_owned() } else { c.to_string() };
        let row = |row: &str| format!(r"\u2502 {} \u2502", cells(row, cell, " "));
        rows(puzzle, row, r"\n")
    };
    let [puzzle, solution] = form(0);
    for blank in ["-", "x", "?", "·", "□", "-1", r"\u00b7", r"\\u00b7"] {
        for lead in ["", r"Solve this 9x9 Sudoku.\n"] {
            let (prompt, said) = prompted(&(lead.to_owned() + &framed(PUZZLES[0], blank)));
            assert_eq!(prompt, lead.to_owned() + &framed(&puzzle, blank));
            assert!(!said.contains("will not fit"), "{said}");
        }
    }
    let latex = |puzzle: &str| rows(puzzle, |row| row.replace('.', r"\u00b7"), r"\\\\");
    assert_eq!(prompted(&latex(PUZZLES[0])).0, latex(&puzzle));
    let list = |puzzle: &str| format!("Solve {}", lists(puzzle, "-1", "#"));
    assert_eq!(prompted(&list(PUZZLES[0])).0, list(&puzzle));
    let dashed = |board: &str| format!("So {}", cells(board.trim_end(), String::from, "-"));
    assert_eq!(prompted(&dashed(SOLUTIONS[0])).0, dashed(&solution));
    assert_eq!(prompted(&dashed(PUZZLES[0])).0, dashed(&puzzle));
    let bulleted = |board: &str| rows(board, |row| format!("-{row}"), r"\n");
    assert_eq!(prompted(&bulleted(SOLUTIONS[0])).0, bulleted(&solution));
    let sentence = |board: &str| format!(r"Step 1 gives \u2192{}.", board.trim_end());
    assert_eq!(prompted(&sentence(SOLUTIONS[0])).0, sentence(&solution));
}

#[test]
fn a_board_that_is_left_gets_a_warning() {
    let labelled = (0..9).map(|row| format!(r"Row {}: {}\n", row + 1, &PUZZLES[0][9 * row..][..9]));
    for prompt in [
        String::from_iter(labelled),
        format!("A 9x9: {}", PUZZLES[0].trim_end().replace('.', "#")),
        format!(r"The 9x9 is:\n{}", rows(SOLUTIONS[0], str::to_owned, r"\n")),
    ] {
        let (after, said) = prompted(&prompt);
        assert_eq!(after, prompt);
        assert!(said.contains("a:1: a field shows this puzzle"), "{said}");
    }
    let split = rows(PUZZLES[0], |row| format!(r#""Row 0, line 1: {row}""#), ",");
    let folder = Folder::with(&[("a", &filled(&format!(r#"{{"puzzle":"P0","x1":[{split}]}}"#)))]);
    folder.run("augment a --seed 7 --to same").says("a field shows this puzzle");
    let numbers = String::from_iter((1..200).map(|number| format!("{} ", number * 7919)));
    assert!(!prompted(&numbers).1.contains("will not fit"));
}

#[test]
fn what_all_forms_share_is_not_changed() {
    let augmented = |input: &str, output: &str| {
        let output = filled(output).replace('@', &form(0)[0]);
        Folder::with(&[("a", &filled(input))])
            .run("augment a --seed 7 --to same")
            .gives(0, &output);
    };
    augmented("id,puzzle,minlex\nP0,P0,P0\n", "id,puzzle,minlex\nP0,@,P0\n");
    augmented(r#"{"puzzle":"P0","minlex":"P0"}"#, r#"{"puzzle":"@","minlex":"P0"}"#);
    augmented("n,minlex\n1,P0\n", "n,minlex\n1,@\n");
}

#[test]
fn copies_join_a_list_but_cannot_share_a_key() {
    let [list, map] =
        [r#"[{"puzzle":"P0"}]"#, r#"{"a":{"puzzle":"P0"},"b":{"puzzle":"P1"}}"#].map(filled);
    let folder = Folder::with(&[("list", &list), ("map", &map)]);
    let expected = format!(r#"[{{"puzzle":"{}"}},{{"puzzle":"{}"}}]"#, form(0)[0], form(1)[0]);
    folder.run("augment list -n 2 --seed 7 --to same").gives(0, &expected);
    folder.run("augment map -n 2 --seed 7 --to same -o o").gives(2, "").says("under a key");
}

#[test]
fn other_layouts_carry_no_stale_board() {
    let folder = Folder::with(&[("a", &filled("by,puzzle,solution\nme,P0,S0\n"))]);
    let records = folder.run("augment a -n 2 --seed 7 --to jsonl").json_lines();
    assert_eq!(records.len(), 2);
    for (number, record) in (0..).zip(records) {
        let [puzzle, solution] = form(number);
        let fields = ["by", "givens", "puzzle", "solution", "source_solution"];
        assert_eq!(
            fields.map(|name| record[name].as_str().unwrap()),
            ["me", &puzzle, &puzzle, &solution, &solution]
        );
    }
}

#[test]
fn prompts_and_predictions_pass_through_from_json() {
    let swapped = |board: &str| [&board[1..2], &board[..1], &board[2..81]].concat();
    let wrong = swapped(SOLUTIONS[0]);
    let record = format!(
        r#"{{"puzzle":"P0","solution":"S0","prompt":"Do P0","pred":"{wrong}","model_output":"S0"}}"#
    );
    let folder = Folder::with(&[("a", &filled(&record))]);
    let fields = |command: &str| {
        let record = &folder.run(&format!("{command} a --to jsonl")).json_lines()[0];
        ["prompt", "pred", "model_output"].map(|name| record[name].as_str().unwrap().to_owned())
    };
    assert_eq!(fields("convert"), [filled("Do P0"), wrong.clone(), filled("S0")]);
    folder.write("b", &filled(&format!(r#"{{"puzzle":"P0","pred":"{wrong}"}}"#)));
    folder.run("convert b -o b.csv").gives(0, "");
    folder.run("solve b.csv").gives(0, &filled("S0\n"));

    let [puzzle, solution] = form(0);
    let [prompt, prediction, output] = fields("augment --seed 7");
    assert_eq!([prompt, output], [format!("Do {puzzle}"), solution.clone()]);
    assert_eq!(prediction.chars().zip(solution.chars()).filter(|(a, b)| a != b).count(), 2);
}

#[test]
fn a_row_that_cannot_change_keeps_its_places() {
    let folder = Folder::with(&[("a", &filled("1.....2..3.....4\nP0\n"))]);
    let expected = format!("unreadable\nunreadable\n{}\n{}\n", form(0)[0], form(1)[0]);
    folder.run("augment a -n 2 --seed 7").gives(2, &expected).says("only a classic 9×9");

    let row = |(at, row): (usize, &[u8])| format!("\"row{}\": \"{}\"", at + 1, row.escape_ascii());
    let solution = Vec::from_iter(SOLUTIONS[0].as_bytes()[..81].chunks(9).enumerate().map(row));
    let record =
        filled(&format!("{{\"puzzle\": \"P0\", \"solution\": {{{}}}}}\n", solution.join(", ")));
    folder.write("b", &record);
    folder
        .run("augment b --seed 7 --to same")
        .gives(2, &record)
        .says("the stored solution is spelt");
}
