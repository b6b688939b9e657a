//! `gridsolve grade`

use gridsolve::{Error, Grading, Puzzle, Record, Result, Solution, Solver, Status};

use crate::command::Command;
use crate::flags::{self, GlobalFlags, HELP, IoFlags, TextLayout};
use crate::outcome::Outcome;
use crate::output::{RecordWriter, Spacing};
use crate::pipeline::BatchSize;
use crate::report::Report;
use crate::runner::Runner;

#[derive(Debug, clap::Args)]
#[command(help_template = HELP, after_help = "Example: gridsolve grade puzzles.txt | sort -n -k2")]
pub struct Flags {
    #[command(flatten)]
    io: IoFlags<TextLayout>,
}

pub fn run(flags: Flags, global: &GlobalFlags, report: &mut Report) -> anyhow::Result<()> {
    Runner::of(global, flags.io).run(&Grader(flags::solver()?), report)
}

struct Grader(Solver);

impl Command for Grader {
    type Answer = Grading;

    fn batch_size(&self) -> BatchSize {
        BatchSize::between(1, 256)
    }

    fn answer(&self, puzzles: &[Puzzle]) -> Vec<Result<Grading>> {
        self.0.grade_batch(puzzles)
    }

    fn judge(&self, record: &Record, puzzle: &Puzzle, _: &mut Grading) -> Outcome {
        Outcome::judged(Status::Unique, record, puzzle)
    }

    fn write(&self, puzzle: &Puzzle, grading: &Grading, out: &mut RecordWriter) -> Result<()> {
        match out.is_data() {
            true => out.data(Status::Unique, Some(&Solution::Grid(grading.solution)), grading),
            false => out.line(Spacing::Line, format_args!("{puzzle} {}", grading.grade)),
        }
        Ok(())
    }

    fn write_error(&self, puzzle: Option<&Puzzle>, error: &Error, out: &mut RecordWriter) {
        match puzzle.and_then(Puzzle::as_grid) {
            _ if out.is_data() => out.no_answer(error, &["rating", "technique", "difficulty"]),
            Some(grid) => out.line(Spacing::Line, format_args!("{grid} {}", error.status())),
            None => out.line(Spacing::Line, error.status()),
        }
    }
}
