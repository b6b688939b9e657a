//! Help, the version, and command lines that are wrong.

use crate::{Folder, PUZZLES, Run, SOLUTIONS};

#[test]
fn every_help_fits_a_screen_and_has_an_example() {
    let folder = Folder::with(&[]);
    let overview = folder.run("--help").stdout;
    let listed = overview.split("\n\n").nth(1).unwrap().lines();
    let commands: Vec<_> = listed.filter_map(|line| line.split_whitespace().next()).collect();
    assert!(commands.contains(&"solve") && commands.contains(&"completions"), "{overview}");
    for command in commands.into_iter().map(|command| command.trim_start_matches("help")) {
        let help = folder.run(&format!("{command} --help")).stdout;
        assert!(help.lines().count() <= 28, "{help}");
        assert!(help.lines().all(|line| line.chars().count() <= 80), "{help}");
        let example = help.lines().last().unwrap();
        assert!(
            example.starts_with("Example: ") && example.contains(&format!("gridsolve {command}"))
        );
    }
}

#[test]
fn completions_know_the_commands_and_their_values() {
    for shell in ["bash", "zsh", "fish"] {
        let script = Folder::with(&[]).run(&format!("completions {shell}")).stdout;
        assert!(["dedup", "shard", "rotate180", "jsonl"].iter().all(|word| script.contains(word)));
    }
}

#[test]
fn the_back_end_can_be_forced_and_is_named() {
    let folder = Folder::with(&[("a", PUZZLES[0])]);
    let with = |backend, args| Run::of(folder.command(args).env("GRIDSOLVE_ISA", backend));
    with("portable", "--version")
        .gives(0, concat!("gridsolve ", env!("CARGO_PKG_VERSION"), " (portable)\n"));
    with("portable", "solve a").gives(0, SOLUTIONS[0]);
    for args in ["--version", "solve a", "generate"] {
        with("sse9", args).gives(2, "").says("GRIDSOLVE_ISA");
    }
}

#[test]
fn a_wrong_command_line_does_no_work() {
    let folder = Folder::with(&[("a", PUZZLES[0])]);
    for (args, phrase) in [
        ("", "Usage:"),
        ("solve a --to yaml", "jsonl"),
        ("solve a --jobs 0", "1 to 1024"),
        ("solve a --timeout 0", "above zero"),
        ("solve a --glob [", "--glob"),
        ("solve a --first --only unique", "would keep nothing"),
        ("count a --limit 0", "--limit"),
        ("count a --shard 4/3", "I from 1 to N"),
        ("count a --to grid", "csv"),
        ("dedup --against -", "standard input"),
        ("generate --wrong", "only for --kind queen"),
        ("generate --rating 5..3", "5.0"),
        ("generate --kind queen -n 2", "one board"),
        ("print a -o a.png", ".pdf"),
        ("print a -o a.svg --title T", "no --title"),
    ] {
        folder.run(args).gives(2, "").says(phrase);
    }
    assert_eq!(folder.files(""), ["a"]);
}

#[test]
fn quiet_silences_the_summary_but_not_errors() {
    let folder = Folder::with(&[("a", PUZZLES[0])]);
    assert_eq!(folder.run("solve a --quiet").stderr, "");
    assert_eq!(folder.run("solve a gone --quiet").says("error: gone").stderr.lines().count(), 1);
}

#[test]
fn a_drawn_seed_is_shown_and_repeats_the_run() {
    let folder = Folder::with(&[]);
    let first = folder.run("generate -n 20 --difficulty easy --quiet --jobs 1");
    let seed = first.stderr.split_whitespace().find(|word| word.parse::<u64>().is_ok()).unwrap();
    assert_eq!(first.stdout.lines().count(), 20);
    folder
        .run(&format!("generate -n 20 --difficulty easy --seed {seed} --jobs 2"))
        .gives(0, &first.stdout);
}
