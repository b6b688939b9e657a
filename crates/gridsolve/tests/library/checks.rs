//! Judging answers, and holding inputs to their statements.

use gridsolve::contest::{Statement, TestSet};
use gridsolve::{Attempt, Attempts, Check, Fault, Goal, Judgement, Options, Puzzle, Solver};

use crate::{CLASSIC, KILLER, QUEEN, SOLUTION, anti_knight, cover, mixture, puzzle, starting};

fn check(puzzle: &Puzzle, answer: &str) -> Check {
    Solver::new().check(puzzle, &Attempt::parse(answer, puzzle)).unwrap()
}

fn verdicts(puzzles: &[Puzzle], file: &str) -> String {
    let mut answers = Attempts::new(file.as_bytes(), &Options::default()).unwrap();
    let attempts: Vec<_> = puzzles.iter().map(|puzzle| answers.next_for(puzzle).unwrap()).collect();
    assert_eq!(answers.surplus().unwrap(), None, "{file}");
    let checks = Solver::new().check_batch(puzzles, &attempts).into_iter();
    checks.map(|check| check.unwrap().verdict.as_str()).collect::<Vec<_>>().join(" ")
}

#[test]
fn whatever_the_solver_says_is_right() {
    let solver = Solver::new().with_goal(Goal::First);
    for puzzle in mixture() {
        let answer = solver.solve(&puzzle).unwrap();
        let text = answer.solution.as_ref().map_or(answer.status.to_string(), ToString::to_string);
        assert_eq!(check(&puzzle, &text).verdict, Judgement::Right, "{puzzle}");
        if let Some(solution) = answer.solution {
            assert_eq!(solver.check(&puzzle, &solution.into()).unwrap().verdict, Judgement::Right);
            assert_eq!(check(&puzzle, "none").fault, Some(Fault::Claim), "{puzzle}");
        }
        assert_eq!(check(&puzzle, " \n").verdict, Judgement::Missing);
    }
}

#[test]
fn a_value_above_the_size_is_malformed() {
    for value in [5, 32, u8::MAX] {
        let mut values = [0; 16];
        values[5] = value;
        let check = Solver::new().check(&puzzle(KILLER), &Attempt::from_values(&values)).unwrap();
        assert_eq!(check.to_string(), "malformed: r2c2 holds no value from 0 to 4");
    }
}

#[test]
fn a_wrong_answer_has_its_cell_and_rule() {
    for (puzzle, answer, cause) in [
        (puzzle(CLASSIC), &*SOLUTION.replacen('6', "4", 1), "row 1 holds 4 twice, at r1c1, r1c2"),
        (puzzle("2..............."), "1234341221434321", "r1c1 holds 1, not its given 2"),
        (puzzle(KILLER), "12.3..14.1....2.", "the killer cage is broken at r1c4, r2c4"),
        (anti_knight(4), "1.....1.........", "the anti-knight rule is broken at r1c1, r2c3"),
        (puzzle(QUEEN), "1 0 2", "r1c1 holds 1, but its mark 9 is number 2 in rising order"),
        (puzzle("1 2 1\n5 5\n"), "1 2", "the board is wrong: r1c1 and r1c2 both hold 5"),
        (cover("a b\na\nb\na b\n"), "a\nb a", r#""a" and "b a" both cover a"#),
        (cover("a b | x\na x:1\nb x:2\n"), "a x:1; b x:2", r#""a x:1" and "b x:2" both cover x"#),
        (cover("a b\na\nb\n"), "a b", r#""a b" is not one of the options"#),
    ] {
        assert_eq!(check(&puzzle, answer).to_string(), format!("wrong: {cause}"));
    }
}

#[test]
fn unfinished_work_is_wrong_only_if_it_leads_nowhere() {
    let classic = puzzle(CLASSIC);
    let begun = check(&classic, &CLASSIC.replacen("..", "64", 1));
    assert_eq!(
        (begun.verdict, begun.blanks, begun.correct),
        (Judgement::Partial, Some(53), Some(2))
    );
    let entries = SOLUTION.chars().zip(CLASSIC.chars());
    let entries: String =
        entries.map(|(value, given)| if given == '.' { value } else { '0' }).collect();
    assert_eq!(check(&classic, &entries).verdict, Judgement::Partial, "the givens are left out");
    let astray = check(&classic, &CLASSIC.replacen("..", "24", 1));
    assert_eq!(astray.to_string(), "wrong: r1c1 holds 2, which leads to no solution");
    assert_eq!((astray.fault, astray.correct), (Some(Fault::DeadEnd), Some(1)));
    // With no givens each value is possible, and only the whole can fail.
    let whole = format!("{:.<81}", "12345678.........9");
    assert_eq!(check(&starting(""), &whole).fault, Some(Fault::DeadEnd));
    assert_eq!(check(&starting(""), CLASSIC).verdict, Judgement::Partial);
    let problem = cover("a b c\na\nb c\na b\n");
    assert_eq!(check(&problem, "a").verdict, Judgement::Partial);
    assert_eq!(check(&problem, "a b").fault, Some(Fault::DeadEnd));
}

#[test]
fn a_broken_answer_costs_no_other() {
    let full = ["1234341221434321", "2143432112343412", "3412123443212143"];
    let puzzles = full.map(|cells| puzzle(&format!("{:.<16}", &cells[..12])));
    let [a, b, c] = full;
    let rows = |cells: &str| {
        cells
            .as_bytes()
            .chunks(4)
            .map(|row| format!("{}\n", row.escape_ascii()))
            .collect::<String>()
    };
    let [ra, rb, rc] = full.map(rows);
    for (file, expected) in [
        (format!("{a}\n\n{b}\n\n{c}\n\n"), "right right right"),
        (format!("guess\n{a}\n{b}\n{c}"), "right right right"),
        (format!("id,guess\n1,{a}\n2,{b}\n3,{c}"), "right right right"),
        (
            full.map(|cells| format!("{{\"id\": 1, \"output\": \"{cells}\"}}\n")).concat(),
            "right right right",
        ),
        (format!("id,guess,note\n1,{a},\"x, y\"\n2,,\n3,{c},"), "right missing right"),
        (format!("{ra}{rb}{rc}"), "right right right"),
        (format!("{}\n{rb}\n{rc}", &ra[..10]), "malformed right right"),
        (format!("{}{rb}{rc}", &ra[..5]), "malformed right right"),
        (format!("Case 1:\n{}Case 2:\n{rb}Case 3:\n{rc}", &ra[..15]), "malformed right right"),
        (format!("{ra}1234\n\n{rb}\n{rc}"), "malformed right right"),
        ([&ra, &rb, &rc].map(|grid| format!("```text\n{grid}```\n")).concat(), "right right right"),
        (format!("12341\n214\n{c}"), "malformed malformed right"),
        (format!("{a}\n\n{}\n\n{c}", &b[..11]), "right malformed right"),
        (format!("{a}\nError 42\n{c}"), "right missing right"),
        (format!("[]\n-\n{c}"), "missing missing right"),
        (format!("prediction\n{}\n\"\"\n{c}", &a[..11]), "malformed missing right"),
        (format!("id,guess\n1,{a}\n2,none\n3,{c}"), "right wrong right"),
        (format!("[null, \"sorry, no]\", \"{c}\"]"), "missing malformed right"),
        (format!("[[], [[2,1,4,3],[4,3,2,1]],\n\"{c}\"]"), "missing malformed right"),
        (format!("{{\"y\": \"\"}}\n{{\"y\": \"21\n{{\"y\": \"{c}\"}}"), "missing malformed right"),
        (
            format!("[{{\"y\": NaN}}, {{\"y\": \"none\"}}, {{\"y\": \"{c}\"}}]"),
            "missing wrong right",
        ),
        (format!("{a}\n\n{c}\n"), "right missing right"),
        (format!("\n{b}\n"), "missing right missing"),
        (format!("{a}\n{}\n{c}\n", &b[..11]), "right malformed right"),
        (format!("{a}\n21\n{c}\n"), "right malformed right"),
        (format!("{a}\nI give up\n{c}\n"), "right malformed right"),
        (format!("{a}\nthinking\n{b}\n{c}\n"), "right malformed right"),
        (format!("{a}\nnone\n{c}\n"), "right wrong right"),
        (format!("{ra}\n{}\n{rc}", &rb[5..]), "right malformed right"),
        (format!("{ra}{}{rc}", rb.replacen('2', "@", 1)), "right malformed right"),
        (format!("Scenario #1:\n{ra}\nСценарий #3:\n{rc}"), "right missing right"),
        (
            format!("Scenario #1:\n\nScenario #2:\n{rb}\nScenario 3\n{rc}"),
            "missing right malformed",
        ),
    ] {
        assert_eq!(verdicts(&puzzles, &file), expected, "{file}");
    }
}

#[test]
fn a_large_board_may_be_answered_in_any_alphabet() {
    let values: Vec<usize> = (0..256).map(|i| (i / 16 * 4 + i / 64 + i) % 16).collect();
    let spelled = |symbols: &str| values.iter().map(|&v| &symbols[v..=v]).collect::<String>();
    let board = puzzle(&spelled("123456789ABCDEFG").replace('5', "."));
    let numbers: String = values.iter().map(|value| format!("{} ", value + 1)).collect();
    for answer in ["123456789ABCDEFG", "0123456789abcdef", "ABCDEFGHIJKLMNOP"]
        .map(spelled)
        .iter()
        .chain([&numbers])
    {
        assert_eq!(check(&board, answer).verdict, Judgement::Right, "{answer}");
    }
}

#[test]
fn no_text_panics_or_passes_by_chance() {
    let pieces = [
        "1",
        "12",
        "0",
        ".",
        " ",
        "\n",
        "\n\n",
        "[",
        "]]",
        ";",
        "é",
        "Scenario #2:",
        "-",
        "x",
        ":",
        "4294967296",
    ];
    let (mut rng, puzzles) =
        (fastrand::Rng::with_seed(1), [puzzle(CLASSIC), puzzle(KILLER), puzzle(QUEEN)]);
    for _ in 0..500 {
        let text: String =
            (0..rng.usize(..60)).map(|_| pieces[rng.usize(..pieces.len())]).collect();
        for puzzle in &puzzles {
            assert_ne!(check(puzzle, &text).verdict, Judgement::Right, "{text}");
        }
        assert!(Statement::detect(text.as_bytes()).validate(text.as_bytes()).is_err(), "{text}");
    }
}

#[test]
fn a_test_is_valid_and_no_longer_so_with_a_byte_added_or_lost() {
    for statement in [Statement::Tudoku, Statement::Sudoku, Statement::Queen] {
        let tests = TestSet::new(statement, 100, 1);
        let input = tests.write(&tests.puzzles(3).unwrap()).unwrap().input;
        assert_eq!(Statement::detect(input.as_bytes()), statement);
        assert_eq!(statement.validate(input.as_bytes()), Ok(()));
        for at in 0..input.len() {
            let (before, after) = input.split_at(at);
            assert!(statement.validate(before.as_bytes()).is_err(), "{before}");
            assert!(statement.validate(format!("{before}\r{after}").as_bytes()).is_err());
        }
        assert!(statement.validate(format!("{input}\n").as_bytes()).is_err());
    }
}

#[test]
fn the_queens_bounds_are_exact() {
    let row = |length: usize| format!("1 {length} 0\n1000000000{}\n", " 0".repeat(length - 1));
    assert_eq!(Statement::Queen.validate(row(300).as_bytes()), Ok(()));
    for (input, fault) in [
        (&*row(301), "line 1: m is 301, not from 1 to 300"),
        ("1 2 2\n1 2\n", "line 1: k is 2, not from 0 to 1"),
        ("1 1 0\n1000000001\n", "line 2: a mark is 1000000001, not from 0 to 1000000000"),
        ("2 1 0\n1\n-0\n", "line 3: a mark is -0, not from 0 to 1000000000"),
        ("1 1 0\n07\n", "line 2: a mark has a leading zero"),
        ("1 2 0\n1  0\n", "line 2: expected a mark, found a space"),
    ] {
        assert_eq!(Statement::Queen.validate(input.as_bytes()).unwrap_err()[0].to_string(), fault);
    }
}
