//! `gridsolve explain`

use gridsolve::{Error, Explanation, Hint, Puzzle, Record, Result, Solver, Status};

use crate::command::Command;
use crate::flags::{GlobalFlags, HELP, IoFlags, RatingFlags, TextLayout};
use crate::outcome::Outcome;
use crate::output::{RecordWriter, Spacing};
use crate::pipeline::BatchSize;
use crate::report::Report;
use crate::runner::Runner;

#[derive(Debug, clap::Args)]
#[command(help_template = HELP, after_help = "Example: gridsolve explain --hint puzzle.txt")]
pub struct Flags {
    /// Give only the next step
    #[arg(long, conflicts_with = "max_rating")]
    hint: bool,
    #[command(flatten)]
    limits: RatingFlags,
    #[command(flatten)]
    io: IoFlags<TextLayout>,
}

pub fn run(flags: Flags, global: &GlobalFlags, report: &mut Report) -> anyhow::Result<()> {
    let explain = Explain { solver: flags.limits.solver()?, is_one_step: flags.hint };
    Runner::of(global, flags.io).run(&explain, report)
}

struct Explain {
    solver: Solver,
    is_one_step: bool,
}

enum Steps {
    All(Explanation),
    Next(Hint),
}

impl Command for Explain {
    type Answer = Steps;

    fn batch_size(&self) -> BatchSize {
        BatchSize::between(1, 64)
    }

    fn answer(&self, puzzles: &[Puzzle]) -> Vec<Result<Steps>> {
        let steps = |puzzle| match self.is_one_step {
            true => self.solver.next_step(puzzle).map(Steps::Next),
            false => self.solver.explain(puzzle).map(Steps::All),
        };
        puzzles.iter().map(steps).collect()
    }

    fn judge(&self, record: &Record, puzzle: &Puzzle, _: &mut Steps) -> Outcome {
        Outcome::judged(Status::Unique, record, puzzle)
    }

    fn write(&self, _: &Puzzle, steps: &Steps, out: &mut RecordWriter) -> Result<()> {
        match (steps, out.is_data()) {
            (Steps::All(all), true) => out.data(Status::Unique, Some(&all.solution()), all),
            (Steps::All(all), false) => out.text(Spacing::Paragraph, all),
            (Steps::Next(next), true) => out.data(Status::Unique, None, next),
            (Steps::Next(next), false) => out.text(Spacing::Paragraph, next),
        }
        Ok(())
    }

    fn write_error(&self, _: Option<&Puzzle>, error: &Error, out: &mut RecordWriter) {
        let fields: &[&str] = match self.is_one_step {
            true => &["steps"],
            false => &["rating", "technique", "difficulty", "steps"],
        };
        match error {
            _ if out.is_data() => out.no_answer(error, fields),
            Error::WrongBoard(_) => out.line(Spacing::Paragraph, error),
            _ => out.line(Spacing::Paragraph, error.status()),
        }
    }
}
