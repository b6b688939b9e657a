//! `gridsolve candidates`

use crate::formats::Format;
use crate::{Error, Puzzle, Record, Result, Solver, TrueCandidates};

use crate::cli::command::Command;
use crate::cli::flags::{GlobalFlags, HELP, IoFlags, SolverFlags, Solvers, TextLayout, Timeout};
use crate::cli::outcome::Outcome;
use crate::cli::output::{RecordWriter, Spacing};
use crate::cli::pipeline::BatchSize;
use crate::cli::report::Report;
use crate::cli::runner::Runner;

#[derive(Debug, clap::Args)]
#[command(
    help_template = HELP,
    after_help = "Example: gridsolve candidates draft.json",
    mut_arg("to", |to| to.help("line (N³ characters), json, jsonl, csv, tsv or same"))
)]
pub struct Flags {
    /// Time for each puzzle, or none [default: 60]
    #[arg(long, value_name = "SECONDS")]
    timeout: Option<Timeout>,
    #[command(flatten)]
    io: IoFlags<TextLayout>,
}

pub fn run(flags: Flags, global: &GlobalFlags, report: &mut Report) -> anyhow::Result<()> {
    let solver =
        Solvers::new(&SolverFlags { timeout: flags.timeout, ..Default::default() })?.boards;
    let runner = Runner::of(global, flags.io)?;
    let is_one_line = runner.settings.format == Some(Format::Line);
    let spacing = if is_one_line { Spacing::Line } else { Spacing::Paragraph };
    runner.run(&Candidates { solver, spacing }, report)
}

struct Candidates {
    solver: Solver,
    spacing: Spacing,
}

impl Command for Candidates {
    type Answer = TrueCandidates;

    fn batch_size(&self) -> BatchSize {
        BatchSize::between(1, 256)
    }

    fn fields(&self) -> &'static [&'static str] {
        &["status", "candidates"]
    }

    fn answer(&self, puzzles: &[Puzzle]) -> Vec<Result<TrueCandidates>> {
        puzzles.iter().map(|puzzle| self.solver.candidates(puzzle)).collect()
    }

    fn judge(&self, record: &Record, puzzle: &Puzzle, found: &mut TrueCandidates) -> Outcome {
        Outcome::solvable(found.status, record, puzzle)
    }

    fn write(&self, _: &Puzzle, found: &TrueCandidates, out: &mut RecordWriter) -> Result<()> {
        match (&found.candidates, self.spacing) {
            _ if out.is_data() => out.data(found.status, found.solution.as_ref(), found),
            (Some(candidates), Spacing::Line) => out.line(Spacing::Line, candidates.to_line()),
            _ => out.text(self.spacing, found),
        }
        Ok(())
    }

    fn write_error(&self, _: Option<&Puzzle>, error: &Error, out: &mut RecordWriter) {
        match out.is_data() {
            true => out.no_answer(error, &["candidates"]),
            false => out.line(self.spacing, error.status()),
        }
    }
}
