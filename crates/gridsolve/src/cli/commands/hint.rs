//! `gridsolve hint`

use std::path::{Path, PathBuf};

use crate::{Candidates, Error, Hint, HintLevel, Options, Puzzle, Reader, Record, Result, Solver};
use anyhow::{Context, bail};

use crate::cli::command::Command;
use crate::cli::flags::{
    GlobalFlags, HELP, IoFlags, SolverFlags, Solvers, TextLayout, Timeout, one_of,
};
use crate::cli::input::as_puzzle;
use crate::cli::outcome::Outcome;
use crate::cli::output::{RecordWriter, Spacing};
use crate::cli::pipeline::BatchSize;
use crate::cli::report::Report;
use crate::cli::runner::Runner;

#[derive(Debug, clap::Args)]
#[command(help_template = HELP, after_help = "Example: gridsolve hint --level where puzzle.txt")]
pub struct Flags {
    /// where, technique or steps [default: steps]
    #[arg(long, value_parser = one_of(HintLevel::ALL), hide_possible_values = true)]
    level: Option<HintLevel>,
    /// Your digits or pencil marks so far, as a grid or line
    #[arg(long, value_name = "PATH")]
    marks: Option<PathBuf>,
    /// Time for each puzzle, or none [default: 60]
    #[arg(long, value_name = "SECONDS")]
    timeout: Option<Timeout>,
    #[command(flatten)]
    io: IoFlags<TextLayout>,
}

pub fn run(flags: Flags, global: &GlobalFlags, report: &mut Report) -> anyhow::Result<()> {
    let solvers = Solvers::new(&SolverFlags { timeout: flags.timeout, ..Default::default() })?;
    let mut options = Options::default();
    options.hints = flags.io.input.options().hints;
    let read = |path: &Path| {
        read_marks(path, &options).with_context(|| format!("--marks {}", path.display()))
    };
    let marks = flags.marks.as_deref().map(read).transpose()?;
    let hints = Hints { solver: solvers.boards, level: flags.level.unwrap_or_default(), marks };
    let runner = Runner::of(global, flags.io)?;
    flags.marks.iter().try_for_each(|marks| runner.spare(marks))?;
    runner.run(&hints, report)
}

/// The one board in the file, or in the argument itself.
fn read_marks(path: &Path, options: &Options) -> anyhow::Result<Candidates> {
    let records: Result<Vec<Record>> = match as_puzzle(path, options).filter(|_| !path.exists()) {
        Some(text) => Reader::new(text.as_bytes(), options)?.collect(),
        None => Reader::open(path, options)?.collect(),
    };
    let boards: Vec<Puzzle> = records?.iter().map(Record::puzzle).collect::<Result<_>>()?;
    let [board] = &boards[..] else { bail!("expected one board, but found {}", boards.len()) };
    Ok(board.to_variant().context("this is no Sudoku")?.candidates())
}

struct Hints {
    solver: Solver,
    level: HintLevel,
    marks: Option<Candidates>,
}

impl Command for Hints {
    type Answer = Hint;

    fn batch_size(&self) -> BatchSize {
        BatchSize::between(1, 64)
    }

    fn fields(&self) -> &'static [&'static str] {
        &["status", "place", "technique", "steps"]
    }

    fn answer(&self, puzzles: &[Puzzle]) -> Vec<Result<Hint>> {
        let hint = |puzzle| match &self.marks {
            Some(marks) => self.solver.hint_from(puzzle, marks),
            None => self.solver.hint(puzzle),
        };
        puzzles.iter().map(hint).collect()
    }

    fn judge(&self, record: &Record, puzzle: &Puzzle, hint: &mut Hint) -> Outcome {
        Outcome::judged(hint.status(), record, puzzle)
    }

    fn write(&self, _: &Puzzle, hint: &Hint, out: &mut RecordWriter) -> Result<()> {
        let hint = hint.clone().with_level(self.level).with_alphabet(out.record().alphabet());
        match out.is_data() {
            true => out.data(hint.status(), None, &hint),
            false => out.text(Spacing::Paragraph, hint),
        }
        Ok(())
    }

    fn write_error(&self, _: Option<&Puzzle>, error: &Error, out: &mut RecordWriter) {
        match error {
            _ if out.is_data() => {
                out.no_answer(error, &["place", "technique", "steps", "diagnosis"])
            }
            Error::WrongBoard(_) => out.line(Spacing::Paragraph, error),
            _ => out.line(Spacing::Paragraph, error.status()),
        }
    }
}
