//! `gridsolve minimize`

use crate::{Error, Puzzle, Record, Redundant, Result, Solver, Status, formats};

use crate::cli::command::Command;
use crate::cli::flags::{BoardLayout, GlobalFlags, HELP, IoFlags, SolverFlags, Solvers, Timeout};
use crate::cli::outcome::Outcome;
use crate::cli::output::{Form, RecordWriter, Spacing};
use crate::cli::pipeline::BatchSize;
use crate::cli::report::Report;
use crate::cli::runner::Runner;

#[derive(Debug, clap::Args)]
#[command(help_template = HELP, after_help = "Example: gridsolve minimize --list draft.txt")]
pub struct Flags {
    /// Only list the givens that could each go alone
    #[arg(long)]
    list: bool,
    /// Time for each puzzle, or none [default: 60]
    #[arg(long, value_name = "SECONDS")]
    timeout: Option<Timeout>,
    #[command(flatten)]
    io: IoFlags<BoardLayout>,
}

pub fn run(flags: Flags, global: &GlobalFlags, report: &mut Report) -> anyhow::Result<()> {
    let solvers = Solvers::new(&SolverFlags { timeout: flags.timeout, ..Default::default() })?;
    let runner = Runner::of(global, flags.io)?;
    let minimize = Minimize {
        solver: solvers.boards,
        only_lists: flags.list,
        is_layout_chosen: runner.settings.format.is_some(),
    };
    runner.run(&minimize, report)
}

struct Minimize {
    solver: Solver,
    only_lists: bool,
    is_layout_chosen: bool,
}

impl Minimize {
    /// In the input's own layout or, where that has no place for a rule, as a line of JSON.
    fn write_minimal(&self, puzzle: &Puzzle, out: &mut RecordWriter) -> Result<()> {
        let read = out.record().details().expect("only a Sudoku is minimized");
        let mut minimal = puzzle.to_variant().expect("only a Sudoku is minimized");
        if let Ok(formats::Puzzle::Variant(variant)) = read.puzzle() {
            minimal = minimal.with_notes(variant.notes().clone());
        }
        match out.changed_puzzle(minimal.clone().into(), read.style(), read.solution()) {
            Err(Error::Write(_)) if !self.is_layout_chosen => {
                let json = match minimal.clone().into() {
                    formats::Puzzle::Board(board) => serde_json::to_string(&board),
                    _ => serde_json::to_string(&minimal),
                };
                out.line(Spacing::Line, json.expect("JSON holds every rule"));
                Ok(())
            }
            written => written,
        }
    }
}

enum Found {
    Minimal(Puzzle),
    Listed(Redundant),
}

impl Command for Minimize {
    type Answer = Found;

    fn batch_size(&self) -> BatchSize {
        BatchSize::between(1, 256)
    }

    fn fields(&self) -> &'static [&'static str] {
        if self.only_lists { &["status", "redundant"] } else { &["minimized"] }
    }

    fn answer(&self, puzzles: &[Puzzle]) -> Vec<Result<Found>> {
        let find = |puzzle| match self.only_lists {
            true => self.solver.redundant_givens(puzzle).map(Found::Listed),
            false => self.solver.minimize(puzzle).map(Found::Minimal),
        };
        puzzles.iter().map(find).collect()
    }

    fn judge(&self, record: &Record, puzzle: &Puzzle, _: &mut Found) -> Outcome {
        Outcome::judged(Status::Unique, record, puzzle)
    }

    fn write(&self, _: &Puzzle, found: &Found, out: &mut RecordWriter) -> Result<()> {
        match found {
            Found::Listed(list) if out.is_data() => {
                out.data(Status::Unique, Some(list.solution()), list);
            }
            Found::Listed(list) => {
                out.line(Spacing::Line, list.clone().with_alphabet(out.record().alphabet()))
            }
            Found::Minimal(puzzle) if out.form() == Form::Same => {
                return out.puzzle_with(&[("minimized", puzzle.to_string().into())]);
            }
            Found::Minimal(puzzle) => return self.write_minimal(puzzle, out),
        }
        Ok(())
    }

    fn write_error(&self, _: Option<&Puzzle>, error: &Error, out: &mut RecordWriter) {
        match self.only_lists {
            true if out.is_data() => out.no_answer(error, &["redundant"]),
            true => out.line(Spacing::Line, error.status()),
            false => out.no_answer(error, &[]),
        }
    }
}
