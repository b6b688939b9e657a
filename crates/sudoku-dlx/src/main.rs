//! The judge's program for Sudoku.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use grid_core::text::{Hints, Layout, Record, Records, decode};
use grid_core::{Puzzle, Status};
use same_file::Handle;
use sudoku_dlx::{Solver, Verdict};

/// Solves each Sudoku by dancing links, and answers in the layout it came in.
#[derive(Parser)]
#[command(
    version,
    after_help = "\
Exit status: 1 unless each puzzle has exactly one solution (with --first, any), 2 if the input
is malformed.

Example:
  sudoku-dlx < board.in"
)]
struct Args {
    /// Puzzles as lists, lines or grids [default: standard input]
    file: Option<PathBuf>,
    /// Print the first solution found, even if there are others
    #[arg(long)]
    first: bool,
}

/// An exit status, a line and a cause.
type Complaint = (u8, u64, String);

/// Appends the solution to `text`, or the word that stands in its place.
fn answer(
    solver: &mut Solver,
    record: &Record,
    first: bool,
    text: &mut Vec<u8>,
) -> Result<(), Complaint> {
    let mut refuse = |word: Status, complaint| {
        text.extend(format!("{word}\n").bytes());
        complaint
    };
    let puzzle = record.puzzle().map_err(|fault| (2, fault.line(), fault.cause().to_owned()));
    let board = puzzle.map_err(|complaint| refuse(Status::Unreadable, complaint))?.to_board();
    let board = board.expect("the plain layouts hold only Sudoku");
    let verdict = if first { solver.first(&board) } else { solver.solve(&board) };
    let cause = match &verdict {
        Verdict::Unique(solution) | Verdict::Solved(solution) => {
            record.style().write(&Puzzle::from(solution.clone()), text);
            return match record.solution() {
                Some(stored) if !stored.solves(&board.into()) => {
                    Err((1, record.line(), "the stored solution is wrong".into()))
                }
                _ => Ok(()),
            };
        }
        Verdict::Multiple => "the puzzle has more than one solution".into(),
        Verdict::Invalid => match board.to_grid().and_then(|grid| grid.clash()) {
            Some(clash) => clash.to_string(),
            None => "the givens clash".into(),
        },
        _ => "the puzzle has no solution".into(),
    };
    Err(refuse(verdict.status(), (1, record.line(), cause)))
}

/// Unlike `eprintln!`, this survives a closed standard error.
fn say(message: impl Display) {
    let _ = io::stderr().write_all(format!("sudoku-dlx: {message:#}\n").as_bytes());
}

/// Whether the answers would be appended to the input, where they would be read as puzzles for ever.
fn is_stdout(file: Option<&Path>) -> bool {
    // A terminal is rightly both, and a named pipe may be opened only once.
    let is_regular = |handle: &Handle| handle.as_file().metadata().is_ok_and(|file| file.is_file());
    let Some(output) = Handle::stdout().ok().filter(is_regular) else { return false };
    let input = match file {
        Some(path) if !path.is_file() => return false,
        Some(path) => Handle::from_path(path),
        None => Handle::stdin(),
    };
    input.is_ok_and(|input| input == output)
}

fn run(Args { file, first }: Args) -> Result<u8> {
    let file = file.filter(|path| path.as_os_str() != "-");
    let name = file.as_ref().map_or("<stdin>".into(), |path| path.display().to_string());
    let mut hints = Hints::default();
    hints.is_live = file.is_none();
    ensure!(!is_stdout(file.as_deref()), "{name}: this file is also the output");
    let input: Box<dyn Read> = match file {
        Some(path) => Box::new(File::open(path).with_context(|| format!("cannot open {name}"))?),
        None => Box::new(io::stdin().lock()),
    };
    let (mut solver, mut status, mut last_layout) = (Solver::new(), 0, None);
    for record in Records::new(decode(input), hints) {
        let mut text = Vec::new();
        let outcome = record.map_err(|fault| (2, fault.line(), fault.cause().into()));
        let outcome = outcome.and_then(|record| {
            let layout = record.style().layout();
            let is_tall = |layout| !matches!(layout, Layout::Line | Layout::List);
            if last_layout.replace(layout).is_some_and(|last| is_tall(last) || is_tall(layout)) {
                text.push(b'\n');
            }
            answer(&mut solver, &record, first, &mut text)
        });
        match io::stdout().write_all(&text) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => break,
            written => written.context("cannot write the answers")?,
        }
        if let Err((severity, line, cause)) = outcome {
            status = status.max(severity);
            say(format!("{name}:{line}: {cause}"));
        }
    }
    ensure!(last_layout.is_some() || status > 0, "{name}: no puzzle found");
    Ok(status)
}

fn main() -> ExitCode {
    run(Args::parse()).inspect_err(|error| say(error)).unwrap_or(2).into()
}
