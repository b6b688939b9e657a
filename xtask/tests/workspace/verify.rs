//! `verify` passes the fixtures, and fails for each kind of fault.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;
use xtask::Outcome;

use crate::{LIMIT, PROGRAMS};

pub const QUEEN: &str = "1 3 1\n9 0 4\n";
pub const PATH: &str = "2 0 1\n";

fn verify(folder: Option<&Path>, flags: &[&str]) -> (i32, String) {
    let mut xtask = Command::new(env!("CARGO_BIN_EXE_xtask"));
    xtask.arg("verify").args(folder).args(flags);
    if !flags.contains(&"--bin-dir") {
        xtask.arg("--bin-dir").arg(PROGRAMS.folder());
    }
    // Neither may hide a failure.
    xtask.env("INSTA_UPDATE", "always").env("INSTA_FORCE_PASS", "1");
    let Outcome { status, stdout, stderr, .. } = Outcome::of(&mut xtask, LIMIT).unwrap();
    (status, String::from_utf8(stdout).unwrap() + &stderr)
}

pub struct Cases(pub TempDir);

impl Cases {
    pub fn new(files: &[(&str, &str)]) -> Self {
        let cases = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| cases.write(name, text));
        cases
    }

    pub fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    #[track_caller]
    pub fn expect(&self, flags: &[&str], status: i32, phrases: &[&str]) {
        let (found, report) = verify(Some(self.0.path()), flags);
        assert_eq!(found, status, "{report}");
        for phrase in phrases {
            assert!(report.contains(phrase), "no {phrase:?} in\n{report}");
        }
    }
}

#[test]
fn the_fixtures_pass() {
    let (status, report) = verify(None, &[]);
    assert_eq!(status, 0, "{report}");
}

#[test]
fn plain_pairs_need_nothing_else() {
    let cases = Cases::new(&[
        ("1.in", QUEEN),
        ("1.out", PATH),
        ("queen-trace/2.in", QUEEN),
        ("queen-trace/2.ans", PATH),
        ("3.in", &".".repeat(81)),
        ("3.out", "multiple\n"),
        ("notes.txt", "not a case"),
    ]);
    cases.expect(&[], 0, &["engines: dlx, ", "slowest: ", "3 passed, 0 failed"]);
    cases.expect(&["--filter", "2.in"], 0, &["1 passed, 0 failed"]);
    assert!(!cases.0.path().join("snapshots").exists());
}

#[test]
fn one_wrong_byte_fails_and_names_the_case() {
    let cases = Cases::new(&[("a.in", QUEEN), ("a.out", PATH), ("b.in", QUEEN)]);
    cases.write("b.out", "2 0 3\n");
    cases.expect(&[], 1, &["b.in\n", "-2 0 3", "+2 0 1", "1 passed, 1 failed"]);
    for nearly in ["2 0 1", "2 0 1\r\n", "2 0 1\n\n"] {
        cases.write("b.out", nearly);
        cases.expect(&["--bless", "--exact"], 1, &["differs from b.out"]);
        cases.expect(&["--strict", "--bless"], 1, &["differs from b.out"]);
        fs::remove_dir_all(cases.0.path().join("snapshots")).unwrap();
        cases.expect(&[], 0, &["2 passed"]);
    }
}

#[test]
fn the_common_namings_are_cases() {
    let pairs = [
        ("1.IN", "1.OUT"),
        ("02", "02.a"),
        ("input3.txt", "output3.txt"),
        ("in/4.txt", "out/4.txt"),
    ];
    let cases = Cases::new(&[("5.in", QUEEN), ("input.py", "")]);
    for (input, answer) in pairs {
        cases.write(input, QUEEN);
        cases.write(answer, PATH);
    }
    cases.expect(&[], 0, &["1 case had no expected output", "5 passed, 0 failed"]);
    pairs.iter().for_each(|(_, answer)| cases.write(answer, "1 0 2\n"));
    cases.expect(&[], 1, &["in that file, the answer is wrong: r1c1", "1 passed, 4 failed"]);
}

#[test]
fn another_valid_answer_or_language_passes() {
    let cases = Cases::new(&[
        ("open.in", "1...............\n"),
        ("open.out", "1432 \r\n3214\r\n2143\r\n4321"),
        ("wrong.in", "1 2 1\n5 5\n"),
        ("wrong.ans", "Wrong Board\r\n"),
    ]);
    cases.expect(&[], 0, &["2 passed"]);
    cases.expect(&["--exact"], 1, &["0 passed"]);
}

#[test]
fn the_args_file_gives_flags_and_the_status() {
    let cases = Cases::new(&[("a.in", "1 2 1\n5 5\n"), ("a.out", "Wrong Board\n")]);
    cases.write("a.args", "args: --lang en\n");
    cases.expect(&[], 0, &["1 passed"]);
    cases.write("a.args", "args: --lang en\nexit: 2\n");
    cases.expect(&[], 1, &["exit status 0, not 2"]);
    cases.write("a.args", "--lang en\n");
    cases.expect(&[], 1, &["neither `args:` nor `exit:`"]);
}

#[test]
fn snapshots_may_not_be_missing_stale_or_unreferenced() {
    let cases = Cases::new(&[("a.in", QUEEN), ("b.in", QUEEN)]);
    let bless = || cases.expect(&["--strict", "--bless"], 0, &[" 0 failed"]);
    cases.expect(&["--strict"], 1, &["missing snapshot", "0 passed, 2 failed"]);
    bless();
    cases.expect(&["--strict"], 0, &["2 passed, 0 failed"]);

    cases.write("a.in", "1 3 1\n4 0 9\n");
    cases.expect(&["--strict"], 1, &["stale snapshot", "-2 0 1", "+1 0 2", "1 passed, 1 failed"]);
    bless();

    fs::remove_file(cases.0.path().join("b.in")).unwrap();
    cases.expect(&["--strict"], 1, &["b.snap\n", "unreferenced"]);
    bless();
    cases.expect(&["--strict"], 0, &["1 passed, 0 failed"]);

    cases.write("c.out", PATH);
    cases.expect(&["--strict", "--bless"], 1, &["c.out\n", "unreferenced"]);
}

#[test]
fn finding_no_case_is_a_failure() {
    Cases::new(&[("README", "")]).expect(&[], 1, &["no case found", "0 passed, 1 failed"]);
    Cases::new(&[("a.in", QUEEN)]).expect(&["--filter", "no such name"], 1, &["no case found"]);
}

/// Runs a case that has no expected answer through a `gridsolve` whose output `sed` spoils.
#[cfg(unix)]
#[test]
fn a_faulty_solver_is_caught_without_an_expected_answer() {
    let full: String = (0..81).map(|i| ((i / 9 * 3 + i / 27 + i) % 9 + 1).to_string()).collect();
    let cases = Cases::new(&[("a.in", &full.replace('9', "."))]);
    let real = PROGRAMS.folder().join("gridsolve");
    for (when, edit, phrase) in [
        ("*", "s/123456789/123456788/", "the checker rejects line 1"),
        ("*", r#"'s/"givens":"1/"givens":"./'"#, "are not those in the input"),
        ("*dlx*", "s/unique/multiple/", "simd and dlx disagree"),
        ("'solve a.in'", "s/123456789/123456788/", "the output lacks the checked solution"),
    ] {
        let script = format!(
            "#!/bin/sh\ncase \"$*\" in --version) ;; {when}) '{0}' \"$@\" | sed {edit}; exit;; esac\n\
             exec '{0}' \"$@\"\n",
            real.display()
        );
        let fake = Cases::new(&[("script", &script)]);
        // Another process makes the executable, as Linux will not run a file that a fork holds open.
        let mut install = Command::new("install");
        install.args(["script", "gridsolve"]).current_dir(&fake.0).status().unwrap();
        cases.expect(&["--bin-dir", fake.0.path().to_str().unwrap()], 1, &[phrase]);
    }
}
