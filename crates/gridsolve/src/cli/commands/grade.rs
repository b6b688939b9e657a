//! `gridsolve grade`

use crate::{Error, Grading, Puzzle, Record, Result, Solution, Solver, Status};

use crate::cli::command::Command;
use crate::cli::flags::{GlobalFlags, HELP, IoFlags, RatingFlags, TextLayout};
use crate::cli::outcome::Outcome;
use crate::cli::output::{RecordWriter, Spacing};
use crate::cli::pipeline::BatchSize;
use crate::cli::report::Report;
use crate::cli::runner::Runner;

#[derive(Debug, clap::Args)]
#[command(help_template = HELP, after_help = "Example: gridsolve grade puzzles.txt | sort -n -k2")]
pub struct Flags {
    /// ER/EP/ED: the hardest step, to a digit, the first
    #[arg(long)]
    full: bool,
    #[command(flatten)]
    limits: RatingFlags,
    #[command(flatten)]
    io: IoFlags<TextLayout>,
}

pub fn run(flags: Flags, global: &GlobalFlags, report: &mut Report) -> anyhow::Result<()> {
    let grader = Grader { solver: flags.limits.solver()?, is_full: flags.full };
    Runner::of(global, flags.io)?.run(&grader, report)
}

struct Grader {
    solver: Solver,
    is_full: bool,
}

impl Command for Grader {
    type Answer = Grading;

    fn batch_size(&self) -> BatchSize {
        BatchSize::between(1, 256)
    }

    fn fields(&self) -> &'static [&'static str] {
        match self.is_full {
            true => &["status", "rating", "technique", "difficulty", "pearl", "diamond"],
            false => &["status", "rating", "technique", "difficulty"],
        }
    }

    fn answer(&self, puzzles: &[Puzzle]) -> Vec<Result<Grading>> {
        self.solver.grade_batch(puzzles)
    }

    fn judge(&self, record: &Record, puzzle: &Puzzle, _: &mut Grading) -> Outcome {
        Outcome::judged(Status::Unique, record, puzzle)
    }

    fn write(&self, puzzle: &Puzzle, grading: &Grading, out: &mut RecordWriter) -> Result<()> {
        let solution = Some(&Solution::Grid(grading.solution));
        match (out.is_data(), self.is_full) {
            (true, false) => out.data(Status::Unique, solution, grading),
            (true, true) => out.data(Status::Unique, solution, &grading.in_full()),
            (false, false) => out.line(Spacing::Line, format_args!("{puzzle} {grading}")),
            (false, true) => {
                out.line(Spacing::Line, format_args!("{puzzle} {}", grading.in_full()))
            }
        }
        Ok(())
    }

    fn write_error(&self, puzzle: Option<&Puzzle>, error: &Error, out: &mut RecordWriter) {
        match puzzle.and_then(Puzzle::as_grid) {
            _ if out.is_data() => out.no_answer(error, &self.fields()[1..]),
            Some(grid) => out.line(Spacing::Line, format_args!("{grid} {}", error.status())),
            None => out.line(Spacing::Line, error.status()),
        }
    }
}
