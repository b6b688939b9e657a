//! `gridsolve print` on a whole book, from start to exit: proving, grading and the PDF.

use anyhow::{Result, ensure};
use xtask::{Build, Programs};

use super::Bench;
use super::race::Table;

const PUZZLES: &str = "1000";
const BOOK: &str =
    "--title Sudoku --title-page --paper 6x9in --gutter 0.25in --per-page 2 --solutions --black";
/// Each book's name, and how to generate its puzzles.
const BOOKS: [(&str, &str); 3] = [
    ("classic, of any difficulty", "--symmetry rotate180"),
    ("classic, diabolical", "--difficulty diabolical"),
    ("killers", "--variant killer"),
];

pub fn run(bench: &Bench) -> Result<()> {
    let programs = Programs::build(Build::Release)?;
    let mut table = Table::new("a book of 1,000", bench.args.rounds);
    for (name, kind) in BOOKS {
        let mut generate = programs.command("gridsolve");
        generate.args(["generate", "--seed", "1", "-n", PUZZLES]).args(kind.split(' '));
        let made = generate.output()?;
        ensure!(made.status.success(), "cannot generate {name}");
        let input = bench.write("puzzles", made.stdout)?;
        let print = |name, flags: &[&str]| {
            let mut command = programs.command("gridsolve");
            command.arg("print").args(BOOK.split(' ')).args(flags);
            command.arg("-o").arg(bench.scratch.path().join("book.pdf"));
            bench.process(name, command, &input)
        };
        let entrants = vec![
            print("two threads", &["--jobs=2"]),
            print("one thread", &["--jobs=1"]),
            print("one, not graded", &["--jobs=1", "--hide=rating,difficulty"]),
        ];
        table.race(name, 1, entrants)?;
    }
    Ok(())
}
