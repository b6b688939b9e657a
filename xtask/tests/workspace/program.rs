//! `verify --program`: whatever a program does costs one verdict, and `--stress` finds where it is wrong.

use std::fs::{self, File};
use std::process::Command;

use xtask::Outcome;

use crate::verify::{Cases, PATH, QUEEN};
use crate::{LIMIT, PROGRAMS};

fn ours(name: &str) -> String {
    format!("'{}'", PROGRAMS.folder().join(name).display())
}

#[test]
fn each_misdeed_costs_one_verdict() {
    let cases =
        Cases::new(&[("1.in", "1 1 0\n7\n"), ("2.in", QUEEN), ("2.out", PATH), ("10.in", QUEEN)]);
    for (misdeed, phrases) in [
        ("echo 2", ["(1 wrong answer)", "r1c1 holds 2"]),
        ("echo 1; echo done", ["(1 wrong answer)", "goes on after the last answer"]),
        ("echo '[[1]]'", ["(1 wrong answer)", "expected rows of numbers"]),
        ("yes", ["(1 wrong answer)", "bytes of output"]),
        ("cat /dev/zero", ["(1 wrong answer)", "bytes of output"]),
        ("echo oh no >&2; exit 3", ["(1 crash)", "oh no"]),
        ("kill -KILL 0", ["(1 crash)", "signal: 9"]),
        ("yes >&2", ["(1 too slow)", "still running after 2s"]),
    ] {
        let program = format!("read n m k; if [ $m = 1 ]; then {misdeed}; else echo 2 0 1; fi");
        let phrases =
            [phrases[0], phrases[1], "2 cases had no expected output\n2 passed, 1 failed"];
        cases.expect(&["--timeout", "2", "--program", &program], 1, &phrases);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn no_child_outlives_its_program() {
    let cases = Cases::new(&[("1.in", QUEEN)]);
    let file = cases.0.path().join("children");
    let program = format!(
        "sleep 600 & echo $! > '{0}'; setsid sh -c 'sleep 600 & echo $! >> \"{0}\"; wait' & \
         until [ $(wc -l < '{0}') = 2 ]; do sleep 0.01; done; echo 2 0 1",
        file.display()
    );
    cases.expect(&["--timeout", "100", "--program", &program], 0, &["1 passed"]);
    for id in fs::read_to_string(file).unwrap().lines() {
        assert!(!fs::exists(format!("/proc/{id}")).unwrap(), "{id}");
    }
}

#[test]
fn the_rules_outrank_the_expected_output() {
    let cases = Cases::new(&[("1.in", QUEEN), ("1.out", "1 0 2\n")]);
    cases.expect(&["--program", "echo 2 0 1"], 0, &["note: in the expected output"]);
    cases.expect(&["--program", "echo 1 0 2"], 1, &["1 wrong answer"]);
    cases.expect(&["--program", "echo 2 0 1", "--exact"], 1, &["-1 0 2", "+2 0 1"]);
}

#[test]
fn an_unknown_problem_is_judged_by_its_expected_output() {
    let cases = Cases::new(&[("1.in", "hello\n"), ("1.out", "hello \r\n"), ("2.in", "world\n")]);
    cases.expect(&["--program", "cat"], 1, &["1 passed, 1 failed (1 not judged)"]);
    cases.expect(&["--program", "echo", "--filter", "1.in"], 1, &["1 wrong answer"]);
}

#[test]
fn stress_passes_a_right_program() {
    for (kind, name) in [("queen", "queen-trace"), ("tudoku", "tudoku"), ("sudoku", "sudoku-dlx")] {
        let flags = [
            "--program",
            &ours(name),
            "--stress",
            "16",
            "--kind",
            kind,
            "--exact",
            "--timeout=100",
        ];
        Cases::new(&[]).expect(&flags, 0, &["16 passed, 0 failed"]);
    }
}

#[test]
fn stress_saves_a_small_input_that_fails() {
    // Wrong on boards of five rows or more, from the tenth scenario on, and with ten blanks or more.
    let queen = format!("{} | head -4", ours("queen-trace"));
    let tudoku = format!("{} | sed 's/#10/#0/'", ours("tudoku"));
    let sudoku = format!("grep -v '\\(\\..*\\)\\{{10\\}}' | {}; true", ours("sudoku-dlx"));
    for (kind, program, is_least) in [
        ("queen", queen, (|input| input.starts_with("5 1 0\n")) as fn(&str) -> bool),
        ("tudoku", tudoku, |input| input.starts_with("10\n") && input.matches('0').count() == 1),
        ("sudoku", sudoku, |input| input.matches('.').count() == 10),
    ] {
        let cases = Cases::new(&[]);
        let flags = ["--program", &program, "--timeout=100", "--stress", "40", "--kind", kind];
        cases.expect(&flags, 1, &["wrong answer", "stress-1.in"]);
        let input = fs::read_to_string(cases.0.path().join("stress-1.in")).unwrap();
        assert!(is_least(&input), "{input}");
        cases.expect(&flags[..3], 1, &["0 passed, 1 failed"]);
        cases.expect(&[], 0, &["1 passed"]);
    }
}

#[test]
fn the_sudoku_judge_does_not_feed_on_its_own_output() {
    let cases = Cases::new(&[("x", "1.....2..3.....4\n")]);
    for redirect in ["x >> x", "< x >> x", "- < x >> ./x"] {
        let mut shell = Command::new("sh");
        shell
            .args(["-c", &format!("ulimit -f 8; {} {redirect}", ours("sudoku-dlx"))])
            .current_dir(&cases.0);
        let Outcome { status, stderr, .. } = Outcome::of(&mut shell, LIMIT).unwrap();
        assert!(status == 2 && stderr.contains("this file is also the output"), "{stderr}");
        assert_eq!(File::open(cases.0.path().join("x")).unwrap().metadata().unwrap().len(), 17);
    }
}
