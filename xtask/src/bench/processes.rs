//! The programs, timed from start to exit and from file to file.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use xtask::{Build, Programs};

use super::Bench;
use super::corpus::lines;
use super::peer::Role;
use super::race::{Entrant, Table};
use crate::python::{Environment, succeed};

const BIG_FILE: usize = 1_000_000;
const SMALL_FILES: usize = 10_000;
const SMALL_FILE: usize = 10;
const SCENARIOS: u64 = 500_000;
const QUEEN_SIDE: usize = 2000;

/// `gridsolve solve` on permuted copies of the first set.
pub fn gridsolve(bench: &Bench) -> Result<()> {
    let Some(set) = bench.corpus.sets.first() else { return Ok(()) };
    let programs = Programs::build(Build::Release)?;
    let puzzles = set.permuted(BIG_FILE).puzzles;
    let big = bench.write("big.txt", lines(&puzzles))?;
    let solve = |name: &str, path: &Path, flags: &[&str]| {
        let mut command = programs.command("gridsolve");
        command.args(["solve", "--quiet"]).args(flags).arg(path);
        bench.process(name, command, &big)
    };
    let by_threads = |path: &Path| {
        vec![solve("two threads", path, &["--jobs=2"]), solve("one thread", path, &["--jobs=1"])]
    };
    let mut table = Table::new("gridsolve solve", bench.args.rounds);

    let mut entrants = by_threads(&big);
    entrants.extend(bench.peers(Role::Sudoku, &big));
    table.race(&format!("{BIG_FILE} of {} in one file", set.name), 1, entrants)?;

    let folder = bench.scratch.path().join("small");
    fs::create_dir_all(&folder)?;
    for (number, few) in puzzles.chunks(SMALL_FILE).take(SMALL_FILES).enumerate() {
        bench.write(&format!("small/{number}.txt"), lines(few))?;
    }
    table.race(&format!("{SMALL_FILES} files of {SMALL_FILE}"), 1, by_threads(&folder))?;

    let one = bench.write("one.txt", lines(&puzzles[..1]))?;
    let empty = bench.process("an empty program", Command::new(empty_program(bench)?), &one);
    let entrants = vec![solve("gridsolve", &one, &[]), empty];
    Table::new("start to exit", bench.args.rounds).race("one puzzle", 1, entrants)
}

/// The Python package beside the command, on the same big file.
pub fn python(bench: &Bench) -> Result<()> {
    let Some(set) = bench.corpus.sets.first() else { return Ok(()) };
    let command = Programs::build(Build::Release)?.command("gridsolve");
    let big = bench.write("big.txt", lines(&set.permuted(BIG_FILE).puzzles))?;
    let mut python = Environment::with_package("release")?.python();
    python.arg("benches/speed.py").arg(command.get_program()).arg(big);
    println!("\nPython, on permuted copies of {}.", set.name);
    succeed(python.arg(bench.args.rounds.to_string()))
}

fn empty_program(bench: &Bench) -> Result<PathBuf> {
    let source = bench.write("empty.rs", "fn main() {}")?;
    let program = source.with_extension(std::env::consts::EXE_EXTENSION);
    let status = Command::new("rustc").args(["-O", "-o"]).args([&program, &source]).status()?;
    ensure!(status.success(), "rustc did not build an empty program");
    Ok(program)
}

/// The judge binaries, on inputs of full and of quarter size.
pub fn judges(bench: &Bench) -> Result<()> {
    let programs = Programs::build(Build::Release)?;
    let mut table = Table::new("judge", bench.args.rounds);
    let mut race = |program: &str, role: Role, label: String, input: Vec<u8>| {
        let input = bench.write("input", input)?;
        let mut entrants: Vec<Entrant> =
            vec![bench.process(program, programs.command(program), &input)];
        entrants.extend(bench.peers(role, &input));
        table.race(&label, 1, entrants)
    };
    for count in [SCENARIOS / 4, SCENARIOS] {
        let mut input = Vec::new();
        tudoku::write_input(&mut input, count, tudoku::Generator::new(1))?;
        race("tudoku", Role::Tudoku, format!("{count} scenarios"), input)?;
    }
    for side in [QUEEN_SIDE / 2, QUEEN_SIDE] {
        let board = queen_trace::Generator::new(side, side, side * side - 1, 1)?.board();
        race("queen-trace", Role::Queen, format!("{side}×{side}, full"), board.to_string().into())?;
    }
    Ok(())
}
