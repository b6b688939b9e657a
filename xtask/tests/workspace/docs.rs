//! Runs every `console` example in README.md and docs/.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, iter};

use rayon::prelude::*;
use xtask::{Outcome, split_timing, workspace_root};

use crate::{LIMIT, PROGRAMS};

/// `cargo xtask` in an example is the one under test.
const CARGO: &str = r#"cargo() { shift; "$XTASK" "$@"; }"#;

/// A `$ command` and the lines shown after it.
#[derive(Debug, PartialEq)]
struct Example {
    line: usize,
    command: String,
    shown: Vec<String>,
}

fn examples(markdown: &str) -> Vec<Example> {
    let mut examples: Vec<Example> = Vec::new();
    let mut lines = (1..).zip(markdown.lines());
    while lines.any(|(_, text)| text.trim_end() == "```console") {
        let known = examples.len();
        for (line, text) in lines.by_ref().take_while(|(_, text)| text.trim_end() != "```") {
            match (text.strip_prefix("$ "), examples[known..].last_mut()) {
                (Some(command), _) => {
                    examples.push(Example { line, command: command.to_owned(), shown: Vec::new() });
                }
                (None, Some(open))
                    if open.shown.is_empty() && open.command.ends_with(['\\', '|']) =>
                {
                    open.command = format!("{}\n{text}", open.command);
                }
                (None, Some(example)) => example.shown.push(text.to_owned()),
                (None, None) => panic!("line {line}: a console block starts with `$ `"),
            }
        }
    }
    examples
}

/// The line without its trailing spaces, and without a time such as `0.013s` as `verify` shows it.
fn untimed(line: &str) -> impl Iterator<Item = &str> {
    let is_time = |word: &str| {
        word.strip_suffix('s').is_some_and(|time| time.contains('.') && time.parse::<f64>().is_ok())
    };
    line.trim_end().split(' ').filter(move |word| !is_time(word))
}

/// Whether `output` is what an example shows. A line `...` stands for any lines. The closing
/// summary may be left out, and its timing is not compared. Nor are final empty lines.
fn matches(shown: &[&str], output: &[&str]) -> bool {
    let same = |a, b| match (split_timing(a), split_timing(b)) {
        (Some((a, _)), Some((b, _))) => a == b,
        _ => untimed(a).eq(untimed(b)),
    };
    match (shown, output) {
        (["...", rest @ ..], _) => (0..=output.len()).any(|skip| matches(rest, &output[skip..])),
        ([a, shown @ ..], [b, output @ ..]) if same(a, b) => matches(shown, output),
        (_, [summary, output @ ..]) if split_timing(summary).is_some() => matches(shown, output),
        ([], ["", output @ ..]) => matches(&[], output),
        _ => shown.iter().all(|line| line.is_empty()) && output.is_empty(),
    }
}

/// Runs a page's examples in order, in a scratch folder that has `fixtures` in it.
fn failures(page: &Path) -> Vec<String> {
    let scratch = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(workspace_root().join("fixtures"), scratch.path().join("fixtures"))
        .unwrap();
    let inherited = env::var_os("PATH").unwrap_or_default();
    let path = iter::once(PROGRAMS.folder().to_owned()).chain(env::split_paths(&inherited));
    let path = env::join_paths(path).unwrap();
    let mut status = 0;
    let run = |Example { line, command, shown }| {
        // The subshell carries `$?` over from the example before.
        let script = format!("exec 2>&1; {CARGO}; (exit {status}); {command}");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script]).current_dir(&scratch).stdin(Stdio::null());
        shell.env("XTASK", env!("CARGO_BIN_EXE_xtask"));
        shell.env("PATH", &path).env("NO_COLOR", "1").env_remove("GRIDSOLVE_ISA");
        let outcome = Outcome::of(&mut shell, LIMIT).unwrap();
        status = outcome.status;
        let output = String::from_utf8_lossy(&outcome.stdout);
        let shown: Vec<_> = shown.iter().map(String::as_str).collect();
        let is_true = matches(&shown, &output.lines().collect::<Vec<_>>());
        (!is_true).then(|| format!("{}:{line}: $ {command}\nprints\n{output}", page.display()))
    };
    examples(&fs::read_to_string(page).unwrap()).into_iter().filter_map(run).collect()
}

fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir(workspace_root().join("docs")).unwrap();
    let files = docs.map(|entry| entry.unwrap().path()).chain([workspace_root().join("README.md")]);
    files.filter(|path| path.extension() == Some("md".as_ref()) && path.exists()).collect()
}

#[test]
fn every_example_prints_what_its_page_shows() {
    let pages = pages();
    assert!(pages.iter().any(|page| !examples(&fs::read_to_string(page).unwrap()).is_empty()));
    let failures: Vec<_> = pages.par_iter().flat_map(|page| failures(page)).collect();
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}

#[test]
fn an_untrue_example_is_caught() {
    let page = tempfile::NamedTempFile::new().unwrap();
    let blocks =
        "```console\n$ echo a \\\n  b; false\na b\n$ echo $?\n0\n```\n```sh\n$ echo\nx\n```\n";
    fs::write(&page, blocks).unwrap();
    let failures = failures(page.path());
    assert_eq!(failures.len(), 1);
    assert!(failures[0].ends_with(":5: $ echo $?\nprints\n1\n"), "{failures:?}");
}

#[test]
fn only_dots_and_the_summary_are_loose() {
    assert!(matches(&["a", "...", "d"], &["a", "b", "c", "d"]));
    assert!(!matches(&["a", "...", "d"], &["a", "b", "c"]));
    assert!(!matches(&["a"], &["a", "b"]));
    assert!(!matches(&["a", "b"], &["a", "", "b"]));
    assert!(matches(&["a"], &["a", "done: 1 file; 2 s"]));
    assert!(matches(&["done: 1 file; 1 s"], &["done: 1 file; 2 s"]));
    assert!(!matches(&["done: 2 files; 1 s"], &["done: 1 file; 1 s"]));
}
